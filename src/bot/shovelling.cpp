#include "bot/shovelling.hpp"

#include "bot/aiming.hpp"
#include "bot/errands.hpp"
#include "bot/gunplay.hpp"
#include "sim/loot/taking.hpp"
#include "sim/loot/volley.hpp"

namespace gg::bot {
namespace {

constexpr std::int32_t kMinStacksToSwing = 3;

float volley_range(const Tuning& tuning) {
    return tuning.volley.speed * static_cast<float>(tuning.volley.ticks);
}

bool is_ammunition(const Outlook& seen, const Loot& loot) {
    const ItemKind& item = seen.rules.items[loot.stack.item];
    return !item.weapon && !item.goes_in_bag && !loot.remainder;
}

bool is_plate_of_boss(const Outlook& seen, const Loot& loot) {
    if (!seen.boss) return false;
    const std::optional<Armour>& armour = seen.rules.enemies[seen.boss->kind].armour;
    return armour && armour->item == loot.stack.item;
}

bool can_stake(const Outlook& seen) {
    return seen.me.coins >= seen.tuning.shovel.stake ||
           (seen.me.coins > 0 && !has_any_rounds(seen));
}

// Staked coins gain worth when they kill and use no ammunition, but the wind-up is slow.
bool chooses_to_stake(const Outlook& seen, const Foe& target) {
    constexpr float kTooClose = 40.0f;
    constexpr float kMaxStakeRange = 110.0f;
    constexpr std::int32_t kPlentyOfClips = 8;
    if (!can_stake(seen) || target.away > kMaxStakeRange) return false;
    if (!can_shoot(seen, target)) return true;
    if (!seen.knack.knows_tricks || !target.enemy || target.is_boss() || target.away < kTooClose)
        return false;
    return clips_of(seen) < kPlentyOfClips &&
           foes_round(seen, target.position, seen.tuning.volley.seek_reach) > 1;
}

bool should_gather(const Mind& mind, const Outlook& seen, const Foe* target) {
    constexpr std::int32_t kRoundTripTicks = 70;
    if (!target || target->away > volley_range(seen.tuning)) return false;
    // Against a guarded enemy, the bot must be free to use the lodestone when its last volley
    // lands.
    if (target->is_guarded() && seen.scene.tick - kRoundTripTicks < mind.gather_until) return false;
    const std::int32_t stacks = loot_at_hand(seen);
    const bool any_will_do = target->is_guarded() || !can_shoot(seen, *target);
    return stacks >= (any_will_do ? 1 : kMinStacksToSwing) || chooses_to_stake(seen, *target);
}

// Returns the nearest visible point on a wall within volley range.
std::optional<Vec2> wall_to_bat_at(const Outlook& seen) {
    constexpr int kDirections = 8;
    const Vec2 here = seen.me.position;
    std::optional<Vec2> nearest;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 ray_end =
            here + fanned({1.0f, 0.0f}, 360.0f, index, kDirections) * volley_range(seen.tuning);
        const std::optional<physics::RayHit> wall = seen.stage.terrain.walls.cast(here, ray_end);
        if (wall && (!nearest || seen.away(wall->point) < seen.away(*nearest)))
            nearest = wall->point;
    }
    return nearest;
}

std::optional<Vec2> volley_aim_point(const Outlook& seen, const Foe* target, bool bats_at_wall) {
    constexpr float kRangeFraction = 0.85f;
    if (bats_at_wall) return wall_to_bat_at(seen);
    const float range = volley_range(seen.tuning);
    if (!target || target->away > range * kRangeFraction) return std::nullopt;
    if (target->is_guarded()) {
        if (const std::optional<Vec2> wall = bank_shot(seen, *target, range)) return wall;
    }
    // Coins that glance off a guarded enemy land behind it, where the lodestone can pull them
    // through it.
    return meeting_place(seen, *target, seen.tuning.volley.speed);
}

struct RecallEstimate {
    std::int32_t wanted = 0;    // stacks that the bot can use
    std::int32_t hitting = 0;   // stacks that would pass through an opponent
    std::int32_t piercing = 0;  // stacks that would pass through a guarded opponent
    std::int32_t incoming = 0;  // stacks that are already being recalled
};

RecallEstimate estimate_recall(const Outlook& seen) {
    constexpr float kMinRecallDistance = 28.0f;
    RecallEstimate estimate;
    for (const Loot* const loot : seen.loot) {
        const float dist = seen.away(loot->position);
        if (dist > seen.tuning.lodestone.reach || dist < kMinRecallDistance) continue;
        if (seen.rules.items[loot->stack.item].weapon || loot->remainder || loot->offered_by)
            continue;
        if (loot->motion == LootMotion::Recalled) ++estimate.incoming;
        if (is_plate_of_boss(seen, *loot) || has_use_for(seen.me, loot->stack, seen.rules))
            ++estimate.wanted;

        const auto is_in_the_way = [&](const Foe& foe) {
            return foe.away < dist && entry_into({loot->position, seen.me.position}, foe.body);
        };
        const auto struck = std::find_if(seen.foes.begin(), seen.foes.end(), is_in_the_way);
        if (struck == seen.foes.end()) continue;
        ++estimate.hitting;
        if (struck->is_guarded()) ++estimate.piercing;
    }
    return estimate;
}

bool should_recall(const Outlook& seen, const Foe* target, const RecallEstimate& estimate) {
    constexpr std::int32_t kMinHits = 4;
    constexpr std::int32_t kMinWantedStacks = 8;
    constexpr float kSafeDistance = 60.0f;
    if (estimate.piercing > 0 || estimate.hitting >= kMinHits) return true;
    if (!target) return estimate.wanted > 0;
    const std::int32_t enough = can_shoot(seen, *target) ? kMinWantedStacks : 2;
    return target->away > kSafeDistance && estimate.wanted >= enough && loot_at_hand(seen) < 2;
}

}  // namespace

std::int32_t loot_at_hand(const Outlook& seen) {
    // A boss's own armour plate counts extra, because it does more damage to that boss.
    constexpr std::int32_t kPlateCountsAs = 2;
    const float reach = gather_reach(seen.scene, seen.rules);
    std::int32_t count = 0;
    for (const Loot* const loot : seen.loot) {
        if (!within(loot->position, seen.me.position, reach) || !is_ammunition(seen, *loot))
            continue;
        if (seen.in_line(loot->position))
            count += is_plate_of_boss(seen, *loot) ? kPlateCountsAs : 1;
        if (count >= kMinStacksToSwing) break;
    }
    return count;
}

bool work_volley(Mind& mind, const Outlook& seen, const Foe* target) {
    constexpr float kGatherSeconds = 0.25f;
    constexpr float kCarrySeconds = 2.5f;
    const Player& me = seen.me;
    if (seen.habit == Habit::NoVolley) return false;
    const bool bats_at_wall = seen.habit == Habit::WallBatter && !target && is_farming(seen);
    if (!me.gathering()) {
        if (me.swing_ticks > 0 || !(bats_at_wall || should_gather(mind, seen, target)))
            return false;
        mind.gather_until = seen.in_seconds(kGatherSeconds);
        mind.carry_until = seen.in_seconds(kCarrySeconds);
    }

    const std::optional<Vec2> aim_point = volley_aim_point(seen, target, bats_at_wall);
    const bool is_aimed = aim_point && take_aim(mind, seen, *aim_point);
    if (!aim_point && target) take_aim(mind, seen, target->position);
    const bool has_pile = pile_size(seen.scene, me.index) > 0;
    const bool is_ready = has_pile ? seen.scene.tick >= mind.gather_until
                                   : me.wind_up_ticks >= seen.tuning.shovel.wind_up_ticks;
    // With no pile and no target, release the shovel before the swing would stake coins.
    const bool is_pointless = !aim_point && !has_pile && !is_ready;
    const bool releases = me.gathering() && ((is_aimed && is_ready) || is_pointless ||
                                             seen.scene.tick >= mind.carry_until);
    if (!releases) mind.held |= bit(Button::Shovel);
    return true;
}

bool work_recall(Mind& mind, const Outlook& seen, const Foe* target) {
    constexpr float kMinChargeFraction = 0.45f;
    const Player& me = seen.me;
    if (me.gathering() || boss_is_hurt_by_litter(seen)) return false;
    if (!me.recalling) {
        const auto full = static_cast<float>(seen.tuning.lodestone.charge_ticks);
        if (seen.scene.tick < mind.next_recall_at ||
            me.lodestone_charge < full * kMinChargeFraction)
            return false;
    }

    const RecallEstimate estimate = estimate_recall(seen);
    if (me.recalling ? estimate.incoming == 0 : !should_recall(seen, target, estimate))
        return false;
    mind.held |= bit(Button::Recall);
    mind.next_recall_at = seen.in_seconds(seen.knack.knows_tricks ? 0.7f : 3.0f);
    return true;
}

}  // namespace gg::bot
