#include "sim/loot/effects.hpp"

namespace gg {
namespace {

bool applies(const Effect& effect, Trigger trigger, const Player& player, const Tuning& tuning) {
    if (effect.trigger != trigger) return false;
    switch (effect.condition) {
        case Condition::Always:
            return true;
        case Condition::Hurt:
            return player.hp < tuning.player.hp;
        case Condition::Whole:
            return player.hp >= tuning.player.hp;
    }
    return false;
}

std::int64_t amount_each(const Effect& effect, const Stack& stack) {
    return std::int64_t{effect.amount} * (effect.action == Action::Pay ? stack.data.worth : 1);
}

// How many of the stack it takes to fill what the effect fills.
std::int64_t count_to_fill(const Effect& effect, const Stack& stack, const Player& player,
                           const Tuning& tuning) {
    const std::int64_t each = amount_each(effect, stack);
    switch (effect.action) {
        case Action::Heal:  // the last may be partly wasted
            return (tuning.player.hp - player.hp + each - 1) / each;
        case Action::Pay:  // gold never is
            return (tuning.taking.most_coins - player.coins) / each;
    }
    return 0;
}

std::int32_t topped_up(std::int32_t& level, std::int64_t amount, std::int32_t most) {
    const auto gain = static_cast<std::int32_t>(std::min<std::int64_t>(amount, most - level));
    level += gain;
    return gain;
}

void act(Action action, std::int64_t amount, Player& player, const Tuning& tuning, Events& events) {
    switch (action) {
        case Action::Heal:
            if (const std::int32_t gain = topped_up(player.hp, amount, tuning.player.hp);
                gain > 0) {
                events.emplace_back(PlayerHealed{player.index, gain, player.position});
            }
            break;
        case Action::Pay:
            topped_up(player.coins, amount, tuning.taking.most_coins);
            break;
    }
}

}  // namespace

std::int32_t usable_count(const Player& player, const Stack& stack, Trigger trigger,
                          const Rules& rules) {
    std::int64_t count = 0;
    for (const Effect& effect : rules.items[stack.item].effects) {
        if (!applies(effect, trigger, player, rules.tuning)) continue;
        count = std::max(count, count_to_fill(effect, stack, player, rules.tuning));
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(count, stack.count));
}

std::int32_t apply_effects(Player& player, const Stack& stack, Trigger trigger, const Rules& rules,
                           Events& events) {
    const std::int32_t count = usable_count(player, stack, trigger, rules);
    if (count == 0) return 0;

    // Every condition is judged by how she was before any of the effects.
    const Player before{.hp = player.hp};
    for (const Effect& effect : rules.items[stack.item].effects) {
        if (!applies(effect, trigger, before, rules.tuning)) continue;
        act(effect.action, amount_each(effect, stack) * count, player, rules.tuning, events);
    }
    return count;
}

std::int32_t gold_value(const ItemKind& item) {
    std::int32_t value = 0;
    for (const Effect& effect : item.effects) {
        if (effect.trigger == Trigger::Taken && effect.action == Action::Pay)
            value += effect.amount;
    }
    return value;
}

}  // namespace gg
