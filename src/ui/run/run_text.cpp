#include "ui/run/run_text.hpp"

#include <fmt/format.h>

#include "sim/object_info.hpp"

namespace gg::ui {

std::string job_name(const Rules& rules, JobId job) {
    return display_name(rules, "job", rules.jobs.name(job));
}

std::string job_twist(const Rules& rules, JobId job) {
    return description_of(rules, "job", rules.jobs.name(job));
}

std::string job_goal(const Rules& rules, JobId job) {
    return rules.strings.get(
        fmt::format("objective.{}", kObjectiveNames[rules.jobs[job].objective.index()]));
}

std::string prize_text(const Rules& rules, const Prize& prize) {
    return rules.strings.get("card.prize", {{"prize", prize_label(prize, rules)}});
}

std::string curse_name(const Rules& rules, CurseId curse) {
    return display_name(rules, "curse", rules.curses.name(curse));
}

std::string curse_effect(const Rules& rules, CurseId curse) {
    return description_of(rules, "curse", rules.curses.name(curse));
}

std::string curse_duration(const UiContext& ctx, std::int32_t levels) {
    if (levels == 0) return ctx.text("card.lasts.here");
    return ctx.text_with_count(levels == 1 ? "card.lasts.one" : "card.lasts.several", levels);
}

std::string family_name(const Rules& rules, Id<RelicFamily> family) {
    return display_name(rules, "family", rules.families.name(family));
}

std::string family_bonus(const Rules& rules, Id<RelicFamily> family) {
    return rules.strings.get(
        "card.family.bonus",
        {{"count", std::to_string(rules.families[family].needs)},
         {"description", description_of(rules, "family", rules.families.name(family))}});
}

std::string family_progress(const Rules& rules, Id<RelicFamily> family, std::int32_t count) {
    return rules.strings.get("card.family",
                             {{"name", family_name(rules, family)},
                              {"count", std::to_string(count)},
                              {"needs", std::to_string(rules.families[family].needs)}});
}

}  // namespace gg::ui
