#include "script/state/wiring_json.hpp"

#include <map>

#include "sim/wiring/npcs.hpp"
#include "sim/wiring/signals.hpp"

namespace gg::script {
namespace {

void append_wired(Json& list, Json entry, Vec2 position, const Scene& scene, WireIndex wire) {
    add_place(entry, position);
    add_name(entry, scene, wire);
    list.push_back(std::move(entry));
}

Json speech_json(const Npc& npc, const Rules& rules) {
    const std::optional<SpokenPage> page = spoken_page(npc, rules);
    if (!page) return {};
    return {{"player", npc.speech->player},
            {"line", npc.speech->line},
            {"page", npc.speech->page},
            {"speaker", page->speaker},
            {"text", page->text}};
}

}  // namespace

void add_name(Json& json, const Scene& scene, WireIndex wire) {
    const Wire* const found = find_wire(scene, wire);
    if (found && !found->name.empty()) json["name"] = found->name;
}

Json signals_json(const Scene& scene) {
    std::map<std::string, bool> signals;
    for (const Wire& wire : scene.wires) {
        if (wire.has_signal && !wire.name.empty())
            signals[wire.name] = is_signal_on(scene, {}, signal_key(wire.name));
    }
    return signals;
}

Json switches_json(const Scene& scene) {
    Json list = Json::array();
    for (const Switch& each : scene.switches) {
        append_wired(list, {{"id", each.id}, {"on", each.on}}, each.position, scene, each.wire);
    }
    return list;
}

Json plates_json(const Scene& scene) {
    Json list = Json::array();
    for (const Plate& plate : scene.plates) {
        append_wired(list, {{"id", plate.id}, {"on", plate.on}, {"gold", plate.gold}},
                     centre_of(plate.area), scene, plate.wire);
    }
    return list;
}

Json triggers_json(const Scene& scene) {
    Json list = Json::array();
    for (const TriggerArea& trigger : scene.trigger_areas) {
        append_wired(list, {{"on", trigger.on}}, centre_of(trigger.area), scene, trigger.wire);
    }
    return list;
}

Json doors_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const Door& door : scene.doors) {
        const Json key = door.def.key ? Json(rules.items.name(*door.def.key)) : Json{};
        append_wired(list, {{"id", door.id}, {"open", door.open}, {"key", key}},
                     centre_of(door.area), scene, door.wire);
    }
    return list;
}

Json npcs_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const Npc& npc : scene.npcs) {
        append_wired(
            list,
            {{"id", npc.id}, {"talked_to", npc.talked_to}, {"speech", speech_json(npc, rules)}},
            npc.position, scene, npc.wire);
    }
    return list;
}

Json exits_json(const Scene& scene) {
    Json list = Json::array();
    for (const Exit& exit : scene.exits) {
        const Json to = exit.to.empty() ? Json{} : Json(exit.to);
        append_wired(list, {{"open", exit.opened_at.has_value()}, {"to", to}}, exit.position, scene,
                     exit.wire);
    }
    return list;
}

}  // namespace gg::script
