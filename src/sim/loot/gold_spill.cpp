#include "sim/loot/gold_spill.hpp"

#include "sim/loot/gold.hpp"

namespace gg {

void spawn_gold(Scene& scene, const LevelContext& context, const GoldFountain& fountain) {
    const Rules& rules = context.rules;
    const std::int32_t coin = gold_value(rules.items[rules.tuning.supplies.coin]);
    float degrees = roll_degrees(scene.random);
    for (std::int32_t left = fountain.gold, piece = 0; left > 0; ++piece) {
        const std::int32_t share =
            std::min(left, std::max(coin, left / std::max(1, fountain.pieces - piece)));
        const std::optional<ItemId> item = largest_piece(rules, share);
        if (!item) return;
        Stack stack = make_stack(scene, rules, *item, share / gold_value(rules.items[*item]));
        stack.data.interest_paid = true;  // otherwise ghouls could multiply it
        stack.data.from_wallet = fountain.from_wallet;
        left -= gold_value(stack, rules);
        degrees += kGoldenAngle;
        Loot& loot = toss_loot(scene, context, stack,
                               roll_fountain_toss(scene.random, rules.tuning,
                                                  {.position = fountain.position}, degrees));
        loot.wait_ticks = fountain.pour_ticks * std::min(piece, fountain.pieces) / fountain.pieces;
        loot.locked_ticks = fountain.locked_ticks;
    }
}

std::int32_t absorb_with_gold(Player& player, std::int32_t damage, const Tuning& tuning) {
    // The price follows the wallet, so that a hit is as dear to the rich as to the poor.
    const std::int32_t price =
        std::max(1, scale_count(player.coins, tuning.tools.armour_gold_share));
    const std::int32_t absorbed =
        std::min(scale_count(damage, player.character.gold_armour), player.coins / price);
    spill_wallet(player, absorbed * price);
    return damage - absorbed;
}

void spill_wallet(Player& player, std::int32_t gold) {
    const std::int32_t spilt = std::min({gold, player.coins, kMaxTotal - player.spilt_gold});
    player.coins -= spilt;
    player.spilt_gold += spilt;
}

void drop_spilt_gold(Scene& scene, const LevelContext& context, Events& events) {
    constexpr std::int32_t kPieces = 30;
    for (Player& player : scene.players) {
        if (player.spilt_gold == 0) continue;
        events.emplace_back(WalletSpilled{player.index, player.spilt_gold, player.position});
        spawn_gold(scene, context,
                   {.position = player.position,
                    .gold = std::exchange(player.spilt_gold, 0),
                    .pieces = kPieces,
                    .locked_ticks = context.rules.tuning.pile.spill_ticks,
                    .from_wallet = true});
    }
}

}  // namespace gg
