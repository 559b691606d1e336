#pragma once

#include "ui/ui_context.hpp"

// How achievements and their rewards are described to the player.
namespace gg::ui {

struct GoalProgress {
    std::int64_t value = 0;
    std::int64_t needed = 1;

    float ratio() const { return static_cast<float>(value) / static_cast<float>(needed); }
};

std::string achievement_name(const Rules& rules, Id<Achievement> id);
render::Pose achievement_icon(const Rules& rules, Id<Achievement> id);
// Returns the best attempt so far, if the achievement is a matter of reaching one number.
std::optional<GoalProgress> achievement_progress(const Records& records, const Rules& rules,
                                                 Id<Achievement> id);
// Returns the achievement with a reward that is closest to being earned.
std::optional<Id<Achievement>> nearest_achievement(const MenuData& data, const Rules& rules);

// Returns a line such as "New job: The bride".
std::string reward_text(const AchievementReward& reward, const Rules& rules);
// Returns the message that announces the achievement.
std::string achievement_toast_text(const Rules& rules, Id<Achievement> id);

}  // namespace gg::ui
