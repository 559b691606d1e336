#include "bot/hands.hpp"

#include "bot/aiming.hpp"
#include "bot/errands.hpp"
#include "bot/gunplay.hpp"
#include "bot/shovelling.hpp"
#include "sim/loot/effects.hpp"
#include "sim/relics/relics.hpp"

namespace gg::bot {
namespace {

// Returns a weighted distance. The opponent with the lowest value is attacked first.
float target_rank(const Foe& foe, const Mind& mind) {
    constexpr float kCurrentTargetFactor = 0.7f;
    constexpr float kPriorityTargetFactor = 0.6f;
    constexpr float kGuardedFactor = 1.6f;
    float rank = foe.away;
    if (foe.id == mind.target) rank *= kCurrentTargetFactor;
    if (foe.is_guarded()) rank *= kGuardedFactor;
    if (!foe.kind || foe.kind->boss || foe.kind->attacks.front().summons)
        rank *= kPriorityTargetFactor;
    return rank;
}

// Uses a bag item whose effect is needed at the moment. Potions have their own button.
Buttons use_supplies(Mind& mind, const Outlook& seen, std::vector<Command>& commands) {
    constexpr float kNoviceDrinksBelow = 0.4f;
    const Player& me = seen.me;
    if (seen.scene.tick < mind.next_use_at) return 0;
    const bool is_low =
        static_cast<float>(me.hp) < static_cast<float>(me.max_hp) * kNoviceDrinksBelow;
    for (std::int32_t slot = 0; slot < std::ssize(me.bag); ++slot) {
        const Stack& stack = me.bag[slot];
        if (stack.count == 0 || usable_count(me, stack, Trigger::Taken, seen.rules) == 0) continue;
        if (usable_count(me, stack, Trigger::Used, seen.rules) == 0) continue;
        const std::int32_t healing = healing_of(seen.rules.items[stack.item]);
        const bool wastes_none = seen.knack.knows_tricks && me.max_hp - me.hp >= healing;
        if (healing > 0 && !is_low && !wastes_none) continue;

        mind.next_use_at = seen.in_seconds(0.5f);
        if (stack.item == seen.tuning.supplies.potion) return bit(Button::Potion);
        commands.emplace_back(UseSlot{me.index, slot});
        break;
    }
    return 0;
}

// Uses or smashes the goal's object. Returns nothing if the bot has not reached it.
std::optional<Buttons> use_goal_object(Mind& mind, const Outlook& seen) {
    constexpr float kReachFraction = 0.8f;
    // A used item box is ignored for this long, so that the bot does not farm it.
    constexpr float kBoxIgnoreSeconds = 90.0f;
    const auto [task, place, urgent] = mind.errand;
    const bool smashes = task == Task::Smash;
    const float reach = smashes ? seen.tuning.shovel.reach : seen.tuning.interaction.reach;
    if ((task != Task::Use && !smashes) || seen.me.gathering()) return std::nullopt;
    if (seen.away(place) > reach * kReachFraction || !seen.in_line(place)) return std::nullopt;
    if (seen.scene.tick < mind.next_use_at) return std::nullopt;
    if (!point_at(mind, seen, place)) return 0;

    mind.next_use_at = seen.in_seconds(0.5f);
    mind.next_plan_at = 0;
    for (const Chest& chest : seen.scene.chests) {
        if (chest.box && chest.position == place)
            shun(mind, place, seen.in_seconds(kBoxIgnoreSeconds));
    }
    return bit(smashes ? Button::Shovel : Button::Interact);
}

bool has_shot_to_parry(const Outlook& seen) {
    if (!seen.knack.knows_tricks || perk(seen.scene, seen.rules, Perk::Parry) == 0) return false;
    return std::any_of(seen.scene.projectiles.begin(), seen.scene.projectiles.end(),
                       [&](const Projectile& shot) {
                           return !shot.owner && shot.age_ticks >= seen.knack.reaction_ticks &&
                                  shot.velocity != Vec2{} &&
                                  within(shot.position, seen.me.position, seen.tuning.shovel.reach);
                       });
}

// A tap of the shovel knocks back an adjacent enemy and interrupts its attack.
bool should_melee(const Outlook& seen, const Foe& target) {
    if (seen.me.swing_ticks > 0) return false;
    if (seen.habit == Habit::NoVolley && loot_at_hand(seen) > 0 && can_shoot(seen, target))
        return false;
    if (has_shot_to_parry(seen)) return true;
    const bool prefers_melee =
        (seen.knack.knows_tricks && !target.is_boss()) || !can_shoot(seen, target);
    return prefers_melee && target.away < seen.tuning.shovel.reach;
}

Buttons fight(Mind& mind, const Outlook& seen, const Foe& target) {
    if (should_melee(seen, target)) {
        const bool is_ready =
            take_aim(mind, seen, target.position) && seen.scene.tick >= mind.next_shot_at;
        if (!is_ready) return 0;
        mind.next_shot_at = seen.scene.tick + seen.knack.click_ticks;
        return bit(Button::Shovel);
    }
    if (const std::optional<Buttons> thrown = throw_at(mind, seen, target)) return *thrown;
    return shoot_at(mind, seen, target);
}

Buttons choose_action(Mind& mind, const Outlook& seen, const Foe* target) {
    constexpr float kLookAhead = 60.0f;
    if (const std::optional<Buttons> used = use_goal_object(mind, seen)) return *used;
    if (target) {
        point_at(mind, seen, target->position);
    } else if (mind.move != Vec2{}) {
        point_at(mind, seen, seen.me.position + mind.move * kLookAhead);
    }
    if (seen.me.recalling && work_recall(mind, seen, target)) return 0;
    if (!seen.me.gathering() && target && target->is_guarded() && work_recall(mind, seen, target))
        return 0;
    if (work_volley(mind, seen, target) || work_recall(mind, seen, target)) return 0;
    return target ? fight(mind, seen, *target) : reload_at_leisure(seen);
}

}  // namespace

const Foe* choose_target(Mind& mind, const Outlook& seen) {
    const Foe* best = nullptr;
    for (const Foe& foe : seen.foes) {
        if (foe.can_be_hit() && (!best || target_rank(foe, mind) < target_rank(*best, mind)))
            best = &foe;
    }
    const Serial id = best ? best->id : 0;
    if (id != mind.target) {
        // To see a first foe takes longer than to turn to the next.
        const std::int32_t delay = seen.knack.reaction_ticks / (mind.target == 0 ? 1 : 2);
        mind.next_shot_at = std::max(mind.next_shot_at, seen.scene.tick + delay);
    }
    mind.target = id;
    return best;
}

Buttons work_hands(Mind& mind, const Outlook& seen, const Foe* target,
                   std::vector<Command>& commands) {
    mind.held = 0;
    const Buttons supplies = use_supplies(mind, seen, commands);
    return supplies | choose_action(mind, seen, target);
}

}  // namespace gg::bot
