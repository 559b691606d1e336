#include "sim/combat/grace.hpp"

#include "sim/loot/gold_spill.hpp"

namespace gg {
namespace {

// One coin does a rival less than a point of damage, so Player::grace_damage counts hundredths.
constexpr std::int32_t kPartsPerPoint = 100;

// Takes a hit out of what can still land, and returns the whole points that it adds. They land in
// twos, because armour's share of a single point would round to all of it.
std::int32_t take_grace_damage(Player& player, std::int32_t damage, float factor) {
    constexpr std::int32_t kStep = 2;
    const auto steps_left = [&] { return player.grace_damage / (kStep * kPartsPerPoint); };
    const std::int32_t before = steps_left();
    player.grace_damage -=
        std::min(player.grace_damage, scale_count(damage, factor * kPartsPerPoint));
    return kStep * (before - steps_left());
}

}  // namespace

std::int32_t apply_grace(const Scene& scene, const Rules& rules, Player& player, const Damage& hit,
                         std::int32_t damage) {
    const Arena& arena = rules.modes.arena;
    const bool by_rival = scene.modifiers.pvp && hit.by && hit.by != player.index;
    if (player.grace_ticks == 0) {
        player.grace_ticks = by_rival ? arena.grace_ticks : rules.tuning.player.grace_ticks;
        player.grace_damage = by_rival ? arena.max_damage * kPartsPerPoint : 0;
        if (by_rival) spill_wallet(player, scale_count(player.coins, scene.modifiers.wallet_spill));
    }
    const float rival_factor = hit.cause == Cause::Loot ? arena.loot_damage : arena.rival_damage;
    if (player.grace_damage > 0)
        return take_grace_damage(player, damage, by_rival ? rival_factor : 1.0f);
    return by_rival ? scale_count(damage, rival_factor) : damage;
}

}  // namespace gg
