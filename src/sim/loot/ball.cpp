#include "sim/loot/ball.hpp"

#include "sim/loot/gold.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/volley_flight.hpp"

namespace gg {
namespace {

// A swing takes longer than half a flight, so each player has few balls in the air.
constexpr std::size_t kMaxBalls = 32;

void scatter_from_ball(Loot& loot, const Tuning& tuning) {
    const float speed = tuning.volley.speed * lerp(tuning.fan.min_speed_share, 1.0f,
                                                   even_fraction(loot, kDistanceStride));
    loot.velocity = unit_vector(360.0f * even_fraction(loot, kGoldenStride)) * speed;
    loot.trip.leader = 0;
    loot.trip.origin = loot.position;
    loot.trip.range_factor = tuning.tools.burst_range_share;
}

}  // namespace

float ball_radius(std::int32_t pieces, const Tuning& tuning) {
    return std::min(
        tuning.volley.radius + tuning.tools.ball_growth * std::sqrt(static_cast<float>(pieces)),
        kMaxRadius);
}

void pack_ball(Scene& scene, const LevelContext& context, const Player& player) {
    const Rules& rules = context.rules;
    const auto is_packed = [&](const Loot& loot) {
        return loot.motion == LootMotion::Launched && loot.trip.player == player.index &&
               loot.trip.ticks == 0 && loot.trip.leader == 0 &&
               rules.items[loot.stack.item].treasure;
    };
    Loot* leader = nullptr;
    std::int32_t pieces = 0;
    float damage = 0.0f;
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (!is_packed(loot)) return;
        ++pieces;
        damage += static_cast<float>(volley_damage(rules, loot.stack.item));
        if (!leader || gold_value(loot.stack, rules) > gold_value(leader->stack, rules))
            leader = &loot;
    });
    if (!leader) return;

    const Vec2 start =
        context.terrain.walls.slide(player.position, player.aim * rules.tuning.shovel.pile_distance,
                                    rules.tuning.flight.radius);
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (!is_packed(loot)) return;
        loot.position = start;
        loot.velocity = player.aim * rules.tuning.volley.speed;
        if (&loot != leader) loot.trip.leader = leader->id;
    });
    const auto own_damage =
        static_cast<float>(std::max(1, volley_damage(rules, leader->stack.item)));
    leader->trip.ball_pieces = pieces;
    leader->trip.style = VolleyStyle::Pierce;
    leader->trip.damage_factor *=
        1.0f + rules.tuning.tools.ball_damage_share * (damage / own_damage - 1.0f);
}

void update_balls(Scene& scene, const LevelContext& context, Events& events) {
    std::array<const Loot*, kMaxBalls> leaders{};
    std::size_t count = 0;
    bool any_carried = false;
    for_each_awake_loot(scene, [&](const Loot& loot) {
        any_carried = any_carried || loot.trip.leader != 0;
        if (loot.trip.ball_pieces > 0 && count < kMaxBalls) leaders[count++] = &loot;
    });
    if (!any_carried) return;

    std::optional<BallBurst> burst;
    const std::span<const Loot* const> flying(leaders.data(), count);
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (loot.trip.leader == 0) return;
        const auto leader = std::find_if(flying.begin(), flying.end(), [&](const Loot* each) {
            return each->id == loot.trip.leader;
        });
        if (leader != flying.end()) {
            loot.position = (*leader)->position;
            loot.trip.banked = (*leader)->trip.banked;
            return;
        }
        if (!burst) burst = {loot.trip.player, 1, loot.position};
        ++burst->pieces;
        scatter_from_ball(loot, context.rules.tuning);
    });
    if (burst) events.emplace_back(*burst);
}

}  // namespace gg
