#include "bot/footwork.hpp"

#include "bot/gunplay.hpp"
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

bool is_route(Vec2 wish) {
    return length_squared(wish) > kUncheckedLength;
}

struct Surroundings {
    Threats threats{};
    std::vector<physics::Post> posts{};
    std::vector<Box> pit_edges{};
};

Surroundings scan_surroundings(const Outlook& seen, float range) {
    constexpr float kPitEdgeWidth = 9.0f;
    Surroundings surroundings{notice_threats(seen)};
    for_each_post(seen.scene, seen.tuning, [&](const physics::Post& post) {
        if (within(post.position, seen.me.position, range)) surroundings.posts.push_back(post);
    });
    for (const Box& pit : seen.stage.terrain.pits) {
        if (contains(grown(pit, range), seen.me.position))
            surroundings.pit_edges.push_back(grown(pit, kPitEdgeWidth));
    }
    return surroundings;
}

// Returns how far the bot can move in one direction, up to `range`.
float clearance_toward(const Outlook& seen, const Surroundings& surroundings, Vec2 way,
                       float range) {
    const Vec2 here = seen.me.position;
    const float radius = seen.tuning.player.radius;
    float clearance = range + radius;
    if (const auto wall = seen.stage.terrain.footing().cast(here, here + way * clearance))
        clearance *= wall->share;
    for (const physics::Post& post : surroundings.posts) {
        const Vec2 offset = post.position - here;
        if (dot(offset, way) > 0.0f && std::abs(cross(way, offset)) < post.radius)
            clearance = std::min(clearance, dot(offset, way) - post.radius);
    }
    return std::max(0.0f, clearance - radius);
}

float crowding_at(const Outlook& seen, Vec2 place, float ticks) {
    float crowding = 0.0f;
    for (const Foe& foe : seen.foes) {
        if (!foe.can_be_hit() || !foe.kind) continue;
        const Vec2 predicted = foe.position + limited(foe.velocity, foe.kind->speed) * ticks;
        const float gap = distance(place, predicted) - foe.kind->radius;
        const float space = foe.is_guarded() ? kPreferredGap / 2 : kPreferredGap;
        const float closeness = std::max(0.0f, 1.0f - gap / space);
        crowding += 2 * closeness * closeness;
    }
    return crowding;
}

struct MoveOption {
    Vec2 way{};
    float clearance = 0.0f;
    Peril peril{};
    float score = 0.0f;
};

MoveOption score_move(Vec2 way, Vec2 wish, const Mind& mind, const Outlook& seen,
                      const Surroundings& surroundings) {
    constexpr float kLookAheadTicks = 14.0f;
    const Tuning& tuning = seen.tuning;
    const float speed =
        tuning.player.run_speed * (seen.me.gathering() ? tuning.shovel.move_share : 1.0f);
    const float range = speed * kHorizonTicks;
    MoveOption option{
        .way = way,
        .clearance = way == Vec2{} ? 0.0f : clearance_toward(seen, surroundings, way, range)};
    if (range <= 0.0f) return option;

    const Walk walk{seen.me.position, way * speed, option.clearance / speed};
    const Vec2 soon = walk.at(kLookAheadTicks);
    option.peril = peril_of(walk, surroundings.threats, seen);
    // The desired direction is not penalised for a wall ahead, because a route may turn just before
    // it.
    const float progress = way == wish ? 1.0f : std::min(1.0f, walk.ticks / kLookAheadTicks);
    option.score = dot(way, wish) * progress + kSteadinessWeight * dot(way, mind.move) -
                   kRiskWeight * option.peril.weight -
                   kCrowdingWeight * crowding_at(seen, soon, kLookAheadTicks);
    if (!seen.foes.empty()) option.score += kClearanceWeight * option.clearance / range;
    for (const Box& pit_edge : surroundings.pit_edges) {
        if (way != wish && contains(pit_edge, soon)) option.score -= kPitEdgeWeight;
    }
    return option;
}

bool must_dodge(Mind& mind, const Outlook& seen, const MoveOption& best) {
    const float safe_ticks = static_cast<float>(seen.tuning.dodge.ticks) / 2;
    if (best.peril.soonest >= safe_ticks || best.way == Vec2{}) return false;
    if (seen.me.dodge_cooldown_ticks > 0 ||
        would_roll_into_pit(seen.stage, seen.me.position, best.way))
        return false;
    return roll_chance(mind.dice, seen.knack.rolls);
}

}  // namespace

bool would_roll_into_pit(const Stage& stage, Vec2 place, Vec2 way) {
    const Tuning& tuning = stage.rules.tuning;
    const Terrain& terrain = stage.terrain;
    for (std::int32_t tick = 0; tick < tuning.dodge.ticks; ++tick) {
        place = terrain.walls.slide(place, way * tuning.dodge.speed, tuning.player.radius);
        const auto is_inside = [place](const Box& pit) { return contains(pit, place); };
        if (std::any_of(terrain.pits.begin(), terrain.pits.end(), is_inside)) return true;
    }
    return false;
}

bool stands_to_fight(Mind& mind, const Outlook& seen, const Foe* target) {
    constexpr float kEngageDistance = 140.0f;
    // Enemies may never stop coming, so the bot alternates between fighting and pursuing its goal.
    constexpr float kFightSeconds = 7.0f;
    constexpr std::int32_t kAdvanceTicks = 3 * kTicksPerSecond;
    const Task task = mind.errand.task;
    if (!target || mind.errand.urgent || task == Task::Fetch) return false;
    if (task == Task::Roam || task == Task::Wait) return true;
    if (seen.boss || target->away > kEngageDistance) return false;

    if (seen.scene.tick - kAdvanceTicks >= mind.stand_until)
        mind.stand_until = seen.in_seconds(kFightSeconds);
    return seen.scene.tick < mind.stand_until;
}

Vec2 fighting_step(Mind& mind, const Outlook& seen, const Foe& target) {
    constexpr float kBlendDistance = 30.0f;
    constexpr float kCirclingFactor = 0.6f;
    constexpr float kTurnRoom = 24.0f;
    constexpr float kReverseChance = 0.02f;
    const Vec2 here = seen.me.position;
    const Vec2 toward = normalized(target.position - here, seen.me.aim);
    const auto tangent = [&] { return quarter_turn(toward) * (mind.clockwise ? -1.0f : 1.0f); };
    if (roll_chance(mind.dice, kReverseChance) ||
        !seen.stage.terrain.footing().clear_line(here, here + tangent() * kTurnRoom))
        mind.clockwise = !mind.clockwise;

    const float closing =
        std::clamp((target.away - fighting_distance(seen, target)) / kBlendDistance, -1.0f, 1.0f);
    // Do not circle a guarded enemy. It should stay between the bot and the coins behind it.
    if (target.is_guarded()) return toward * (closing * kUncheckedLength);
    return normalized(toward * closing + tangent() * kCirclingFactor) * kUncheckedLength;
}

Step choose_step(Mind& mind, const Outlook& seen, Vec2 wish) {
    constexpr int kDirections = 12;
    const Player& me = seen.me;
    if (me.brink_ticks > 0) return {normalized(me.firm_ground - me.position)};

    const Surroundings surroundings =
        scan_surroundings(seen, seen.tuning.player.run_speed * kHorizonTicks);
    const bool is_calm = surroundings.threats.empty() && seen.foes.empty();
    if (is_calm) return {normalized(wish)};

    MoveOption best =
        score_move(is_route(wish) ? wish : normalized(wish), wish, mind, seen, surroundings);
    for (int index = 0; index <= kDirections; ++index) {
        const Vec2 way =
            index < kDirections ? fanned({1.0f, 0.0f}, 360.0f, index, kDirections) : Vec2{};
        // Scoring is expensive, so skip directions that could not win even if they were clear.
        const float max_score = std::max(0.0f, dot(way, wish)) +
                                kSteadinessWeight * dot(way, mind.move) + kClearanceWeight;
        if (max_score <= best.score) continue;
        const MoveOption option = score_move(way, wish, mind, seen, surroundings);
        if (option.score > best.score) best = option;
    }
    return {best.way, must_dodge(mind, seen, best)};
}

}  // namespace gg::bot
