#include "content/tables.hpp"

#include <fmt/format.h>

#include <map>

#include "content/limits.hpp"

namespace gg {
namespace {

double weight_of(const TableEntry& entry, const Favour& favour) {
    const ItemId* const item = std::get_if<ItemId>(&entry.gives);
    return item && *item == favour.item ? entry.weight * favour.weight_factor : entry.weight;
}

double total_weight(const Table& table, const Favour& favour) {
    double total = 0.0;
    for (const TableEntry& entry : table.entries) total += weight_of(entry, favour);
    return total;
}

// How many tables deep `id` goes, itself included. `depths` remembers those already known, and
// `trail` holds the names of the tables that led here.
int depth_of(const Catalog<Table>& tables, TableId id, std::vector<int>& depths,
             std::vector<std::string>& trail) {
    if (depths[id.index] > 0) return depths[id.index];

    trail.push_back(tables.name(id));
    int depth = 1;
    for (const TableEntry& entry : tables[id].entries) {
        const TableId* const inner = std::get_if<TableId>(&entry.gives);
        if (!inner) continue;
        const std::string& name = tables.name(*inner);
        const auto loop = std::find(trail.begin(), trail.end(), name);
        if (loop != trail.end()) {
            throw InputError(entry.where,
                             fmt::format("table \"{}\" leads back to itself: {} > {}", name,
                                         fmt::join(loop, trail.end(), " > "), name));
        }
        const bool too_deep = trail.size() >= kDeepestNesting;
        if (!too_deep) depth = std::max(depth, 1 + depth_of(tables, *inner, depths, trail));
        if (too_deep || depth > kDeepestNesting) {
            throw InputError(entry.where, fmt::format("tables are nested deeper than the limit of "
                                                      "{} levels",
                                                      kDeepestNesting));
        }
    }
    trail.pop_back();
    return depths[id.index] = depth;
}

using Odds = std::vector<double>;

// `known` remembers tables already worked out, which many others may lead to.
const Odds& odds_of(const Catalog<Table>& tables, TableId id, std::size_t item_count,
                    std::map<TableId, Odds>& known) {
    if (const auto found = known.find(id); found != known.end()) return found->second;

    const Table& table = tables[id];
    const double total = total_weight(table, {});
    Odds odds(item_count);
    for (const TableEntry& entry : table.entries) {
        if (entry.weight == 0.0) continue;
        const double chance = (1.0 - table.nothing) * entry.weight / total;
        if (const ItemId* const item = std::get_if<ItemId>(&entry.gives)) {
            odds[item->index] += chance;
            continue;
        }
        const Odds& inner = odds_of(tables, std::get<TableId>(entry.gives), item_count, known);
        for (std::size_t index = 0; index < item_count; ++index)
            odds[index] += chance * inner[index];
    }
    return known[id] = std::move(odds);
}

}  // namespace

const TableEntry* entry_for_roll(const Table& table, double roll, const Favour& favour) {
    double running_total = 0.0;
    for (const TableEntry& entry : table.entries) {
        running_total += weight_of(entry, favour);
        if (running_total > roll) return &entry;
    }
    return nullptr;
}

std::optional<Drop> roll_table(const Catalog<Table>& tables, TableId id, Random& random,
                               const Favour& favour) {
    const Table& table = tables[id];
    if (roll_share(random) < table.nothing) return std::nullopt;

    const double roll = roll_share(random) * total_weight(table, favour);
    const TableEntry* const entry = entry_for_roll(table, roll, favour);
    if (!entry) return std::nullopt;

    const std::int32_t count = roll_whole(random, entry->least, entry->most);
    if (const ItemId* const item = std::get_if<ItemId>(&entry->gives)) return Drop{*item, count};

    std::optional<Drop> drop = roll_table(tables, std::get<TableId>(entry->gives), random, favour);
    if (drop) {
        const std::int64_t product = std::int64_t{drop->count} * count;
        drop->count = static_cast<std::int32_t>(std::min<std::int64_t>(product, kLargestCount));
    }
    return drop;
}

std::vector<double> exact_odds(const Catalog<Table>& tables, TableId id, std::size_t item_count) {
    std::map<TableId, Odds> known;
    return odds_of(tables, id, item_count, known);
}

void refuse_endless_tables(const Catalog<Table>& tables) {
    std::vector<int> depths(tables.ids().size());
    std::vector<std::string> trail;
    for (const TableId id : tables.ids()) depth_of(tables, id, depths, trail);
}

}  // namespace gg
