#include "sim/world/pits.hpp"

#include <set>

#include "sim/combat/damage.hpp"
#include "sim/players/movement.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

// Returns true if a player standing still at `point` would be neither hurt nor carried away.
bool is_safe_ground(const Scene& scene, const LevelContext& context, Vec2 point) {
    const Rules& rules = context.rules;
    const auto threatens = [&](const Hazard& hazard) {
        const HazardKind& kind = rules.hazards[hazard.kind];
        return kind.style != HazardStyle::Pit &&
               contains(inflated(hazard.area, kind.radius + rules.tuning.player.radius), point);
    };
    return !find_hazard_near(scene, context, box_around(point, rules.tuning.player.radius),
                             threatens) &&
           !on_oil(scene, context, point);
}

// Returns the safe ground that is the shortest walk from `point`, or `point` if there is none.
Vec2 nearest_safe_ground(const Scene& scene, const LevelContext& context, Vec2 point) {
    constexpr std::size_t kMaxSearched = 20'000;  // nodes: ten screens of open ground
    const physics::NavGrid& nav_grid = context.terrain.nav_grid;
    const std::optional<int> first = context.terrain.node_at(point);
    if (!first || is_safe_ground(scene, context, point)) return point;

    std::vector<int> queue{*first};
    std::set<int> seen{*first};
    for (std::size_t next = 0; next < std::min(queue.size(), kMaxSearched); ++next) {
        const int node = queue[next];
        if (is_safe_ground(scene, context, nav_grid.spot(node))) return nav_grid.spot(node);
        for (const physics::Side side : physics::kSides) {
            if (nav_grid.linked(node, side) && seen.insert(nav_grid.neighbour(node, side)).second)
                queue.push_back(nav_grid.neighbour(node, side));
        }
    }
    return point;
}

// Returns where a fallen player climbs out, which is normally where they last stood. A player who
// flew across on their last fuel climbs out on the side of the level's start, so that they are
// never stranded.
Vec2 pit_exit_point(const LevelContext& context, const Player& player, const Box& pit) {
    constexpr float kRim = 24.0f;
    const Terrain& terrain = context.terrain;
    const std::optional<int> start =
        terrain.node_at(nearest_standing_point(context, context.level.starts.front()));
    const std::optional<int> last = terrain.node_at(player.firm_ground);
    if (player.fuel == 0 && start && last &&
        terrain.nav_grid.region(*start) != terrain.nav_grid.region(*last)) {
        const std::array start_region{terrain.nav_grid.region(*start)};
        const std::optional<Vec2> spot =
            terrain.nav_grid.nearest_spot(player.position, start_region);
        if (spot && contains(inflated(pit, kRim), *spot) &&
            terrain.walls.is_line_clear(player.position, *spot))
            return *spot;
    }
    return nearest_standing_point(context, player.firm_ground);
}

void update_player_over_pit(Scene& scene, const LevelContext& context, Player& player,
                            Events& events) {
    const Hazard* const pit = pit_at(scene, context, player.position);
    if (!pit) {
        player.totter_ticks = 0;
        player.falling = false;
        if (context.terrain.pits.empty() || context.terrain.node_at(player.position))
            player.firm_ground = player.position;
        return;
    }
    if (!player.alive()) {
        set_player_position(
            player, nearest_safe_ground(scene, context,
                                        nearest_standing_point(context, player.firm_ground)));
        return;
    }
    // A dodge, like the jetpack, carries the player over a pit.
    if (player.flying() || player.dodge_ticks > 0) return;

    const HazardKind& kind = context.rules.hazards[pit->kind];
    if (++player.totter_ticks == 1)
        events.emplace_back(PlayerTottered{player.index, player.position});
    if (player.totter_ticks > kind.warn_ticks && !player.falling) {
        player.falling = true;
        player.velocity = player.knock = {};
        cancel_actions(player);
        events.emplace_back(PlayerFell{player.index, player.position});
    }
    if (player.totter_ticks > kind.warn_ticks + kind.strike_ticks) {
        set_player_position(
            player,
            nearest_safe_ground(scene, context, pit_exit_point(context, player, pit->area)));
        player.grace_ticks = 0;
        apply_damage(scene, context.rules, &player, {.cause = Cause::Fall, .damage = kind.damage},
                     events);
    }
}

}  // namespace

void update_pits(Scene& scene, const LevelContext& context, Events& events) {
    for (Player& player : scene.players) {
        if (!player.absent()) update_player_over_pit(scene, context, player, events);
    }
    if (context.terrain.pits.empty()) return;

    for (Enemy& enemy : scene.enemies) {
        if (!enemy.is_hittable() || enemy.is_leaping() || is_airborne(&enemy, context.rules) ||
            !pit_at(scene, context, enemy.position))
            continue;
        apply_damage(scene, context.rules, &enemy, {.cause = Cause::Fall, .damage = enemy.hp},
                     events);
    }
    for (Barrel& barrel : scene.barrels) {
        if (!pit_at(scene, context, barrel.position)) continue;
        events.emplace_back(BarrelFell{barrel.id, barrel.position});
        scene.barrels.release(barrel);
    }
}

}  // namespace gg
