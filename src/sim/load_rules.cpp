#include "sim/load_rules.hpp"

#include <fmt/format.h>

#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"

namespace gg {
namespace {

// A mark spawns under its target, so its lifetime is the only warning that the player gets.
void validate_mark_warning(const Attack& attack, const Rules& rules) {
    const std::optional<ProjectileKindId> mark = mark_of(attack, rules);
    if (!mark || rules.projectiles[*mark].life_ticks >= kMinWarnTicks) return;
    throw InputError(attack.where,
                     fmt::format("\"{}\" bursts under a player, so it must last {} ticks or more",
                                 rules.projectiles.name(*mark), kMinWarnTicks));
}

}  // namespace

Rules load_rules(const AssetRoots& roots) {
    Rules rules = read_rules(roots, read_attack_behaviours);
    for (const EnemyKindId id : rules.enemies.ids()) {
        for (const Attack& attack : rules.enemies[id].attacks) validate_mark_warning(attack, rules);
    }
    return rules;
}

}  // namespace gg
