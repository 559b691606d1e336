#include "sim/stage.hpp"

#include <limits>

namespace gg {
namespace {

// In steps of 8 px: about a screen's width.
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

// Asked every tick, so it makes no list.
bool has_just_these_pits(const Scene& scene, const Rules& rules, std::span<const Box> pits) {
    for (const Hazard& hazard : scene.hazards) {
        if (!is_pit(hazard, rules)) continue;
        if (pits.empty() || pits.front() != hazard.area) return false;
        pits = pits.subspan(1);
    }
    return pits.empty();
}

}  // namespace

Terrain::Terrain(const Level& level, const Scene& scene, const Rules& rules)
    : placed_walls(scene.placed_walls),
      pits(pits_in(scene, rules)),
      walls(build_walls(level, placed_walls, {})),
      walls_and_pits(pits.empty() ? std::nullopt
                                  : std::optional(build_walls(level, placed_walls, pits))),
      walkways(footing(), rules.tuning.player.radius),
      near_paths(kNearPathSteps),
      far_paths(std::numeric_limits<std::int32_t>::max()) {}

Stage::Stage(Rules stage_rules, Level stage_level)
    : rules(std::move(stage_rules)),
      level(std::move(stage_level)),
      terrain(level, Scene{}, rules) {}

std::unique_ptr<Stage> open_stage(const Library& library, const std::filesystem::path& level_path,
                                  const Where& named_at,
                                  const std::function<void(const std::string&)>& warn) {
    Rules rules = load_rules(asset_roots(library));
    Level level = load_level(level_path, rules, named_at);
    for (const std::string& warning : level.warnings) warn(warning);
    return std::make_unique<Stage>(std::move(rules), std::move(level));
}

void match_terrain(Stage& stage, const Scene& scene) {
    if (stage.terrain.placed_walls == scene.placed_walls &&
        has_just_these_pits(scene, stage.rules, stage.terrain.pits))
        return;
    stage.terrain = Terrain(stage.level, scene, stage.rules);
}

}  // namespace gg
