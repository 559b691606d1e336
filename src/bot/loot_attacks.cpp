#include "bot/loot_attacks.hpp"

#include "bot/aiming.hpp"
#include "bot/goals.hpp"
#include "bot/shooting.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/loot/volley.hpp"

namespace gg::bot {
namespace {

constexpr std::int32_t kMinStacksToSwing = 3;

float volley_range(const Tuning& tuning) {
    return tuning.volley.speed * static_cast<float>(tuning.volley.ticks);
}

bool is_ammunition(const Perception& perception, const Loot& loot) {
    const ItemKind& item = perception.rules.items[loot.stack.item];
    return !item.weapon && !item.goes_in_bag && !loot.persistent_pickup;
}

bool is_plate_of_boss(const Perception& perception, const Loot& loot) {
    if (!perception.boss) return false;
    const std::optional<Armour>& armour = perception.rules.enemies[perception.boss->kind].armour;
    return armour && armour->item == loot.stack.item;
}

bool can_stake(const Perception& perception) {
    return perception.me.coins >= perception.tuning.shovel.stake ||
           (perception.me.coins > 0 && !has_any_rounds(perception));
}

// Staked coins gain worth when they kill and use no ammunition, but the wind-up is slow.
bool chooses_to_stake(const Perception& perception, const Opponent& target) {
    constexpr float kTooClose = 40.0f;
    constexpr float kMaxStakeRange = 110.0f;
    constexpr std::int32_t kPlentyOfClips = 8;
    if (!can_stake(perception) || target.distance > kMaxStakeRange) return false;
    if (!can_shoot(perception, target)) return true;
    if (!perception.skill.uses_advanced_moves || !target.enemy || target.is_boss() ||
        target.distance < kTooClose)
        return false;
    return clip_count(perception) < kPlentyOfClips &&
           count_opponents_near(perception, target.position, perception.tuning.volley.seek_reach) >
               1;
}

bool should_gather(const BotState& state, const Perception& perception, const Opponent* target) {
    constexpr std::int32_t kRoundTripTicks = 70;
    if (!target || target->distance > volley_range(perception.tuning)) return false;
    // Against a guarded enemy, the bot must be free to use the lodestone when its last volley
    // lands.
    if (target->is_guarded() && perception.scene.tick - kRoundTripTicks < state.gather_until)
        return false;
    const std::int32_t stacks = count_gatherable_loot(perception);
    const bool any_will_do = target->is_guarded() || !can_shoot(perception, *target);
    return stacks >= (any_will_do ? 1 : kMinStacksToSwing) || chooses_to_stake(perception, *target);
}

// Returns the nearest visible point on a wall within volley range.
std::optional<Vec2> wall_to_bat_at(const Perception& perception) {
    constexpr int kDirections = 8;
    const Vec2 here = perception.me.position;
    std::optional<Vec2> nearest;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 ray_end = here + fan_direction({1.0f, 0.0f}, 360.0f, index, kDirections) *
                                        volley_range(perception.tuning);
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
    const float range = volley_range(perception.tuning);
    if (!target || target->distance > range * kRangeFraction) return std::nullopt;
    if (target->is_guarded()) {
        if (const std::optional<Vec2> wall = find_bank_shot(perception, *target, range))
            return wall;
    }
    // Coins that glance off a guarded enemy land behind it, where the lodestone can pull them
    // through it.
    return predict_intercept(perception, *target, perception.tuning.volley.speed);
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
    for (const Loot* const loot : perception.loot) {
        const float dist = perception.distance_to(loot->position);
        if (dist > perception.tuning.lodestone.reach || dist < kMinRecallDistance) continue;
        if (perception.rules.items[loot->stack.item].weapon || loot->persistent_pickup ||
            loot->offered_by)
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
    constexpr std::int32_t kMinWantedStacks = 8;
    constexpr float kSafeDistance = 60.0f;
    if (estimate.piercing > 0 || estimate.hitting >= kMinHits) return true;
    if (!target) return estimate.wanted > 0;
    const std::int32_t enough = can_shoot(perception, *target) ? kMinWantedStacks : 2;
    return target->distance > kSafeDistance && estimate.wanted >= enough &&
           count_gatherable_loot(perception) < 2;
}

}  // namespace

std::int32_t count_gatherable_loot(const Perception& perception) {
    // A boss's own armour plate counts extra, because it does more damage to that boss.
    constexpr std::int32_t kPlateCountsAs = 2;
    const float reach = gather_reach(perception.scene, perception.rules);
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

bool try_volley(BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kGatherSeconds = 0.25f;
    constexpr float kCarrySeconds = 2.5f;
    const Player& me = perception.me;
    if (perception.habit == Habit::NoVolley) return false;
    const bool bats_at_wall =
        perception.habit == Habit::WallBatter && !target && is_farming(perception);
    if (!me.gathering()) {
        if (me.swing_ticks > 0 || !(bats_at_wall || should_gather(state, perception, target)))
            return false;
        state.gather_until = perception.tick_after_seconds(kGatherSeconds);
        state.carry_until = perception.tick_after_seconds(kCarrySeconds);
    }

    const std::optional<Vec2> aim_point = volley_aim_point(perception, target, bats_at_wall);
    const bool is_aimed = aim_point && aim_with_error(state, perception, *aim_point);
    if (!aim_point && target) aim_with_error(state, perception, target->position);
    const bool has_pile = pile_size(perception.scene, me.index) > 0;
    const bool is_ready = has_pile ? perception.scene.tick >= state.gather_until
                                   : me.wind_up_ticks >= perception.tuning.shovel.wind_up_ticks;
    // With no pile and no target, release the shovel before the swing would stake coins.
    const bool is_pointless = !aim_point && !has_pile && !is_ready;
    const bool releases = me.gathering() && ((is_aimed && is_ready) || is_pointless ||
                                             perception.scene.tick >= state.carry_until);
    if (!releases) state.held |= bit(Button::Shovel);
    return true;
}

bool try_recall(BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kMinChargeFraction = 0.45f;
    const Player& me = perception.me;
    if (me.gathering() || boss_is_hurt_by_loose_loot(perception)) return false;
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
