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

void validate_takes(const DialogueLine& line, const Rules& rules) {
    if (!line.takes || line.takes->item == rules.tuning.supplies.coin) return;
    if (rules.items[line.takes->item].goes_in_bag) return;
    Value{"takes", rules.items.name(line.takes->item), line.where}.throw_expected(
        "the coin, or an item that goes in the bag");
}

}  // namespace

Rules load_rules(const AssetRoots& roots) {
    Rules rules = read_rules(roots, read_attack_behaviours);
    for (const EnemyKindId id : rules.enemies.ids()) {
        for (const Attack& attack : rules.enemies[id].attacks) validate_mark_warning(attack, rules);
    }
    for (const Id<Dialogue> id : rules.dialogues.ids()) {
        for (const DialogueLine& line : rules.dialogues[id].lines) validate_takes(line, rules);
    }
    return rules;
}

}  // namespace gg
