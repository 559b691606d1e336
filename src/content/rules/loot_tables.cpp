#include "content/rules/loot_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "content/limits.hpp"

namespace gg {
namespace {

double weight_of(const LootTableEntry& entry, const DropBias& bias) {
    const ItemId* const item = std::get_if<ItemId>(&entry.result);
    return item && *item == bias.item ? entry.weight * bias.weight_factor : entry.weight;
}

double total_weight(const LootTable& table, const DropBias& bias) {
    double total = 0.0;
    for (const LootTableEntry& entry : table.entries) total += weight_of(entry, bias);
    return total;
}

// Returns the nesting depth of table `id`, counting itself. `depths` caches the results, and `path`
// holds the names of the enclosing tables.
int depth_of(const Catalog<LootTable>& tables, LootTableId id, std::vector<int>& depths,
             std::vector<std::string>& path) {
    if (depths[id.index] > 0) return depths[id.index];

    path.push_back(tables.name(id));
    int depth = 1;
    for (const LootTableEntry& entry : tables[id].entries) {
        const LootTableId* const inner = std::get_if<LootTableId>(&entry.result);
        if (!inner) continue;
        const std::string& name = tables.name(*inner);
        const auto loop = std::find(path.begin(), path.end(), name);
        if (loop != path.end()) {
            throw InputError(entry.where,
                             fmt::format("table \"{}\" leads back to itself: {} > {}", name,
                                         fmt::join(loop, path.end(), " > "), name));
        }
        const bool too_deep = path.size() >= kMaxNestingDepth;
        if (!too_deep) depth = std::max(depth, 1 + depth_of(tables, *inner, depths, path));
        if (too_deep || depth > kMaxNestingDepth) {
            throw InputError(entry.where, fmt::format("tables are nested deeper than the limit of "
                                                      "{} levels",
                                                      kMaxNestingDepth));
        }
    }
    path.pop_back();
    return depths[id.index] = depth;
}

using ItemOdds = std::vector<double>;

// `cache` holds the tables already computed, because many tables may refer to the same one.
const ItemOdds& odds_of(const Catalog<LootTable>& tables, LootTableId id, std::size_t item_count,
                        std::map<LootTableId, ItemOdds>& cache) {
    if (const auto found = cache.find(id); found != cache.end()) return found->second;

    const LootTable& table = tables[id];
    const double total = total_weight(table, {});
    ItemOdds odds(item_count);
    for (const LootTableEntry& entry : table.entries) {
        if (entry.weight == 0.0) continue;
        const double chance = (1.0 - table.nothing) * entry.weight / total;
        if (const ItemId* const item = std::get_if<ItemId>(&entry.result)) {
            odds[item->index] += chance;
            continue;
        }
        const ItemOdds& inner =
            odds_of(tables, std::get<LootTableId>(entry.result), item_count, cache);
        for (std::size_t index = 0; index < item_count; ++index)
            odds[index] += chance * inner[index];
    }
    return cache[id] = std::move(odds);
}

}  // namespace

const LootTableEntry* entry_for_roll(const LootTable& table, double roll, const DropBias& bias) {
    double running_total = 0.0;
    for (const LootTableEntry& entry : table.entries) {
        running_total += weight_of(entry, bias);
        if (running_total > roll) return &entry;
    }
    return nullptr;
}

std::optional<Drop> roll_table(const Catalog<LootTable>& tables, LootTableId id, Random& rng,
                               const DropBias& bias) {
    const LootTable& table = tables[id];
    if (roll_fraction(rng) < table.nothing) return std::nullopt;

    const double roll = roll_fraction(rng) * total_weight(table, bias);
    const LootTableEntry* const entry = entry_for_roll(table, roll, bias);
    if (!entry) return std::nullopt;

    const std::int32_t count = roll_int(rng, entry->min_count, entry->max_count);
    if (const ItemId* const item = std::get_if<ItemId>(&entry->result)) return Drop{*item, count};

    std::optional<Drop> drop = roll_table(tables, std::get<LootTableId>(entry->result), rng, bias);
    if (drop) {
        const std::int64_t product = std::int64_t{drop->count} * count;
        drop->count = static_cast<std::int32_t>(std::min<std::int64_t>(product, kMaxCount));
    }
    return drop;
}

std::vector<double> exact_odds(const Catalog<LootTable>& tables, LootTableId id,
                               std::size_t item_count) {
    std::map<LootTableId, ItemOdds> cache;
    return odds_of(tables, id, item_count, cache);
}

void validate_table_nesting(const Catalog<LootTable>& tables) {
    std::vector<int> depths(tables.ids().size());
    std::vector<std::string> path;
    for (const LootTableId id : tables.ids()) depth_of(tables, id, depths, path);
}

}  // namespace gg
