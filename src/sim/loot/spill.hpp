#pragma once

#include "content/tables.hpp"
#include "sim/stage.hpp"

// How loot enters the world and leaves it. A reference that these return lasts until more loot
// is added.
namespace gg {

// As it is when first made: a gun, for one, comes loaded.
Stack fresh_stack(const Rules& rules, ItemId item, std::int32_t count);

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
    Favour favour{};
};
void spill(Scene& scene, const Stage& stage, const Fountain& fountain);

// Returns it to its pool.
void remove_loot(Scene& scene, Loot& loot);

}  // namespace gg
