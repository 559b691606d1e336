#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/rules/run/statistics.hpp"
#include "content/rules/run/unlock.hpp"

namespace gg {
struct Character;

// The stretch of play over which an achievement's statistics are gathered.
enum class StatScope { Career, Run, Level };
inline constexpr Names<3> kStatScopeNames{"career", "run", "level"};

// A range that one statistic must be in.
struct StatGoal {
    Statistic statistic = Statistic::Kills;
    std::string subject{};         // empty for all
    bool counts_subjects = false;  // the value is the number of different subjects
    std::int64_t min = 0;
    std::optional<std::int64_t> max{};
};

// A character or a job that is a reward is locked until it has been earned.
using AchievementReward = std::variant<ItemReward, Id<Character>, JobId>;

// A set of goals that the profile records once they all hold together.
struct Achievement {
    std::string icon{};  // a sprite id
    StatScope scope = StatScope::Career;
    std::vector<StatGoal> goals{};  // never empty
    std::optional<AchievementReward> reward{};
};

// What a profile remembers of all its games.
struct Records {
    Stats stats{};
    CountsByName best_attempts{};  // by achievement, the highest value that its first goal has had

    GG_FIELDS(stats, best_attempts)
    bool operator==(const Records&) const = default;
};

Achievement read_achievement(const xml::Element& element, const Rules& rules);

std::int64_t goal_value(const StatGoal& goal, const Stats& stats);
bool meets_goals(const Achievement& achievement, const Stats& stats);
bool has_upper_limit(const Achievement& achievement);

}  // namespace gg
