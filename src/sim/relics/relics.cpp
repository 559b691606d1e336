#include "sim/relics/relics.hpp"

#include "sim/loot/spawning.hpp"

namespace gg {
namespace {

std::int32_t granted_by(const std::vector<Effect>& effects, std::int32_t rank, Perk which,
                        std::optional<ItemId> with) {
    std::int32_t amount = 0;
    for (const Effect& effect : effects) {
        if (effect.grants(which) && effect.rank <= rank && (!effect.with || effect.with == with))
            amount = std::clamp(amount + effect.amount, -kMaxCount, kMaxCount);
    }
    return amount;
}

}  // namespace

std::int32_t relic_rank(const Scene& scene, ItemId item) {
    const auto relic = std::find_if(scene.relics.begin(), scene.relics.end(),
                                    [item](const Relic& each) { return each.item == item; });
    return relic == scene.relics.end() ? 0 : relic->rank;
}

std::int32_t family_count(const Scene& scene, const Rules& rules, Id<RelicFamily> family) {
    return static_cast<std::int32_t>(std::count_if(
        scene.relics.begin(), scene.relics.end(),
        [&](const Relic& relic) { return rules.items[relic.item].family == family; }));
}

void add_relic(Scene& scene, const Rules& rules, ItemId item) {
    if (!has_relic(scene, item)) {
        scene.relics.push_back({item});
    } else {
        Stack duplicate{item, 1};
        consume_items(scene, duplicate, 1);
        for (Relic& relic : scene.relics) relic.rank += relic.item == item ? 1 : 0;
    }
    for (Player& player : scene.players) {
        const std::int32_t new_max = player_max_health(scene, rules, player.character);
        if (player.hp > 0) player.hp = std::clamp(player.hp + new_max - player.max_hp, 1, new_max);
        player.max_hp = new_max;
    }
}

std::int32_t perk_amount(const Scene& scene, const Rules& rules, Perk which,
                         std::optional<ItemId> with) {
    if (scene.relics.empty()) return 0;
    std::int64_t amount = 0;
    for (const Relic& relic : scene.relics)
        amount += granted_by(rules.items[relic.item].effects, relic.rank, which, with);
    for (const Id<RelicFamily> family : rules.families.ids()) {
        const std::int32_t bonus = granted_by(rules.families[family].effects, 1, which, with);
        if (bonus != 0 && has_family_bonus(scene, rules, family)) amount += bonus;
    }
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(amount, -kMaxCount, kMaxCount));
}

float percent_factor(std::int32_t percent) {
    constexpr float kMinFactor = 0.1f;
    return std::max(kMinFactor, 1.0f + static_cast<float>(percent) / 100.0f);
}

void emit_perk_event(const Scene& scene, const Rules& rules, Perk which, PlayerIndex player,
                     Vec2 position, Events& events, std::optional<ItemId> with) {
    for (const Relic& relic : scene.relics) {
        if (granted_by(rules.items[relic.item].effects, relic.rank, which, with) > 0)
            events.emplace_back(RelicActed{player, relic.item, position});
    }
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

}  // namespace gg
