#include "content/level/level_object.hpp"

#include "content/rules/rules.hpp"

namespace gg {

bool has_signal(const ObjectDef& def) {
    return is_one_of<SwitchDef, PlateDef, TriggerDef, DoorDef, NpcDef, ChestDef, GraveDef, EnemyDef,
                     BreakableDef>(def);
}

// A puddle of oil burns or dries away, so it cannot be switched off and on.
bool appears_on_condition(const ObjectDef& def, const Rules& rules) {
    if (const auto* const hazard = std::get_if<HazardDef>(&def))
        return rules.hazards[hazard->kind].style == HazardStyle::Oil;
    return !is_one_of<DoorDef, SpawnerDef, LightDef, ExitDef>(def);
}

Box area_of(const LevelObject& object) {
    constexpr float kTileSide = 16.0f;
    const Box box = bounds_of(object.outline.points);
    const auto side = [](float drawn) { return drawn > 0.0f ? drawn : kTileSide; };
    return box_around(centre_of(box), Vec2{side(size_of(box).x), side(size_of(box).y)} / 2);
}

Box plate_area(const LevelObject& plate) {
    constexpr float kMinHalfSide = 8.0f;
    return combined(area_of(plate), box_around(plate.position, kMinHalfSide));
}

Outline trigger_outline(const LevelObject& trigger) {
    const Box drawn = bounds_of(trigger.outline.points);
    return drawn.min == drawn.max ? outline_of(area_of(trigger)) : trigger.outline;
}

}  // namespace gg
