#include "sim/audit.hpp"

#include "content/limits.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

struct Auditor {
    const Rules& rules;
    std::int32_t worth_limit;
    std::vector<std::int64_t> found = std::vector<std::int64_t>(rules.items.ids().size());
    std::vector<std::string> errors{};

    void check_range(std::string_view what, std::int64_t value, std::int64_t min,
                     std::int64_t max) {
        if (value >= min && value <= max) return;
        errors.push_back(fmt::format("{} is {}, outside {} to {}", what, value, min, max));
    }

    void count(const Stack& stack, std::int32_t min, std::int32_t max) {
        found[stack.item.index] += stack.count;
        check_range("a stack's count", stack.count, min, max);
        check_range("a stack's worth", stack.data.worth, 1, worth_limit);
        if (const std::optional<WeaponKind>& weapon = rules.items[stack.item].weapon) {
            check_range("a gun's rounds", stack.data.rounds, 0, weapon->rounds);
            check_range("a gun's spare rounds", stack.data.spare, 0, weapon->rounds - 1);
            check_range("a gun's upgrades", stack.data.upgrades, 0, rules.tuning.guns.max_upgrades);
        }
    }

    void check(const Player& player) {
        const Tuning& tuning = rules.tuning;
        check_range("hp", player.hp, 0, player.max_hp);
        check_range("shield", player.shield, 0, tuning.player.max_shield);
        check_range("fuel", player.fuel, 0, tuning.jetpack.max_fuel);
        check_range("the wallet", player.coins, 0, tuning.taking.max_coins);
        for (const Stack& slot : player.bag) count(slot, 0, rules.items[slot.item].max_stack);
        for (const std::optional<Stack>& weapon : player.weapons) {
            if (weapon) count(*weapon, 1, 1);
        }
        for (const Stack& good : player.goods) count(good, 0, 1);
        count(player.powerup, 0, kMaxTotal);
    }
};

}  // namespace

std::vector<std::string> audit(const Scene& scene, const LevelContext& context) {
    const Rules& rules = context.rules;
    Auditor auditor{rules, max_worth(scene, rules)};
    for (const Player& player : scene.players) auditor.check(player);
    for (const Relic& relic : scene.relics) auditor.count({relic.item, 1}, 1, 1);
    for (const Enemy& enemy : scene.enemies) {
        for (const Stack& stack : enemy.eaten_loot) auditor.count(stack, 1, kMaxTotal);
    }
    for_each_loot(scene, [&](const Loot& loot) {
        auditor.count(loot.stack, 1, kMaxTotal);
        const bool settled = loot.motion == LootMotion::Resting && loot.magnet_speed == 0.0f;
        if (settled && !loot.placed_by_level && !loot.cut_off &&
            !is_reachable(scene, context, loot.position)) {
            auditor.errors.push_back(fmt::format("{} rests out of reach at {}, {}",
                                                 rules.items.name(loot.stack.item), loot.position.x,
                                                 loot.position.y));
        }
    });

    for (const ItemId item : rules.items.ids()) {
        const auto [made, used_up] = scene.tallies[item.index];
        if (made == used_up + auditor.found[item.index]) continue;
        auditor.errors.push_back(fmt::format("{}: {} made, but {} used up and {} found",
                                             rules.items.name(item), made, used_up,
                                             auditor.found[item.index]));
    }
    return auditor.errors;
}

}  // namespace gg
