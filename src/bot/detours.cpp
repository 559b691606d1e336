#include "bot/detours.hpp"

#include "bot/errands.hpp"
#include "bot/shopping.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/taking.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// The value of each kind of object, given as the distance that the bot will walk for it.
constexpr float kCoinDetour = 110.0f;
constexpr float kSuppliesDetour = 150.0f;
constexpr float kNeededItemDetour = 240.0f;
constexpr float kCrateDetour = 100.0f;
constexpr float kUrnDetour = 90.0f;

float max_detour_for_loot(const Outlook& seen, const Loot& loot, bool is_short_of_clips) {
    const ItemKind& item = seen.rules.items[loot.stack.item];
    if (item.weapon) return wants_gun(seen, loot.stack.item) ? kNeededItemDetour : 0.0f;
    if (seen.boss) {
        const std::optional<Armour>& armour = seen.rules.enemies[seen.boss->kind].armour;
        const bool is_plate = armour && armour->item == loot.stack.item;
        if (is_plate && seen.habit != Habit::NoVolley) return kSuppliesDetour;
        if (item.treasure) return 0.0f;
    }
    if (loot.put_down || !has_use_for(seen.me, loot.stack, seen.rules)) return 0.0f;
    if (item.treasure)
        return gold_value(item) * loot.stack.data.worth > 1 ? kSuppliesDetour : kCoinDetour;

    const bool is_needed = healing_of(item) > 0 || loot.offered_by ||
                           (loot.stack.item == seen.tuning.supplies.clip && is_short_of_clips);
    return is_needed ? kNeededItemDetour : kSuppliesDetour;
}

// Keeps the best of the candidate goals passed to consider().
struct DetourPicker {
    const Mind& mind;
    const Outlook& seen;
    Vec2 centre;
    float radius;
    float range_factor;  // scales the distance that the bot will walk
    std::optional<Errand> best{};
    float best_ratio = 1.0f;

    void consider(Task task, Vec2 place, float max_detour) {
        constexpr float kDangerRadius = 40.0f;
        if (!within(place, seen.me.position, max_detour * range_factor * best_ratio) ||
            max_detour <= 0.0f)
            return;
        if (!within(place, centre, radius) || !seen.shows(place) || is_shunned(mind, seen, place))
            return;
        if (foes_round(seen, place, kDangerRadius) > 0) return;
        // Require a straight path. On an indirect one the bot would lose sight of the object and
        // turn back.
        const Vec2 stop =
            seen.me.position + shortened(place - seen.me.position, seen.tuning.taking.reach / 2);
        if (!seen.in_line(place) || !can_walk_straight(seen.stage, seen.me.position, stop)) return;
        best = {task, place};
        best_ratio = seen.away(place) / (max_detour * range_factor);
    }
};

}  // namespace

std::optional<Errand> choose_detour(const Mind& mind, const Outlook& seen, Vec2 centre,
                                    float radius) {
    constexpr float kCombatRadius = 110.0f;
    constexpr std::int32_t kFewClips = 3;
    const bool is_fighting = !seen.boss && foes_round(seen, seen.me.position, kCombatRadius) > 0;
    // With the quota unmet and no chest left, every coin counts.
    const bool needs_every_coin = mind.errand.task == Task::Roam && !seen.scene.gate_opened_at;
    DetourPicker picker{mind, seen, centre, radius, needs_every_coin ? 2.0f : 1.0f};
    if (is_fighting) picker.range_factor = 0.5f;

    const bool is_short_of_clips = clips_of(seen) < kFewClips;
    for (const Loot* const loot : seen.loot) {
        const bool is_gun = seen.rules.items[loot->stack.item].weapon.has_value();
        if (!is_gun && seen.me.gathering() && !seen.boss) continue;
        picker.consider(is_gun ? Task::Use : Task::Fetch, loot->position,
                        max_detour_for_loot(seen, *loot, is_short_of_clips));
    }
    for (const CratePoint& point : seen.scene.crate_points) {
        if (point.crate && !point.underfoot && seen.me.powerup.count == 0)
            picker.consider(Task::Fetch, point.position,
                            seen.scene.terms.rivalry ? kNeededItemDetour : kCrateDetour);
    }
    for (const Breakable& urn : seen.scene.breakables) {
        if (!is_fighting && !seen.boss) picker.consider(Task::Smash, urn.position, kUrnDetour);
    }
    return picker.best;
}

}  // namespace gg::bot
