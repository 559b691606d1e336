#pragma once

#include <array>

#include "core/random.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/loot.hpp"

// All that a bot remembers. A field ending in _until or _at is a tick of the scene. They come back
// from files, so they are only ever compared with the present one.
namespace gg::bot {

enum class Task { Wait, Roam, Fetch, Smash, Use, Join, Leave };
inline constexpr Names<7> kTaskNames{"wait", "roam", "fetch", "smash", "use", "join", "leave"};
constexpr const auto& names_of(Task /*any*/) {
    return kTaskNames;
}

// Where she is going, and what for.
struct Errand {
    Task task = Task::Wait;
    Vec2 place{};
    bool urgent = false;  // she does not stop to fight on the way

    GG_FIELDS(task, place, urgent)
};

// A place that she keeps in mind for a while.
struct Note {
    Vec2 place{};
    std::int32_t until = 0;

    GG_FIELDS(place, until)
};

// The first stretch of a way.
struct Route {
    Vec2 goal{};
    std::array<Vec2, 40> points{};
    std::int32_t count = 0;
    std::int32_t passed = 0;

    GG_FIELDS(goal, points, count, passed)
};

struct Mind {
    Random dice{};
    // Of the level that all the rest is about.
    std::int32_t stop = -1;
    std::int32_t last_tick = 0;

    Errand errand{};
    std::int32_t errand_until = 0;  // when she gives it up
    std::int32_t next_plan_at = 0;  // when she looks for a better one
    Note quest{};                   // the chest or the spot that she returns to after a detour
    Note anchor{};                  // if she is still here by then, she is stuck
    std::array<Note, 8> shunned{};  // what she has done with, or could not get to
    Route route{};
    std::int32_t stand_until = 0;  // when she tires of a fight and presses on
    bool clockwise = false;        // which way she circles

    Serial target = 0;
    std::int32_t next_shot_at = 0;
    std::int32_t next_swap_at = 0;
    std::int32_t next_throw_at = 0;
    std::int32_t next_use_at = 0;
    std::int32_t next_recall_at = 0;
    std::int32_t gather_until = 0;  // the least time for which she holds the shovel
    std::int32_t carry_until = 0;   // and the most

    // What her hands go on doing between one thought and the next.
    Vec2 move{};
    Buttons held = 0;
    Vec2 pointer{};  // from her feet
    Vec2 pointer_goal{};

    GG_FIELDS(dice, stop, last_tick, errand, errand_until, next_plan_at, quest, anchor, shunned,
              route, stand_until, clockwise, target, next_shot_at, next_swap_at, next_throw_at,
              next_use_at, next_recall_at, gather_until, carry_until, move, held, pointer,
              pointer_goal)
};

}  // namespace gg::bot
