#include "sim/loot/effects.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

bool effect_applies(const Effect& effect, Trigger trigger, std::int32_t hp, const Player& player) {
    if (effect.trigger != trigger) return false;
    return effect.condition == Condition::Always ||
           (effect.condition == Condition::Hurt) == (hp < player.max_hp);
}

// Returns a pointer to the value that an action raises, and its maximum. The pointer is null if the
// action raises nothing.
template <class AnyPlayer>
auto affected_stat(Action action, AnyPlayer& player, const Tuning& tuning) {
    using StatAndLimit = std::pair<decltype(&player.hp), std::int32_t>;
    switch (action) {
        case Action::Heal:
            return StatAndLimit{&player.hp, player.max_hp};
        case Action::Pay:
            return StatAndLimit{&player.coins, tuning.taking.max_coins};
        case Action::Shield:
            return StatAndLimit{&player.shield, tuning.player.max_shield};
        case Action::Fuel:
            return StatAndLimit{&player.fuel, tuning.jetpack.max_fuel};
        case Action::Upgrade:
            if (auto& gun = player.weapon())
                return StatAndLimit{&gun->data.upgrades, tuning.guns.max_upgrades};
            break;
        case Action::Throw:
        case Action::Shoot:
        case Action::Drop:
        case Action::Load:
        case Action::Grant:
        case Action::Launch:
        case Action::Fling:
        case Action::Ignite:
        case Action::Afflict:
        case Action::Charge:
        case Action::Interest:
            break;
    }
    return StatAndLimit{};
}

std::int64_t amount_per_item(const Effect& effect, const Stack& stack) {
    return std::int64_t{effect.amount} * (effect.action == Action::Pay ? stack.data.worth : 1);
}

std::int64_t useful_count(const Effect& effect, const Stack& stack, const Player& player,
                          const Tuning& tuning) {
    if (effect.action == Action::Throw) return 1;
    const auto [stat, limit] = affected_stat(effect.action, player, tuning);
    if (!stat) return 0;

    // The last item may be partly wasted, except for gold.
    const std::int64_t per_item = amount_per_item(effect, stack);
    const std::int64_t room = limit - *stat;
    return effect.action == Action::Pay ? room / per_item : (room + per_item - 1) / per_item;
}

}  // namespace

void apply_effect(Scene& scene, const Rules& rules, Player& player, const Effect& effect,
                  std::int64_t amount, Events& events) {
    if (effect.action == Action::Throw) {
        spawn_projectile(
            scene, rules,
            {effect.projectile, player.index, player.position, player.aim, player.aim_point});
        events.emplace_back(ProjectileThrown{player.index, effect.projectile, player.position});
        return;
    }
    const auto [stat, limit] = affected_stat(effect.action, player, rules.tuning);
    if (!stat) return;
    if (effect.action == Action::Heal) {
        const float factor = scene.modifiers.healing * perk_factor(scene, rules, Perk::Healing);
        amount = std::llround(static_cast<double>(amount) * factor);
    }
    // The value may exceed the maximum if a mod has since been switched off.
    const auto gain = static_cast<std::int32_t>(std::clamp<std::int64_t>(limit - *stat, 0, amount));
    *stat += gain;
    if (effect.action == Action::Heal && gain > 0)
        events.emplace_back(PlayerHealed{player.index, gain, player.position});
}

std::int32_t usable_count(const Player& player, const Stack& stack, Trigger trigger,
                          const Rules& rules) {
    std::int64_t count = 0;
    for (const Effect& effect : rules.items[stack.item].effects) {
        if (!effect_applies(effect, trigger, player.hp, player)) continue;
        count = std::max(count, useful_count(effect, stack, player, rules.tuning));
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(count, stack.count));
}

std::int32_t apply_effects(Scene& scene, const Rules& rules, Player& player, Stack& stack,
                           Trigger trigger, std::int32_t max_count, Events& events) {
    const std::int32_t count = std::min(max_count, usable_count(player, stack, trigger, rules));
    if (count == 0) return 0;

    // All conditions are tested against the player's health before any effect is applied.
    const std::int32_t hp_before = player.hp;
    for (const Effect& effect : rules.items[stack.item].effects) {
        if (!effect_applies(effect, trigger, hp_before, player)) continue;
        apply_effect(scene, rules, player, effect, amount_per_item(effect, stack) * count, events);
        if (effect.action == Action::Heal)
            queue_trigger(scene, {Trigger::Heal, player.index, player.position});
        if (effect.action == Action::Pay && (!stack.data.from_wallet || stack.data.worth > 1)) {
            queue_trigger(scene, {.trigger = Trigger::Gold,
                                  .player = player.index,
                                  .position = player.position,
                                  .times = count});
        }
    }
    consume_items(scene, stack, count);
    return count;
}

}  // namespace gg
