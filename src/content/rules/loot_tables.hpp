#pragma once

#include <optional>

#include "content/rules/kinds.hpp"
#include "core/random.hpp"

namespace gg {

// The result of one roll of a loot table.
struct Drop {
    ItemId item{};
    std::int32_t count = 1;
};

// Multiplies the weight of one item in every table that lists it.
struct DropBias {
    ItemId item{};
    double weight_factor = 1.0;
};

// Returns the first entry whose cumulative weight exceeds `roll`, or null if none does.
const LootTableEntry* entry_for_roll(const LootTable& table, double roll,
                                     const DropBias& bias = {});

std::optional<Drop> roll_table(const Catalog<LootTable>& tables, LootTableId id, Random& rng,
                               const DropBias& bias = {});

// Returns the probability that one roll gives each item, indexed by ItemId. The remainder is the
// probability of no drop.
std::vector<double> exact_odds(const Catalog<LootTable>& tables, LootTableId id,
                               std::size_t item_count);

// Throws if the tables form a cycle or nest deeper than the limit.
void validate_table_nesting(const Catalog<LootTable>& tables);

}  // namespace gg
