#include "sim/relics/relics.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/guns.hpp"

namespace gg {
namespace {

void shoot_for_relic(Scene& scene, const Rules& rules, const Effect& effect,
                     const Occasion& occasion) {
    const Vec2 way = normalized(occasion.direction, scene.players[occasion.player].aim);
    for (std::int32_t shot = 0; shot < effect.amount; ++shot) {
        const Vec2 direction = fanned(way, effect.spread_degrees, shot, effect.amount);
        shoot(scene, rules,
              {effect.projectile, occasion.player, occasion.position, direction,
               occasion.position + direction * rules.tuning.interaction.reach});
    }
}

void drop_for_relic(Scene& scene, const Stage& stage, const Effect& effect, Vec2 position) {
    const Tuning& tuning = stage.rules.tuning;
    const float degrees = roll_degrees(scene.random);
    const Throw thrown =
        fountain_throw(scene.random, tuning,
                       {.position = position, .rise_share = tuning.fountain.spill_share}, degrees);
    toss_loot(scene, stage, make_stack(scene, stage.rules, effect.item, effect.amount), thrown);
}

// Whether the scene has room for what the effect adds. The other actions raise a number, and each
// of those has its own maximum.
bool has_room_for(const Scene& scene, const Effect& effect) {
    switch (effect.action) {
        case Action::Shoot:
        case Action::Throw:
            return scene.projectiles.size() < kMostShotsForRelics;
        case Action::Drop:
            return scene.loot[effect.item.index].size() < kMostLootForRelics;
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

void answer(Scene& scene, const Stage& stage, const Effect& effect, const Occasion& occasion,
            Events& events) {
    if (!has_room_for(scene, effect)) return;
    Player& player = scene.players[occasion.player];
    if (effect.action == Action::Shoot) {
        shoot_for_relic(scene, stage.rules, effect, occasion);
    } else if (effect.action == Action::Drop) {
        drop_for_relic(scene, stage, effect, occasion.position);
    } else if (effect.action != Action::Load) {
        carry_out_effect(scene, stage.rules, player, effect, effect.amount, events);
    } else if (std::optional<Stack>& gun = player.weapon()) {
        const std::int32_t room = weapon_kind(stage.rules, gun->item).rounds - gun->data.rounds;
        gun->data.rounds += std::clamp(room, 0, effect.amount);
    }
}

void offer_occasion(Scene& scene, const Stage& stage, Relic& relic, const Occasion& occasion,
                    Events& events) {
    // However many coins come at once, they bring on no more than this.
    constexpr std::int32_t kMostAnswers = 4;
    const Player& player = scene.players[occasion.player];
    const std::vector<Effect>& effects = stage.rules.items[relic.item].effects;
    relic.counts.resize(effects.size());
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const Effect& effect = effects[index];
        if (effect.trigger != occasion.trigger ||
            !holds(effect.condition, player.hp, player.max_hp, occasion.by_loot))
            continue;
        const std::int32_t count = relic.counts[index] + occasion.times;
        relic.counts[index] = count % effect.every;
        if (count < effect.every) continue;

        events.emplace_back(RelicActed{player.index, relic.item, occasion.position});
        for (std::int32_t left = std::min(count / effect.every, kMostAnswers); left > 0; --left)
            answer(scene, stage, effect, occasion, events);
    }
}

}  // namespace

bool has_relic(const Scene& scene, ItemId item) {
    return std::any_of(scene.relics.begin(), scene.relics.end(),
                       [item](const Relic& relic) { return relic.item == item; });
}

void gain_relic(Scene& scene, const Rules& rules, ItemId item) {
    scene.relics.push_back({item, std::vector<std::int32_t>(rules.items[item].effects.size())});
    const std::int32_t full = full_health(scene, rules);
    for (Player& player : scene.players) {
        if (player.hp > 0) player.hp = std::clamp(player.hp + full - player.max_hp, 1, full);
        player.max_hp = full;
    }
}

std::int32_t perk(const Scene& scene, const Rules& rules, Perk which) {
    std::int32_t amount = 0;
    for (const Relic& relic : scene.relics) {
        for (const Effect& effect : rules.items[relic.item].effects) {
            if (effect.grants(which)) amount = std::min(amount + effect.amount, kLargestCount);
        }
    }
    return amount;
}

float perk_factor(const Scene& scene, const Rules& rules, Perk which) {
    return 1.0f + static_cast<float>(perk(scene, rules, which)) / 100.0f;
}

void refit_health(const Scene& scene, const Rules& rules, Player& player) {
    const std::int32_t full = full_health(scene, rules);
    if (full == player.max_hp) return;
    const std::int32_t owned = player.hp > 0 ? player.hp + player.hp_set_aside : 0;
    player.max_hp = full;
    player.hp = std::min(owned, full);
    player.hp_set_aside = owned - player.hp;
}

std::int32_t full_health(const Scene& scene, const Rules& rules) {
    return std::min(rules.tuning.player.hp + perk(scene, rules, Perk::Health), kLargestCount);
}

void run_relics(Scene& scene, const Stage& stage, Events& events) {
    const std::size_t count = scene.occasions.size();
    for (std::size_t index = 0; index < std::min(count, kMostOccasions); ++index) {
        const Occasion occasion = scene.occasions[index];
        if (!scene.players[occasion.player].alive() || scene.outcome != Outcome::Playing) continue;
        for (Relic& relic : scene.relics) offer_occasion(scene, stage, relic, occasion, events);
    }
    scene.occasions.erase(scene.occasions.begin(),
                          scene.occasions.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace gg
