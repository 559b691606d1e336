#include "render/run_icons.hpp"

#include <fmt/format.h>

#include "render/draw_list.hpp"

namespace gg::render {

Pose objective_icon(const JobObjective& objective) {
    return {fmt::format("objective.{}", kObjectiveNames[objective.index()])};
}

Pose job_icon(const Rules& rules, JobId job) {
    return {.sprite = "job." + rules.jobs.name(job),
            .fallback = objective_icon(rules.jobs[job].objective).sprite};
}

Pose curse_icon(const Rules& rules, CurseId curse) {
    return {.sprite = "curse." + rules.curses.name(curse), .fallback = "curse"};
}

Pose prize_icon(const Rules& rules, const Prize& prize) {
    return prize.item ? stack_pose({*prize.item, prize.count}, rules, 0.0f) : Pose{"prize.gold"};
}

std::optional<Pose> rarity_mark(const ItemKind& relic) {
    if (relic.cursed) return Pose{"mark.cursed"};
    if (relic.rarity == Rarity::Common) return std::nullopt;
    return Pose{fmt::format("mark.{}", name_in(kRarityNames, relic.rarity))};
}

}  // namespace gg::render
