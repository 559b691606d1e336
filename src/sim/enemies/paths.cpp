#include "sim/enemies/paths.hpp"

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

void renew_paths(Scene& scene, Terrain& terrain) {
    Trails& trails = scene.trails;
    if (trails.fresh.empty() || scene.tick % kNearPathIntervalTicks == 0)
        collect_player_nodes(trails.fresh, scene, terrain);
    if (trails.old.empty() || scene.tick % kFarPathIntervalTicks == 0)
        collect_player_nodes(trails.old, scene, terrain);

    terrain.near_paths.lead_to(terrain.walkways, trails.fresh);
    terrain.far_paths.lead_to(terrain.walkways, trails.old);
}

std::optional<Vec2> way_to_players(Terrain& terrain, Vec2 point) {
    const std::optional<int> node = terrain.node_at(point);
    if (!node) return std::nullopt;

    physics::FlowField& paths = terrain.near_paths.reaches(terrain.walkways, *node)
                                    ? terrain.near_paths
                                    : terrain.far_paths;
    const std::optional<int> next = paths.next(terrain.walkways, *node);
    if (!next) return std::nullopt;
    return normalized(terrain.walkways.spot(*next) - point);
}

}  // namespace gg
