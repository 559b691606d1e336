#include "editor/check/certain_drops.hpp"

#include "core/overloaded.hpp"

namespace gg::check {

double CertainDrops::per_roll(std::optional<LootTableId> table, ItemId item) {
    if (!table || rules_->tables[*table].nothing > 0.0) return 0.0;
    const std::pair key{table->index, item.index};
    if (const auto known = per_roll_.find(key); known != per_roll_.end()) return known->second;

    std::optional<double> worst;
    for (const LootTableEntry& entry : rules_->tables[*table].entries) {
        if (entry.weight == 0.0) continue;
        const ItemId* const result = std::get_if<ItemId>(&entry.result);
        double each = result && *result == item ? 1.0 : 0.0;
        if (!result) each = per_roll(std::get<LootTableId>(entry.result), item);
        worst = std::min(worst.value_or(kEndlessCount), entry.min_count * each);
    }
    return per_roll_[key] = worst.value_or(0.0);
}

std::int64_t CertainDrops::count_from(const ObjectDef& def, ItemId item) {
    constexpr auto kEndless = static_cast<double>(kEndlessCount);
    const auto from_kind = [&](EnemyKindId kind) {
        return rules_->enemies[kind].rolls * per_roll(rules_->enemies[kind].table, item);
    };
    const double count = std::visit(
        Overloaded{
            [&](const LootDef& loot) { return loot.item == item ? loot.count : 0.0; },
            [&](const LootPointDef& point) { return per_roll(point.table, item); },
            [&](const ChestDef& chest) {
                const double refills = chest.refill ? per_roll(chest.refill->table, item) : 0.0;
                return chest.rolls * (per_roll(chest.table, item) * (chest.box ? kEndless : 1.0) +
                                      refills * kEndless);
            },
            [&](const BreakableDef& urn) { return urn.rolls * per_roll(urn.table, item); },
            [&](const GraveDef& grave) { return grave.rolls * per_roll(grave.table, item); },
            [&](const EnemyDef& enemy) {
                return rules_->enemies[enemy.kind].rolls * per_roll(enemy.table, item);
            },
            [&](const SpawnerDef& spawner) {
                return spawner.every_ticks > 0 ? from_kind(spawner.kind) * kEndless : 0.0;
            },
            [](const auto& /*gives_nothing*/) { return 0.0; }},
        def);
    return rules_->items[item].goes_in_bag ? static_cast<std::int64_t>(std::min(count, kEndless))
                                           : 0;
}

}  // namespace gg::check
