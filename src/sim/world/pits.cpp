#include "sim/world/pits.hpp"

#include <set>

#include "sim/combat/damage.hpp"
#include "sim/players/movement.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

// Returns true if a player standing still at `point` would be neither hurt nor carried away.
bool is_safe_ground(const Scene& scene, const Rules& rules, Vec2 point) {
    const auto threatens = [&](const Hazard& hazard) {
        const HazardKind& kind = rules.hazards[hazard.kind];
        return kind.style != HazardStyle::Pit &&
               contains(grown(hazard.area, kind.radius + rules.tuning.player.radius), point);
    };
    return std::none_of(scene.hazards.begin(), scene.hazards.end(), threatens) &&
           !on_oil(scene, rules.tuning, point);
}

// Returns the safe ground that is the shortest walk from `point`, or `point` if there is none.
Vec2 nearest_safe_ground(const Scene& scene, const Stage& stage, Vec2 point) {
    constexpr std::size_t kMostSearched = 20'000;  // nodes: ten screens of open ground
    const physics::Walkways& walkways = stage.terrain.walkways;
    const std::optional<int> first = stage.terrain.node_at(point);
    if (!first || is_safe_ground(scene, stage.rules, point)) return point;

    std::vector<int> queue{*first};
    std::set<int> seen{*first};
    for (std::size_t next = 0; next < std::min(queue.size(), kMostSearched); ++next) {
        const int node = queue[next];
        if (is_safe_ground(scene, stage.rules, walkways.spot(node))) return walkways.spot(node);
        for (const physics::Walkways::Side side : physics::Walkways::kSides) {
            if (walkways.linked(node, side) && seen.insert(walkways.neighbour(node, side)).second)
                queue.push_back(walkways.neighbour(node, side));
        }
    }
    return point;
}

// Returns where a fallen player climbs out, which is normally where they last stood. A player who
// flew across on their last fuel climbs out on the side of the level's start, so that they are
// never stranded.
Vec2 pit_exit_point(const Stage& stage, const Player& player, const Box& pit) {
    constexpr float kRim = 24.0f;
    const Terrain& terrain = stage.terrain;
    const std::optional<int> start =
        terrain.node_at(standing_room(stage, stage.level.starts.front()));
    const std::optional<int> last = terrain.node_at(player.firm_ground);
    if (player.fuel == 0 && start && last &&
        terrain.walkways.region(*start) != terrain.walkways.region(*last)) {
        const std::array start_region{terrain.walkways.region(*start)};
        const std::optional<Vec2> spot =
            terrain.walkways.nearest_spot(player.position, start_region);
        if (spot && contains(grown(pit, kRim), *spot) &&
            terrain.walls.clear_line(player.position, *spot))
            return *spot;
    }
    return standing_room(stage, player.firm_ground);
}

void update_player_over_pit(Scene& scene, const Stage& stage, Player& player, Events& events) {
    const Hazard* const pit = pit_at(scene, stage.rules, player.position);
    if (!pit) {
        player.brink_ticks = 0;
        player.falling = false;
        if (stage.terrain.pits.empty() || stage.terrain.node_at(player.position))
            player.firm_ground = player.position;
        return;
    }
    if (!player.alive()) {
        set_down(player,
                 nearest_safe_ground(scene, stage, standing_room(stage, player.firm_ground)));
        return;
    }
    // A dodge, like the jetpack, carries the player over a pit.
    if (player.flying() || player.dodge_ticks > 0) return;

    const HazardKind& kind = stage.rules.hazards[pit->kind];
    if (++player.brink_ticks == 1)
        events.emplace_back(PlayerTottered{player.index, player.position});
    if (player.brink_ticks > kind.warn_ticks && !player.falling) {
        player.falling = true;
        player.velocity = player.knock = {};
        interrupt(player);
        events.emplace_back(PlayerFell{player.index, player.position});
    }
    if (player.brink_ticks > kind.warn_ticks + kind.strike_ticks) {
        set_down(player,
                 nearest_safe_ground(scene, stage, pit_exit_point(stage, player, pit->area)));
        player.grace_ticks = 0;
        deal(scene, stage.rules, &player, {.cause = Cause::Fall, .damage = kind.damage}, events);
    }
}

}  // namespace

void run_pits(Scene& scene, const Stage& stage, Events& events) {
    for (Player& player : scene.players) {
        if (!player.absent()) update_player_over_pit(scene, stage, player, events);
    }
    if (stage.terrain.pits.empty()) return;

    for (Enemy& enemy : scene.enemies) {
        if (!enemy.in_reach() || is_aloft(&enemy, stage.rules) ||
            !pit_at(scene, stage.rules, enemy.position))
            continue;
        deal(scene, stage.rules, &enemy, {.cause = Cause::Fall, .damage = enemy.hp}, events);
    }
    for (Barrel& barrel : scene.barrels) {
        if (!pit_at(scene, stage.rules, barrel.position)) continue;
        events.emplace_back(BarrelFell{barrel.id, barrel.position});
        scene.barrels.release(barrel);
    }
}

}  // namespace gg
