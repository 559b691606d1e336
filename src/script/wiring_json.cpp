#include "script/wiring_json.hpp"

#include <map>

#include "sim/wiring/npcs.hpp"
#include "sim/wiring/signals.hpp"

namespace gg::script {
namespace {

Json signals_json(const Scene& scene) {
    std::map<std::string, bool> signals;
    for (const Wire& wire : scene.wires) {
        if (wire.has_signal && !wire.name.empty())
            signals[wire.name] = is_signal_on(scene, {}, signal_key(wire.name));
    }
    return signals;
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

void add_wiring(Json& state, const Scene& scene, const Rules& rules) {
    state["signals"] = signals_json(scene);
    for (const char* const list : {"switches", "plates", "triggers", "doors", "npcs", "exits"})
        state[list] = Json::array();
    const auto add = [&](const char* list, Json json, Vec2 position, WireIndex wire) {
        add_place(json, position);
        add_name(json, scene, wire);
        state[list].push_back(std::move(json));
    };

    for (const Switch& each : scene.switches)
        add("switches", {{"id", each.id}, {"on", each.on}}, each.position, each.wire);
    for (const Plate& plate : scene.plates) {
        add("plates", {{"id", plate.id}, {"on", plate.on}, {"gold", plate.gold}},
            centre_of(plate.area), plate.wire);
    }
    for (const TriggerArea& trigger : scene.trigger_areas)
        add("triggers", {{"on", trigger.on}}, centre_of(trigger.area), trigger.wire);
    for (const Door& door : scene.doors) {
        const Json key = door.def.key ? Json(rules.items.name(*door.def.key)) : Json{};
        add("doors", {{"id", door.id}, {"open", door.open}, {"key", key}}, centre_of(door.area),
            door.wire);
    }
    for (const Npc& npc : scene.npcs) {
        add("npcs",
            {{"id", npc.id}, {"talked_to", npc.talked_to}, {"speech", speech_json(npc, rules)}},
            npc.position, npc.wire);
    }
    for (const Exit& exit : scene.exits) {
        add("exits",
            {{"open", exit.opened_at.has_value()},
             {"to", exit.to.empty() ? Json{} : Json(exit.to)}},
            exit.position, exit.wire);
    }
}

}  // namespace gg::script
