#pragma once

#include <string>

#include "ui/ui_context.hpp"

// The words for jobs, curses and relic families, which several screens show.
namespace gg::ui {

// The violet of curses, made light enough for small text.
inline constexpr Color kCurseText = render::mixed(render::kViolet, render::kWhite, 0.5f);

std::string job_name(const Rules& rules, JobId job);
// Returns what sets the job apart from others with the same objective.
std::string job_twist(const Rules& rules, JobId job);
// Returns a sentence that says what the players must do.
std::string job_goal(const Rules& rules, JobId job);
std::string prize_text(const Rules& rules, const Prize& prize);

std::string curse_name(const Rules& rules, CurseId curse);
std::string curse_effect(const Rules& rules, CurseId curse);
// `levels` is how many levels with enemies it lasts for, after this one.
std::string curse_duration(const UiContext& ctx, std::int32_t levels);

std::string family_name(const Rules& rules, Id<RelicFamily> family);
// Returns a sentence that gives the bonus, and how many relics it needs.
std::string family_bonus(const Rules& rules, Id<RelicFamily> family);
// Returns text such as "Bones 2/3".
std::string family_progress(const Rules& rules, Id<RelicFamily> family, std::int32_t count);

}  // namespace gg::ui
