#include "sim/loot/effects.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/loot/spill.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

bool applies(const Effect& effect, Trigger trigger, std::int32_t hp, const Player& player) {
    return effect.trigger == trigger && holds(effect.condition, hp, player.max_hp, false);
}

// The number that an action raises, and how high it can go. Some raise none.
template <class AnyPlayer>
auto gauge_of(Action action, AnyPlayer& player, const Tuning& tuning) {
    using Gauge = std::pair<decltype(&player.hp), std::int32_t>;
    switch (action) {
        case Action::Heal:
            return Gauge{&player.hp, player.max_hp};
        case Action::Pay:
            return Gauge{&player.coins, tuning.taking.most_coins};
        case Action::Shield:
            return Gauge{&player.shield, tuning.player.most_shield};
        case Action::Fuel:
            return Gauge{&player.fuel, tuning.jetpack.most_fuel};
        case Action::Upgrade:
            if (auto& gun = player.weapon())
                return Gauge{&gun->data.upgrades, tuning.guns.most_upgrades};
            break;
        case Action::Throw:
        case Action::Shoot:
        case Action::Drop:
        case Action::Load:
        case Action::Grant:
            break;
    }
    return Gauge{};
}

std::int64_t amount_each(const Effect& effect, const Stack& stack) {
    return std::int64_t{effect.amount} * (effect.action == Action::Pay ? stack.data.worth : 1);
}

std::int64_t count_wanted(const Effect& effect, const Stack& stack, const Player& player,
                          const Tuning& tuning) {
    if (effect.action == Action::Throw) return 1;
    const auto [level, most] = gauge_of(effect.action, player, tuning);
    if (!level) return 0;

    // The last of anything may be partly wasted, but never of gold.
    const std::int64_t each = amount_each(effect, stack);
    const std::int64_t room = most - *level;
    return effect.action == Action::Pay ? room / each : (room + each - 1) / each;
}

}  // namespace

bool holds(Condition condition, std::int32_t hp, std::int32_t max_hp, bool by_loot) {
    switch (condition) {
        case Condition::Always:
            return true;
        case Condition::Hurt:
            return hp < max_hp;
        case Condition::Whole:
            return hp >= max_hp;
        case Condition::ByLoot:
            return by_loot;
    }
    return false;
}

void carry_out_effect(Scene& scene, const Rules& rules, Player& player, const Effect& effect,
                      std::int64_t amount, Events& events) {
    if (effect.action == Action::Throw) {
        shoot(scene, rules,
              {effect.projectile, player.index, player.position, player.aim, player.aim_point});
        events.emplace_back(ProjectileThrown{player.index, effect.projectile, player.position});
        return;
    }
    const auto [level, most] = gauge_of(effect.action, player, rules.tuning);
    if (!level) return;
    // A mod that is now off may have let it go above the maximum.
    const auto gain = static_cast<std::int32_t>(std::clamp<std::int64_t>(most - *level, 0, amount));
    *level += gain;
    if (effect.action == Action::Heal && gain > 0)
        events.emplace_back(PlayerHealed{player.index, gain, player.position});
}

std::int32_t usable_count(const Player& player, const Stack& stack, Trigger trigger,
                          const Rules& rules) {
    std::int64_t count = 0;
    for (const Effect& effect : rules.items[stack.item].effects) {
        if (!applies(effect, trigger, player.hp, player)) continue;
        count = std::max(count, count_wanted(effect, stack, player, rules.tuning));
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(count, stack.count));
}

std::int32_t apply_effects(Scene& scene, const Rules& rules, Player& player, Stack& stack,
                           Trigger trigger, std::int32_t most, Events& events) {
    const std::int32_t count = std::min(most, usable_count(player, stack, trigger, rules));
    if (count == 0) return 0;

    // Every condition is judged by how she was before any of the effects.
    const std::int32_t hp_before = player.hp;
    for (const Effect& effect : rules.items[stack.item].effects) {
        if (!applies(effect, trigger, hp_before, player)) continue;
        carry_out_effect(scene, rules, player, effect, amount_each(effect, stack) * count, events);
        if (effect.action == Action::Heal)
            note_occasion(scene, {Trigger::Heal, player.index, player.position});
        if (effect.action == Action::Pay) {
            note_occasion(scene, {.trigger = Trigger::Gold,
                                  .player = player.index,
                                  .position = player.position,
                                  .times = count});
        }
    }
    use_up(scene, stack, count);
    return count;
}

std::int32_t gold_value(const ItemKind& item) {
    std::int64_t value = 0;
    for (const Effect& effect : item.effects) {
        if (effect.trigger == Trigger::Taken && effect.action == Action::Pay)
            value += effect.amount;
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(value, kLargestCount));
}

}  // namespace gg
