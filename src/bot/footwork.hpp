#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// Where she puts her feet during the next few ticks.
namespace gg::bot {

struct Step {
    Vec2 way{};  // of length 1, or nothing to stand still
    bool dodges = false;
};

// A roll slides along walls, and so can reach a pit that its aim would miss.
bool would_roll_into_pit(const Stage& stage, Vec2 place, Vec2 way);

// Whether she leaves her errand for the moment, to deal with the target.
bool stands_to_fight(Mind& mind, const Outlook& seen, const Foe* target);

// Round the target, at the distance that suits her weapon.
Vec2 fighting_step(Mind& mind, const Outlook& seen, const Foe& target);

// As near to `wish` as keeps her out of harm.
Step choose_step(Mind& mind, const Outlook& seen, Vec2 wish);

}  // namespace gg::bot
