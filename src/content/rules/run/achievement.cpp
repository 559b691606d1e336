#include "content/rules/run/achievement.hpp"

#include <algorithm>

#include "content/limits.hpp"
#include "content/rules/rules.hpp"
#include "xml/document.hpp"

namespace gg {
namespace {

constexpr auto kStatisticNames = [] {
    Names<kStatistics.size()> names{};
    for (std::size_t index = 0; index < names.size(); ++index)
        names[index] = kStatistics[index].name;
    return names;
}();

std::string read_stat_subject(const Value& id, const StatisticInfo& info, const Rules& rules) {
    const auto name_from = [&](const auto& catalog) { return catalog.name(catalog.require(id)); };
    switch (info.subject) {
        case StatSubject::Enemy:
            return name_from(rules.enemies);
        case StatSubject::Curse:
            return name_from(rules.curses);
        case StatSubject::Job:
            return name_from(rules.jobs);
        case StatSubject::Family:
            return name_from(rules.families);
        case StatSubject::Character:
            return name_from(rules.characters);
        case StatSubject::None:
            break;
    }
    throw InputError(id.where, fmt::format("the stat \"{}\" takes no `of`", info.name));
}

StatGoal read_stat_goal(const xml::Element& element, const Rules& rules) {
    StatGoal goal{
        .statistic = static_cast<Statistic>(element.require("stat").as_choice(kStatisticNames)),
        .counts_subjects = element.as_bool("different", false)};
    const StatisticInfo& info = info_of(goal.statistic);
    if (const auto subject = element.find("of"))
        goal.subject = read_stat_subject(*subject, info, rules);
    if (goal.counts_subjects && (info.subject == StatSubject::None || !goal.subject.empty()))
        throw InputError(element.where(), "`different` needs a stat that takes `of`, and no `of`");

    const std::optional<Value> max = element.find("at_most");
    const std::int32_t min = element.as_int("at_least", max ? 0 : 1, 0, kMaxTotal);
    goal.min = min;
    if (max) goal.max = max->as_int(min, kMaxTotal);
    return goal;
}

AchievementReward read_achievement_reward(const xml::Element& element, const Rules& rules) {
    std::vector<AchievementReward> found;
    if (const auto item = element.find("item"))
        found.emplace_back(read_item_reward(element, *item, rules));
    if (const auto job = element.find("job")) found.emplace_back(rules.jobs.require(*job));
    if (const auto character = element.find("character")) {
        if (trim_lower(character->text) == kDefaultCharacter)
            character->throw_expected("a character other than the default");
        found.emplace_back(rules.characters.require(*character));
    }
    if (found.size() != 1)
        throw InputError(element.where(), "a <reward> needs one of item, job and character");
    return found.front();
}

}  // namespace

Achievement read_achievement(const xml::Element& element, const Rules& rules) {
    Achievement achievement{.icon = element.text("icon", "crown")};
    if (const auto scope = element.find("per"))
        achievement.scope = static_cast<StatScope>(scope->as_choice(kStatScopeNames));
    for (const xml::Element& goal : element.require_children("goal", R"(stat="kills")"))
        achievement.goals.push_back(read_stat_goal(goal, rules));
    if (meets_goals(achievement, {})) {
        throw InputError(element.where(),
                         "this would be earned without playing; give one <goal> an at_least");
    }
    if (const auto reward = element.child("reward"))
        achievement.reward = read_achievement_reward(*reward, rules);
    return achievement;
}

std::int64_t goal_value(const StatGoal& goal, const Stats& stats) {
    return goal.counts_subjects ? distinct_subjects(stats, goal.statistic)
                                : stat_value(stats, goal.statistic, goal.subject);
}

bool meets_goals(const Achievement& achievement, const Stats& stats) {
    return std::all_of(achievement.goals.begin(), achievement.goals.end(),
                       [&](const StatGoal& goal) {
                           const std::int64_t value = goal_value(goal, stats);
                           return value >= goal.min && value <= goal.max.value_or(value);
                       });
}

bool has_upper_limit(const Achievement& achievement) {
    return std::any_of(achievement.goals.begin(), achievement.goals.end(),
                       [](const StatGoal& goal) { return goal.max.has_value(); });
}

}  // namespace gg
