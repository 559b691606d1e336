#include "bot/detours.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/goals.hpp"
#include "bot/jobs.hpp"
#include "bot/shopping.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// The value of each kind of object, given as the distance that the bot will walk for it.
constexpr float kCoinDetour = 110.0f;
constexpr float kSuppliesDetour = 150.0f;
constexpr float kNeededItemDetour = 240.0f;
constexpr float kCrateDetour = 100.0f;
constexpr float kUrnDetour = 90.0f;

float max_detour_for_loot(const Perception& perception, const Loot& loot, bool is_short_of_clips) {
    const ItemKind& item = perception.rules.items[loot.stack.item];
    if (item.weapon) return wants_gun(perception, loot.stack.item) ? kNeededItemDetour : 0.0f;
    if (item.good) {
        const bool can_take =
            can_pick_up(perception.me, loot.stack, perception.rules) &&
            can_claim_loot(perception.scene, perception.rules, perception.me, loot);
        return can_take ? kNeededItemDetour : 0.0f;
    }
    if (perception.boss) {
        const std::optional<Armour>& armour =
            perception.rules.enemies[perception.boss->kind].armour;
        const bool is_plate = armour && armour->item == loot.stack.item;
        if (is_plate && perception.habit != Habit::NoVolley) return kSuppliesDetour;
        if (item.treasure) return 0.0f;
    }
    if (loot.dropped_by_player || !can_pick_up(perception.me, loot.stack, perception.rules))
        return 0.0f;
    if (item.treasure)
        return gold_value(item) * loot.stack.data.worth > 1 ? kSuppliesDetour : kCoinDetour;

    const bool is_needed =
        healing_of(item) > 0 || loot.offered_by ||
        (loot.stack.item == perception.tuning.supplies.clip && is_short_of_clips);
    return is_needed ? kNeededItemDetour : kSuppliesDetour;
}

// Keeps the best of the candidate goals passed to consider().
struct DetourPicker {
    const BotState& state;
    const Perception& perception;
    Vec2 centre;
    float radius;
    float range_factor;  // scales the distance that the bot will walk
    std::optional<Goal> best{};
    float best_ratio = 1.0f;

    void consider(Task task, Vec2 place, float max_detour) {
        constexpr float kDangerRadius = 40.0f;
        if (!within(place, perception.me.position, max_detour * range_factor * best_ratio) ||
            max_detour <= 0.0f)
            return;
        if (!within(place, centre, radius) || !perception.is_on_screen(place) ||
            is_ignored(state, perception, place))
            return;
        if (count_opponents_near(perception, place, kDangerRadius) > 0 ||
            would_raise_alarm(perception, place, kDangerRadius))
            return;
        if (crosses_area_to_avoid(perception, {perception.me.position, place}) ||
            (task == Task::Smash && would_scoop_laid_gold(perception, place)))
            return;
        // Require a straight path. On an indirect one the bot would lose sight of the object and
        // turn back.
        const Vec2 stop =
            perception.me.position +
            reduce_length(place - perception.me.position, perception.tuning.taking.reach / 2);
        if (!perception.has_line_of_sight(place) ||
            !can_walk_straight(perception.context, perception.me.position, stop))
            return;
        best = {task, place};
        best_ratio = perception.distance_to(place) / (max_detour * range_factor);
    }
};

}  // namespace

std::optional<Goal> choose_detour(const BotState& state, const Perception& perception, Vec2 centre,
                                  float radius) {
    constexpr float kCombatRadius = 110.0f;
    constexpr std::int32_t kFewClips = 3;
    const bool is_fighting =
        !perception.boss &&
        count_opponents_near(perception, perception.me.position, kCombatRadius) > 0;
    // With the quota unmet and no chest left, every coin counts.
    const bool needs_every_coin = state.goal.task == Task::Roam && !perception.scene.gate_opened_at;
    DetourPicker picker{state, perception, centre, radius, needs_every_coin ? 2.0f : 1.0f};
    if (is_fighting) picker.range_factor = 0.5f;

    const bool is_short_of_clips = clip_count(perception) < kFewClips;
    for (const Loot* const loot : perception.loot) {
        const bool is_gun = perception.rules.items[loot->stack.item].weapon.has_value();
        if (!is_gun && perception.me.gathering() && !perception.boss) continue;
        picker.consider(is_gun ? Task::Use : Task::Fetch, loot->position,
                        max_detour_for_loot(perception, *loot, is_short_of_clips));
    }
    for (const CratePoint& point : perception.scene.crate_points) {
        if (point.crate && !point.underfoot && perception.me.powerup.count == 0)
            picker.consider(Task::Fetch, point.position,
                            perception.scene.modifiers.pvp ? kNeededItemDetour : kCrateDetour);
    }
    for (const Breakable& urn : perception.scene.breakables) {
        if (!is_fighting && !perception.boss && !urn.solid &&
            !is_sneaking(perception.scene, perception.rules))
            picker.consider(Task::Smash, urn.position, kUrnDetour);
    }
    return picker.best;
}

}  // namespace gg::bot
