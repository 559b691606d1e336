#include "sim/level_context.hpp"

#include <limits>

namespace gg {
namespace {

// The range of near_paths, in steps of 8 px. It is about one screen's width.
constexpr std::int32_t kNearPathSteps = 64;

physics::Walls build_walls(const Level& level, std::span<const Outline> placed,
                           std::span<const Box> pits) {
    if (placed.empty() && pits.empty()) return {level.bounds, level.walls};
    std::vector<Outline> all = level.walls;
    all.insert(all.end(), placed.begin(), placed.end());
    for (const Box& pit : pits) all.push_back(outline_of(pit));
    return {level.bounds, all};
}

bool is_pit(const Hazard& hazard, const Rules& rules) {
    return rules.hazards[hazard.kind].style == HazardStyle::Pit;
}

std::vector<Box> pits_in(const Scene& scene, const Rules& rules) {
    std::vector<Box> pits;
    for (const Hazard& hazard : scene.hazards) {
        if (is_pit(hazard, rules)) pits.push_back(hazard.area);
    }
    return pits;
}

// Returns the pits that a new game on this level will have.
std::vector<Box> pits_in(const Level& level, const Rules& rules) {
    std::vector<Box> pits;
    for (const LevelObject& object : level.objects) {
        const auto* const def = std::get_if<HazardDef>(&object.def);
        if (!def || rules.hazards[def->kind].style != HazardStyle::Pit) continue;
        pits.push_back(hazard_area(object, rules.hazards[def->kind]));
    }
    return pits;
}

// This runs every tick, so it avoids building a list.
bool pits_match(const Scene& scene, const Rules& rules, std::span<const Box> pits) {
    for (const Hazard& hazard : scene.hazards) {
        if (!is_pit(hazard, rules)) continue;
        if (pits.empty() || pits.front() != hazard.area) return false;
        pits = pits.subspan(1);
    }
    return pits.empty();
}

float max_hurt_box_reach_in(const Rules& rules) {
    float largest = 0.0f;
    for (const EnemyKindId kind : rules.enemies.ids()) {
        const Box box =
            translated(rules.enemies[kind].body, {0.0f, rules.tuning.fighting.shot_height});
        largest = std::max({largest, -box.min.x, -box.min.y, box.max.x, box.max.y});
    }
    return largest;
}

}  // namespace

Terrain::Terrain(const Level& level, std::vector<Outline> extra_walls, std::vector<Box> all_pits,
                 const Rules& rules)
    : placed_walls(std::move(extra_walls)),
      pits(std::move(all_pits)),
      walls(build_walls(level, placed_walls, {})),
      walls_and_pits(pits.empty() ? std::nullopt
                                  : std::optional(build_walls(level, placed_walls, pits))),
      nav_grid(walk_blockers(), rules.tuning.player.radius),
      near_paths(kNearPathSteps),
      far_paths(std::numeric_limits<std::int32_t>::max()) {}

LevelContext::LevelContext(Rules loaded_rules, Level loaded_level)
    : rules(std::move(loaded_rules)),
      level(std::move(loaded_level)),
      max_hurt_box_reach(max_hurt_box_reach_in(rules)),

      terrain(level, {}, pits_in(level, rules), rules) {}

Box hazard_area(const LevelObject& object, const HazardKind& kind) {
    constexpr float kMinSide = 16.0f;
    constexpr float kMinSwingWidth = 48.0f;
    const Vec2 drawn = size_of(bounds_of(object.outline.points));
    const float min_width = kind.style == HazardStyle::Blade ? kMinSwingWidth : kMinSide;
    return box_around(object.position,
                      Vec2{std::max(drawn.x, min_width), std::max(drawn.y, kMinSide)} / 2);
}

void sync_terrain(LevelContext& context, const Scene& scene) {
    if (context.terrain.placed_walls == scene.placed_walls &&
        pits_match(scene, context.rules, context.terrain.pits))
        return;
    context.terrain =
        Terrain(context.level, scene.placed_walls, pits_in(scene, context.rules), context.rules);
}

}  // namespace gg
