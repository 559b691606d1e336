#pragma once

#include "sim/game.hpp"

// Applies the mutators of writs, jobs and curses.
namespace gg {

// Returns the writ. Throws InputError if the rules have fewer.
std::int32_t require_writ(const Rules& rules, std::int32_t writ);

template <class Visit>
void for_each_writ(const Game& game, const Rules& rules, const Visit& visit) {
    for (const Id<Writ> id : rules.writs.ids()) {
        if (id.index < game.run.writ) visit(rules.writs[id].mutator);
    }
}

// Calls `visit` with each mutator that is in force.
template <class Visit>
void for_each_mutator(const Game& game, const Rules& rules, const Visit& visit) {
    for_each_writ(game, rules, visit);
    if (game.scene.job) visit(rules.jobs[game.scene.job->offer.job].mutator);
    for (const ActiveCurse& active : game.scene.curses) visit(rules.curses[active.curse].mutator);
}

// Applies the quota and the dawn, which must not change once the level has begun.
void apply_goal_modifiers(LevelModifiers& level, const Modifiers& modifiers);
// Applies all the other modifiers.
void apply_modifiers(LevelModifiers& level, const Modifiers& modifiers);

// Removes the mutator's chests, changes the spawners, and scatters its objects.
void change_level(Scene& scene, LevelContext& context, const Mutator& mutator, Vec2 origin,
                  Random& rng);

// A level that has no dawn, such as a market, gets no horde. Nor do players who are sneaking.
void spawn_mutator_hordes(Game& game, const LevelContext& context, Events& events);

}  // namespace gg
