#include "sim/enemies/crowd.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/separation.hpp"
#include "sim/spatial_queries.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

// One pass moves an enemy at most this far, and wall collisions are resolved after each pass.
// Together with kStoppingOverlap, this keeps a packed crowd from overlapping itself or the walls.
constexpr float kMaxPush = 2.0f;
constexpr int kPasses = 4;

// Deflects a step around props instead of blocking it. Paths ignore props, so two adjacent urns
// would otherwise trap an enemy for ever.
Vec2 steer_around_props(const Enemy& enemy, Vec2 step, const Scene& scene,
                        const LevelContext& context) {
    constexpr float kForwardFraction = 0.2f;
    const Tuning& tuning = context.rules.tuning;
    const auto avoid_post = [&](const physics::CircleObstacle& post) {
        if (!within(post.position, enemy.position, post.radius + tuning.player.radius)) return;
        const float speed = length(step);
        const Vec2 inward = normalized(post.position - enemy.position);
        if (dot(step, inward) <= 0.0f) return;

        const float side = cross(inward, step);
        const bool turns_left = side == 0.0f ? enemy.clockwise : side < 0.0f;
        const Vec2 tangent = perpendicular(inward) * (turns_left ? -1.0f : 1.0f);
        step = normalized(lerp(tangent * speed, step, kForwardFraction)) * speed;
    };
    const Box area = box_around(enemy.position, tuning.player.radius);
    for_each_obstacle_near(scene, context, area, avoid_post);
    for_each_barrel_near(scene, context, area, [&](const Barrel& barrel) {
        avoid_post({barrel.position, tuning.barrel.radius});
    });
    return step;
}

// Returns the walls that the enemy collides with. An enemy that controls its own movement also
// avoids pits.
const physics::Walls* walls_for(const LevelContext& context, const EnemyKind& kind,
                                bool in_control) {
    if (kind.passes_walls) return nullptr;
    const bool avoids_pits = (in_control || kind.boss) && kind.hover == 0.0f;
    return avoids_pits ? &context.terrain.walk_blockers() : &context.terrain.walls;
}

// All enemies collide with walls at the player's radius, so that they fit wherever a player does.
physics::MoveResult move_against_walls(const LevelContext& context, const physics::Walls* walls,
                                       Vec2 from, Vec2 step) {
    if (!walls) return {clamped(from + step, context.level.bounds), step};
    return walls->move(from, step, context.rules.tuning.player.radius, 0.0f);
}

void update_enemy_footsteps(Enemy& enemy, const Scene& scene, const LevelContext& context,
                            Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (kind.stride == 0.0f || enemy.velocity == Vec2{}) return;
    if (!advance_gait(enemy.gait, distance(enemy.last_position, enemy.position), kind.stride))
        return;

    const Tuning& tuning = context.rules.tuning;
    const bool heard =
        std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
            return !player.absent() &&
                   within(player.position, enemy.position, tuning.enemies.earshot);
        });
    if (!heard) return;
    // The enemy counts as running if its speed is closer to the player's run than to the walk.
    const bool runs =
        length(enemy.velocity) > tuning.player.run_speed * (1.0f + tuning.player.walk_share) / 2;
    events.emplace_back(EnemyFootstep{enemy.id, enemy.kind,
                                      surface_at(scene, context.level, enemy.position),
                                      runs ? Gait::Run : Gait::Walk, enemy.position});
}

void move_enemy(Enemy& enemy, const Scene& scene, const LevelContext& context) {
    const Tuning& tuning = context.rules.tuning;
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    Vec2 step = enemy.velocity * std::max(0.0f, 1.0f - enemy.crush / kStoppingOverlap);
    if (step != Vec2{} && kind.hover == 0.0f)
        step = steer_around_props(enemy, step, scene, context);

    // On oil the enemy keeps the momentum of its last step, and knockback is added to that.
    const bool slides =
        !scene.slicks.empty() && kind.hover == 0.0f && on_oil(scene, context, enemy.position);
    if (slides) {
        const Vec2 momentum = enemy.position - enemy.last_position;
        step = clamp_length(velocity_on_oil(momentum, step, tuning) + enemy.knock,
                            std::max({length(momentum), length(enemy.knock), kind.speed}));
        enemy.knock = {};
    }

    const bool in_control =
        !slides && enemy.knock == Vec2{} && enemy.state != EnemyState::Attacking;
    const physics::MoveResult moved = move_against_walls(
        context, walls_for(context, kind, in_control), enemy.position, step + enemy.knock);
    // The enemy has stalled if a wall cut its speed to less than half.
    const bool stalled =
        moved.hit_wall && length_squared(moved.velocity) * 4 < length_squared(step);
    if (stalled) enemy.clockwise = !enemy.clockwise;
    enemy.stalled = stalled;

    enemy.last_position = std::exchange(enemy.position, moved.position);
    if (enemy.knock != Vec2{}) enemy.knock = decay_knockback(enemy.knock, tuning);
    enemy.crush = 0.0f;
}

// Flying enemies pass over a player, and a dodging player passes through all enemies.
void separate_from_player(CrowdBuffers& crowd, Player& player, const Rules& rules, Events& events) {
    constexpr float kFixedEnemyShove = 0.4f;
    if (!player.alive() || player.falling || player.dodge_ticks > 0) return;
    for (CrowdBuffers::Agent& agent : crowd.agents) {
        const float contact_distance = agent.radius + rules.tuning.player.radius;
        if (!within(agent.position, player.position, contact_distance)) continue;
        wake_enemy(*agent.enemy, rules.tuning, events);
        if (rules.enemies[agent.enemy->kind].hover > 0.0f) continue;

        const float depth =
            std::min(contact_distance - distance(agent.position, player.position), kMaxPush);
        const Vec2 push = separation_direction(player.position, agent) * depth;
        if (!agent.fixed) crowd.displace(agent, push);
        player.knock -= push * (agent.fixed ? kFixedEnemyShove : rules.tuning.enemies.shove);
    }
}

void resolve_wall_collision(CrowdBuffers::Agent& agent, const LevelContext& context) {
    if (agent.position == agent.checked_position) return;
    const Vec2 push = clamp_length(agent.position - agent.checked_position, kMaxPush);
    agent.position = agent.checked_position =
        move_against_walls(context, agent.walls, agent.checked_position, push).position;
}

}  // namespace

void move_crowd(Scene& scene, LevelContext& context, Events& events) {
    CrowdBuffers& crowd = context.crowd;
    crowd.agents.clear();
    crowd.displaced.clear();
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        move_enemy(enemy, scene, context);
        update_enemy_footsteps(enemy, scene, context, events);
        if (enemy.buried) continue;
        const EnemyKind& kind = context.rules.enemies[enemy.kind];
        // A sleeping mimic is fixed in place, because a chest that moved would give it away.
        crowd.agents.emplace_back() = {
            .position = enemy.position,
            .checked_position = enemy.position,
            .velocity = enemy.velocity,
            .radius = kind.radius,
            .fixed = kind.boss || (kind.disguised && enemy.state == EnemyState::Asleep),
            .walls = walls_for(context, kind, enemy.knock == Vec2{}),
            .enemy = &enemy};
    }
    find_pairs(crowd);
    for (Player& player : scene.players) separate_from_player(crowd, player, context.rules, events);

    for (int pass = 1; pass <= kPasses; ++pass) {
        separate_pairs(crowd, pass == kPasses);
        for (CrowdBuffers::Agent* const agent : crowd.displaced)
            resolve_wall_collision(*agent, context);
    }
    for (const CrowdBuffers::Agent* const agent : crowd.displaced) {
        agent->enemy->position = agent->position;
        agent->enemy->crush = agent->crush;
    }
    context.index.invalidate(IndexLayer::Enemies);
}

}  // namespace gg
