#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// Keeps the bot's ordinary habits from undoing its work on a wired level.
namespace gg::bot {

// Returns true if the level has wiring, barriers or linked maps, and the players are on one side.
bool is_adventure(const Game& game, const LevelContext& context);

inline bool holds_laid_gold(const Plate& plate) {
    return !plate.def.latch && plate.def.gold > 0 && plate.gold >= plate.def.gold;
}

// Calls `visit` with each area that the bot should not stray into: round gold that holds a plate
// down, which it would pick up, round a barrel on a plate, and round an open exit to another map.
template <class Visit>
void for_each_area_to_avoid(const Perception& perception, const Visit& visit) {
    constexpr float kMargin = 8.0f;
    if (!perception.is_adventure) return;
    for (const Plate& plate : perception.scene.plates) {
        if (holds_laid_gold(plate))
            visit(box_around(centre_of(plate.area), perception.tuning.taking.reach + kMargin));
        for (const Barrel& barrel : perception.scene.barrels) {
            if (!plate.def.latch && contains(plate.area, barrel.position))
                visit(box_around(barrel.position, perception.tuning.barrel.radius + 2 * kMargin));
        }
    }
    for (const Exit& exit : perception.scene.exits) {
        if (!exit.to.empty() && exit.opened_at)
            visit(inflated(exit.area, perception.tuning.player.radius + kMargin));
    }
}

bool crosses_area_to_avoid(const Perception& perception, const Segment& walk);

// Returns true if gold that holds a plate down lies within `margin` of a player's reach from there.
bool is_near_laid_gold(const Perception& perception, Vec2 place, float margin = 8.0f);
// Returns true if the shovel would scoop gold off a plate.
bool would_scoop_laid_gold(const Perception& perception, Vec2 place);

// Returns true if loot or a blast that flies this far could set off a barrel that may be needed.
bool endangers_barrel(const Perception& perception, float reach);
// Returns true if a shot that way could hit such a barrel, even by missing or passing its target.
bool is_needed_barrel_toward(const Perception& perception, Vec2 aim_point);

// Turns a move aside if it would knock a barrel off a plate, unless the step is to push that one.
Vec2 skirt_placed_barrels(const PlanStep& step, const Perception& perception, Vec2 direction);

// Before a step that may shut a door, returns a goal that holds the leader back for a few seconds,
// until its teammates have caught up.
std::optional<Goal> wait_for_teammates(BotState& state, const Perception& perception);

}  // namespace gg::bot
