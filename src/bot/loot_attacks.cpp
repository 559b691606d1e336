#include "bot/loot_attacks.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/aiming.hpp"
#include "bot/arena_tactics.hpp"
#include "bot/boss_tactics.hpp"
#include "bot/goals.hpp"
#include "bot/jobs.hpp"
#include "bot/shooting.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/volley_flight.hpp"

namespace gg::bot {
namespace {

constexpr std::int32_t kMinStacksToSwing = 3;

bool is_ammunition(const Perception& perception, const Loot& loot) {
    const ItemKind& item = perception.rules.items[loot.stack.item];
    return !item.weapon && !item.goes_in_bag && !loot.persistent_pickup;
}

bool is_plate_of_boss(const Perception& perception, const Loot& loot) {
    if (!perception.boss) return false;
    const std::optional<Armour>& armour = perception.rules.enemies[perception.boss->kind].armour;
    return armour && armour->item == loot.stack.item;
}

bool draws_on_wallet(const Perception& perception) {
    return perception.habit != Habit::NoStake && perception.me.coins > 0;
}

// Returns the size of pile that the bot thinks will kill the opponents round the target.
std::int32_t wanted_pieces(const Perception& perception, const Opponent& target) {
    // Most of a volley misses, so a piece does only this much damage on average.
    constexpr std::int32_t kDamagePerPiece = 5;
    constexpr float kGroupRadius = 110.0f;
    const Tuning& tuning = perception.tuning;
    if (perception.habit == Habit::AllIn) return tuning.shovel.stake;
    if (!target.enemy) return pieces_against_rival(perception, target);
    // A guard stops the volley, so the pieces need only land where some can be pulled through it.
    if (target.is_guarded()) return target.is_boss() ? tuning.wave.pieces : tuning.fan.pieces;
    if (volley_timing(perception, &target) == VolleyTiming::Strike) return tuning.wave.pieces;

    std::int64_t hp = 0;
    for (const Opponent& opponent : perception.opponents) {
        if (opponent.enemy && within(opponent.position, target.position, kGroupRadius))
            hp += opponent.enemy->hp;
    }
    const std::int32_t most =
        perception.skill.uses_advanced_moves ? tuning.shovel.stake : tuning.shock.pieces;
    return static_cast<std::int32_t>(std::min<std::int64_t>(
        std::max<std::int64_t>(hp / kDamagePerPiece, tuning.fan.pieces), most));
}

// A gun is better against a lone enemy that is weak or far away.
bool chooses_to_stake(const Perception& perception, const Opponent& target) {
    constexpr float kTooClose = 36.0f;
    constexpr std::int32_t kWeakHp = 100;
    if (!draws_on_wallet(perception)) return false;
    if (!can_shoot(perception, target) || perception.habit == Habit::AllIn) return true;
    if (!target.enemy) return stakes_against_rival(perception, target);
    if (target.distance < kTooClose) return false;
    return target.enemy->hp > kWeakHp ||
           count_opponents_near(perception, target.position, perception.tuning.volley.seek_reach) >
               1;
}

// A hit would spill the pile, so the bot swings early at an enemy that is about to strike.
bool is_pressed(const Perception& perception, const Opponent& target) {
    constexpr float kCloseDistance = 30.0f;
    const float radius = target.kind ? target.kind->radius : 0.0f;
    return perception.habit != Habit::AllIn && target.distance < kCloseDistance + radius;
}

// Returns the nearest visible point on a wall within volley range.
std::optional<Vec2> wall_to_bat_at(const Perception& perception) {
    constexpr int kDirections = 8;
    const Vec2 here = perception.me.position;
    std::optional<Vec2> nearest;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 ray_end = here + fan_direction({1.0f, 0.0f}, 360.0f, index, kDirections) *
                                        volley_range(perception);
        const std::optional<physics::RayHit> wall =
            perception.context.terrain.walls.raycast(here, ray_end);
        if (wall &&
            (!nearest || perception.distance_to(wall->point) < perception.distance_to(*nearest)))
            nearest = wall->point;
    }
    return nearest;
}

std::optional<Vec2> volley_aim_point(const Perception& perception, const Opponent* target,
                                     bool bats_at_wall) {
    constexpr float kRangeFraction = 0.85f;
    if (bats_at_wall) return wall_to_bat_at(perception);
    const float range = volley_range(perception);
    if (!target || target->distance > range * kRangeFraction) return std::nullopt;
    if (target->is_guarded()) {
        if (const std::optional<Vec2> wall = find_bank_shot(perception, *target, range))
            return wall;
    }
    // Coins that glance off a guarded enemy land behind it, where the lodestone can pull them
    // through it.
    return predict_intercept(perception, *target, perception.tuning.volley.speed);
}

// Returns true if only loot will do against the target, whatever else it disturbs.
bool needs_loot_against(const Perception& perception, const Opponent* target) {
    return target && (target->is_guarded() || target->is_boss() || !has_any_rounds(perception));
}

// The lodestone would take the gold off a plate, or drag loot through a sleeper or through a barrel
// that a plate needs.
bool is_recall_harmful(const Perception& perception) {
    const float reach = perception.tuning.lodestone.reach;
    if (is_gold_needed_as_bait(perception)) return true;
    if (would_raise_alarm(perception, perception.me.position, reach)) return true;
    const auto is_guarded = std::mem_fn(&Opponent::is_guarded);
    if (!perception.is_adventure || perception.boss ||
        std::any_of(perception.opponents.begin(), perception.opponents.end(), is_guarded))
        return false;
    return is_near_laid_gold(perception, perception.me.position, reach) ||
           endangers_barrel(perception, reach);
}

struct RecallEstimate {
    std::int32_t wanted = 0;    // stacks that the bot can use
    std::int32_t hitting = 0;   // stacks that would pass through an opponent
    std::int32_t piercing = 0;  // stacks that would pass through a guarded opponent
    std::int32_t incoming = 0;  // stacks that are already being recalled
};

RecallEstimate estimate_recall(const Perception& perception) {
    constexpr float kMinRecallDistance = 28.0f;
    RecallEstimate estimate;
    // The HUD points to a thrown grave good, wherever it is.
    for_each_loose_good(perception.scene, perception.rules, [&](const Loot& good) {
        if (good.thrown_by != perception.me.index || good.on_shovel() ||
            perception.is_on_screen(good.position) || !free_good_slot(perception.me))
            return;
        ++estimate.wanted;
        if (good.motion == LootMotion::Recalled) ++estimate.incoming;
    });
    for (const Loot* const loot : perception.loot) {
        const float dist = perception.distance_to(loot->position);
        const bool is_in_reach =
            dist <= perception.tuning.lodestone.reach || loot->thrown_by == perception.me.index;
        if (!is_in_reach || dist < kMinRecallDistance || loot->locked_ticks > 0) continue;
        if (perception.rules.items[loot->stack.item].weapon || loot->persistent_pickup ||
            loot->offered_by ||
            (loot->placed_by_level && perception.rules.items[loot->stack.item].is_key))
            continue;
        if (loot->motion == LootMotion::Recalled) ++estimate.incoming;
        if (is_plate_of_boss(perception, *loot) ||
            can_pick_up(perception.me, loot->stack, perception.rules))
            ++estimate.wanted;

        const auto is_in_the_way = [&](const Opponent& opponent) {
            return opponent.distance < dist &&
                   intersect_box({loot->position, perception.me.position}, opponent.body);
        };
        const auto struck =
            std::find_if(perception.opponents.begin(), perception.opponents.end(), is_in_the_way);
        if (struck == perception.opponents.end()) continue;
        ++estimate.hitting;
        if (struck->is_guarded()) ++estimate.piercing;
    }
    return estimate;
}

bool should_recall(const Perception& perception, const Opponent* target,
                   const RecallEstimate& estimate) {
    constexpr std::int32_t kMinHits = 4;
    constexpr std::int32_t kManyStacks = 30;
    constexpr std::int32_t kMinWantedStacks = 8;
    constexpr float kSafeDistance = 60.0f;
    if (estimate.piercing > 0 || estimate.hitting >= kMinHits || estimate.wanted >= kManyStacks)
        return true;
    if (!target) return estimate.wanted > 0;
    const std::int32_t enough = can_shoot(perception, *target) ? kMinWantedStacks : 2;
    return target->distance > kSafeDistance && estimate.wanted >= enough &&
           count_gatherable_loot(perception) < 2;
}

// Works the lodestone during the wind-up, so that the last volley is caught in the next pile.
bool catch_in_pile(BotState& state, const Perception& perception) {
    constexpr std::int32_t kMinStacks = 4;
    const Player& me = perception.me;
    if (!perception.skill.uses_advanced_moves || boss_is_hurt_by_loose_loot(perception) ||
        is_recall_harmful(perception))
        return false;
    const RecallEstimate estimate = estimate_recall(perception);
    const auto min_charge = static_cast<float>(2 * perception.tuning.lodestone.start_cost_ticks);
    const bool recalls = me.recalling
                             ? estimate.incoming > 0
                             : estimate.wanted >= kMinStacks && me.lodestone_charge > min_charge;
    if (recalls) state.held |= bit(Button::Recall);
    return recalls;
}

bool is_pile_ready(const BotState& state, const Perception& perception, const Opponent* target,
                   bool is_catching) {
    const Player& me = perception.me;
    if (me.pile.pieces == 0 || perception.scene.tick < state.gather_until) return false;
    const VolleyTiming timing = volley_timing(perception, target);
    if (timing == VolleyTiming::Prepare) return false;
    if (timing == VolleyTiming::Hurry || timing == VolleyTiming::Wait) return true;
    if (!target || (timing == VolleyTiming::Free && is_pressed(perception, *target))) return true;
    const bool can_grow = me.coins > 0 || is_catching;
    return !can_grow || me.pile.pieces >= wanted_pieces(perception, *target);
}

}  // namespace

std::int32_t count_gatherable_loot(const Perception& perception) {
    // A boss's own armour plate counts extra, because it does more damage to that boss.
    constexpr std::int32_t kPlateCountsAs = 2;
    const float reach = gather_reach(perception.scene, perception.rules, perception.me);
    std::int32_t count = 0;
    for (const Loot* const loot : perception.loot) {
        if (!within(loot->position, perception.me.position, reach) ||
            !is_ammunition(perception, *loot))
            continue;
        if (perception.has_line_of_sight(loot->position))
            count += is_plate_of_boss(perception, *loot) ? kPlateCountsAs : 1;
        if (count >= kMinStacksToSwing) break;
    }
    return count;
}

bool wants_volley(const BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kInTheWay = 75.0f;
    constexpr std::int32_t kRoundTripTicks = 70;
    constexpr float kHeadStart = 40.0f;  // the wind-up begins before the target is in range
    if (perception.habit == Habit::NoVolley) return false;
    const VolleyTiming timing = volley_timing(perception, target);
    if (timing == VolleyTiming::Wait) return false;
    if (timing == VolleyTiming::Prepare || timing == VolleyTiming::Strike)
        return draws_on_wallet(perception) || count_gatherable_loot(perception) > 0;
    const float head_start = draws_on_wallet(perception) ? kHeadStart : -kHeadStart;
    if (!target || target->distance > volley_range(perception) + head_start) return false;
    // Gold that is thrown on the way to the gate would be left behind.
    const bool is_passing = state.goal.task == Task::Leave || state.goal.task == Task::Bat;
    if (is_passing && target->distance > kInTheWay) return false;
    if ((would_scoop_laid_gold(perception, perception.me.position) ||
         endangers_barrel(perception, volley_range(perception) + kHeadStart)) &&
        !needs_loot_against(perception, target))
        return false;
    // Against a guarded enemy, the bot must be free to use the lodestone when its last volley
    // lands.
    if (target->is_guarded() && perception.scene.tick - kRoundTripTicks < state.gather_until)
        return false;
    const std::int32_t stacks = count_gatherable_loot(perception);
    const bool any_will_do = target->is_guarded() || !can_shoot(perception, *target);
    return stacks >= (any_will_do ? 1 : kMinStacksToSwing) || chooses_to_stake(perception, *target);
}

bool try_volley(BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kGatherSeconds = 0.25f;
    constexpr float kCarrySeconds = 4.0f;
    const Player& me = perception.me;
    if (perception.habit == Habit::NoVolley) return false;
    const bool bats_at_wall =
        perception.habit == Habit::WallBatter && !target && is_farming(perception);
    if (!me.gathering()) {
        if (me.swing_ticks > 0 || !(bats_at_wall || wants_volley(state, perception, target)))
            return false;
        state.gather_until = perception.tick_after_seconds(kGatherSeconds);
        state.carry_until = perception.tick_after_seconds(kCarrySeconds);
    }

    if (volley_timing(perception, target) == VolleyTiming::Prepare)
        state.carry_until = perception.tick_after_seconds(kCarrySeconds);

    const std::optional<Vec2> aim_point = volley_aim_point(perception, target, bats_at_wall);
    const bool is_aimed = aim_point && aim_with_error(state, perception, *aim_point);
    if (!aim_point && target) aim_with_error(state, perception, target->position);
    const bool is_catching = me.gathering() && catch_in_pile(state, perception);
    const bool is_ready = is_pile_ready(state, perception, target, is_catching);
    const bool is_about_to_draw =
        me.wind_up_ticks + perception.skill.think_ticks >= perception.tuning.shovel.wind_up_ticks;
    const bool is_pointless = !target && !bats_at_wall && me.pile.pieces == 0;
    const bool releases =
        me.gathering() && ((is_aimed && is_ready) || is_pointless ||
                           (perception.habit == Habit::NoStake && is_about_to_draw) ||
                           perception.scene.tick >= state.carry_until);
    if (!releases) state.held |= bit(Button::Shovel);
    return true;
}

bool try_recall(BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kMinChargeFraction = 0.45f;
    const Player& me = perception.me;
    if (me.gathering() || boss_is_hurt_by_loose_loot(perception) || is_recall_harmful(perception))
        return false;
    if (!me.recalling) {
        const auto full = static_cast<float>(perception.tuning.lodestone.charge_ticks);
        if (perception.scene.tick < state.next_recall_at ||
            me.lodestone_charge < full * kMinChargeFraction)
            return false;
    }

    const RecallEstimate estimate = estimate_recall(perception);
    if (me.recalling ? estimate.incoming == 0 : !should_recall(perception, target, estimate))
        return false;
    state.held |= bit(Button::Recall);
    state.next_recall_at =
        perception.tick_after_seconds(perception.skill.uses_advanced_moves ? 0.7f : 3.0f);
    return true;
}

}  // namespace gg::bot
