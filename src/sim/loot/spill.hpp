#pragma once

#include "content/tables.hpp"
#include "sim/events.hpp"
#include "sim/stage.hpp"

// How loot enters the world and leaves it. A reference that these return lasts until more loot
// is added.
namespace gg {

// Every item begins here and ends in use_up, so that the tallies can show none went astray.
// A gun comes loaded.
Stack make_stack(Scene& scene, const Rules& rules, ItemId item, std::int32_t count);
// For items that come into the scene in no new stack: a relic, or what is brought from a level
// before.
void tally_made(Scene& scene, ItemId item, std::int32_t count);
// Takes `count` out of the stack, and out of the game.
void use_up(Scene& scene, Stack& stack, std::int32_t count);

// At rest, exactly there.
Loot& lay_loot(Scene& scene, const Rules& rules, const Stack& stack, Vec2 position);

struct Throw {
    Vec2 position{};
    Vec2 velocity{};
    float z = 0.0f;
    float vz = 0.0f;
};
Loot& toss_loot(Scene& scene, const Stage& stage, const Stack& stack, const Throw& thrown);

// Rolls a table, and throws what it gives up and out in all directions.
struct Fountain {
    Vec2 position{};
    TableId table{};
    std::int32_t rolls = 1;
    float height = 0.0f;
    float rise_share = 1.0f;
    std::int32_t delay_ticks = 0;  // before the first stack leaves
    std::int32_t pour_ticks = 0;   // between the first and the last
    std::int32_t eager_ticks = 0;
    Favour favour{};
};
// `dice` alone decides what it gives. More rolls, or other weights, change no other roll.
void spill(Scene& scene, const Stage& stage, const Fountain& fountain, Random dice);

// One throw of a fountain, in the given direction.
Throw fountain_throw(Random& dice, const Tuning& tuning, const Fountain& fountain, float degrees);

// Returns it to its pool. Whatever was in its stack must have gone somewhere.
void remove_loot(Scene& scene, Loot& loot);
// The same, and what was in it is lost.
void destroy_loot(Scene& scene, Loot& loot, Events& events);

}  // namespace gg
