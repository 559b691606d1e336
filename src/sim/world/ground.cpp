#include "sim/world/ground.hpp"

#include "sim/spatial_queries.hpp"

namespace gg {
namespace {

// The NavGrid regions that players are in.
struct PlayerRegions {
    std::array<physics::Region, kMaxPlayers> found{};
    std::size_t count = 0;

    std::span<const physics::Region> all() const { return {found.data(), count}; }
};

PlayerRegions player_regions(const Scene& scene, const Terrain& terrain) {
    PlayerRegions regions;
    for (const Player& player : scene.players) {
        if (!is_tracked_player(scene, player)) continue;
        if (const auto node = terrain.node_at(player.firm_ground)) {
            regions.found[regions.count++] = terrain.nav_grid.region(*node);
        }
    }
    return regions;
}

}  // namespace

Vec2 nearest_standing_point(const LevelContext& context, Vec2 point) {
    return context.terrain.walk_blockers().slide(nearest_open_point(context, point), {},
                                                 context.rules.tuning.player.radius);
}

Vec2 nearest_open_point(const LevelContext& context, Vec2 point) {
    const Terrain& terrain = context.terrain;
    if (terrain.node_at(point)) return point;
    return terrain.nav_grid.nearest_spot(point).value_or(clamped(point, context.level.bounds));
}

bool can_walk_straight(const LevelContext& context, Vec2 from, Vec2 to) {
    constexpr float kWallSlack = 0.5f;
    return context.terrain.walk_blockers().is_path_clear(
        from, to, context.rules.tuning.player.radius - kWallSlack);
}

bool is_reachable(const Scene& scene, const LevelContext& context, Vec2 point) {
    const Terrain& terrain = context.terrain;
    const std::optional<int> node = terrain.node_at(point);
    if (!node) return false;

    const PlayerRegions regions = player_regions(scene, terrain);
    const std::span<const physics::Region> all = regions.all();
    return all.empty() ||
           std::find(all.begin(), all.end(), terrain.nav_grid.region(*node)) != all.end();
}

Vec2 nearest_reachable_point(const Scene& scene, const LevelContext& context, Vec2 point) {
    if (is_reachable(scene, context, point)) return point;
    const PlayerRegions regions = player_regions(scene, context.terrain);
    return context.terrain.nav_grid.nearest_spot(point, regions.all())
        .value_or(clamped(point, context.level.bounds));
}

const Hazard* pit_at(const Scene& scene, const LevelContext& context, Vec2 point) {
    if (context.terrain.pits.empty()) return nullptr;
    return find_hazard_near(scene, context, {point, point}, [&](const Hazard& hazard) {
        return hazard.enabled && contains(hazard.area, point) &&
               context.rules.hazards[hazard.kind].style == HazardStyle::Pit;
    });
}

bool advance_gait(float& gait, float travelled, float stride) {
    const float before = gait;
    const float after = before + travelled / stride;
    // Both branches give the same value, but the first is far cheaper.
    gait = after < kGaitCycle ? after : std::fmod(after, kGaitCycle);
    return after >= (before < 1.0f ? 1.0f : kGaitCycle);
}

std::string surface_at(const Scene& scene, const Level& level, Vec2 point) {
    for (auto area = scene.surfaces.rbegin(); area != scene.surfaces.rend(); ++area) {
        if (contains(area->outline, point)) return area->surface;
    }
    const std::string surface = tile_surface_at(level, point);
    return surface.empty() ? "default" : surface;
}

}  // namespace gg
