#include "sim/world/receipt.hpp"

#include "sim/loot/gold.hpp"
#include "sim/world/night.hpp"

namespace gg {

Receipt receipt_of(const Scene& scene, const Rules& rules) {
    const VolleyStats& stats = scene.volley_stats;
    Receipt receipt{.earned = stats.earned,
                    .spent = scene.gold_spent,
                    .gained = gold_gained(scene),
                    .best_volley = stats.best_volley,
                    .longest_rally = stats.longest_rally};
    // Loot that still lies where the level put it was never found, so it is on neither side.
    for_each_loot(scene, [&](const Loot& loot) {
        if (!loot.placed_by_level) receipt.left_behind += gold_value(loot.stack, rules);
    });
    for (const Enemy& enemy : scene.enemies) {
        for (const Stack& stack : enemy.eaten_loot) receipt.left_behind += gold_value(stack, rules);
    }
    receipt.dug_up = receipt.gained + receipt.spent + receipt.left_behind - receipt.earned;
    return receipt;
}

}  // namespace gg
