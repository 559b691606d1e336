#pragma once

#include "content/rules/loot_tables.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Creates and removes loot. The references that these functions return are valid until more loot is
// added.
namespace gg {

// Every item is created here and destroyed in consume_items, so the tallies can prove that none was
// lost. A gun is created fully loaded.
Stack make_stack(Scene& scene, const Rules& rules, ItemId item, std::int32_t count);
// Updates the tally for items that enter the scene without make_stack, such as relics and items
// carried over from the previous level.
void tally_created(Scene& scene, ItemId item, std::int32_t count);
// Removes `count` items from the stack and tallies them as used up.
void consume_items(Scene& scene, Stack& stack, std::int32_t count);

// Adds resting loot at exactly `position`.
Loot& spawn_loot(Scene& scene, const Rules& rules, const Stack& stack, Vec2 position);

struct TossParams {
    Vec2 position{};
    Vec2 velocity{};
    float z = 0.0f;
    float vz = 0.0f;
};
Loot& toss_loot(Scene& scene, const LevelContext& context, const Stack& stack,
                const TossParams& toss);

// Describes a spray of loot that is rolled from a table and thrown up in all directions.
struct LootFountain {
    Vec2 position{};
    LootTableId table{};
    std::int32_t rolls = 1;
    float height = 0.0f;
    float rise_share = 1.0f;
    std::int32_t delay_ticks = 0;  // the delay before the first stack leaves
    std::int32_t pour_ticks = 0;   // the time between the first stack and the last
    std::int32_t eager_ticks = 0;
    DropBias favour{};
};
// Only `rng` determines the result. Adding rolls or changing weights does not affect the other
// rolls. Returns the gold that came out.
std::int64_t spawn_fountain(Scene& scene, const LevelContext& context, const LootFountain& fountain,
                            Random rng);

// Rolls the speeds for one stack that leaves a fountain in the given direction.
TossParams roll_fountain_toss(Random& rng, const Tuning& tuning, const LootFountain& fountain,
                              float degrees);

// Returns the loot to its pool. The caller must already have moved or consumed its items.
void remove_loot(Scene& scene, Loot& loot);
// Like remove_loot, but also destroys the items.
void destroy_loot(Scene& scene, Loot& loot, Events& events);

}  // namespace gg
