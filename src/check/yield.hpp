#pragma once

#include <vector>

#include "content/level_reading.hpp"

namespace gg::check {

// The most of one thing, such as gold or fuel, that objects can give in one night if every roll
// falls as well as it can. Where a property was unusable, the best value is assumed.
class Yield {
public:
    // Counts the amounts of all effects that do `action`.
    Yield(const Rules& rules, Action action, const Level& level,
          std::span<const MeantObject> objects);

    // Infinite for what keeps giving through a night without end.
    double most_from(const MeantObject& object) const;

private:
    double work_out(TableId table);
    double of_table(const MeantObject& object, std::optional<TableId> table) const;
    double most_raised_by(const SpawnerPlan& spawner) const;
    double times_tonight(double every_ticks) const;

    const Rules* rules_;
    double night_ticks_;
    double chests_ = 0.0;                        // that can raise the danger
    std::vector<double> items_;                  // for one, by ItemId
    std::vector<std::optional<double>> tables_;  // for one roll, by TableId
    double best_item_ = 0.0;
    double best_table_ = 0.0;
};

}  // namespace gg::check
