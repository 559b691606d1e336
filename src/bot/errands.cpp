#include "bot/errands.hpp"

#include "bot/detours.hpp"
#include "bot/routes.hpp"
#include "bot/shopping.hpp"
#include "content/limits.hpp"
#include "sim/combat/targets.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

constexpr float kSamePlaceRadius = 12.0f;
constexpr float kMainGoalSeconds = 60.0f;

// Returns the position of the gate that the HUD's arrow points to.
std::optional<Vec2> nearest_exit(const Outlook& seen) {
    std::optional<Vec2> nearest;
    for (const Exit& exit : seen.scene.exits) {
        const Vec2 place = standing_room(seen.stage, exit.position);
        if ((!nearest || seen.away(place) < seen.away(*nearest)) && can_get_to(seen, place))
            nearest = place;
    }
    return nearest;
}

bool is_dawn_close(const Outlook& seen) {
    // The estimate is generous, because the path is rarely straight and has enemies on it.
    constexpr float kTicksPerPixel = 2.0f;
    constexpr float kSpareTicks = 20.0f * kTicksPerSecond;
    const std::optional<std::int32_t> remaining = ticks_to_dawn(seen.scene);
    if (!remaining || seen.scene.exits.empty()) return false;
    const float needed =
        seen.away(seen.scene.exits.front().position) * kTicksPerPixel + kSpareTicks;
    return static_cast<float>(*remaining) < needed;
}

// Once the gate is open, returns true if the bot should leave instead of risking another chest.
bool should_retreat(const Outlook& seen) {
    constexpr float kCautionPerChest = 0.04f;
    const auto extra_chests = static_cast<float>(seen.scene.chests_beyond_quota);
    return vigour_of(seen) < seen.knack.caution + extra_chests * kCautionPerChest;
}

// Returns the positions of everything that looks like a closed chest: those on screen, the one that
// the bot is already heading for, and the nearest one, which the HUD points to.
std::vector<Vec2> known_chests(const Mind& mind, const Outlook& seen) {
    const Scene& scene = seen.scene;
    const auto is_known = [&](Vec2 place) {
        return seen.shows(place) || place == mind.quest.place;
    };
    const auto is_available = [&](Vec2 place) {
        return !is_shunned(mind, seen, place) && can_get_to(seen, place);
    };
    std::vector<Vec2> places;
    std::optional<Vec2> nearest;
    for (const Chest& chest : scene.chests) {
        const bool is_spent = chest.refill && scene.gate_opened_at;
        if (chest.state != ChestState::Closed || is_spent || !is_available(chest.position))
            continue;
        if (is_known(chest.position)) places.push_back(chest.position);
        if (!chest.box && (!nearest || seen.away(chest.position) < seen.away(*nearest)))
            nearest = chest.position;
    }
    if (nearest) places.push_back(*nearest);
    for (const Enemy& enemy : scene.enemies) {
        if (is_disguised(enemy, seen.rules) && is_known(enemy.position) &&
            is_available(enemy.position))
            places.push_back(enemy.position);
    }
    return places;
}

// The bot keeps its chosen chest unless it passes close to another.
std::optional<Errand> choose_chest_goal(Mind& mind, const Outlook& seen) {
    constexpr float kSwitchDistance = 70.0f;
    std::optional<Vec2> nearest;
    bool main_goal_valid = false;
    for (const Vec2 place : known_chests(mind, seen)) {
        main_goal_valid = main_goal_valid || place == mind.quest.place;
        if (!nearest || seen.away(place) < seen.away(*nearest)) nearest = place;
    }
    if (!nearest) return std::nullopt;

    if (main_goal_valid && seen.scene.tick >= mind.quest.until) {
        shun(mind, mind.quest.place, seen.in_seconds(kMainGoalSeconds / 2));
        main_goal_valid = false;
    }
    const bool passes_another = *nearest != mind.quest.place &&
                                seen.away(*nearest) < kSwitchDistance && seen.in_line(*nearest);
    if (!main_goal_valid || passes_another)
        mind.quest = {*nearest, seen.in_seconds(kMainGoalSeconds)};
    return Errand{Task::Use, mind.quest.place};
}

Vec2 random_reachable_place(Mind& mind, const Outlook& seen, const Box& area) {
    constexpr int kTries = 8;
    for (int tried = 0; tried < kTries; ++tried) {
        const float x = roll_between(mind.dice, area.min.x, area.max.x);
        const float y = roll_between(mind.dice, area.min.y, area.max.y);
        const Vec2 place = clamped({x, y}, seen.stage.level.bounds);
        if (seen.stage.terrain.node_at(place) && can_get_to(seen, place)) return place;
    }
    return seen.me.position;
}

// Heads for an opponent, or else for a random position, where there may be unseen urns, sleeping
// enemies and coins.
Errand roam(Mind& mind, const Outlook& seen) {
    constexpr float kRoamSeconds = 15.0f;
    constexpr float kArrivalRadius = 32.0f;
    if (seen.boss) return {Task::Roam, seen.boss->position};
    for (const Foe& foe : seen.foes) {
        if (!is_shunned(mind, seen, foe.position) && can_get_to(seen, foe.position))
            return {Task::Roam, foe.position};
    }
    if (seen.scene.tick >= mind.quest.until || seen.away(mind.quest.place) < kArrivalRadius)
        mind.quest = {random_reachable_place(mind, seen, seen.stage.level.bounds),
                      seen.in_seconds(kRoamSeconds)};
    return {Task::Roam, mind.quest.place};
}

// In co-op the leader is the first living player. Otherwise the bot leads itself.
const Player& leader_of(const Outlook& seen) {
    if (!seen.scene.terms.together) return seen.me;
    return *std::find_if(seen.scene.players.begin(), seen.scene.players.end(),
                         std::mem_fn(&Player::alive));
}

// Returns a goal to join a teammate who has fallen or is about to be left behind.
std::optional<Errand> choose_teammate_goal(const Mind& mind, const Outlook& seen) {
    constexpr float kScreenEdgeFraction = 0.95f;
    if (!seen.scene.terms.together) return std::nullopt;
    const Company& company = seen.rules.modes.company;
    const Box safe_area =
        box_around(seen.me.position, Vec2{company.widest, company.tallest} * kScreenEdgeFraction);
    for (const Player& other : seen.scene.players) {
        if (other.absent() || (other.alive() && contains(safe_area, other.position))) continue;
        if (!is_shunned(mind, seen, other.position) && can_get_to(seen, other.position))
            return Errand{Task::Join, other.position, true};
    }
    return std::nullopt;
}

// A follower leaves chests, purchases and the decision to exit to the leader.
Errand choose_follower_goal(const Mind& mind, const Outlook& seen, const Player& leader) {
    constexpr float kMaxFollowDistance = 110.0f;
    constexpr float kCloseDistance = 56.0f;
    const float dist = seen.away(leader.position);
    if (dist > kMaxFollowDistance) return {Task::Join, leader.position, true};
    if (const std::optional<Errand> detour =
            choose_detour(mind, seen, leader.position, kCloseDistance * 1.5f))
        return *detour;
    if (dist > kCloseDistance || !seen.in_line(leader.position))
        return {Task::Join, leader.position};
    return {Task::Wait, seen.me.position};
}

// In a boss fight chests supply ammunition, so the bot opens one when little loot is on the ground.
bool wants_chest(const Outlook& seen) {
    constexpr std::ptrdiff_t kEnoughLoot = 16;
    if (seen.boss) return std::ssize(seen.loot) < kEnoughLoot && !seen.me.gathering();
    if (seen.scene.terms.rivalry)
        return !has_any_rounds(seen) || foes_round(seen, seen.me.position, kLargestNumber) == 0;
    return !seen.scene.gate_opened_at || !should_retreat(seen);
}

Errand choose_goal(Mind& mind, const Outlook& seen) {
    const std::optional<Vec2> gate = seen.scene.gate_opened_at ? nearest_exit(seen) : std::nullopt;
    if (gate && is_dawn_close(seen)) return {Task::Leave, *gate, true};
    if (const std::optional<Errand> help = choose_teammate_goal(mind, seen)) return *help;
    if (const Player& leader = leader_of(seen); &leader != &seen.me)
        return choose_follower_goal(mind, seen, leader);

    const Stall* const stall = wanted_stall(seen);
    if (const std::optional<Errand> detour =
            choose_detour(mind, seen, seen.me.position, kLargestNumber))
        return *detour;
    if (stall && !is_shunned(mind, seen, stall->position) && can_get_to(seen, stall->position))
        return {Task::Use, stall->position, true};
    if (is_farming(seen)) return {Task::Wait, mind.quest.place};
    if (wants_chest(seen)) {
        if (const std::optional<Errand> chest = choose_chest_goal(mind, seen)) return *chest;
    }
    if (gate) return {Task::Leave, *gate, should_retreat(seen)};
    return roam(mind, seen);
}

// Detours get a short deadline. Other goals, such as chests, may be far away and get a long one.
std::int32_t deadline_for(const Errand& errand, const Outlook& seen) {
    constexpr float kDetourSeconds = 6.0f;
    const bool is_detour = errand.task == Task::Fetch || errand.task == Task::Smash;
    return seen.in_seconds(is_detour ? kDetourSeconds : kMainGoalSeconds);
}

}  // namespace

void review_errand(Mind& mind, const Outlook& seen) {
    constexpr std::int32_t kPlanIntervalTicks = 12;
    constexpr float kIgnoreSeconds = 20.0f;
    const std::int32_t now = seen.scene.tick;
    if (now < mind.next_plan_at) return;
    mind.next_plan_at = now + kPlanIntervalTicks;

    const Errand before = mind.errand;
    const bool is_overdue = before.task != Task::Wait && now >= mind.errand_until;
    if (is_overdue) shun(mind, before.place, seen.in_seconds(kIgnoreSeconds));
    mind.errand = choose_goal(mind, seen);
    if (is_overdue || mind.errand.task != before.task ||
        !within(mind.errand.place, before.place, kSamePlaceRadius))
        mind.errand_until = deadline_for(mind.errand, seen);
}

void notice_if_stuck(Mind& mind, const Outlook& seen, bool is_walking) {
    constexpr float kMinProgress = 20.0f;
    // This is longer than the bot ever has to wait for a hazard.
    constexpr float kStuckSeconds = 3.0f;
    constexpr float kIgnoreSeconds = 6.0f;
    constexpr float kEscapeDistance = 64.0f;
    const Vec2 here = seen.me.position;
    const bool stays = is_walking && within(here, mind.anchor.place, kMinProgress);
    if (stays && seen.scene.tick < mind.anchor.until) return;
    mind.anchor = {here, seen.in_seconds(kStuckSeconds)};
    if (!stays) return;

    shun(mind, mind.errand.place, seen.in_seconds(kIgnoreSeconds));
    mind.errand = {Task::Roam,
                   random_reachable_place(mind, seen, grown({here, here}, kEscapeDistance)), true};
    mind.next_plan_at = seen.in_seconds(1.0f);
}

void shun(Mind& mind, Vec2 place, std::int32_t until) {
    const auto ends_sooner = [](const Note& a, const Note& b) { return a.until < b.until; };
    *std::min_element(mind.shunned.begin(), mind.shunned.end(), ends_sooner) = {place, until};
}

bool is_shunned(const Mind& mind, const Outlook& seen, Vec2 place) {
    return std::any_of(mind.shunned.begin(), mind.shunned.end(), [&](const Note& entry) {
        return seen.scene.tick < entry.until && within(entry.place, place, kSamePlaceRadius);
    });
}

bool is_farming(const Outlook& seen) {
    const bool farms = seen.habit == Habit::Camper || seen.habit == Habit::WallBatter;
    const Terms& terms = seen.scene.terms;
    return farms && seen.scene.gate_opened_at && terms.quota > 0 && terms.dawn_ticks > 0 &&
           !is_dawn_close(seen) && !should_retreat(seen);
}

}  // namespace gg::bot
