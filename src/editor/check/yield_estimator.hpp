#pragma once

#include <vector>

#include "editor/check/check_level.hpp"

namespace gg::check {

// Computes an upper bound on a resource, such as gold or fuel, that objects can give in one night,
// assuming the best result for every roll. An invalid property is assumed to have its best value.
class YieldEstimator {
public:
    // The resource is the sum of the amounts of all effects whose action is `action`.
    YieldEstimator(const LevelReport& report, Action action);

    // Returns infinity for an object that can keep giving without limit.
    double max_yield(const InferredObject& object) const;

private:
    double compute_table_yield(LootTableId table);
    double table_yield(const InferredObject& object, std::optional<LootTableId> table) const;
    double gifts_of(const InferredObject& npc) const;
    double max_spawns(const SpawnerDef& spawner) const;
    double repeats_per_night(double every_ticks) const;

    const Rules* rules_;
    double night_ticks_;
    double chests_ = 0.0;                        // the number of chests that can raise the danger
    std::vector<double> items_;                  // the yield of one item, by ItemId
    std::vector<std::optional<double>> tables_;  // the best yield of one roll, by LootTableId
    double best_item_ = 0.0;
    double best_table_ = 0.0;
};

}  // namespace gg::check
