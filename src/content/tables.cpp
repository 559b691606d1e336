#include "content/tables.hpp"

#include <fmt/format.h>

#include <map>

#include "content/limits.hpp"

namespace gg {
namespace {

double weight_of(const TableEntry& entry, const Favour& bias) {
    const ItemId* const item = std::get_if<ItemId>(&entry.gives);
    return item && *item == bias.item ? entry.weight * bias.weight_factor : entry.weight;
}

double total_weight(const Table& table, const Favour& bias) {
    double total = 0.0;
    for (const TableEntry& entry : table.entries) total += weight_of(entry, bias);
    return total;
}

// Returns the nesting depth of table `id`, counting itself. `depths` caches the results, and `path`
// holds the names of the enclosing tables.
int depth_of(const Catalog<Table>& tables, TableId id, std::vector<int>& depths,
             std::vector<std::string>& path) {
    if (depths[id.index] > 0) return depths[id.index];

    path.push_back(tables.name(id));
    int depth = 1;
    for (const TableEntry& entry : tables[id].entries) {
        const TableId* const inner = std::get_if<TableId>(&entry.gives);
        if (!inner) continue;
        const std::string& name = tables.name(*inner);
        const auto loop = std::find(path.begin(), path.end(), name);
        if (loop != path.end()) {
            throw InputError(entry.where,
                             fmt::format("table \"{}\" leads back to itself: {} > {}", name,
                                         fmt::join(loop, path.end(), " > "), name));
        }
        const bool too_deep = path.size() >= kDeepestNesting;
        if (!too_deep) depth = std::max(depth, 1 + depth_of(tables, *inner, depths, path));
        if (too_deep || depth > kDeepestNesting) {
            throw InputError(entry.where, fmt::format("tables are nested deeper than the limit of "
                                                      "{} levels",
                                                      kDeepestNesting));
        }
    }
    path.pop_back();
    return depths[id.index] = depth;
}

using ItemOdds = std::vector<double>;

// `cache` holds the tables already computed, because many tables may refer to the same one.
const ItemOdds& odds_of(const Catalog<Table>& tables, TableId id, std::size_t item_count,
                        std::map<TableId, ItemOdds>& cache) {
    if (const auto found = cache.find(id); found != cache.end()) return found->second;

    const Table& table = tables[id];
    const double total = total_weight(table, {});
    ItemOdds odds(item_count);
    for (const TableEntry& entry : table.entries) {
        if (entry.weight == 0.0) continue;
        const double chance = (1.0 - table.nothing) * entry.weight / total;
        if (const ItemId* const item = std::get_if<ItemId>(&entry.gives)) {
            odds[item->index] += chance;
            continue;
        }
        const ItemOdds& inner = odds_of(tables, std::get<TableId>(entry.gives), item_count, cache);
        for (std::size_t index = 0; index < item_count; ++index)
            odds[index] += chance * inner[index];
    }
    return cache[id] = std::move(odds);
}

}  // namespace

const TableEntry* entry_for_roll(const Table& table, double roll, const Favour& bias) {
    double running_total = 0.0;
    for (const TableEntry& entry : table.entries) {
        running_total += weight_of(entry, bias);
        if (running_total > roll) return &entry;
    }
    return nullptr;
}

std::optional<Drop> roll_table(const Catalog<Table>& tables, TableId id, Random& rng,
                               const Favour& bias) {
    const Table& table = tables[id];
    if (roll_share(rng) < table.nothing) return std::nullopt;

    const double roll = roll_share(rng) * total_weight(table, bias);
    const TableEntry* const entry = entry_for_roll(table, roll, bias);
    if (!entry) return std::nullopt;

    const std::int32_t count = roll_whole(rng, entry->min_count, entry->max_count);
    if (const ItemId* const item = std::get_if<ItemId>(&entry->gives)) return Drop{*item, count};

    std::optional<Drop> drop = roll_table(tables, std::get<TableId>(entry->gives), rng, bias);
    if (drop) {
        const std::int64_t product = std::int64_t{drop->count} * count;
        drop->count = static_cast<std::int32_t>(std::min<std::int64_t>(product, kLargestCount));
    }
    return drop;
}

std::vector<double> exact_odds(const Catalog<Table>& tables, TableId id, std::size_t item_count) {
    std::map<TableId, ItemOdds> cache;
    return odds_of(tables, id, item_count, cache);
}

void refuse_endless_tables(const Catalog<Table>& tables) {
    std::vector<int> depths(tables.ids().size());
    std::vector<std::string> path;
    for (const TableId id : tables.ids()) depth_of(tables, id, depths, path);
}

}  // namespace gg
