#include "bot/actions.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/adventure/steps.hpp"
#include "bot/aiming.hpp"
#include "bot/goals.hpp"
#include "bot/jobs.hpp"
#include "bot/loot_attacks.hpp"
#include "bot/shooting.hpp"
#include "bot/shopping.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/loot/effects.hpp"
#include "sim/relics/relics.hpp"

namespace gg::bot {
namespace {

// Returns a weighted distance. The opponent with the lowest value is attacked first.
float target_rank(const Opponent& opponent, const BotState& state) {
    constexpr float kCurrentTargetFactor = 0.7f;
    constexpr float kPriorityTargetFactor = 0.6f;
    constexpr float kGuardedFactor = 1.6f;
    float rank = opponent.distance;
    if (opponent.id == state.target) rank *= kCurrentTargetFactor;
    if (opponent.is_guarded()) rank *= kGuardedFactor;
    if (!opponent.kind || opponent.kind->boss || summons(opponent.kind->attacks.front()))
        rank *= kPriorityTargetFactor;
    return rank;
}

// An undying enemy is attacked only to stun it when it comes near.
bool is_worth_attacking(const Opponent& opponent) {
    constexpr float kNear = 100.0f;
    return opponent.can_be_hit() && (!opponent.is_undying() ||
                                     (opponent.distance < kNear && !opponent.enemy->guard_is_down));
}

// Uses a bag item whose effect is needed at the moment. Potions have their own button.
Buttons use_supplies(BotState& state, const Perception& perception,
                     std::vector<Command>& commands) {
    constexpr float kNoviceDrinksBelow = 0.4f;
    const Player& me = perception.me;
    if (perception.scene.tick < state.next_use_at) return 0;
    const bool is_low =
        static_cast<float>(me.hp) < static_cast<float>(me.max_hp) * kNoviceDrinksBelow;
    for (std::int32_t slot = 0; slot < std::ssize(me.bag); ++slot) {
        const Stack& stack = me.bag[slot];
        if (stack.count == 0 || usable_count(me, stack, Trigger::Taken, perception.rules) == 0)
            continue;
        if (usable_count(me, stack, Trigger::Used, perception.rules) == 0) continue;
        const std::int32_t healing = healing_of(perception.rules.items[stack.item]);
        const bool wastes_none =
            perception.skill.uses_advanced_moves && me.max_hp - me.hp >= healing;
        if (healing > 0 && !is_low && !wastes_none) continue;

        state.next_use_at = perception.tick_after_seconds(0.5f);
        if (stack.item == perception.tuning.supplies.potion) return bit(Button::Potion);
        commands.emplace_back(UseSlot{me.index, slot});
        break;
    }
    return 0;
}

bool is_grave_at(const Scene& scene, Vec2 place) {
    return std::any_of(scene.graves.begin(), scene.graves.end(),
                       [place](const Grave& grave) { return grave.position == place; });
}

// Returns nothing if the bot must fight first.
std::optional<Buttons> dig(BotState& state, const Perception& perception, Vec2 place) {
    constexpr float kSafeDistance = 60.0f;
    const Player& me = perception.me;
    if (count_opponents_near(perception, me.position, kSafeDistance) > 0) return std::nullopt;
    if (point_at(state, perception, place)) state.held |= bit(Button::Interact);
    return 0;
}

// Uses, digs or smashes the goal's object. Returns nothing if the bot has not reached it.
std::optional<Buttons> use_goal_object(BotState& state, const Perception& perception) {
    constexpr float kReachFraction = 0.8f;
    // A used item box is ignored for this long, so that the bot does not farm it.
    constexpr float kBoxIgnoreSeconds = 90.0f;
    const auto [task, place, urgent] = state.goal;
    const bool smashes = task == Task::Smash;
    const float reach =
        smashes ? perception.tuning.shovel.reach : perception.tuning.interaction.reach;
    if ((task != Task::Use && !smashes) || perception.me.gathering()) return std::nullopt;
    if (perception.distance_to(place) > reach * kReachFraction ||
        !perception.has_line_of_sight(place))
        return std::nullopt;
    if (perception.scene.tick < state.next_use_at) return std::nullopt;
    if (!smashes && is_grave_at(perception.scene, place)) return dig(state, perception, place);
    if (!point_at(state, perception, place)) return 0;

    state.next_use_at = perception.tick_after_seconds(0.5f);
    state.next_plan_at = 0;
    for (const Chest& chest : perception.scene.chests) {
        if (chest.box && chest.position == place)
            ignore_place(state, place, perception.tick_after_seconds(kBoxIgnoreSeconds));
    }
    return bit(smashes ? Button::Shovel : Button::Interact);
}

bool has_shot_to_parry(const Perception& perception) {
    if (!perception.skill.uses_advanced_moves ||
        perk_amount(perception.scene, perception.rules, Perk::Parry) == 0)
        return false;
    return std::any_of(
        perception.scene.projectiles.begin(), perception.scene.projectiles.end(),
        [&](const Projectile& shot) {
            return !shot.owner && shot.age_ticks >= perception.skill.reaction_ticks &&
                   shot.velocity != Vec2{} &&
                   within(shot.position, perception.me.position, perception.tuning.shovel.reach);
        });
}

// A tap of the shovel knocks back an adjacent enemy and interrupts its attack.
bool should_melee(const Perception& perception, const Opponent& target) {
    if (perception.me.swing_ticks > 0) return false;
    if (perception.habit == Habit::NoVolley && count_gatherable_loot(perception) > 0 &&
        can_shoot(perception, target))
        return false;
    if (would_scoop_laid_gold(perception, perception.me.position) && can_shoot(perception, target))
        return false;
    if (endangers_barrel(perception, perception.tuning.shovel.reach) && has_any_rounds(perception))
        return false;
    if (has_shot_to_parry(perception)) return true;
    const bool prefers_melee = (perception.skill.uses_advanced_moves && !target.is_boss()) ||
                               !can_shoot(perception, target);
    return prefers_melee && target.distance < perception.tuning.shovel.reach;
}

Buttons fight(BotState& state, const Perception& perception, const Opponent& target) {
    if (should_melee(perception, target)) {
        const bool is_ready = aim_with_error(state, perception, target.position) &&
                              perception.scene.tick >= state.next_shot_at;
        if (!is_ready) return 0;
        state.next_shot_at = perception.scene.tick + perception.skill.click_ticks;
        return bit(Button::Shovel);
    }
    if (const std::optional<Buttons> thrown = throw_at(state, perception, target)) return *thrown;
    return shoot_at(state, perception, target);
}

// The expert interrupts a recall to catch the rest of it in a new pile.
bool would_rally(const BotState& state, const Perception& perception, const Opponent* target) {
    return perception.skill.uses_advanced_moves && target && !target->is_guarded() &&
           perception.me.swing_ticks == 0 && wants_volley(state, perception, target);
}

Buttons choose_action(BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kLookAhead = 60.0f;
    if (const std::optional<Buttons> used = use_goal_object(state, perception)) return *used;
    if (target) {
        point_at(state, perception, target->position);
    } else if (state.move != Vec2{}) {
        point_at(state, perception, perception.me.position + state.move * kLookAhead);
    }
    if (perception.me.recalling && !would_rally(state, perception, target) &&
        try_recall(state, perception, target))
        return 0;
    if (!perception.me.gathering() && target && target->is_guarded() &&
        try_recall(state, perception, target))
        return 0;
    if (try_volley(state, perception, target) || try_recall(state, perception, target)) return 0;
    return target ? fight(state, perception, *target) : reload_if_low(perception);
}

}  // namespace

const Opponent* choose_target(BotState& state, const Perception& perception) {
    const Opponent* best = nullptr;
    for (const Opponent& opponent : perception.opponents) {
        if (is_worth_attacking(opponent) &&
            (!best || target_rank(opponent, state) < target_rank(*best, state)))
            best = &opponent;
    }
    const Serial id = best ? best->id : 0;
    if (id != state.target) {
        // To see a first foe takes longer than to turn to the next.
        const std::int32_t delay = perception.skill.reaction_ticks / (state.target == 0 ? 1 : 2);
        state.next_shot_at = std::max(state.next_shot_at, perception.scene.tick + delay);
    }
    state.target = id;
    return best;
}

Buttons update_actions(BotState& state, const Perception& perception, const Opponent* target,
                       PathSearch& search, std::vector<Command>& commands) {
    constexpr float kStride = 12.0f;
    state.held = 0;
    sell_and_keep_gold(perception, commands);
    const Buttons supplies = use_supplies(state, perception, commands);
    if (const std::optional<Buttons> work = act_on_step(state, perception, commands))
        return supplies | *work;
    if (const std::optional<Buttons> swing = bat_coffin_to_gate(state, perception, search))
        return supplies | *swing;
    if (!target && would_raise_alarm(perception, perception.me.position,
                                     perception.tuning.player.run_noise + kStride))
        state.held |= bit(Button::Walk);
    return supplies | choose_action(state, perception, target);
}

}  // namespace gg::bot
