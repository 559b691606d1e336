#include "sim/players/shovel.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/jobs/coffin.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/volley.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

void apply_shovel_hit(Scene& scene, const LevelContext& context, const Player& player,
                      Events& events) {
    const ShovelTuning& shovel = context.rules.tuning.shovel;
    const float min_alignment = unit_vector(shovel.arc_degrees / 2).x;

    for_each_target(scene, context, player.index, box_around(player.position, shovel.reach),
                    [&](const Target& target) {
                        const Vec2 feet = contact_point(target, player.position);
                        const Vec2 direction = normalized(feet - player.position, player.aim);
                        if (!within(feet, player.position, shovel.reach)) return;
                        if (dot(direction, player.aim) < min_alignment) return;
                        if (!is_exposed(target, player.position, context)) return;
                        // A barrel is knocked in the aim direction, so that the player can bowl it.
                        const Vec2 knock_direction =
                            std::holds_alternative<Barrel*>(target) ? player.aim : direction;
                        apply_damage(scene, context.rules, target,
                                     {Cause::Shovel, player.index,
                                      scale_count(shovel.damage, player.character.tool.blade),
                                      knock_direction, shovel.knock},
                                     events);
                    });
}

void swing_shovel(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    bat_coffin(scene, context, player, events);
    queue_trigger(scene, {.trigger = Trigger::Swing,
                          .player = player.index,
                          .position = player.position,
                          .direction = player.aim,
                          .pieces = player.pile.pieces});
    launch_pile(scene, context, player, events);
    apply_shovel_hit(scene, context, player, events);
    make_noise(scene, context, player.position, tuning.shovel.noise, events);

    player.wind_up_ticks = 0;
    player.swing_ticks = tuning.shovel.swing_ticks;
}

}  // namespace

void update_shovel(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    if (player.swing_ticks > 0) {
        parry(scene, context.rules, player, events);
        return;
    }
    if (player.digging && !player.gathering()) return;

    const bool held = player.controls.holds(Button::Shovel);
    const bool tapped = player.consume_press(Button::Shovel);
    if (held || tapped) {
        if (!player.gathering()) events.emplace_back(ShovelRaised{player.index, player.position});
        const std::int32_t tap_ticks = context.rules.tuning.shovel.wind_up_ticks;
        player.wind_up_ticks = std::min(player.wind_up_ticks + 1, kMaxSavedTick);
        if (player.wind_up_ticks == tap_ticks)
            events.emplace_back(ShovelReadied{player.index, player.position});
        scoop_loot(scene, context, player, events);
        if (player.wind_up_ticks >= tap_ticks)
            draw_from_wallet(scene, context.rules, player, events);
    }
    if (!held && player.gathering()) swing_shovel(scene, context, player, events);
}

}  // namespace gg
