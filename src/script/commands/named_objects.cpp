#include "script/commands/named_objects.hpp"

#include <fmt/format.h>

#include "content/condition.hpp"
#include "core/text.hpp"

namespace gg::script {
namespace {

NamedObject object_at(Vec2 position, Approach approach, WireIndex wire = kNoWire) {
    return {position, {position, position}, approach, wire};
}

NamedObject object_in(const Box& area, Approach approach, WireIndex wire = kNoWire) {
    return {centre_of(area), area, approach, wire};
}

// Calls `visit` with everything in the scene that can have a name.
void for_each_scene_object(const Scene& scene,
                           const std::function<void(const NamedObject&)>& visit) {
    const auto visit_points = [&](const auto& things, Approach approach) {
        for (const auto& thing : things) visit(object_at(thing.position, approach, thing.wire));
    };
    const auto visit_areas = [&](const auto& things, Approach approach) {
        for (const auto& thing : things) visit(object_in(thing.area, approach, thing.wire));
    };
    visit_points(scene.chests, Approach::StandBeside);
    visit_points(scene.graves, Approach::StandBeside);
    visit_points(scene.stalls, Approach::StandBeside);
    visit_points(scene.switches, Approach::StandBeside);
    visit_points(scene.npcs, Approach::StandBeside);
    visit_points(scene.barrels, Approach::StandBeside);
    visit_points(scene.enemies, Approach::StandBeside);
    visit_points(scene.crate_points, Approach::StandOn);
    visit_points(scene.slicks, Approach::StandOn);
    visit_points(scene.spawners, Approach::StandOn);
    visit_areas(scene.plates, Approach::StandOn);
    visit_areas(scene.trigger_areas, Approach::StandOn);
    visit_areas(scene.hazards, Approach::StandOn);
    visit_areas(scene.exits, Approach::Leave);
    for (const Pool<Loot>& pool : scene.loot) visit_points(pool, Approach::PickUp);
    for (const Door& door : scene.doors)
        visit(
            object_in(door.area, door.open ? Approach::StandOn : Approach::StandBeside, door.wire));
    for (const Breakable& each : scene.breakables) {
        visit(object_in(each.solid.value_or(Box{each.position, each.position}),
                        Approach::StandBeside, each.wire));
    }
}

// Calls `visit` with the name of each thing that stays where the map has it, and the thing. An
// object with no class is among them, so that a designer can mark a spot.
void for_each_fixed_object(
    const Level& level, const std::function<void(const std::string&, const NamedObject&)>& visit) {
    for (const NamedStart& start : level.named_starts)
        visit(start.name, object_at(start.position, Approach::StandOn));
    for (const LevelObject& object : level.objects) {
        if (is_one_of<TraderDef, SignDef, SceneryDef, ShelfDef>(object.def))
            visit(object.name, object_at(object.position, Approach::StandBeside));
        if (is_one_of<LightDef, FogDef, SurfaceDef>(object.def))
            visit(object.name, object_at(object.position, Approach::StandOn));
    }
    for (const auto& [name, position] : named_markers(level))
        visit(name, object_at(position, Approach::StandOn));
}

bool has_name(const Scene& scene, WireIndex index, const std::string& key) {
    const Wire* const wire = find_wire(scene, index);
    return wire && signal_key(wire->name) == key;
}

void require_known_name(const Scene& scene, const Level& level, const Value& name) {
    std::vector<std::string> known;
    for (const Wire& wire : scene.wires) known.push_back(signal_key(wire.name));
    for_each_fixed_object(level, [&](const std::string& each, const NamedObject& /*object*/) {
        known.push_back(signal_key(each));
    });
    std::erase(known, "");
    std::sort(known.begin(), known.end());
    known.erase(std::unique(known.begin(), known.end()), known.end());
    if (std::binary_search(known.begin(), known.end(), signal_key(name.text))) return;
    throw InputError(name.where, fmt::format("nothing in {} is named \"{}\"{}",
                                             std::filesystem::path(level.file).filename().string(),
                                             name.text, format_suggestion(name.text, known)));
}

}  // namespace

std::optional<NamedObject> find_named_object(const Script& script, const Value& name) {
    const Scene& scene = script.session.game().scene;
    const Level& level = script.session.context().level;
    require_known_name(scene, level, name);

    const std::string key = signal_key(name.text);
    const Vec2 here = scene.players[script.player].position;
    std::optional<NamedObject> nearest;
    const auto consider = [&](const NamedObject& object) {
        if (!nearest || distance(object.position, here) < distance(nearest->position, here))
            nearest = object;
    };
    for_each_scene_object(scene, [&](const NamedObject& object) {
        if (has_name(scene, object.wire, key)) consider(object);
    });
    // A start often has the name of the exit beside it, and the exit is then what is meant.
    if (nearest) return nearest;
    for_each_fixed_object(level, [&](const std::string& each, const NamedObject& object) {
        if (signal_key(each) == key) consider(object);
    });
    return nearest;
}

std::string describe_absence(const Script& script, const Value& name) {
    const Scene& scene = script.session.game().scene;
    const bool is_pending =
        std::any_of(scene.pending_objects.begin(), scene.pending_objects.end(),
                    [&](const PendingObject& object) {
                        return has_name(scene, object.wire, signal_key(name.text));
                    });
    return fmt::format("{} {}", name.text,
                       is_pending ? "has not appeared yet" : "is no longer in the level");
}

NamedObject require_named_object(const Script& script, const Value& name) {
    const std::optional<NamedObject> object = find_named_object(script, name);
    if (!object) throw InputError(name.where, describe_absence(script, name));
    return *object;
}

std::optional<NamedObject> find_wired_object(const Scene& scene, WireIndex wire) {
    std::optional<NamedObject> found;
    for_each_scene_object(scene, [&](const NamedObject& object) {
        if (object.wire == wire && !found) found = object;
    });
    return found;
}

}  // namespace gg::script
