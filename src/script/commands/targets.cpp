#include "script/commands/targets.hpp"

#include <fmt/format.h>

#include "content/condition.hpp"
#include "core/text.hpp"
#include "script/state/state_path.hpp"
#include "sim/world/ground.hpp"

namespace gg::script {
namespace {

ScriptTarget target_at(Vec2 position, Approach approach) {
    return {position, {position, position}, approach};
}

template <class Thing>
ScriptTarget target_of(const Thing& thing, const Box& area, Approach approach) {
    ScriptTarget target{centre_of(area), area, approach};
    if constexpr (requires { thing.wire; }) target.wire = thing.wire;
    if constexpr (requires { thing.id; }) target.id = thing.id;
    if constexpr (requires { thing.outline; }) target.outline = thing.outline;
    return target;
}

// Returns the middle of a long barrier, so that a walk ends in front of it and not at its end.
Box middle_of(const Box& barrier) {
    const Vec2 size = size_of(barrier);
    return box_around(centre_of(barrier), std::min(size.x, size.y) / 2);
}

// Calls `visit` with everything in the scene that a script can mean.
void for_each_scene_object(const Scene& scene,
                           const std::function<void(const ScriptTarget&)>& visit) {
    const auto visit_points = [&](const auto& things, Approach approach) {
        for (const auto& thing : things)
            visit(target_of(thing, {thing.position, thing.position}, approach));
    };
    const auto visit_areas = [&](const auto& things, Approach approach) {
        for (const auto& thing : things) visit(target_of(thing, thing.area, approach));
    };
    visit_points(scene.tombs, Approach::StandBeside);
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
    visit_areas(scene.hazards, Approach::StandOn);
    visit_areas(scene.exits, Approach::StandOn);
    visit_areas(scene.trigger_areas, Approach::Enter);
    for (const Pool<Loot>& pool : scene.loot) visit_points(pool, Approach::PickUp);
    for (const Door& door : scene.doors)
        visit(target_of(door, middle_of(door.area),
                        door.open ? Approach::StandOn : Approach::StandBeside));
    for (const Breakable& each : scene.breakables)
        visit(target_of(each, middle_of(each.solid.value_or(Box{each.position, each.position})),
                        Approach::StandBeside));
}

// Calls `visit` with the name of each thing that stays where the map has it, and the thing. An
// object with no class is among them, so that a designer can mark a spot.
void for_each_fixed_object(
    const Level& level, const std::function<void(const std::string&, const ScriptTarget&)>& visit) {
    for (const NamedStart& start : level.named_starts)
        visit(start.name, target_at(start.position, Approach::StandOn));
    for (const LevelObject& object : level.objects) {
        if (is_one_of<TraderDef, SignDef, SceneryDef, ShelfDef>(object.def))
            visit(object.name, target_at(object.position, Approach::StandBeside));
        if (is_one_of<LightDef, FogDef, SurfaceDef>(object.def))
            visit(object.name, target_at(object.position, Approach::StandOn));
    }
    for (const auto& [name, position] : named_markers(level))
        visit(name, target_at(position, Approach::StandOn));
}

bool has_name(const Scene& scene, WireIndex index, const std::string& key) {
    const Wire* const wire = find_wire(scene, index);
    return wire && signal_key(wire->name) == key;
}

std::vector<std::string> known_names(const Scene& scene, const Level& level) {
    std::vector<std::string> known;
    for (const Wire& wire : scene.wires) known.push_back(signal_key(wire.name));
    for_each_fixed_object(level, [&](const std::string& each, const ScriptTarget& /*object*/) {
        known.push_back(signal_key(each));
    });
    std::erase(known, "");
    std::sort(known.begin(), known.end());
    known.erase(std::unique(known.begin(), known.end()), known.end());
    return known;
}

// `entry` is an entry of one of the state's lists. Only some kinds have an id.
ScriptTarget target_for_entry(const Json& entry, const Scene& scene) {
    const Vec2 position{entry.at("x").get<float>(), entry.at("y").get<float>()};
    ScriptTarget found = target_at(position, Approach::StandOn);
    for_each_scene_object(scene, [&](const ScriptTarget& object) {
        if (object.id == entry.value("id", 0) && within(object.position, position, 1.0f))
            found = object;
    });
    return found;
}

std::optional<ScriptTarget> find_by_path(Script& script, const Value& path,
                                         const std::vector<std::string>& names) {
    StatePath state_path(path);
    const Lookup found = state_path.look_up(script);
    if (found.is_permanent) {
        const std::string map =
            std::filesystem::path(script.session.context().level.file).filename().string();
        throw InputError(path.where, fmt::format("nothing in {} is named \"{}\"{}", map, path.text,
                                                 format_suggestion(path.text, names)));
    }
    if (!found.problem.empty()) return std::nullopt;
    const Json entries = found.value->is_array() ? *found.value : Json::array({*found.value});
    const Scene& scene = script.session.game().scene;
    const auto distance_to = [&](const Json& entry) {
        if (!entry.contains("x"))
            path.throw_expected("a name, or a path to something that has an x and a y");
        return distance({entry["x"].get<float>(), entry["y"].get<float>()},
                        scene.players[script.player].position);
    };
    const Json* nearest = nullptr;
    for (const Json& entry : entries) {
        if (distance_to(entry) < (nearest ? distance_to(*nearest) : kMaxNumber * kMaxNumber))
            nearest = &entry;
    }
    return nearest ? std::optional(target_for_entry(*nearest, scene)) : std::nullopt;
}

}  // namespace

std::optional<ScriptTarget> find_target(Script& script, const Value& name) {
    const Scene& scene = script.session.game().scene;
    const Level& level = script.session.context().level;
    const std::vector<std::string> names = known_names(scene, level);
    if (!std::binary_search(names.begin(), names.end(), signal_key(name.text)))
        return find_by_path(script, name, names);

    const std::string key = signal_key(name.text);
    const Vec2 here = scene.players[script.player].position;
    std::optional<ScriptTarget> nearest;
    const auto consider = [&](const ScriptTarget& object) {
        if (!nearest || distance(object.position, here) < distance(nearest->position, here))
            nearest = object;
    };
    for_each_scene_object(scene, [&](const ScriptTarget& object) {
        if (has_name(scene, object.wire, key)) consider(object);
    });
    // A start often has the name of the exit beside it, and the exit is then what is meant.
    if (nearest) return nearest;
    for_each_fixed_object(level, [&](const std::string& each, const ScriptTarget& object) {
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
                       is_pending ? "has not appeared yet" : "is not in the level now");
}

ScriptTarget require_target(Script& script, const Value& name) {
    const std::optional<ScriptTarget> object = find_target(script, name);
    if (!object) throw InputError(name.where, describe_absence(script, name));
    return *object;
}

std::optional<ScriptTarget> find_target_by_id(const Scene& scene, Serial id) {
    std::optional<ScriptTarget> found;
    for_each_scene_object(scene, [&](const ScriptTarget& object) {
        if (object.id == id) found = object;
    });
    return found;
}

// The places round the thing are tried from the south, and one that the players could walk to wins.
Vec2 standing_point_for(const ScriptTarget& target, const Scene& scene,
                        const LevelContext& context) {
    constexpr float kGap = 16.0f;
    constexpr std::array kDegrees{90.0f, 270.0f, 180.0f, 0.0f, 135.0f, 45.0f, 225.0f, 315.0f};
    if (target.approach != Approach::StandBeside) return target.position;
    std::optional<Vec2> unreachable;
    for (const float degrees : kDegrees) {
        const Vec2 edge = target.position + unit_vector(degrees) * (size_of(target.area).x / 2 + 1);
        const Vec2 place = edge + unit_vector(degrees) * kGap;
        if (nearest_standing_point(context, place) != place ||
            !context.terrain.walls.is_line_clear(place, edge))
            continue;
        if (is_reachable(scene, context, place)) return place;
        unreachable = unreachable.value_or(place);
    }
    return unreachable.value_or(target.position);
}

}  // namespace gg::script
