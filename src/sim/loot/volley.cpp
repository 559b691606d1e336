#include "sim/loot/volley.hpp"

#include "sim/combat/rally.hpp"
#include "sim/combat/shockwaves.hpp"
#include "sim/loot/ball.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/volley_flight.hpp"
#include "sim/relics/perks.hpp"

namespace gg {
namespace {

// A piece at the front of a large pile has a head start. At full speed it would land beyond the
// lodestone's reach.
float max_speed_share(const Loot& loot, const Player& player, const Tuning& tuning) {
    const float head_start = distance(loot.position, player.position) -
                             (tuning.shovel.pile_distance + tuning.shovel.pile_radius);
    const float range = tuning.volley.speed * static_cast<float>(tuning.volley.ticks);
    return std::clamp(1.0f - head_start / std::max(range, 1.0f), tuning.fan.min_speed_share, 1.0f);
}

// A large volley is scattered in angle and in speed, so that it fills an area and not one arc.
void launch_in_wide_fan(Loot& loot, const Rules& rules, const Player& player) {
    const Tuning& tuning = rules.tuning;
    const bool is_good = rules.items[loot.stack.item].good;
    const float spread = is_good ? tuning.volley.fan_degrees : tuning.fan.degrees;
    const float degrees = (even_fraction(loot, kAngleStride) - 0.5f) * spread;
    launch_loot(loot, rules, player.index, rotated(player.aim, degrees));
    if (is_good) return;
    loot.velocity =
        loot.velocity * lerp(tuning.fan.min_speed_share, max_speed_share(loot, player, tuning),
                             even_fraction(loot, kDistanceStride));
}

// A tool changes only the flight of treasure, so that grave goods and bones keep their own.
void apply_tool(Loot& loot, const Rules& rules, const Player& player) {
    const Tool& tool = player.character.tool;
    if (tool.launch == LaunchStyle::Focus) {
        const Vec2 focus = player.position + player.aim * rules.tuning.tools.focus_distance;
        loot.velocity = normalized(focus - loot.position, player.aim) * length(loot.velocity);
    }
    if (!rules.items[loot.stack.item].treasure) return;
    loot.trip.style = tool.flight;
    loot.trip.damage_factor = tool.damage;
    loot.trip.range_factor = tool.range;
}

}  // namespace

void launch_loot(Loot& loot, const Rules& rules, PlayerIndex player, Vec2 direction) {
    grab_loot(loot, LootMotion::Launched, player);
    loot.velocity =
        direction * rules.items[loot.stack.item].volley.speed.value_or(rules.tuning.volley.speed);
    loot.z = rules.tuning.fighting.shot_height;
    loot.landed = false;
}

void launch_pile(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    const Rules& rules = context.rules;
    const Pile pile = player.pile;
    const VolleyTier tier = tier_of(pile.pieces, rules.tuning);
    events.emplace_back(
        ShovelSwung{player.index, pile.pieces, pile.drawn, player.aim, player.position, tier});
    if (pile.pieces == 0) return;

    const float wealth_factor = wealth_damage_factor(scene, rules, player);
    std::int32_t index = 0;
    std::int32_t longest_flight = 0;
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (!is_in_pile(loot, player.index)) return;
        loot.position = position_in_pile(context, player, loot);
        if (tier == VolleyTier::Plain) {
            launch_loot(
                loot, rules, player.index,
                fan_direction(player.aim, rules.tuning.volley.fan_degrees, index++, pile.pieces));
        } else {
            launch_in_wide_fan(loot, rules, player);
        }
        apply_tool(loot, rules, player);
        loot.trip.damage_factor *= wealth_factor;
        loot.trip.origin = player.position;
        longest_flight =
            std::max(longest_flight, rules.items[loot.stack.item].volley.ticks.value_or(0));
        emit_projectiles(scene, rules, loot, EmitMoment::Launch, pile.pieces);
    });
    if (player.character.tool.launch == LaunchStyle::Ball) pack_ball(scene, context, player);
    spawn_shockwaves(scene, rules.tuning, player, wealth_factor);
    begin_rally_volley(player, longest_flight, rules.tuning, events);
    scene.volley_stats.best_volley = std::max(scene.volley_stats.best_volley, pile.pieces);
    player.pile = {};
}

}  // namespace gg
