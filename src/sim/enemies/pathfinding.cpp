#include "sim/enemies/pathfinding.hpp"

namespace gg {
namespace {

// A running player covers one and a half cells of the navigation grid in the near interval, and
// stays well within the range of the near paths in the far interval.
constexpr std::int32_t kNearPathIntervalTicks = 8;
constexpr std::int32_t kFarPathIntervalTicks = 120;

void collect_player_nodes(std::vector<std::int32_t>& nodes, const Scene& scene,
                          const Terrain& terrain) {
    nodes.clear();
    for (const Player& player : scene.players) {
        if (!player.alive()) continue;
        if (const auto node = terrain.node_at(player.firm_ground)) {
            nodes.push_back(*node);
        }
    }
}

}  // namespace

void update_paths(Scene& scene, Terrain& terrain) {
    PathTargets& path_targets = scene.path_targets;
    if (path_targets.nearby.empty() || scene.tick % kNearPathIntervalTicks == 0)
        collect_player_nodes(path_targets.nearby, scene, terrain);
    if (path_targets.distant.empty() || scene.tick % kFarPathIntervalTicks == 0)
        collect_player_nodes(path_targets.distant, scene, terrain);

    terrain.near_paths.set_sources(path_targets.nearby);
    terrain.far_paths.set_sources(terrain.nav_grid, path_targets.distant);
}

std::optional<Vec2> direction_to_players(Terrain& terrain, Vec2 point) {
    const std::optional<int> node = terrain.node_at(point);
    if (!node) return std::nullopt;

    const std::optional<int> next = terrain.near_paths.reaches(terrain.nav_grid, *node)
                                        ? terrain.near_paths.next(terrain.nav_grid, *node)
                                        : terrain.far_paths.next(terrain.nav_grid, *node);
    if (!next) return std::nullopt;
    return normalized(terrain.nav_grid.spot(*next) - point);
}

}  // namespace gg
