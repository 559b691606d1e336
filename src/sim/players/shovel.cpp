#include "sim/players/shovel.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

void stake_coins(Scene& scene, const Rules& rules, Player& player, std::int32_t count) {
    const ItemId coin = rules.tuning.supplies.coin;
    for (std::int32_t i = 0; i < count; ++i) {
        player.coins -= gold_value(rules.items[coin]);
        Loot& loot = spawn_loot(scene, rules, make_stack(scene, rules, coin, 1), player.position);
        grab_loot(loot, LootMotion::Gathered, player.index);
    }
}

void apply_shovel_hit(Scene& scene, const LevelContext& context, const Player& player,
                      Events& events) {
    const ShovelTuning& shovel = context.rules.tuning.shovel;
    const float min_alignment = unit_vector(shovel.arc_degrees / 2).x;

    for_each_target(scene, context, player.index, box_around(player.position, shovel.reach),
                    [&](const Target& target) {
                        const Vec2 feet = feet_of(target);
                        const Vec2 direction = normalized(feet - player.position, player.aim);
                        if (!within(feet, player.position, shovel.reach)) return;
                        if (dot(direction, player.aim) < min_alignment) return;
                        if (!is_exposed(target, player.position, context)) return;
                        // A barrel is knocked in the aim direction, so that the player can bowl it.
                        const Vec2 knock_direction =
                            std::holds_alternative<Barrel*>(target) ? player.aim : direction;
                        apply_damage(scene, context.rules, target,
                                     {Cause::Shovel, player.index, shovel.damage, knock_direction,
                                      shovel.knock},
                                     events);
                    });
}

void swing_shovel(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const std::int32_t staked = coins_at_stake(scene, context.rules, player);
    stake_coins(scene, context.rules, player, staked);

    events.emplace_back(ShovelSwung{player.index, pile_size(scene, player.index), staked,
                                    player.aim, player.position});
    launch_pile(scene, context, player);
    queue_trigger(scene, {Trigger::Swing, player.index, player.position, player.aim});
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

    const bool held = player.controls.holds(Button::Shovel);
    const bool tapped = player.consume_press(Button::Shovel);
    if (held || tapped) {
        if (!player.gathering()) events.emplace_back(ShovelRaised{player.index, player.position});
        const std::int32_t full = context.rules.tuning.shovel.wind_up_ticks;
        if (player.wind_up_ticks < full && ++player.wind_up_ticks == full) {
            events.emplace_back(ShovelReadied{player.index, player.position});
        }
        scoop_loot(scene, context, player);
    }
    if (!held && player.gathering()) swing_shovel(scene, context, player, events);
}

std::int32_t coins_at_stake(const Scene& scene, const Rules& rules, const Player& player) {
    const Tuning& tuning = rules.tuning;
    const std::int32_t value = gold_value(rules.items[tuning.supplies.coin]);
    if (player.wind_up_ticks < tuning.shovel.wind_up_ticks || value == 0) return 0;
    if (pile_size(scene, player.index) > 0) return 0;
    return std::min(tuning.shovel.stake, player.coins / value);
}

}  // namespace gg
