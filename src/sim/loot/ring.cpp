#include "sim/loot/ring.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/shockwaves.hpp"
#include "sim/loot/pile.hpp"

namespace gg {
namespace {

void hit_with_ring(Scene& scene, const LevelContext& context, const Player& player, float radius,
                   Events& events) {
    constexpr float kBodyRadius = 8.0f;
    const ToolTuning& tuning = context.rules.tuning.tools;
    const Pile& pile = player.pile;
    const float reach = radius + kBodyRadius;
    Damage hit{.cause = Cause::Loot,
               .by = player.index,
               .damage = std::max(1, scale_count(pile.pieces, tuning.ring_damage_per_piece)),
               .knock = tuning.ring_knock,
               .gold = (pile.gold + pile.pieces - 1) / pile.pieces};
    for_each_target_except_barrels(scene, context, player.index, box_around(player.position, reach),
                                   [&](const Target& target) {
                                       const Vec2 feet = contact_point(target, player.position);
                                       if (!within(feet, player.position, reach) ||
                                           !is_exposed(target, player.position, context))
                                           return;
                                       hit.direction =
                                           normalized(feet - player.position, player.aim);
                                       apply_damage(scene, context.rules, target, hit, events);
                                   });
}

void block_shots(Scene& scene, const Player& player, float radius, Events& events) {
    for (Projectile& shot : scene.projectiles) {
        if (!is_hostile_shot(scene, shot, player.index) ||
            !within(shot.position, player.position, radius))
            continue;
        events.emplace_back(ProjectileBroke{shot.kind, false, shot.position});
        scene.projectiles.release(shot);
    }
}

}  // namespace

void update_rings(Scene& scene, const LevelContext& context, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    for (const Player& player : scene.players) {
        if (player.character.tool.shape != PileShape::Ring || !player.gathering() ||
            player.pile.pieces == 0)
            continue;
        const float radius = ring_radius(player.pile.pieces, tuning);
        if (player.pile.pieces >= tuning.fan.pieces) block_shots(scene, player, radius, events);
        if (player.wind_up_ticks % tuning.tools.ring_ticks == 0)
            hit_with_ring(scene, context, player, radius, events);
    }
}

}  // namespace gg
