#include "sim/loot/gold.hpp"

namespace gg {
namespace {

// The coin needs no draw rule.
template <class Predicate>
std::optional<ItemId> most_valuable_piece(const Rules& rules, std::int32_t budget,
                                          const Predicate& rule_applies) {
    std::optional<ItemId> best;
    std::int32_t best_value = 0;
    for (const ItemId item : rules.items.ids()) {
        const std::vector<DrawRule>& draw_rules = rules.items[item].draw_rules;
        if (item != rules.tuning.supplies.coin &&
            std::none_of(draw_rules.begin(), draw_rules.end(), rule_applies))
            continue;
        const std::int32_t value = gold_value(rules.items[item]);
        if (value <= best_value || value > budget) continue;
        best = item;
        best_value = value;
    }
    return best;
}

}  // namespace

std::int32_t gold_value(const ItemKind& item) {
    std::int64_t value = 0;
    for (const Effect& effect : item.effects) {
        if (effect.trigger == Trigger::Taken && effect.action == Action::Pay)
            value += effect.amount;
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(value, kMaxCount));
}

std::int32_t gold_value(const Stack& stack, const Rules& rules) {
    const std::int64_t each = std::int64_t{gold_value(rules.items[stack.item])} * stack.data.worth;
    return static_cast<std::int32_t>(std::min<std::int64_t>(each * stack.count, kMaxTotal));
}

std::int32_t add_gold(Player& player, std::int64_t gold, const Tuning& tuning) {
    const auto added = static_cast<std::int32_t>(
        std::clamp<std::int64_t>(tuning.taking.max_coins - player.coins, 0, gold));
    player.coins += added;
    return added;
}

std::optional<ItemId> piece_to_draw(const Rules& rules, std::int32_t number, std::int64_t wealth,
                                    std::int32_t budget) {
    return most_valuable_piece(rules, budget, [&](const DrawRule& rule) {
        return wealth >= rule.from_wallet && number % rule.every == 0;
    });
}

std::optional<ItemId> largest_piece(const Rules& rules, std::int32_t budget) {
    return most_valuable_piece(rules, budget, [](const DrawRule& /*any*/) { return true; });
}

}  // namespace gg
