#include "sim/stage.hpp"

#include <limits>

namespace gg {
namespace {

// In steps of 8 px: about a screen's width.
constexpr std::int32_t kNearPathSteps = 64;

physics::Walls build_walls(const Level& level, const std::vector<Outline>& placed) {
    if (placed.empty()) return {level.bounds, level.walls};
    std::vector<Outline> all = level.walls;
    all.insert(all.end(), placed.begin(), placed.end());
    return {level.bounds, all};
}

}  // namespace

Terrain::Terrain(const Level& level, const Scene& scene, float walker_radius)
    : placed_walls(scene.placed_walls),
      walls(build_walls(level, placed_walls)),
      walkways(walls, walker_radius),
      near_paths(kNearPathSteps),
      far_paths(std::numeric_limits<std::int32_t>::max()) {}

Stage::Stage(Rules stage_rules, Level stage_level)
    : rules(std::move(stage_rules)),
      level(std::move(stage_level)),
      terrain(level, Scene{}, rules.tuning.player.radius) {}

std::unique_ptr<Stage> open_stage(const Library& library, const std::filesystem::path& level_path,
                                  const Where& named_at,
                                  const std::function<void(const std::string&)>& warn) {
    Rules rules = load_rules(asset_roots(library));
    Level level = load_level(level_path, rules, named_at);
    for (const std::string& warning : level.warnings) warn(warning);
    return std::make_unique<Stage>(std::move(rules), std::move(level));
}

void match_terrain(Stage& stage, const Scene& scene) {
    if (stage.terrain.placed_walls == scene.placed_walls) return;
    stage.terrain = Terrain(stage.level, scene, stage.rules.tuning.player.radius);
}

}  // namespace gg
