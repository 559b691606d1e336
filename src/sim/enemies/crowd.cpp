#include "sim/enemies/crowd.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/separation.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

using Member = CrowdBuffers::Member;

// No pass moves anyone farther than this, after which the walls have their say. With the rule of
// kCrushThatStops, that keeps a packed crowd out of itself and out of walls.
constexpr float kLongestPush = 2.0f;
constexpr int kPasses = 4;

// An enemy slides round a prop. It is not stopped outright, because paths know nothing of
// props, and two urns side by side would hold it for ever.
Vec2 past_props(const Enemy& enemy, Vec2 step, const Scene& scene, const Tuning& tuning) {
    constexpr float kHeadwayShare = 0.2f;
    const auto go_round = [&](const physics::Post& post) {
        if (!within(post.position, enemy.position, post.radius + tuning.player.radius)) return;
        const float speed = length(step);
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

// One that is in control of itself keeps out of pits too.
const physics::Walls* walls_for(const Stage& stage, const EnemyKind& kind, bool in_control) {
    if (kind.passes_walls) return nullptr;
    const bool minds_pits = (in_control || kind.boss) && kind.hover == 0.0f;
    return minds_pits ? &stage.terrain.footing() : &stage.terrain.walls;
}

// Walls see every walker as a player's size, so that enemies fit wherever she does.
physics::Movement travel(const Stage& stage, const physics::Walls* walls, Vec2 from, Vec2 step) {
    if (!walls) return {clamped(from + step, stage.level.bounds), step};
    return walls->move(from, step, stage.rules.tuning.player.radius, 0.0f);
}

void step_feet(Enemy& enemy, const Scene& scene, const Stage& stage, Events& events) {
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    if (kind.stride == 0.0f || enemy.velocity == Vec2{}) return;
    if (!advance_gait(enemy.gait, distance(enemy.last_position, enemy.position), kind.stride))
        return;

    const Tuning& tuning = stage.rules.tuning;
    const bool heard =
        std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
            return !player.absent() &&
                   within(player.position, enemy.position, tuning.enemies.earshot);
        });
    if (!heard) return;
    // Nearer to her run than to her walk.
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
    const bool slides =
        !scene.slicks.empty() && kind.hover == 0.0f && on_oil(scene, tuning, enemy.position);
    if (slides) {
        const Vec2 carried = enemy.position - enemy.last_position;
        step = limited(slid(carried, step, tuning) + enemy.knock,
                       std::max({length(carried), length(enemy.knock), kind.speed}));
        enemy.knock = {};
    }

    const bool in_control =
        !slides && enemy.knock == Vec2{} && enemy.state != EnemyState::Attacking;
    const physics::Movement moved =
        travel(stage, walls_for(stage, kind, in_control), enemy.position, step + enemy.knock);
    // The wall has left it less than half of its speed.
    const bool stalled =
        moved.hit_wall && length_squared(moved.velocity) * 4 < length_squared(step);
    if (stalled) enemy.clockwise = !enemy.clockwise;
    enemy.stalled = stalled;

    enemy.last_position = std::exchange(enemy.position, moved.position);
    if (enemy.knock != Vec2{}) enemy.knock = faded_knock(enemy.knock, tuning);
    enemy.crush = 0.0f;
}

// Flyers pass over a player, and she rolls through anything.
void part_from_player(CrowdBuffers& crowd, Player& player, const Rules& rules, Events& events) {
    constexpr float kShoveOfTheFixed = 0.4f;
    if (!player.alive() || player.falling || player.dodge_ticks > 0) return;
    for (Member& member : crowd.members) {
        const float touching = member.radius + rules.tuning.player.radius;
        if (!within(member.position, player.position, touching)) continue;
        wake(*member.enemy, rules.tuning, events);
        if (rules.enemies[member.enemy->kind].hover > 0.0f) continue;

        const float depth =
            std::min(touching - distance(member.position, player.position), kLongestPush);
        const Vec2 push = way_apart(player.position, member) * depth;
        if (!member.fixed) crowd.jostle(member, push);
        player.knock -= push * (member.fixed ? kShoveOfTheFixed : rules.tuning.enemies.shove);
    }
}

void let_walls_check(Member& member, const Stage& stage) {
    if (member.position == member.checked) return;
    const Vec2 push = limited(member.position - member.checked, kLongestPush);
    member.position = member.checked = travel(stage, member.walls, member.checked, push).position;
}

}  // namespace

void move_crowd(Scene& scene, Stage& stage, Events& events) {
    CrowdBuffers& crowd = stage.crowd;
    crowd.members.clear();
    crowd.jostled.clear();
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        step_forward(enemy, scene, stage);
        step_feet(enemy, scene, stage, events);
        if (enemy.buried) continue;
        const EnemyKind& kind = stage.rules.enemies[enemy.kind];
        // A chest that was jostled along would be no disguise.
        crowd.members.emplace_back() = {
            .position = enemy.position,
            .checked = enemy.position,
            .velocity = enemy.velocity,
            .radius = kind.radius,
            .fixed = kind.boss || (kind.disguised && enemy.state == EnemyState::Asleep),
            .walls = walls_for(stage, kind, enemy.knock == Vec2{}),
            .enemy = &enemy};
    }
    find_pairs(crowd);
    for (Player& player : scene.players) part_from_player(crowd, player, stage.rules, events);

    for (int pass = 1; pass <= kPasses; ++pass) {
        part_pairs(crowd, pass == kPasses);
        for (Member* const member : crowd.jostled) let_walls_check(*member, stage);
    }
    for (const Member* const member : crowd.jostled) {
        member->enemy->position = member->position;
        member->enemy->crush = member->crush;
    }
}

}  // namespace gg
