#include "bot/boss_tactics.hpp"

#include "bot/goals.hpp"
#include "bot/routes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/bosses/scales.hpp"
#include "sim/loot/gold.hpp"
#include "sim/players/coop.hpp"

namespace gg::bot {
namespace {

// Keeps the nearest of the places passed to consider() that the bot can walk to.
struct NearestGoal {
    const BotState& state;
    const Perception& perception;
    std::optional<Goal> best{};

    void consider(Task task, Vec2 place) {
        if (best && perception.distance_to(best->place) <= perception.distance_to(place)) return;
        if (!is_ignored(state, perception, place) && has_path_to(perception, place))
            best = {task, place, true};
    }
};

// The bot leaves a dish to a teammate who is nearer to it.
std::optional<Goal> choose_dish_goal(const BotState& state, const Perception& perception) {
    const Scene& scene = perception.scene;
    const std::int64_t gold = gold_to_spend(scene, perception.me) + perception.me.pile.gold;
    NearestGoal nearest{state, perception};
    bool is_short = false;
    for (const Plate& plate : scene.plates) {
        const Vec2 place = centre_of(plate.area);
        if (plate.missing_gold() == 0) continue;
        if (plate.missing_gold() > gold) {
            is_short = true;
        } else if (leader_of(perception).index == perception.me.index ||
                   nearest_player(scene, place) == &perception.me) {
            nearest.consider(Task::Use, place);
        }
    }
    if (nearest.best || !is_short) return nearest.best;

    for (const Loot* const loot : perception.loot) {
        if (gold_value(loot->stack, perception.rules) > 0 && !loot->dropped_by_player)
            nearest.consider(Task::Fetch, loot->position);
    }
    if (nearest.best) return nearest.best;
    for (const Chest& chest : scene.chests) {
        if (chest.state == ChestState::Closed) nearest.consider(Task::Use, chest.position);
    }
    return nearest.best;
}

bool has_bait(const Perception& perception, const Gorging& gorging) {
    // The pieces are rarely all in one heap.
    constexpr std::int64_t kSpareFactor = 2;
    const auto pieces = std::count_if(
        perception.loot.begin(), perception.loot.end(),
        [&](const Loot* loot) { return perception.rules.items[loot->stack.item].treasure; });
    return pieces >= kSpareFactor * gorging.min_pieces;
}

}  // namespace

std::optional<Goal> choose_boss_goal(const BotState& state, const Perception& perception) {
    constexpr std::int32_t kGeyserTicks = 4 * kTicksPerSecond;
    const Enemy* const boss = perception.boss;
    if (!boss) {
        for (const Corpse& corpse : perception.scene.corpses) {
            if (corpse.age_ticks < kGeyserTicks && has_path_to(perception, corpse.position))
                return Goal{Task::Roam, corpse.position};
        }
        return std::nullopt;
    }
    if (boss->state == EnemyState::Entering) return Goal{Task::Wait, perception.me.position};
    // An opening is worth more than any chest or detour, if there is something to throw.
    const bool is_armed = perception.me.coins > 0 || perception.me.pile.pieces > 0;
    if (is_armed && (boss->guard_is_down || boss->landing))
        return Goal{Task::Roam, boss->landing.value_or(boss->position)};
    if (!perception.rules.enemies[boss->kind].scales) return std::nullopt;
    return choose_dish_goal(state, perception);
}

VolleyTiming volley_timing(const Perception& perception, const Opponent* target) {
    constexpr std::int32_t kFlightTicks = 40;
    if (!perception.boss) return VolleyTiming::Free;
    const Enemy& boss = *perception.boss;
    const EnemyKind& kind = perception.rules.enemies[boss.kind];
    const bool is_target = target && target->enemy == &boss;
    if (boss.guard_is_down) {
        if (!is_target) return VolleyTiming::Free;
        return boss.rest_ticks - boss.state_ticks < kFlightTicks ? VolleyTiming::Hurry
                                                                 : VolleyTiming::Strike;
    }
    const std::vector<Plate>& plates = perception.scene.plates;
    if (kind.scales && std::any_of(plates.begin(), plates.end(), is_dish))
        return !target || is_target ? VolleyTiming::Wait : VolleyTiming::Free;
    if (!kind.gorging) return VolleyTiming::Free;
    // The pile is kept while the boss dives out of sight.
    if (!is_target) return boss.landing ? VolleyTiming::Prepare : VolleyTiming::Free;
    if (seeks_gold(attack_of(boss, kind))) return VolleyTiming::Prepare;
    // Gold that flies back to its thrower cannot be left as bait.
    const bool can_bait = perception.me.character.tool.flight != VolleyStyle::Boomerang;
    return can_bait && !has_bait(perception, *kind.gorging) ? VolleyTiming::Hurry
                                                            : VolleyTiming::Wait;
}

bool is_gold_needed_as_bait(const Perception& perception) {
    // A bot with less than this needs its gold back for the next pile.
    constexpr std::int32_t kMinWallet = 900;
    if (!perception.boss || !perception.rules.enemies[perception.boss->kind].gorging) return false;
    const Enemy& boss = *perception.boss;
    return perception.me.coins >= kMinWallet ||
           (!boss.guard_is_down &&
            seeks_gold(attack_of(boss, perception.rules.enemies[boss.kind])));
}

}  // namespace gg::bot
