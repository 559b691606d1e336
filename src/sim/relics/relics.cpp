#include "sim/relics/relics.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/guns.hpp"

namespace gg {
namespace {

void shoot_for_relic(Scene& scene, const Rules& rules, const Effect& effect,
                     const TriggerEvent& trigger_event) {
    const Vec2 aim = normalized(trigger_event.direction, scene.players[trigger_event.player].aim);
    for (std::int32_t shot = 0; shot < effect.amount; ++shot) {
        const Vec2 direction = fan_direction(aim, effect.spread_degrees, shot, effect.amount);
        spawn_projectile(
            scene, rules,
            {effect.projectile, trigger_event.player, trigger_event.position, direction,
             trigger_event.position + direction * rules.tuning.interaction.reach});
    }
}

void drop_for_relic(Scene& scene, const LevelContext& context, const Effect& effect,
                    Vec2 position) {
    const Tuning& tuning = context.rules.tuning;
    const float degrees = roll_degrees(scene.random);
    const TossParams toss = roll_fountain_toss(
        scene.random, tuning, {.position = position, .rise_share = tuning.fountain.spill_share},
        degrees);
    toss_loot(scene, context, make_stack(scene, context.rules, effect.item, effect.amount), toss);
}

// Returns true if the scene has room for the shots or loot that the effect adds. The other actions
// only raise a value, and each value has its own maximum.
bool has_room_for(const Scene& scene, const Effect& effect) {
    switch (effect.action) {
        case Action::Shoot:
        case Action::Throw:
            return scene.projectiles.size() < kMaxShotsForRelics;
        case Action::Drop:
            return scene.loot[effect.item.index].size() < kMaxLootForRelics;
        case Action::Heal:
        case Action::Pay:
        case Action::Shield:
        case Action::Fuel:
        case Action::Upgrade:
        case Action::Load:
        case Action::Grant:
            break;
    }
    return true;
}

void apply_relic_effect(Scene& scene, const LevelContext& context, const Effect& effect,
                        const TriggerEvent& trigger_event, Events& events) {
    if (!has_room_for(scene, effect)) return;
    Player& player = scene.players[trigger_event.player];
    if (effect.action == Action::Shoot) {
        shoot_for_relic(scene, context.rules, effect, trigger_event);
    } else if (effect.action == Action::Drop) {
        drop_for_relic(scene, context, effect, trigger_event.position);
    } else if (effect.action != Action::Load) {
        apply_effect(scene, context.rules, player, effect, effect.amount, events);
    } else if (std::optional<Stack>& gun = player.weapon()) {
        const std::int32_t room = weapon_kind(context.rules, gun->item).rounds - gun->data.rounds;
        gun->data.rounds += std::clamp(room, 0, effect.amount);
    }
}

void trigger_relic(Scene& scene, const LevelContext& context, Relic& relic,
                   const TriggerEvent& trigger_event, Events& events) {
    // Limits how often one event can activate an effect, however many coins arrive at once.
    constexpr std::int32_t kMaxActivations = 4;
    const Player& player = scene.players[trigger_event.player];
    const std::vector<Effect>& effects = context.rules.items[relic.item].effects;
    relic.counts.resize(effects.size());
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const Effect& effect = effects[index];
        if (effect.trigger != trigger_event.trigger ||
            !condition_holds(effect.condition, player.hp, player.max_hp, trigger_event.by_loot))
            continue;
        const std::int32_t count = relic.counts[index] + trigger_event.times;
        relic.counts[index] = count % effect.every;
        if (count < effect.every) continue;

        events.emplace_back(RelicActed{player.index, relic.item, trigger_event.position});
        for (std::int32_t remaining = std::min(count / effect.every, kMaxActivations);
             remaining > 0; --remaining)
            apply_relic_effect(scene, context, effect, trigger_event, events);
    }
}

}  // namespace

bool has_relic(const Scene& scene, ItemId item) {
    return std::any_of(scene.relics.begin(), scene.relics.end(),
                       [item](const Relic& relic) { return relic.item == item; });
}

void add_relic(Scene& scene, const Rules& rules, ItemId item) {
    scene.relics.push_back({item, std::vector<std::int32_t>(rules.items[item].effects.size())});
    for (Player& player : scene.players) {
        const std::int32_t new_max = player_max_health(scene, rules, player.character);
        if (player.hp > 0) player.hp = std::clamp(player.hp + new_max - player.max_hp, 1, new_max);
        player.max_hp = new_max;
    }
}

std::int32_t perk_amount(const Scene& scene, const Rules& rules, Perk which) {
    std::int32_t amount = 0;
    for (const Relic& relic : scene.relics) {
        for (const Effect& effect : rules.items[relic.item].effects) {
            if (effect.grants(which)) amount = std::min(amount + effect.amount, kMaxCount);
        }
    }
    return amount;
}

float perk_factor(const Scene& scene, const Rules& rules, Perk which) {
    return 1.0f + static_cast<float>(perk_amount(scene, rules, which)) / 100.0f;
}

void refresh_max_health(const Scene& scene, const Rules& rules, Player& player) {
    const std::int32_t new_max = player_max_health(scene, rules, player.character);
    if (new_max == player.max_hp) return;
    const std::int32_t total_hp = player.hp > 0 ? player.hp + player.excess_hp : 0;
    player.max_hp = new_max;
    player.hp = std::min(total_hp, new_max);
    player.excess_hp = total_hp - player.hp;
}

std::int32_t player_max_health(const Scene& scene, const Rules& rules, const Character& character) {
    const std::int32_t own = std::max(1, scale_count(rules.tuning.player.hp, character.hp));
    return std::min(own + perk_amount(scene, rules, Perk::Health), kMaxCount);
}

void update_relics(Scene& scene, const LevelContext& context, Events& events) {
    const std::size_t count = scene.trigger_events.size();
    for (std::size_t index = 0; index < std::min(count, kMaxTriggerEvents); ++index) {
        const TriggerEvent trigger_event = scene.trigger_events[index];
        if (!scene.players[trigger_event.player].alive() || scene.outcome != Outcome::Playing)
            continue;
        for (Relic& relic : scene.relics)
            trigger_relic(scene, context, relic, trigger_event, events);
    }
    scene.trigger_events.erase(scene.trigger_events.begin(),
                               scene.trigger_events.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace gg
