#include "bot/jobs.hpp"

#include "bot/aiming.hpp"
#include "bot/goals.hpp"
#include "bot/routes.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

bool has_path_to_gate(const Perception& perception) {
    const std::vector<Exit>& exits = perception.scene.exits;
    return !exits.empty() && has_path_to(perception, exits.front().position);
}

// Returns the farthest point along the path to the gate that the coffin could slide straight to.
std::optional<Vec2> coffin_waypoint(const Perception& perception, Vec2 coffin, PathSearch& search) {
    constexpr std::size_t kLookAhead = 24;
    const LevelContext& context = perception.context;
    if (!has_path_to_gate(perception)) return std::nullopt;
    const Vec2 gate = nearest_standing_point(context, perception.scene.exits.front().position);
    const std::optional<int> start = nearest_node(context, coffin);
    const std::optional<int> end = context.terrain.node_at(gate);
    if (!start || !end) return std::nullopt;

    const physics::NavGrid& nav_grid = context.terrain.nav_grid;
    const std::span<const int> path =
        search.find(nav_grid, context.terrain.walk_blockers().grid(), {}, *start, *end);
    for (std::size_t index = std::min(path.size(), kLookAhead); index > 1; --index) {
        const Vec2 point = nav_grid.spot(path[index - 1]);
        if (index == 2 || can_walk_straight(context, coffin, point)) return point;
    }
    return gate;
}

}  // namespace

const Stall* wanted_job(const Perception& perception) {
    if (perception.scene.next_job) return nullptr;
    // The bot has no favourites, so that `balance` can compare the jobs fairly.
    Random rng{~perception.scene.seed};
    const Stall* wanted = nullptr;
    std::int32_t seen = 0;
    for (const Stall& stall : perception.scene.stalls) {
        if (stall.job && roll_int(rng, 0, seen++) == 0) wanted = &stall;
    }
    return wanted;
}

std::optional<Goal> choose_objective_goal(const Perception& perception) {
    const Scene& scene = perception.scene;
    const std::optional<Vec2> place =
        objective_position(scene, perception.rules, perception.me.position);
    if (!place) return std::nullopt;
    if (scene.job && scene.job->coffin) {
        // A room that has shut the bot in must be cleared first.
        if (!has_path_to_gate(perception)) return std::nullopt;
        return Goal{Task::Bat, *place};
    }
    const auto* const key = active_objective<KeyObjective>(scene, perception.rules);
    const bool is_dropped = key && scene.loot[key->key.index].size() > 0;
    return Goal{is_dropped ? Task::Fetch : Task::Join, *place};
}

std::optional<Goal> choose_tomb_goal(const BotState& state, const Perception& perception) {
    constexpr float kHealthForFirst = 0.9f;
    constexpr float kHealthPerCurse = 0.3f;
    const float needed =
        kHealthForFirst + kHealthPerCurse * static_cast<float>(perception.scene.curses.size());
    if (perception.habit != Habit::Greedy &&
        (perception.habit == Habit::Prudent || effective_health(perception) < needed))
        return std::nullopt;

    std::optional<Goal> nearest;
    for (const Tomb& tomb : perception.scene.tombs) {
        if (tomb.state != TombState::Sealed || is_ignored(state, perception, tomb.position) ||
            !has_path_to(perception, tomb.position))
            continue;
        // Keep to the chosen tomb, as the nearest one may change on the way round a wall.
        if (tomb.position == state.goal.place) return state.goal;
        if (!nearest ||
            perception.distance_to(tomb.position) < perception.distance_to(nearest->place))
            nearest = {Task::Use, tomb.position};
    }
    return nearest;
}

std::optional<Buttons> bat_coffin_to_gate(BotState& state, const Perception& perception,
                                          PathSearch& search) {
    constexpr float kOnTop = 12.0f;
    constexpr float kAimDistance = 40.0f;
    const Player& me = perception.me;
    const std::optional<ActiveJob>& job = perception.scene.job;
    if (!job || !job->coffin || job->coffin->delivered || me.swing_ticks > 0) return std::nullopt;
    const Vec2 coffin = job->coffin->position;
    const float distance = perception.distance_to(coffin);
    // Any swing from this near might move the coffin, so it must not be aimed at an enemy.
    const bool is_near = distance < perception.tuning.shovel.reach + kOnTop;
    if (!is_near || state.goal.task != Task::Bat) return std::nullopt;
    const Buttons keeps_pile = me.gathering() ? bit(Button::Shovel) : 0;
    const std::optional<Vec2> waypoint =
        distance < kOnTop ? coffin_waypoint(perception, coffin, search) : std::nullopt;
    if (waypoint &&
        aim_with_error(state, perception,
                       me.position + normalized(*waypoint - coffin, me.aim) * kAimDistance))
        return me.gathering() ? 0 : bit(Button::Shovel);
    state.held |= keeps_pile;
    return 0;
}

bool would_raise_alarm(const Perception& perception, Vec2 point, float reach) {
    bool would = false;
    for_each_sleeper_to_avoid(
        perception, [&](Vec2 sleeper) { would = would || within(sleeper, point, reach); });
    return would;
}

}  // namespace gg::bot
