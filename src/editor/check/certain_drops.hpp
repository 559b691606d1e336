#pragma once

#include <map>

#include "content/level/level_object.hpp"
#include "content/rules/rules.hpp"

namespace gg::check {

// Stands for a supply that never runs out.
inline constexpr std::int64_t kEndlessCount = std::int64_t{1} << 40;

// Computes how many of an item an object puts in the bag with the worst result for every roll.
class CertainDrops {
public:
    explicit CertainDrops(const Rules& rules) : rules_(&rules) {}

    std::int64_t count_from(const ObjectDef& def, ItemId item);

private:
    double per_roll(std::optional<LootTableId> table, ItemId item);

    const Rules* rules_;
    std::map<std::pair<std::int32_t, std::int32_t>, double> per_roll_;  // by table and item
};

}  // namespace gg::check
