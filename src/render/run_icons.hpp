#pragma once

#include <optional>

#include "content/rules/rules.hpp"
#include "render/pose.hpp"
#include "sim/state/job.hpp"

// The icons of jobs, curses and prizes. A job or a curse with no sprite of its own gets a general
// one.
namespace gg::render {

Pose objective_icon(const JobObjective& objective);
Pose job_icon(const Rules& rules, JobId job);
Pose curse_icon(const Rules& rules, CurseId curse);
// It is anchored at its foot, like an item.
Pose prize_icon(const Rules& rules, const Prize& prize);
// Returns the small mark of a relic that is cursed, rare or uncommon.
std::optional<Pose> rarity_mark(const ItemKind& relic);

}  // namespace gg::render
