#include "sim/combat/grace.hpp"

#include "sim/loot/gold_spill.hpp"

namespace gg {

std::int32_t apply_grace(const Scene& scene, const Rules& rules, Player& player, const Damage& hit,
                         std::int32_t damage) {
    const Arena& arena = rules.modes.arena;
    const bool by_rival = scene.modifiers.pvp && hit.by && hit.by != player.index;
    if (by_rival) {
        damage =
            scale_count(damage, hit.cause == Cause::Loot ? arena.loot_damage : arena.rival_damage);
    }
    if (player.grace_ticks == 0) {
        player.grace_ticks = by_rival ? arena.grace_ticks : rules.tuning.player.grace_ticks;
        player.grace_damage = by_rival ? arena.max_damage : 0;
        if (by_rival) spill_wallet(player, scale_count(player.coins, scene.modifiers.wallet_spill));
    }
    if (player.grace_damage <= 0) return damage;
    damage = std::min(damage, player.grace_damage);
    player.grace_damage -= damage;
    return damage;
}

}  // namespace gg
