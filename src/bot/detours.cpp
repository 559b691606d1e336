#include "bot/detours.hpp"

#include "bot/errands.hpp"
#include "bot/shopping.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/taking.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// What each thing is worth to her, as the distance that she would walk for it.
constexpr float kWalkForCoin = 110.0f;
constexpr float kWalkForSupplies = 150.0f;
constexpr float kWalkForNeed = 240.0f;
constexpr float kWalkForCrate = 100.0f;
constexpr float kWalkForUrn = 90.0f;

float walk_for_loot(const Outlook& seen, const Loot& loot, bool is_short_of_clips) {
    const ItemKind& item = seen.rules.items[loot.stack.item];
    if (item.weapon) return wants_gun(seen, loot.stack.item) ? kWalkForNeed : 0.0f;
    if (seen.boss) {
        const std::optional<Armour>& armour = seen.rules.enemies[seen.boss->kind].armour;
        const bool is_plate = armour && armour->item == loot.stack.item;
        if (is_plate && seen.habit != Habit::NoVolley) return kWalkForSupplies;
        if (item.treasure) return 0.0f;
    }
    if (loot.put_down || !has_use_for(seen.me, loot.stack, seen.rules)) return 0.0f;
    if (item.treasure)
        return gold_value(item) * loot.stack.data.worth > 1 ? kWalkForSupplies : kWalkForCoin;

    const bool is_needed = healing_of(item) > 0 || loot.offered_by ||
                           (loot.stack.item == seen.tuning.supplies.clip && is_short_of_clips);
    return is_needed ? kWalkForNeed : kWalkForSupplies;
}

// Keeps the best of the errands that it is offered.
struct Shortlist {
    const Mind& mind;
    const Outlook& seen;
    Vec2 centre;
    float leash;
    float keenness;  // the share of the usual walk that she will take just now
    std::optional<Errand> best{};
    float least_share = 1.0f;

    void offer(Task task, Vec2 place, float walk) {
        constexpr float kTooHot = 40.0f;
        if (!within(place, seen.me.position, walk * keenness * least_share) || walk <= 0.0f) return;
        if (!within(place, centre, leash) || !seen.shows(place) || is_shunned(mind, seen, place))
            return;
        if (foes_round(seen, place, kTooHot) > 0) return;
        // A straight walk, since on a roundabout one she would lose sight of it and turn back.
        const Vec2 stop =
            seen.me.position + shortened(place - seen.me.position, seen.tuning.taking.reach / 2);
        if (!seen.in_line(place) || !can_walk_straight(seen.stage, seen.me.position, stop)) return;
        best = {task, place};
        least_share = seen.away(place) / (walk * keenness);
    }
};

}  // namespace

std::optional<Errand> choose_detour(const Mind& mind, const Outlook& seen, Vec2 centre,
                                    float leash) {
    constexpr float kInAFight = 110.0f;
    constexpr std::int32_t kFewClips = 3;
    const bool is_fighting = !seen.boss && foes_round(seen, seen.me.position, kInAFight) > 0;
    // With the quota unmet and no chest left, every coin counts.
    const bool is_scrounging = mind.errand.task == Task::Roam && !seen.scene.gate_opened_at;
    Shortlist list{mind, seen, centre, leash, is_scrounging ? 2.0f : 1.0f};
    if (is_fighting) list.keenness = 0.5f;

    const bool is_short_of_clips = clips_of(seen) < kFewClips;
    for (const Loot* const loot : seen.loot) {
        const bool is_gun = seen.rules.items[loot->stack.item].weapon.has_value();
        if (!is_gun && seen.me.gathering() && !seen.boss) continue;
        list.offer(is_gun ? Task::Use : Task::Fetch, loot->position,
                   walk_for_loot(seen, *loot, is_short_of_clips));
    }
    for (const CratePoint& point : seen.scene.crate_points) {
        if (point.crate && !point.underfoot && seen.me.powerup.count == 0)
            list.offer(Task::Fetch, point.position,
                       seen.scene.terms.rivalry ? kWalkForNeed : kWalkForCrate);
    }
    for (const Breakable& urn : seen.scene.breakables) {
        if (!is_fighting && !seen.boss) list.offer(Task::Smash, urn.position, kWalkForUrn);
    }
    return list.best;
}

}  // namespace gg::bot
