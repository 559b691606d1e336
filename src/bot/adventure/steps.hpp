#pragma once

#include "bot/bot_state.hpp"
#include "bot/path_search.hpp"
#include "bot/perception.hpp"

// Carries out the step that the planner chose.
namespace gg::bot {

bool is_step_done(const PlanStep& step, const Perception& perception);

// Returns true while the step has gold in the air, which a new plan would overlook.
bool is_gold_in_flight(const PlanStep& step, const Perception& perception);

// Returns where the step takes the bot, or nothing if there is no step.
std::optional<Goal> goal_of_step(const BotState& state, const Perception& perception);

// Returns the direction to move in, or nothing if the bot should follow its route.
std::optional<Vec2> steer_for_step(const BotState& state, const Perception& perception,
                                   PathSearch& search);

// Returns the buttons that do the step, or nothing if the bot is not ready to.
std::optional<Buttons> act_on_step(BotState& state, const Perception& perception,
                                   std::vector<Command>& commands);

}  // namespace gg::bot
