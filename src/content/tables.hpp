#pragma once

#include <optional>

#include "content/kinds.hpp"
#include "core/random.hpp"

namespace gg {

// What one roll of a table gives.
struct Drop {
    ItemId item{};
    std::int32_t count = 1;
};

// Makes one item likelier, wherever the tables hold it.
struct Favour {
    ItemId item{};
    double weight_factor = 1.0;
};

// The first entry whose running total of weights exceeds `roll`; null if none does.
const TableEntry* entry_for_roll(const Table& table, double roll, const Favour& favour = {});

std::optional<Drop> roll_table(const Catalog<Table>& tables, TableId id, Random& random,
                               const Favour& favour = {});

// The chance that one roll gives each item, by ItemId. What is left over is that of nothing.
std::vector<double> exact_odds(const Catalog<Table>& tables, TableId id, std::size_t item_count);

// Throws if a table leads back to itself, or tables nest deeper than the limit.
void refuse_endless_tables(const Catalog<Table>& tables);

}  // namespace gg
