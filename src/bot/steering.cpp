#include "bot/steering.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/shooting.hpp"
#include "bot/threats.hpp"
#include "physics/bodies.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// The weight of each term in a move's score. Moving in the desired direction scores 1.
constexpr float kRiskWeight = 5.0f;
constexpr float kCrowdingWeight = 1.6f;
constexpr float kPitEdgeWeight = 1.5f;
constexpr float kClearanceWeight = 0.5f;
constexpr float kSteadinessWeight = 0.2f;

// The bot tries to keep this far from an opponent's edge.
constexpr float kPreferredGap = 44.0f;

// The length of a desired direction that, unlike one from a route, is not known to be clear.
constexpr float kUncheckedLength = 0.8f;

bool is_route(Vec2 desired) {
    return length_squared(desired) > kUncheckedLength;
}

struct Surroundings {
    Threats threats{};
    std::span<const physics::CircleObstacle> posts{};
    std::span<const Box> pit_edges{};
};

Surroundings scan_surroundings(const Perception& perception, float range) {
    constexpr float kPitEdgeWidth = 9.0f;
    DecisionBuffers& buffers = perception.buffers;
    buffers.posts.clear();
    buffers.pit_edges.clear();
    for_each_obstacle(perception.scene, perception.tuning,
                      [&](const physics::CircleObstacle& post) {
                          if (within(post.position, perception.me.position, range))
                              buffers.posts.push_back(post);
                      });
    for (const Box& pit : perception.context.terrain.pits) {
        if (contains(inflated(pit, range), perception.me.position))
            buffers.pit_edges.push_back(inflated(pit, kPitEdgeWidth));
    }
    for_each_area_to_avoid(perception, [&](const Box& area) { buffers.pit_edges.push_back(area); });
    return {find_threats(perception), buffers.posts, buffers.pit_edges};
}

// Returns how far the bot can move in one direction, up to `range`.
float clearance_toward(const Perception& perception, const Surroundings& surroundings,
                       Vec2 direction, float range) {
    const Vec2 here = perception.me.position;
    const float radius = perception.tuning.player.radius;
    float clearance = range + radius;
    if (const auto wall =
            perception.context.terrain.walk_blockers().raycast(here, here + direction * clearance))
        clearance *= wall->fraction;
    for (const physics::CircleObstacle& post : surroundings.posts) {
        const Vec2 offset = post.position - here;
        if (dot(offset, direction) > 0.0f && std::abs(cross(direction, offset)) < post.radius)
            clearance = std::min(clearance, dot(offset, direction) - post.radius);
    }
    return std::max(0.0f, clearance - radius);
}

float crowding_at(const Perception& perception, Vec2 place, float ticks) {
    float crowding = 0.0f;
    for (const Opponent& opponent : perception.opponents) {
        if (!opponent.can_be_hit() || !opponent.kind) continue;
        const Vec2 predicted =
            opponent.position + clamp_length(opponent.velocity, opponent.kind->speed) * ticks;
        const float gap = distance(place, predicted) - opponent.kind->radius;
        const float space = opponent.is_guarded() ? kPreferredGap / 2 : kPreferredGap;
        const float closeness = std::max(0.0f, 1.0f - gap / space);
        crowding += 2 * closeness * closeness;
    }
    return crowding;
}

struct MoveOption {
    Vec2 direction{};
    float clearance = 0.0f;
    Risk risk{};
    float score = 0.0f;
};

MoveOption score_move(Vec2 direction, Vec2 desired, const BotState& state,
                      const Perception& perception, const Surroundings& surroundings) {
    constexpr float kLookAheadTicks = 14.0f;
    const Tuning& tuning = perception.tuning;
    const float speed =
        tuning.player.run_speed * (perception.me.gathering() ? tuning.shovel.move_share : 1.0f);
    const float range = speed * kHorizonTicks;
    MoveOption option{.direction = direction,
                      .clearance = direction == Vec2{} ? 0.0f
                                                       : clearance_toward(perception, surroundings,
                                                                          direction, range)};
    if (range <= 0.0f) return option;

    const PredictedWalk walk{perception.me.position, direction * speed, option.clearance / speed};
    const Vec2 soon = walk.at(kLookAheadTicks);
    option.risk = assess_risk(walk, surroundings.threats, perception);
    // The desired direction is not penalised for a wall ahead, because a route may turn just before
    // it.
    const float progress =
        direction == desired ? 1.0f : std::min(1.0f, walk.ticks / kLookAheadTicks);
    option.score = dot(direction, desired) * progress +
                   kSteadinessWeight * dot(direction, state.move) -
                   kRiskWeight * option.risk.weight -
                   kCrowdingWeight * crowding_at(perception, soon, kLookAheadTicks);
    if (!perception.opponents.empty()) option.score += kClearanceWeight * option.clearance / range;
    for (const Box& pit_edge : surroundings.pit_edges) {
        if (direction != desired && contains(pit_edge, soon)) option.score -= kPitEdgeWeight;
    }
    return option;
}

bool must_dodge(BotState& state, const Perception& perception, const MoveOption& best) {
    const float safe_ticks = static_cast<float>(perception.tuning.dodge.ticks) / 2;
    if (best.risk.soonest >= safe_ticks || best.direction == Vec2{}) return false;
    if (perception.me.dodge_cooldown_ticks > 0 ||
        would_roll_into_pit(perception.context, perception.me.position, best.direction))
        return false;
    return roll_chance(state.rng, perception.skill.dodge_chance);
}

}  // namespace

bool would_roll_into_pit(const LevelContext& context, Vec2 place, Vec2 direction) {
    const Tuning& tuning = context.rules.tuning;
    const Terrain& terrain = context.terrain;
    for (std::int32_t tick = 0; tick < tuning.dodge.ticks; ++tick) {
        place = terrain.walls.slide(place, direction * tuning.dodge.speed, tuning.player.radius);
        const auto is_inside = [place](const Box& pit) { return contains(pit, place); };
        if (std::any_of(terrain.pits.begin(), terrain.pits.end(), is_inside)) return true;
    }
    return false;
}

bool should_stop_to_fight(BotState& state, const Perception& perception, const Opponent* target) {
    constexpr float kEngageDistance = 140.0f;
    // Enemies may never stop coming, so the bot alternates between fighting and pursuing its goal.
    constexpr float kFightSeconds = 4.0f;
    constexpr std::int32_t kAdvanceTicks = 5 * kTicksPerSecond;
    const Task task = state.goal.task;
    if (!target || state.goal.urgent || task == Task::Fetch || task == Task::Bat) return false;
    if (target->is_undying()) return false;
    if (task == Task::Roam || task == Task::Wait) return true;
    if (target->kind && target->kind->movement == MovementStyle::Flee) return false;
    if (perception.boss || target->distance > kEngageDistance) return false;

    if (perception.scene.tick - kAdvanceTicks >= state.stand_until)
        state.stand_until = perception.tick_after_seconds(kFightSeconds);
    return perception.scene.tick < state.stand_until;
}

Vec2 combat_direction(BotState& state, const Perception& perception, const Opponent& target) {
    constexpr float kBlendDistance = 30.0f;
    constexpr float kCirclingFactor = 0.6f;
    constexpr float kTurnRoom = 24.0f;
    constexpr float kReverseChance = 0.02f;
    const Vec2 here = perception.me.position;
    const Vec2 toward = normalized(target.position - here, perception.me.aim);
    const auto tangent = [&] { return perpendicular(toward) * (state.clockwise ? -1.0f : 1.0f); };
    if (roll_chance(state.rng, kReverseChance) ||
        !perception.context.terrain.walk_blockers().is_line_clear(here,
                                                                  here + tangent() * kTurnRoom))
        state.clockwise = !state.clockwise;

    const float closing = std::clamp(
        (target.distance - fighting_distance(perception, target)) / kBlendDistance, -1.0f, 1.0f);
    // Do not circle a guarded enemy. It should stay between the bot and the coins behind it.
    if (target.is_guarded()) return toward * (closing * kUncheckedLength);
    return normalized(toward * closing + tangent() * kCirclingFactor) * kUncheckedLength;
}

MoveChoice choose_move(BotState& state, const Perception& perception, Vec2 desired) {
    constexpr int kDirections = 12;
    const Player& me = perception.me;
    if (me.totter_ticks > 0) return {normalized(me.firm_ground - me.position)};

    const Surroundings surroundings =
        scan_surroundings(perception, perception.tuning.player.run_speed * kHorizonTicks);
    const bool is_calm = surroundings.threats.empty() && perception.opponents.empty();
    if (is_calm) return {normalized(desired)};

    MoveOption best = score_move(is_route(desired) ? desired : normalized(desired), desired, state,
                                 perception, surroundings);
    for (int index = 0; index <= kDirections; ++index) {
        const Vec2 direction =
            index < kDirections ? fan_direction({1.0f, 0.0f}, 360.0f, index, kDirections) : Vec2{};
        // Scoring is expensive, so skip directions that could not win even if they were clear.
        const float max_score = std::max(0.0f, dot(direction, desired)) +
                                kSteadinessWeight * dot(direction, state.move) + kClearanceWeight;
        if (max_score <= best.score) continue;
        const MoveOption option = score_move(direction, desired, state, perception, surroundings);
        if (option.score > best.score) best = option;
    }
    return {best.direction, must_dodge(state, perception, best)};
}

}  // namespace gg::bot
