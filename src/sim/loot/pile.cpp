#include "sim/loot/pile.hpp"

#include "sim/loot/flight.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley_flight.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

constexpr float kSmallPile = 12.0f;  // the pieces that fill the shovel's own pile_radius

void count_in_pile(Pile& pile, const Stack& stack, const Rules& rules) {
    ++pile.pieces;
    pile.gold = std::min(pile.gold + gold_value(stack, rules), kMaxTotal);
}

void emit_pile_growth(const Player& player, std::int32_t pieces_before, const Tuning& tuning,
                      Events& events) {
    const std::int32_t pieces = player.pile.pieces;
    if (pieces <= pieces_before) return;
    events.emplace_back(PileGrew{player.index, pieces, player.position});
    if (const VolleyTier tier = tier_of(pieces, tuning); tier != tier_of(pieces_before, tuning))
        events.emplace_back(TierReached{player.index, tier, player.position});
}

// Returns how many pieces the wallet should have supplied by this tick of the wind-up.
std::int32_t pieces_due(const Scene& scene, const Rules& rules, const Player& player,
                        std::int64_t wealth) {
    const Tuning& tuning = rules.tuning;
    const PileTuning& pile = tuning.pile;
    const auto time = static_cast<float>(player.wind_up_ticks) * player.character.tool.draw_rate *
                      perk_factor(scene, rules, Perk::DrawRate);
    const float haste =
        std::min(1.0f + static_cast<float>(wealth) * pile.haste_per_gold, pile.max_haste);
    const float due = haste * time * (pile.draw_rate + pile.draw_rate_gain * time / 2);
    return static_cast<std::int32_t>(std::min(due, static_cast<float>(tuning.shovel.stake)));
}

// Returns the most that the next piece may be worth. A coin is set aside for each later piece, or a
// wallet that has just begun to supply plates would make a smaller pile than a poorer one.
std::int32_t budget_for_piece(std::int32_t wallet, std::int32_t pieces, const Rules& rules) {
    const std::int64_t coin = gold_value(rules.items[rules.tuning.supplies.coin]);
    const std::int32_t later_pieces = rules.tuning.shovel.stake - pieces - 1;
    const std::int64_t spare = std::max(coin, wallet - coin * later_pieces);
    return static_cast<std::int32_t>(std::min<std::int64_t>(spare, wallet));
}

// Returns how far out a stack lies, as a fraction of the pile's area. Grave goods lie on top.
float depth_in_pile(const Loot& loot, const Rules& rules) {
    constexpr float kGoodDepth = 0.2f;
    return rules.items[loot.stack.item].good ? kGoodDepth : even_fraction(loot, kDistanceStride);
}

// Returns how much wider than the shovel's own pile_radius the pile is.
float pile_growth(std::int32_t pieces, const Tuning& tuning) {
    return std::max(0.0f, pile_radius(pieces, tuning) - tuning.shovel.pile_radius);
}

Vec2 offset_in_ring(const Player& player, const Loot& loot, const Tuning& tuning) {
    const float turned =
        std::fmod(static_cast<float>(player.wind_up_ticks) * tuning.tools.ring_degrees, 360.0f);
    const float across =
        (even_fraction(loot, kDistanceStride) - 0.5f) * pile_growth(player.pile.pieces, tuning);
    return unit_vector(360.0f * even_fraction(loot, kGoldenStride) + turned) *
           (ring_radius(player.pile.pieces, tuning) + across);
}

// Returns where the stack lies, relative to the player, if no wall is in the way.
Vec2 offset_in_pile(const Player& player, const Loot& loot, const Rules& rules) {
    if (player.character.tool.shape == PileShape::Ring)
        return offset_in_ring(player, loot, rules.tuning);
    // A lone piece lies in the middle, so that it flies exactly where the player aims.
    const float radius = pile_radius(std::max(0, player.pile.pieces - 1), rules.tuning) *
                         std::sqrt(depth_in_pile(loot, rules));
    return pile_offset(player, rules.tuning) +
           unit_vector(360.0f * even_fraction(loot, kAngleStride)) * radius;
}

}  // namespace

float gather_reach(const Scene& scene, const Rules& rules, const Player& player) {
    return rules.tuning.shovel.gather_reach * player.character.tool.gather_reach *
           perk_factor(scene, rules, Perk::GatherReach);
}

void scoop_loot(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    const float reach = gather_reach(scene, context.rules, player);
    const std::int32_t pieces_before = player.pile.pieces;
    player.pile = {.drawn = player.pile.drawn};
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (can_grab_loot(loot) && within(loot.position, player.position, reach) &&
            context.terrain.walls.is_line_clear(player.position, loot.position) &&
            can_claim_loot(scene, context.rules, player, loot)) {
            if (loot.motion == LootMotion::Recalled) queue_catch(scene, player, loot);
            grab_loot(loot, LootMotion::Gathered, player.index);
            if (context.rules.items[loot.stack.item].good) loot.thrown_by = player.index;
        }
        if (is_in_pile(loot, player.index)) count_in_pile(player.pile, loot.stack, context.rules);
    });
    emit_pile_growth(player, pieces_before, context.rules.tuning, events);
}

void draw_from_wallet(Scene& scene, const Rules& rules, Player& player, Events& events) {
    Pile& pile = player.pile;
    const std::int32_t pieces_before = pile.pieces;
    pile.pieces += add_goods_to_pile(scene, rules, player);

    // The pile counts as wealth, so that drawing on the wallet does not slow the draw.
    const std::int64_t wealth = std::int64_t{player.coins} + pile.gold;
    const std::int32_t due = pieces_due(scene, rules, player, wealth);
    // The wallet only tops the pile up, or each volley of a rally would add another full stake.
    while (pile.drawn < due && pile.pieces < rules.tuning.shovel.stake) {
        const std::optional<ItemId> item = piece_to_draw(
            rules, pile.drawn + 1, wealth, budget_for_piece(player.coins, pile.pieces, rules));
        if (!item) break;
        Stack piece = make_stack(scene, rules, *item, 1);
        piece.data.interest_paid = true;  // otherwise a wallet could be multiplied through ghouls
        piece.data.from_wallet = true;
        player.coins -= gold_value(piece, rules);
        grab_loot(spawn_loot(scene, rules, piece, player.position), LootMotion::Gathered,
                  player.index);
        count_in_pile(pile, piece, rules);
        ++pile.drawn;
    }
    emit_pile_growth(player, pieces_before, rules.tuning, events);
}

std::int32_t pieces_supplied(std::int32_t gold, const Rules& rules) {
    std::int32_t pieces = 0;
    for (std::int32_t left = gold; pieces < rules.tuning.shovel.stake; ++pieces) {
        const std::optional<ItemId> item =
            piece_to_draw(rules, pieces + 1, gold, budget_for_piece(left, pieces, rules));
        if (!item) break;
        left -= gold_value(rules.items[*item]);
    }
    return pieces;
}

float pile_radius(std::int32_t pieces, const Tuning& tuning) {
    constexpr float kMaxPieces = 600.0f;  // a larger pile would hide the fight
    const float side = std::sqrt(std::min(static_cast<float>(pieces), kMaxPieces));
    const float small_side = std::sqrt(kSmallPile);
    if (side < small_side) return tuning.shovel.pile_radius * side / small_side;
    return tuning.shovel.pile_radius + tuning.pile.growth * (side - small_side);
}

float ring_radius(std::int32_t pieces, const Tuning& tuning) {
    return tuning.tools.ring_radius + pile_growth(pieces, tuning);
}

Vec2 pile_offset(const Player& player, const Tuning& tuning) {
    if (player.character.tool.shape == PileShape::Ring) return {};
    return player.aim * (tuning.shovel.pile_distance + pile_growth(player.pile.pieces, tuning));
}

// A piece stops short of the first wall. Sliding each one along it would cost far more.
Vec2 position_in_pile(const LevelContext& context, const Player& player, const Loot& loot) {
    const float radius = context.rules.tuning.flight.radius;
    const Vec2 from = player.position;
    const Vec2 offset = offset_in_pile(player, loot, context.rules);
    const std::optional<Vec2> hit =
        context.terrain.walls.first_crossing(from, from + offset + normalized(offset) * radius);
    return from + (hit ? reduce_length(*hit - from, radius) : offset);
}

float pile_move_share(const Player& player, const Tuning& tuning) {
    const float fullness = static_cast<float>(player.pile.pieces) /
                           static_cast<float>(std::max(tuning.shovel.stake, tuning.wave.pieces));
    // Squaring leaves a small pile almost weightless.
    return tuning.shovel.move_share *
           lerp(1.0f, tuning.pile.full_move_share, std::min(fullness * fullness, 1.0f));
}

void update_piles(Scene& scene, const LevelContext& context) {
    const Tuning& tuning = context.rules.tuning;
    const ShovelTuning& shovel = tuning.shovel;
    for (Player& player : scene.players) {
        if (!player.has_pile()) {
            player.pile = {};
            continue;
        }
        const bool is_heap = player.character.tool.shape == PileShape::Heap;
        const float peak = is_heap ? pile_growth(player.pile.pieces, tuning) : 0.0f;
        for_each_awake_loot(scene, [&](Loot& loot) {
            if (!is_in_pile(loot, player.index)) return;
            const Vec2 destination = position_in_pile(context, player, loot);
            const float height =
                shovel.pile_height + peak * (1.0f - depth_in_pile(loot, context.rules));
            loot.position += clamp_length(destination - loot.position, shovel.gather_speed);
            loot.z += std::clamp(height - loot.z, -shovel.gather_speed, 1.0f);
        });
    }
}

void spill_pile(Scene& scene, const Tuning& tuning, Player& player, Events& events) {
    if (player.pile.pieces == 0) return;
    events.emplace_back(PileSpilled{player.index, player.pile.pieces, player.position});
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (!is_in_pile(loot, player.index)) return;
        const float strength = lerp(0.5f, 1.0f, even_fraction(loot, kDistanceStride));
        loot.motion = LootMotion::Loose;
        loot.trip = {};
        // Loot on its way to the pile may be over a wall, but the player never is.
        loot.position = player.position;
        loot.velocity = unit_vector(360.0f * even_fraction(loot, kAngleStride)) *
                        (tuning.pile.spill_speed * strength);
        loot.vz = tuning.fountain.min_rise * strength;
        loot.landed = false;
        loot.locked_ticks = tuning.pile.spill_ticks;
    });
    player.pile = {};
    player.wind_up_ticks = 0;
}

}  // namespace gg
