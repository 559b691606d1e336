#include "editor/check/wiring/object_shapes.hpp"

namespace gg::check {

LevelObject as_intended(const LevelReport& report, std::size_t index) {
    const InferredObject& inferred = report.objects[index];
    if (!inferred.level_object) {
        ObjectDef def = inferred.def;
        auto* const door = std::get_if<DoorDef>(&def);
        if (door && !inferred.invalid_properties.empty()) door->key.reset();
        return {.def = std::move(def),
                .position = inferred.position,
                .outline = outline_of(box_around(inferred.position, size_of(inferred.area) / 2)),
                .where = inferred.source->where,
                .name = std::string(trimmed(inferred.source->name)),
                .id = inferred.source->id};
    }
    LevelObject object = report.context->level.objects[*inferred.level_object];
    // These two are completed after their properties have been read.
    if (!is_one_of<SceneryDef, EnemyDef>(object.def)) object.def = inferred.def;
    return object;
}

bool can_be_read(const LevelObject& object) {
    return has_signal(object.def) && (object.is_referenced || !object.name.empty());
}

std::vector<Outline> barrier_shapes(const LevelObject& object) {
    const auto* const breakable = std::get_if<BreakableDef>(&object.def);
    if (is_one_of<DoorDef>(object.def) || (breakable && breakable->solid))
        return {outline_of(area_of(object))};
    if (const auto* const scenery = std::get_if<SceneryDef>(&object.def)) return scenery->walls;
    if (is_one_of<WallDef>(object.def) && !object.when.empty()) return {object.outline};
    return {};
}

std::vector<Outline> pit_shapes(const LevelObject& object, const Rules& rules) {
    const auto* const hazard = std::get_if<HazardDef>(&object.def);
    if (!hazard || rules.hazards[hazard->kind].style != HazardStyle::Pit) return {};
    return {outline_of(hazard_area(object, rules.hazards[hazard->kind]))};
}

std::vector<Outline> sensor_shapes(const LevelObject& object) {
    if (is_one_of<PlateDef>(object.def)) return {outline_of(plate_area(object))};
    if (is_one_of<TriggerDef>(object.def)) return {trigger_outline(object)};
    return {};
}

}  // namespace gg::check
