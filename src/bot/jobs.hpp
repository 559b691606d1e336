#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"
#include "sim/jobs/stealth.hpp"

// How the bot chooses and does jobs, and which tombs it opens.
namespace gg::bot {

// Returns the stall whose job the seed picks, until a job is chosen.
const Stall* wanted_job(const Perception& perception);

// Returns a goal at the coffin or the key, while the job needs it.
std::optional<Goal> choose_objective_goal(const Perception& perception);

std::optional<Goal> choose_tomb_goal(const BotState& state, const Perception& perception);

// Swings the coffin along the path to the gate. Returns nothing if the bot is not near it.
std::optional<Buttons> bat_coffin_to_gate(BotState& state, const Perception& perception,
                                          PathSearch& search);

// Returns true if a noise that carries `reach` from `point` would lose a stealth job's prize.
bool would_raise_alarm(const Perception& perception, Vec2 point, float reach);

template <class Visit>
void for_each_sleeper_to_avoid(const Perception& perception, const Visit& visit) {
    if (!is_sneaking(perception.scene, perception.rules)) return;
    for (const Enemy& enemy : perception.scene.enemies) {
        if (enemy.state == EnemyState::Asleep && !perception.rules.enemies[enemy.kind].disguised)
            visit(enemy.position);
    }
}

}  // namespace gg::bot
