#include "sim/enemies/crowd.hpp"

#include <bit>

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

using Member = CrowdBuffers::Member;

// Two rules keep a packed crowd from sinking into itself and into walls. An enemy that is
// crushed against one ahead stops walking, wholly at this overlap. And no pass moves anyone
// farther than kLongestPush, after which the walls have their say.
constexpr float kCrushThatStops = 0.5f;
constexpr float kLongestPush = 2.0f;
constexpr int kPasses = 4;

// Pairs are found once a tick, so those that the passes may bring together count too.
constexpr float kPairMargin = 2.0f;

// An enemy slides round a prop. It is not stopped outright, because paths know nothing of
// props, and two urns side by side would hold it for ever.
Vec2 past_props(const Enemy& enemy, Vec2 step, const Scene& scene, const Tuning& tuning) {
    constexpr float kHeadwayShare = 0.2f;
    const float speed = length(step);
    const auto go_round = [&](const physics::Post& post) {
        if (!within(post.position, enemy.position, post.radius + tuning.player.radius)) return;
        const Vec2 inward = normalized(post.position - enemy.position);
        if (dot(step, inward) <= 0.0f) return;

        const float side = cross(inward, step);
        const bool turns_left = side == 0.0f ? enemy.clockwise : side < 0.0f;
        const Vec2 round = quarter_turn(inward) * (turns_left ? -1.0f : 1.0f);
        step = normalized(lerp(round * speed, step, kHeadwayShare)) * speed;
    };
    for_each_post(scene, tuning, go_round);
    for (const Barrel& barrel : scene.barrels) go_round({barrel.position, tuning.barrel.radius});
    return step;
}

// Walls see every walker as a player's size, so that enemies fit wherever she does. One that is
// in control of itself keeps out of pits too.
physics::Movement travel(const Stage& stage, const EnemyKind& kind, Vec2 from, Vec2 step,
                         bool in_control) {
    if (kind.passes_walls) return {clamped(from + step, stage.level.bounds), step};
    const bool minds_pits = in_control && kind.hover == 0.0f;
    const physics::Walls& walls = minds_pits ? stage.terrain.footing() : stage.terrain.walls;
    return walls.move(from, step, stage.rules.tuning.player.radius, 0.0f);
}

void step_feet(Enemy& enemy, const Scene& scene, const Stage& stage, Events& events) {
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    if (kind.stride == 0.0f || enemy.velocity == Vec2{}) return;
    if (!advance_gait(enemy.gait, distance(enemy.last_position, enemy.position), kind.stride))
        return;

    const Tuning& tuning = stage.rules.tuning;
    const bool heard =
        std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
            return within(player.position, enemy.position, tuning.enemies.earshot);
        });
    if (!heard) return;
    const bool runs =
        length(enemy.velocity) > tuning.player.run_speed * (1.0f + tuning.player.walk_share) / 2;
    events.emplace_back(EnemyFootstep{enemy.id, enemy.kind,
                                      surface_at(scene, stage.level, enemy.position),
                                      runs ? Gait::Run : Gait::Walk, enemy.position});
}

void step_forward(Enemy& enemy, const Scene& scene, const Stage& stage) {
    const Tuning& tuning = stage.rules.tuning;
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    Vec2 step = enemy.velocity * std::max(0.0f, 1.0f - enemy.crush / kCrushThatStops);
    if (step != Vec2{} && kind.hover == 0.0f) step = past_props(enemy, step, scene, tuning);

    // On oil its last step carries on, and a blow becomes part of that.
    const bool slides = kind.hover == 0.0f && on_oil(scene, tuning, enemy.position);
    if (slides) {
        const Vec2 carried = enemy.position - enemy.last_position;
        step = limited(slid(carried, step, tuning) + enemy.knock,
                       std::max({length(carried), length(enemy.knock), kind.speed}));
        enemy.knock = {};
    }

    const bool in_control =
        !slides && enemy.knock == Vec2{} && enemy.state != EnemyState::Attacking;
    const physics::Movement moved =
        travel(stage, kind, enemy.position, step + enemy.knock, in_control);
    const bool stalled =
        moved.hit_wall && length_squared(moved.velocity) * 4 < length_squared(step);
    if (stalled) enemy.clockwise = !enemy.clockwise;

    enemy.last_position = std::exchange(enemy.position, moved.position);
    enemy.knock = faded_knock(enemy.knock, tuning);
    enemy.crush = 0.0f;
}

// Cells wrap round a table about twice the size of the crowd, so the cost does not follow the map.
void find_pairs(CrowdBuffers& crowd) {
    constexpr std::size_t kLeastSide = 4;  // with fewer, one bucket would be its own neighbour
    const std::vector<Member>& members = crowd.members;
    float widest = 0.0f;
    for (const Member& member : members) widest = std::max(widest, member.radius);
    const float cell_size = 2 * widest + kPairMargin;
    const auto wanted_side =
        static_cast<std::size_t>(std::sqrt(2.0 * static_cast<double>(members.size())));
    const int side = static_cast<int>(std::bit_ceil(std::max(wanted_side, kLeastSide)));
    const auto bucket = [side](int column, int row) {
        return (row & (side - 1)) * side + (column & (side - 1));
    };

    crowd.pairs.clear();
    crowd.first_in_bucket.assign(static_cast<std::size_t>(side) * side, -1);
    crowd.next_in_bucket.resize(members.size());
    for (int index = 0; index < std::ssize(members); ++index) {
        const Member& member = members[index];
        const int column = static_cast<int>(std::floor(member.position.x / cell_size));
        const int row = static_cast<int>(std::floor(member.position.y / cell_size));
        for (int near = 0; near < 9; ++near) {
            int other = crowd.first_in_bucket[bucket(column + near % 3 - 1, row + near / 3 - 1)];
            for (; other >= 0; other = crowd.next_in_bucket[other]) {
                const float reach = member.radius + members[other].radius + kPairMargin;
                if (within(member.position, members[other].position, reach)) {
                    crowd.pairs.emplace_back(other, index);
                }
            }
        }
        crowd.next_in_bucket[index] =
            std::exchange(crowd.first_in_bucket[bucket(column, row)], index);
    }
}

// The way from `from` to `to`. Two on the very same spot part by their serials.
Vec2 way_apart(Vec2 from, const Member& to) {
    const Vec2 way = normalized(to.position - from);
    return way != Vec2{} ? way : heading(kGoldenAngle * static_cast<float>(to.enemy->id));
}

void part_pairs(CrowdBuffers& crowd, bool measures_crush) {
    for (const auto& [first, second] : crowd.pairs) {
        Member& a = crowd.members[first];
        Member& b = crowd.members[second];
        if (!within(a.position, b.position, a.radius + b.radius)) continue;

        const float depth = a.radius + b.radius - distance(a.position, b.position);
        const Vec2 way = way_apart(a.position, b);
        const float a_presses = dot(a.enemy->velocity, way);
        const float b_presses = -dot(b.enemy->velocity, way);
        const bool a_is_behind = a_presses > b_presses;

        // If each is walking into the other, as in a doorway, the one that does so more squarely
        // gives way entirely. Were they to share, they would wedge there for good.
        float a_share = 0.5f;
        if (std::min(a_presses, b_presses) > 0.0f) a_share = a_is_behind ? 1.0f : 0.0f;
        a.push -= way * (depth * a_share);
        b.push += way * (depth * (1.0f - a_share));

        if (!measures_crush) continue;
        // The one with right of way slows too, but never stops.
        const auto note_crush = [depth](Enemy& enemy, float presses, bool gives_way) {
            const float felt = gives_way ? depth : std::min(depth, kCrushThatStops / 2);
            if (presses > 0.0f) enemy.crush = std::max(enemy.crush, felt);
        };
        note_crush(*a.enemy, a_presses, a_is_behind);
        note_crush(*b.enemy, b_presses, !a_is_behind);
    }
}

// Flyers pass over a player, and she rolls through anything.
void part_from_player(CrowdBuffers& crowd, Player& player, const Rules& rules, Events& events) {
    if (!player.alive() || player.falling || player.dodge_ticks > 0) return;
    for (Member& member : crowd.members) {
        const float touching = member.radius + rules.tuning.player.radius;
        if (!within(member.position, player.position, touching)) continue;
        wake(*member.enemy, rules.tuning, events);
        if (rules.enemies[member.enemy->kind].hover > 0.0f) continue;

        const float depth =
            std::min(touching - distance(member.position, player.position), kLongestPush);
        const Vec2 push = way_apart(player.position, member) * depth;
        member.push += push;
        player.knock -= push * rules.tuning.enemies.shove;
    }
}

}  // namespace

void move_crowd(Scene& scene, Stage& stage, Events& events) {
    CrowdBuffers& crowd = stage.crowd;
    crowd.members.clear();
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        step_forward(enemy, scene, stage);
        step_feet(enemy, scene, stage, events);
        crowd.members.push_back(
            {enemy.position, stage.rules.enemies[enemy.kind].radius, {}, &enemy});
    }
    find_pairs(crowd);
    for (Player& player : scene.players) part_from_player(crowd, player, stage.rules, events);

    for (int pass = 1; pass <= kPasses; ++pass) {
        part_pairs(crowd, pass == kPasses);
        for (Member& member : crowd.members) {
            // A chest that was jostled along would be no disguise.
            if (member.push == Vec2{} || is_disguised(*member.enemy, stage.rules)) continue;
            const Vec2 push = limited(std::exchange(member.push, {}), kLongestPush);
            member.position = travel(stage, stage.rules.enemies[member.enemy->kind],
                                     member.position, push, member.enemy->knock == Vec2{})
                                  .position;
        }
    }
    for (const Member& member : crowd.members) member.enemy->position = member.position;
}

}  // namespace gg
