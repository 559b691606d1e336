#include "ui/ledger/achievement_info.hpp"

#include "core/overloaded.hpp"
#include "sim/object_info.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::ui {

std::string achievement_name(const Rules& rules, Id<Achievement> id) {
    return display_name(rules, "achievement", rules.achievements.name(id));
}

render::Pose achievement_icon(const Rules& rules, Id<Achievement> id) {
    return {.sprite = rules.achievements[id].icon, .fallback = "crown"};
}

std::optional<GoalProgress> achievement_progress(const Records& records, const Rules& rules,
                                                 Id<Achievement> id) {
    const Achievement& achievement = rules.achievements[id];
    const std::int64_t needed = achievement.goals.front().min;
    if (achievement.goals.size() > 1 || has_upper_limit(achievement)) return std::nullopt;
    const auto best = records.best_attempts.find(rules.achievements.name(id));
    const std::int64_t value = best == records.best_attempts.end() ? 0 : best->second;
    return GoalProgress{std::clamp<std::int64_t>(value, 0, needed), needed};
}

std::optional<Id<Achievement>> nearest_achievement(const MenuData& data, const Rules& rules) {
    std::optional<Id<Achievement>> nearest;
    float best_ratio = -1.0f;
    for (const Id<Achievement> id : rules.achievements.ids()) {
        if (!rules.achievements[id].reward || is_earned(data.savings, rules, id)) continue;
        const float ratio =
            achievement_progress(data.records, rules, id).value_or(GoalProgress{}).ratio();
        if (ratio <= best_ratio) continue;
        nearest = id;
        best_ratio = ratio;
    }
    return nearest;
}

std::string reward_text(const AchievementReward& reward, const Rules& rules) {
    const auto line = [&](std::string_view text_id, std::string name) {
        return rules.strings.get(text_id, {{"name", std::move(name)}});
    };
    const Overloaded visitor{
        [&](const ItemReward& item) {
            return line(item.is_gift ? "reward.gift" : "reward.item",
                        stack_label({item.item, item.count}, rules));
        },
        [&](Id<Character> id) {
            return line("reward.character",
                        display_name(rules, "character", rules.characters.name(id)));
        },
        [&](JobId id) {
            return line("reward.job", display_name(rules, "job", rules.jobs.name(id)));
        }};
    return std::visit(visitor, reward);
}

std::string achievement_toast_text(const Rules& rules, Id<Achievement> id) {
    const std::optional<AchievementReward>& reward = rules.achievements[id].reward;
    return rules.strings.get(reward ? "reward.toast_with_reward" : "reward.toast",
                             {{"name", achievement_name(rules, id)},
                              {"reward", reward ? reward_text(*reward, rules) : ""}});
}

}  // namespace gg::ui
