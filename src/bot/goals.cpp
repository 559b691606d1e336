#include "bot/goals.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/adventure/steps.hpp"
#include "bot/arena_tactics.hpp"
#include "bot/boss_tactics.hpp"
#include "bot/detours.hpp"
#include "bot/jobs.hpp"
#include "bot/routes.hpp"
#include "bot/shopping.hpp"
#include "content/limits.hpp"
#include "sim/combat/targets.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

constexpr float kSamePlaceRadius = 12.0f;
constexpr float kMainGoalSeconds = 60.0f;

// Returns the position of the nearest open exit that ends the level.
std::optional<Vec2> nearest_exit(const Perception& perception) {
    std::optional<Vec2> nearest;
    for (const Exit& exit : perception.scene.exits) {
        if (!exit.opened_at || !exit.to.empty()) continue;
        const Vec2 place = nearest_standing_point(perception.context, exit.position);
        if ((!nearest || perception.distance_to(place) < perception.distance_to(*nearest)) &&
            has_path_to(perception, place))
            nearest = place;
    }
    return nearest;
}

bool is_dawn_close(const Perception& perception) {
    // The estimate is generous, because the path is rarely straight and has enemies on it.
    constexpr float kTicksPerPixel = 2.0f;
    constexpr float kSpareTicks = 28.0f * kTicksPerSecond;
    const std::optional<std::int32_t> remaining = ticks_to_dawn(perception.scene);
    if (!remaining || perception.scene.exits.empty()) return false;
    const float needed =
        perception.distance_to(perception.scene.exits.front().position) * kTicksPerPixel +
        kSpareTicks;
    return static_cast<float>(*remaining) < needed;
}

// Returns 0 until the hunter comes, and then 1 more for each time that he has got faster.
float hunter_anger(const Perception& perception) {
    if (!perception.scene.hunter_spawned) return 0.0f;
    std::int32_t anger = 0;
    for (const Enemy& enemy : perception.scene.enemies) anger = std::max(anger, enemy.knock_downs);
    return 1.0f + static_cast<float>(anger);
}

// Once the gate is open, returns true if the bot should leave instead of risking another chest.
bool should_retreat(const Perception& perception) {
    constexpr float kCautionPerChest = 0.04f;
    constexpr float kCautionOfHunter = 0.12f;
    if (perception.habit == Habit::Prudent) return true;
    const float hunted = hunter_anger(perception) * kCautionOfHunter;
    const auto extra_chests = static_cast<float>(perception.scene.chests_beyond_quota);
    return effective_health(perception) <
           perception.skill.retreat_health + hunted + extra_chests * kCautionPerChest;
}

// Returns the positions of everything that looks like a closed chest or an undug grave: those on
// screen, the one that the bot is already heading for, and the nearest one, which the HUD points
// to.
std::span<const Vec2> known_chests(const BotState& state, const Perception& perception) {
    const Scene& scene = perception.scene;
    const auto is_known = [&](Vec2 place) {
        return perception.is_on_screen(place) || place == state.main_goal.place;
    };
    const auto is_available = [&](Vec2 place) {
        return !is_ignored(state, perception, place) && has_path_to(perception, place);
    };
    std::vector<Vec2>& places = perception.buffers.chests;
    places.clear();
    std::optional<Vec2> nearest;
    for (const Chest& chest : scene.chests) {
        const bool is_spent = chest.refill && scene.gate_opened_at;
        if (chest.state != ChestState::Closed || is_spent || !is_available(chest.position))
            continue;
        if (is_known(chest.position)) places.push_back(chest.position);
        if (!chest.box &&
            (!nearest || perception.distance_to(chest.position) < perception.distance_to(*nearest)))
            nearest = chest.position;
    }
    if (nearest) places.push_back(*nearest);
    for (const Grave& grave : scene.graves) {
        if (grave.state == GraveState::Intact && is_known(grave.position) &&
            is_available(grave.position) && !is_sneaking(scene, perception.rules))
            places.push_back(grave.position);
    }
    for (const Enemy& enemy : scene.enemies) {
        if (is_disguised(enemy, perception.rules) && is_known(enemy.position) &&
            is_available(enemy.position))
            places.push_back(enemy.position);
    }
    return places;
}

// The bot keeps its chosen chest unless it passes close to another.
std::optional<Goal> choose_chest_goal(BotState& state, const Perception& perception) {
    constexpr float kMaxSecondsAtGoal = 15.0f;
    constexpr float kSwitchDistance = 70.0f;
    std::optional<Vec2> nearest;
    bool main_goal_valid = false;
    for (const Vec2 place : known_chests(state, perception)) {
        main_goal_valid = main_goal_valid || place == state.main_goal.place;
        if (!nearest || perception.distance_to(place) < perception.distance_to(*nearest))
            nearest = place;
    }
    if (!nearest) return std::nullopt;

    if (main_goal_valid && perception.scene.tick >= state.main_goal.until) {
        ignore_place(state, state.main_goal.place,
                     perception.tick_after_seconds(kMainGoalSeconds / 2));
        main_goal_valid = false;
    }
    const bool passes_another = *nearest != state.main_goal.place &&
                                perception.distance_to(*nearest) < kSwitchDistance &&
                                perception.has_line_of_sight(*nearest);
    if (!main_goal_valid || passes_another)
        state.main_goal = {*nearest, perception.tick_after_seconds(kMainGoalSeconds)};
    // The bot digs only when no enemy is near, so in a horde it must give up a grave early.
    if (perception.distance_to(state.main_goal.place) < perception.tuning.interaction.reach)
        state.main_goal.until =
            std::min(state.main_goal.until, perception.tick_after_seconds(kMaxSecondsAtGoal));
    return Goal{Task::Use, state.main_goal.place};
}

Vec2 random_reachable_place(BotState& state, const Perception& perception, const Box& area) {
    constexpr int kTries = 8;
    for (int tried = 0; tried < kTries; ++tried) {
        const float x = roll_between(state.rng, area.min.x, area.max.x);
        const float y = roll_between(state.rng, area.min.y, area.max.y);
        const Vec2 place = clamped({x, y}, perception.context.level.bounds);
        if (perception.context.terrain.node_at(place) && has_path_to(perception, place))
            return place;
    }
    return perception.me.position;
}

// Heads for an opponent, or else for a random position, where there may be unseen urns, sleeping
// enemies and coins.
Goal roam(BotState& state, const Perception& perception) {
    constexpr float kRoamSeconds = 15.0f;
    constexpr float kArrivalRadius = 32.0f;
    if (perception.boss) return {Task::Roam, perception.boss->position};
    for (const Opponent& opponent : perception.opponents) {
        if (!opponent.is_undying() && !is_ignored(state, perception, opponent.position) &&
            has_path_to(perception, opponent.position))
            return {Task::Roam, opponent.position};
    }
    if (perception.scene.tick >= state.main_goal.until ||
        perception.distance_to(state.main_goal.place) < kArrivalRadius)
        state.main_goal = {
            random_reachable_place(state, perception, perception.context.level.bounds),
            perception.tick_after_seconds(kRoamSeconds)};
    return {Task::Roam, state.main_goal.place};
}

// Returns a goal to join a teammate who has fallen or is about to be left behind.
std::optional<Goal> choose_teammate_goal(const BotState& state, const Perception& perception) {
    constexpr float kScreenEdgeFraction = 0.95f;
    if (!perception.scene.modifiers.coop) return std::nullopt;
    const Coop& coop = perception.rules.modes.coop;
    const Box safe_area =
        box_around(perception.me.position, Vec2{coop.widest, coop.tallest} * kScreenEdgeFraction);
    for (const Player& other : perception.scene.players) {
        if (other.absent() || (other.alive() && contains(safe_area, other.position))) continue;
        if (!is_ignored(state, perception, other.position) &&
            has_path_to(perception, other.position))
            return Goal{Task::Join, other.position, true};
    }
    return std::nullopt;
}

// A follower leaves chests, purchases and the decision to exit to the leader.
Goal choose_follower_goal(const BotState& state, const Perception& perception,
                          const Player& leader) {
    constexpr float kMaxFollowDistance = 110.0f;
    constexpr float kCloseDistance = 56.0f;
    const float dist = perception.distance_to(leader.position);
    // A door has shut between them, and the bot has a plan to open it.
    if (const std::optional<Goal> step = goal_of_step(state, perception)) return *step;
    // A leader who has stopped may be waiting to go through a door that will shut.
    if (perception.is_adventure && leader.position == leader.last_position &&
        perception.opponents.empty())
        return {Task::Join, leader.position};
    if (dist > kMaxFollowDistance) return {Task::Join, leader.position, true};
    if (const std::optional<Goal> detour =
            choose_detour(state, perception, leader.position, kCloseDistance * 1.5f))
        return *detour;
    if (dist > kCloseDistance || !perception.has_line_of_sight(leader.position))
        return {Task::Join, leader.position};
    return {Task::Wait, perception.me.position};
}

// In a boss fight chests supply ammunition, so the bot opens one when little loot is on the ground.
bool wants_chest(const Perception& perception) {
    constexpr std::ptrdiff_t kEnoughLoot = 16;
    if (perception.boss)
        return std::ssize(perception.loot) < kEnoughLoot && !perception.me.gathering();
    if (perception.scene.modifiers.pvp)
        return !has_any_rounds(perception) ||
               count_opponents_near(perception, perception.me.position, kMaxNumber) == 0;
    return !perception.scene.gate_opened_at || !should_retreat(perception);
}

// Returns a goal that brings the bot within the lodestone's reach of the gold that it can see, and
// keeps it there while the lodestone charges.
std::optional<Goal> choose_recall_goal(const BotState& state, const Perception& perception) {
    constexpr std::int64_t kMinGold = 60;
    constexpr float kSafeDistance = 120.0f;
    if (perception.boss ||
        count_opponents_near(perception, perception.me.position, kSafeDistance) > 0 ||
        is_sneaking(perception.scene, perception.rules))
        return std::nullopt;
    // The bot would walk toward gold that it may not recall, and then turn back.
    const float range = 2 * perception.tuning.lodestone.reach;
    if (is_near_laid_gold(perception, perception.me.position, range) ||
        endangers_barrel(perception, range))
        return std::nullopt;
    const Vec2 here = perception.me.position;
    std::int64_t near_gold = 0;
    std::int64_t far_gold = 0;
    Vec2 far_place{};
    for (const Loot* const loot : perception.loot) {
        if (loot->persistent_pickup || loot->offered_by ||
            !can_pick_up(perception.me, loot->stack, perception.rules))
            continue;
        const std::int32_t gold = gold_value(loot->stack, perception.rules);
        if (within(loot->position, here, perception.tuning.lodestone.reach)) {
            near_gold += gold;
        } else if (gold > 0) {
            far_gold += gold;
            far_place = loot->position;
        }
    }
    // Gold that is still there when the lodestone is full is gold that the bot cannot recall.
    const bool is_charging = perception.me.lodestone_charge <
                             static_cast<float>(perception.tuning.lodestone.charge_ticks);
    if (near_gold >= kMinGold && is_charging) return Goal{Task::Wait, here};
    if (far_gold < kMinGold) return std::nullopt;
    const Vec2 place = nearest_standing_point(perception.context, far_place);
    if (is_ignored(state, perception, place) || !has_path_to(perception, place))
        return std::nullopt;
    return Goal{Task::Roam, place};
}

// A boss fight scatters the wallet, so the bot looks round the room before it leaves.
bool is_missing_gold(const Perception& perception) {
    constexpr std::int64_t kMinGold = 200;
    constexpr std::int32_t kSearchTicks = 25 * kTicksPerSecond;
    const Scene& scene = perception.scene;
    return scene.gate_opened_at && scene.tick < *scene.gate_opened_at + kSearchTicks &&
           gold_gained(scene) + scene.gold_spent + perception.me.pile.gold < -kMinGold;
}

// Returns a goal at a tomb, a chest or the job's objective. While the job needs doing, the bot
// opens only the chests near the objective, and only early in the night.
std::optional<Goal> choose_robbing_goal(BotState& state, const Perception& perception) {
    constexpr float kNearChest = 260.0f;
    if (const std::optional<Goal> tomb = choose_tomb_goal(state, perception)) return tomb;
    const std::optional<Goal> objective = choose_objective_goal(perception);
    const std::optional<Goal> chest =
        wants_chest(perception) ? choose_chest_goal(state, perception) : std::nullopt;
    if (!objective || !chest) return objective ? objective : chest;
    const Scene& scene = perception.scene;
    const bool has_time = 4 * scene.tick < scene.modifiers.dawn_ticks;
    return has_time && within(chest->place, objective->place, kNearChest) ? chest : objective;
}

Goal choose_goal(BotState& state, const Perception& perception) {
    const std::optional<Vec2> gate = nearest_exit(perception);
    if (gate && is_dawn_close(perception)) return {Task::Leave, *gate, true};
    if (const std::optional<Goal> help = choose_teammate_goal(state, perception)) return *help;
    if (const std::optional<Goal> tactic = choose_boss_goal(state, perception)) return *tactic;
    if (const Player& leader = leader_of(perception); &leader != &perception.me)
        return choose_follower_goal(state, perception, leader);

    if (const std::optional<Goal> gold = choose_arena_goal(state, perception)) return *gold;
    const Stall* stall = wanted_stall(perception);
    if (!stall) stall = wanted_job(perception);
    if (const std::optional<Goal> detour =
            choose_detour(state, perception, perception.me.position, kMaxNumber))
        return *detour;
    if (stall && !is_ignored(state, perception, stall->position) &&
        has_path_to(perception, stall->position))
        return {Task::Use, stall->position, true};
    if (const std::optional<Goal> recall = choose_recall_goal(state, perception)) return *recall;
    if (const std::optional<Goal> step = goal_of_step(state, perception); step && !perception.boss)
        return wait_for_teammates(state, perception).value_or(*step);
    if (is_missing_gold(perception)) return roam(state, perception);
    if (is_farming(perception)) return {Task::Wait, state.main_goal.place};
    if (const std::optional<Goal> loot = choose_robbing_goal(state, perception)) return *loot;
    if (gate) return {Task::Leave, *gate, should_retreat(perception)};
    return roam(state, perception);
}

// Detours get a short deadline. Other goals, such as chests, may be far away and get a long one.
std::int32_t deadline_for(const Goal& goal, const Perception& perception) {
    constexpr float kDetourSeconds = 6.0f;
    const bool is_detour = goal.task == Task::Fetch || goal.task == Task::Smash;
    return perception.tick_after_seconds(is_detour ? kDetourSeconds : kMainGoalSeconds);
}

}  // namespace

void update_goal(BotState& state, const Perception& perception) {
    constexpr std::int32_t kPlanIntervalTicks = 12;
    constexpr float kIgnoreSeconds = 20.0f;
    const std::int32_t now = perception.scene.tick;
    if (now < state.next_plan_at) return;
    state.next_plan_at = now + kPlanIntervalTicks;

    const Goal before = state.goal;
    const bool is_overdue = before.task != Task::Wait && now >= state.goal_until;
    if (is_overdue)
        ignore_place(state, before.place, perception.tick_after_seconds(kIgnoreSeconds));
    state.goal = choose_goal(state, perception);
    if (is_overdue || state.goal.task != before.task ||
        !within(state.goal.place, before.place, kSamePlaceRadius))
        state.goal_until = deadline_for(state.goal, perception);
}

void recover_if_stuck(BotState& state, const Perception& perception, bool is_walking) {
    constexpr float kMinProgress = 20.0f;
    // This is longer than the bot ever has to wait for a hazard.
    constexpr float kStuckSeconds = 3.0f;
    constexpr float kIgnoreSeconds = 6.0f;
    constexpr float kEscapeDistance = 64.0f;
    constexpr float kUrnDistance = 20.0f;
    const Vec2 here = perception.me.position;
    const bool stays = is_walking && within(here, state.anchor.place, kMinProgress);
    if (stays && perception.scene.tick < state.anchor.until) return;
    state.anchor = {here, perception.tick_after_seconds(kStuckSeconds)};
    if (!stays) return;

    state.next_plan_at = perception.tick_after_seconds(1.0f);
    // An urn may block a narrow way. Even a sneaking bot must then break it.
    for (const Breakable& urn : perception.scene.breakables) {
        if (urn.solid || !within(urn.position, here, kUrnDistance) ||
            !perception.has_line_of_sight(urn.position))
            continue;
        state.goal = {Task::Smash, urn.position, true};
        state.goal_until = deadline_for(state.goal, perception);
        return;
    }
    ignore_place(state, state.goal.place, perception.tick_after_seconds(kIgnoreSeconds));
    state.goal = {
        Task::Roam,
        random_reachable_place(state, perception, inflated({here, here}, kEscapeDistance)), true};
}

void ignore_place(BotState& state, Vec2 place, std::int32_t until) {
    const auto ends_sooner = [](const TimedPlace& a, const TimedPlace& b) {
        return a.until < b.until;
    };
    *std::min_element(state.ignored.begin(), state.ignored.end(), ends_sooner) = {place, until};
}

bool is_ignored(const BotState& state, const Perception& perception, Vec2 place) {
    return std::any_of(state.ignored.begin(), state.ignored.end(), [&](const TimedPlace& entry) {
        return perception.scene.tick < entry.until && within(entry.place, place, kSamePlaceRadius);
    });
}

const Player& leader_of(const Perception& perception) {
    if (!perception.scene.modifiers.coop && !perception.is_adventure) return perception.me;
    return *std::find_if(perception.scene.players.begin(), perception.scene.players.end(),
                         std::mem_fn(&Player::alive));
}

bool is_farming(const Perception& perception) {
    const bool farms = perception.habit == Habit::Camper || perception.habit == Habit::WallBatter;
    const LevelModifiers& modifiers = perception.scene.modifiers;
    return farms && perception.scene.gate_opened_at && modifiers.quota > 0 &&
           modifiers.dawn_ticks > 0 && !is_dawn_close(perception) && !should_retreat(perception);
}

}  // namespace gg::bot
