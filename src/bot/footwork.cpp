#include "bot/footwork.hpp"

#include "bot/gunplay.hpp"
#include "bot/threats.hpp"
#include "physics/bodies.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// What each consideration is worth, where going the way that she wishes is 1.
constexpr float kPerilWeight = 5.0f;
constexpr float kCrowdingWeight = 1.6f;
constexpr float kBrinkWeight = 1.5f;
constexpr float kRoomWeight = 0.5f;
constexpr float kSteadinessWeight = 0.2f;

// She likes to keep this far from a foe's edge.
constexpr float kPersonalSpace = 44.0f;

// The length of a wish that, unlike a route, is not known to be open.
constexpr float kLeaning = 0.8f;

bool is_route(Vec2 wish) {
    return length_squared(wish) > kLeaning;
}

struct Surroundings {
    Threats threats{};
    std::vector<physics::Post> posts{};
    std::vector<Box> brinks{};
};

Surroundings survey(const Outlook& seen, float stride) {
    constexpr float kBrinkWidth = 9.0f;
    Surroundings around{notice_threats(seen)};
    for_each_post(seen.scene, seen.tuning, [&](const physics::Post& post) {
        if (within(post.position, seen.me.position, stride)) around.posts.push_back(post);
    });
    for (const Box& pit : seen.stage.terrain.pits) {
        if (contains(grown(pit, stride), seen.me.position))
            around.brinks.push_back(grown(pit, kBrinkWidth));
    }
    return around;
}

// How far she can go in one direction, up to `stride`.
float room_toward(const Outlook& seen, const Surroundings& around, Vec2 way, float stride) {
    const Vec2 here = seen.me.position;
    const float radius = seen.tuning.player.radius;
    float room = stride + radius;
    if (const auto wall = seen.stage.terrain.footing().cast(here, here + way * room))
        room *= wall->share;
    for (const physics::Post& post : around.posts) {
        const Vec2 offset = post.position - here;
        if (dot(offset, way) > 0.0f && std::abs(cross(way, offset)) < post.radius)
            room = std::min(room, dot(offset, way) - post.radius);
    }
    return std::max(0.0f, room - radius);
}

float crowding_at(const Outlook& seen, Vec2 place, float ticks) {
    float crowding = 0.0f;
    for (const Foe& foe : seen.foes) {
        if (!foe.can_be_hit() || !foe.kind) continue;
        const Vec2 then = foe.position + limited(foe.velocity, foe.kind->speed) * ticks;
        const float gap = distance(place, then) - foe.kind->radius;
        const float space = foe.is_guarded() ? kPersonalSpace / 2 : kPersonalSpace;
        const float closeness = std::max(0.0f, 1.0f - gap / space);
        crowding += 2 * closeness * closeness;
    }
    return crowding;
}

struct Option {
    Vec2 way{};
    float room = 0.0f;
    Peril peril{};
    float worth = 0.0f;
};

Option weigh(Vec2 way, Vec2 wish, const Mind& mind, const Outlook& seen,
             const Surroundings& around) {
    constexpr float kSoonTicks = 14.0f;
    const Tuning& tuning = seen.tuning;
    const float speed =
        tuning.player.run_speed * (seen.me.gathering() ? tuning.shovel.move_share : 1.0f);
    const float stride = speed * kHorizonTicks;
    Option option{.way = way,
                  .room = way == Vec2{} ? 0.0f : room_toward(seen, around, way, stride)};
    if (stride <= 0.0f) return option;

    const Walk walk{seen.me.position, way * speed, option.room / speed};
    const Vec2 soon = walk.at(kSoonTicks);
    option.peril = peril_of(walk, around.threats, seen);
    // A route may well turn just short of a wall.
    const float headway = way == wish ? 1.0f : std::min(1.0f, walk.ticks / kSoonTicks);
    option.worth = dot(way, wish) * headway + kSteadinessWeight * dot(way, mind.move) -
                   kPerilWeight * option.peril.weight -
                   kCrowdingWeight * crowding_at(seen, soon, kSoonTicks);
    if (!seen.foes.empty()) option.worth += kRoomWeight * option.room / stride;
    for (const Box& brink : around.brinks) {
        if (way != wish && contains(brink, soon)) option.worth -= kBrinkWeight;
    }
    return option;
}

bool must_dodge(Mind& mind, const Outlook& seen, const Option& best) {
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
        const auto holds_her = [place](const Box& pit) { return contains(pit, place); };
        if (std::any_of(terrain.pits.begin(), terrain.pits.end(), holds_her)) return true;
    }
    return false;
}

bool stands_to_fight(Mind& mind, const Outlook& seen, const Foe* target) {
    constexpr float kNear = 140.0f;
    // Where they never stop coming, she fights and gets on with things by turns.
    constexpr float kStandSeconds = 7.0f;
    constexpr std::int32_t kPressOnTicks = 3 * kTicksPerSecond;
    const Task task = mind.errand.task;
    if (!target || mind.errand.urgent || task == Task::Fetch) return false;
    if (task == Task::Roam || task == Task::Wait) return true;
    if (seen.boss || target->away > kNear) return false;

    if (seen.scene.tick - kPressOnTicks >= mind.stand_until)
        mind.stand_until = seen.in_seconds(kStandSeconds);
    return seen.scene.tick < mind.stand_until;
}

Vec2 fighting_step(Mind& mind, const Outlook& seen, const Foe& target) {
    constexpr float kSlack = 30.0f;
    constexpr float kCirclingShare = 0.6f;
    constexpr float kTurnRoom = 24.0f;
    constexpr float kWhimChance = 0.02f;
    const Vec2 here = seen.me.position;
    const Vec2 toward = normalized(target.position - here, seen.me.aim);
    const auto round = [&] { return quarter_turn(toward) * (mind.clockwise ? -1.0f : 1.0f); };
    if (roll_chance(mind.dice, kWhimChance) ||
        !seen.stage.terrain.footing().clear_line(here, here + round() * kTurnRoom))
        mind.clockwise = !mind.clockwise;

    const float closing =
        std::clamp((target.away - fighting_distance(seen, target)) / kSlack, -1.0f, 1.0f);
    // She keeps a guard between herself and the coins that she has put behind it.
    if (target.is_guarded()) return toward * (closing * kLeaning);
    return normalized(toward * closing + round() * kCirclingShare) * kLeaning;
}

Step choose_step(Mind& mind, const Outlook& seen, Vec2 wish) {
    constexpr int kDirections = 12;
    const Player& me = seen.me;
    if (me.brink_ticks > 0) return {normalized(me.firm_ground - me.position)};

    const Surroundings around = survey(seen, seen.tuning.player.run_speed * kHorizonTicks);
    const bool is_calm = around.threats.empty() && seen.foes.empty();
    if (is_calm) return {normalized(wish)};

    Option best = weigh(is_route(wish) ? wish : normalized(wish), wish, mind, seen, around);
    for (int index = 0; index <= kDirections; ++index) {
        const Vec2 way =
            index < kDirections ? fanned({1.0f, 0.0f}, 360.0f, index, kDirections) : Vec2{};
        // Weighing is the costly part, and most ways could not win even if they were clear.
        const float at_best =
            std::max(0.0f, dot(way, wish)) + kSteadinessWeight * dot(way, mind.move) + kRoomWeight;
        if (at_best <= best.worth) continue;
        const Option option = weigh(way, wish, mind, seen, around);
        if (option.worth > best.worth) best = option;
    }
    return {best.way, must_dodge(mind, seen, best)};
}

}  // namespace gg::bot
