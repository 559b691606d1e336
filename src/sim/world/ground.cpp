#include "sim/world/ground.hpp"

namespace gg {
namespace {

using NavRegion = physics::Walkways::Region;

// The NavGrid regions that players are in.
struct PlayerRegions {
    std::array<NavRegion, kMostPlayers> found{};
    std::size_t count = 0;

    std::span<const NavRegion> all() const { return {found.data(), count}; }
};

PlayerRegions player_regions(const Scene& scene, const Terrain& terrain) {
    PlayerRegions regions;
    for (const Player& player : scene.players) {
        if (!still_counts(scene, player)) continue;
        if (const auto node = terrain.node_at(player.firm_ground)) {
            regions.found[regions.count++] = terrain.walkways.region(*node);
        }
    }
    return regions;
}

}  // namespace

Vec2 standing_room(const Stage& stage, Vec2 point) {
    return stage.terrain.footing().slide(out_of_walls(stage, point), {},
                                         stage.rules.tuning.player.radius);
}

Vec2 out_of_walls(const Stage& stage, Vec2 point) {
    const Terrain& terrain = stage.terrain;
    if (terrain.node_at(point)) return point;
    return terrain.walkways.nearest_spot(point).value_or(clamped(point, stage.level.bounds));
}

bool can_walk_straight(const Stage& stage, Vec2 from, Vec2 to) {
    constexpr float kWallSlack = 0.5f;
    return stage.terrain.footing().clear_path(from, to,
                                              stage.rules.tuning.player.radius - kWallSlack);
}

bool can_be_reached(const Scene& scene, const Stage& stage, Vec2 point) {
    const Terrain& terrain = stage.terrain;
    const std::optional<int> node = terrain.node_at(point);
    if (!node) return false;

    const PlayerRegions regions = player_regions(scene, terrain);
    const std::span<const NavRegion> all = regions.all();
    return all.empty() ||
           std::find(all.begin(), all.end(), terrain.walkways.region(*node)) != all.end();
}

Vec2 within_reach(const Scene& scene, const Stage& stage, Vec2 point) {
    if (can_be_reached(scene, stage, point)) return point;
    const PlayerRegions regions = player_regions(scene, stage.terrain);
    return stage.terrain.walkways.nearest_spot(point, regions.all())
        .value_or(clamped(point, stage.level.bounds));
}

const Hazard* pit_at(const Scene& scene, const Rules& rules, Vec2 point) {
    const auto found =
        std::find_if(scene.hazards.begin(), scene.hazards.end(), [&](const Hazard& hazard) {
            return contains(hazard.area, point) &&
                   rules.hazards[hazard.kind].style == HazardStyle::Pit;
        });
    return found == scene.hazards.end() ? nullptr : &*found;
}

bool advance_gait(float& gait, float travelled, float stride) {
    const float before = gait;
    const float after = before + travelled / stride;
    gait = std::fmod(after, kGaitCycle);
    return std::floor(after) != std::floor(before);
}

std::string surface_at(const Scene& scene, const Level& level, Vec2 point) {
    for (auto area = scene.surfaces.rbegin(); area != scene.surfaces.rend(); ++area) {
        if (contains(area->outline, point)) return area->surface;
    }
    const std::string surface = tile_surface_at(level, point);
    return surface.empty() ? "default" : surface;
}

}  // namespace gg
