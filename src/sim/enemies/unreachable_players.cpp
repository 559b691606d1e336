#include "sim/enemies/unreachable_players.hpp"

#include "sim/attacks/attack_behaviour.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

bool boss_can_reach(const Enemy& boss, const LevelContext& context, const Player& player) {
    const EnemyKind& kind = context.rules.enemies[boss.kind];
    const Terrain& terrain = context.terrain;
    if (kind.passes_walls || boss.is_leaping()) return true;
    if (kind.movement == MovementStyle::Beeline)
        return can_walk_straight(context, boss.position, player.firm_ground);
    const std::optional<int> from = terrain.node_at(boss.position);
    const std::optional<int> to = terrain.node_at(player.firm_ground);
    // A missing node means that the boss is hovering over a pit, where it moves in a straight line.
    if (!from || !to) return terrain.walls.is_line_clear(boss.position, player.position);
    return terrain.nav_grid.region(*from) == terrain.nav_grid.region(*to);
}

ProjectileKindId find_mark_projectile(const EnemyKind& kind, const Rules& rules) {
    for (const Attack& attack : kind.attacks) {
        if (const std::optional<ProjectileKindId> mark = mark_of(attack, rules)) return *mark;
    }
    return rules.tuning.bosses.mark;
}

}  // namespace

void attack_unreachable_players(Enemy& boss, Scene& scene, const LevelContext& context,
                                Events& events) {
    if (boss.is_unaware() || boss.state == EnemyState::Entering ||
        scene.outcome != Outcome::Playing)
        return;
    const BossTuning& tuning = context.rules.tuning.bosses;
    const auto is_unreachable = [&](const Player& player) {
        return player.alive() && within(player.position, boss.position, tuning.mark_reach) &&
               !boss_can_reach(boss, context, player);
    };
    if (std::none_of(scene.players.begin(), scene.players.end(), is_unreachable)) {
        count_down(boss.cut_off_ticks);
        return;
    }
    if (++boss.cut_off_ticks < tuning.patience_ticks + tuning.mark_every_ticks) return;

    boss.cut_off_ticks = tuning.patience_ticks;
    events.emplace_back(EnemyAttacked{boss.id, boss.kind, boss.position});
    for (const Player& player : scene.players) {
        if (!is_unreachable(player)) continue;
        spawn_projectile(
            scene, context.rules,
            {.kind = find_mark_projectile(context.rules.enemies[boss.kind], context.rules),
             .origin = player.position,
             .direction = boss.facing,
             .aimed_at = player.position,
             .shooter = boss.kind});
    }
}

}  // namespace gg
