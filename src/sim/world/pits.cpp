#include "sim/world/pits.hpp"

#include "sim/combat/damage.hpp"
#include "sim/players/movement.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// Where she last stood. But one who flew over on her last fuel climbs out on the side that she
// started from, so that she is never stranded.
Vec2 way_out(const Stage& stage, const Player& player, const Box& pit) {
    constexpr float kRim = 24.0f;
    const Terrain& terrain = stage.terrain;
    const std::optional<int> start =
        terrain.node_at(standing_room(stage, stage.level.starts.front()));
    const std::optional<int> last = terrain.node_at(player.firm_ground);
    if (player.fuel == 0 && start && last &&
        terrain.walkways.region(*start) != terrain.walkways.region(*last)) {
        const std::array home{terrain.walkways.region(*start)};
        const std::optional<Vec2> spot = terrain.walkways.nearest_spot(player.position, home);
        if (spot && contains(grown(pit, kRim), *spot) &&
            terrain.walls.clear_line(player.position, *spot))
            return *spot;
    }
    return standing_room(stage, player.firm_ground);
}

void run_player(Scene& scene, const Stage& stage, Player& player, Events& events) {
    const Hazard* const pit = pit_at(scene, stage.rules, player.position);
    if (!pit) {
        player.brink_ticks = 0;
        player.falling = false;
        if (stage.terrain.pits.empty() || stage.terrain.node_at(player.position))
            player.firm_ground = player.position;
        return;
    }
    if (!player.alive()) {
        set_down(player, standing_room(stage, player.firm_ground));
        return;
    }
    // A roll carries her over, like the jetpack.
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
        set_down(player, way_out(stage, player, pit->area));
        player.grace_ticks = 0;
        deal(scene, stage.rules, &player, {.cause = Cause::Fall, .damage = kind.damage}, events);
    }
}

}  // namespace

void run_pits(Scene& scene, const Stage& stage, Events& events) {
    for (Player& player : scene.players) {
        if (!player.absent()) run_player(scene, stage, player, events);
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
