#pragma once

#include <array>

#include "bot/adventure/adventure_state.hpp"
#include "content/bounds.hpp"
#include "core/random.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/loot.hpp"

// Everything that a bot remembers. A field ending in _until or _at holds a scene tick. These values
// are loaded from files and may be anything, so they are only ever compared with the current tick.
namespace gg::bot {

// Work is a step of the plan for a wired level. Bat is to swing at a job's coffin.
enum class Task { Wait, Roam, Fetch, Smash, Use, Join, Leave, Work, Bat };
inline constexpr Names<9> kTaskNames{"wait", "roam",  "fetch", "smash", "use",
                                     "join", "leave", "work",  "bat"};
constexpr const auto& names_of(Task /*any*/) {
    return kTaskNames;
}

// Where the bot is going, and why.
struct Goal {
    Task task = Task::Wait;
    Vec2 place{};
    bool urgent = false;  // the bot does not stop to fight on the way

    GG_FIELDS(task, place, urgent)
};

// A position that the bot remembers until a given tick.
struct TimedPlace {
    Vec2 place{};
    std::int32_t until = 0;

    GG_FIELDS(place, until)
};

// The first section of a path.
struct Route {
    Vec2 goal{};
    std::array<Vec2, 40> points{};
    std::int32_t count = 0;
    std::int32_t passed = 0;

    GG_FIELDS(goal, points, count, passed)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 0, kMaxTotal); }
};

struct BotState {
    Random rng{};
    // The stop that the rest of this state belongs to.
    std::int32_t stop = -1;
    std::int32_t last_tick = 0;

    Goal goal{};
    std::int32_t goal_until = 0;          // when the bot abandons the goal
    std::int32_t next_plan_at = 0;        // when the bot looks for a better goal
    TimedPlace main_goal{};               // the chest or position to return to after a detour
    TimedPlace anchor{};                  // the bot is stuck if it is still here at that tick
    std::array<TimedPlace, 8> ignored{};  // places that are finished with or unreachable
    Route route{};
    std::int32_t stand_until = 0;  // when the bot stops fighting and moves on
    bool clockwise = false;        // the direction in which the bot circles a target

    Serial target = 0;
    std::int32_t next_shot_at = 0;
    std::int32_t next_swap_at = 0;
    std::int32_t next_throw_at = 0;
    std::int32_t next_use_at = 0;
    std::int32_t next_recall_at = 0;
    std::int32_t gather_until = 0;  // the bot holds the shovel at least until this tick
    std::int32_t carry_until = 0;   // the bot releases the shovel by this tick

    // The controls that are repeated between decisions.
    Vec2 move{};
    Buttons held = 0;
    Vec2 pointer{};  // relative to the player's position
    Vec2 pointer_goal{};

    AdventureState adventure{};

    GG_FIELDS(saved_as("dice", rng), stop, last_tick, saved_as("errand", goal),
              saved_as("errand_until", goal_until), next_plan_at, saved_as("quest", main_goal),
              anchor, saved_as("shunned", ignored), route, stand_until, clockwise, target,
              next_shot_at, next_swap_at, next_throw_at, next_use_at, next_recall_at, gather_until,
              carry_until, move, held, pointer, pointer_goal, adventure)
};

}  // namespace gg::bot
