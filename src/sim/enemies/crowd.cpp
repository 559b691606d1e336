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
// A push has farther to spread when the enemies touch more than two others on average.
constexpr int kLoosePasses = 3;
constexpr int kPackedPasses = 5;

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

// An enemy that controls its own movement also avoids pits. All enemies collide with walls at the
// player's radius, so that they fit wherever a player does.
physics::MoveResult move_against_walls(const LevelContext& context, const Enemy& enemy,
                                       bool in_control, Vec2 from, Vec2 step) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (kind.passes_walls || enemy.is_leaping())
        return {clamped(from + step, context.level.bounds), step};
    const bool avoids_pits = (in_control || kind.boss) && kind.hover == 0.0f;
    const physics::Walls& walls =
        avoids_pits ? context.terrain.walk_blockers() : context.terrain.walls;
    return walls.move_near_walls(from, step, context.rules.tuning.player.radius, 0.0f);
}

void update_enemy_footsteps(Enemy& enemy, Vec2 stepped_to, const Scene& scene,
                            const LevelContext& context, Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (kind.stride == 0.0f || enemy.velocity == Vec2{}) return;
    if (!advance_gait(enemy.gait, distance(enemy.last_position, stepped_to), kind.stride)) return;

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

// Decides the enemy's step for this tick, ignoring walls and other enemies.
void plan_step(CrowdBuffers::Source& source, Enemy& enemy, const Scene& scene,
               const LevelContext& context, bool has_props) {
    const Tuning& tuning = context.rules.tuning;
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    Vec2 step = enemy.velocity * std::max(0.0f, 1.0f - enemy.crush / kStoppingOverlap);
    if (has_props && step != Vec2{} && kind.hover == 0.0f && !enemy.is_leaping())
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

    source.enemy = &enemy;
    source.own_step = step;
    source.step = step + enemy.knock;
    source.in_control = !slides && enemy.knock == Vec2{} && enemy.state != EnemyState::Attacking;
    if (enemy.knock != Vec2{}) enemy.knock = decay_knockback(enemy.knock, tuning);
}

// Makes an agent of each living enemy, and takes its step as if there were no walls.
void add_agents(CrowdBuffers& crowd, Scene& scene, const LevelContext& context) {
    const bool has_props =
        !index_grid(scene, context, IndexLayer::Obstacles).empty() || scene.barrels.size() > 0;
    crowd.resize(scene.enemies.size());
    std::size_t count = 0;
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        const EnemyKind& kind = context.rules.enemies[enemy.kind];
        plan_step(crowd.sources[count], enemy, scene, context, has_props);
        // The fields are set in place, because building a temporary and copying it is much slower.
        CrowdBuffers::Agent& agent = crowd.agents[count];
        agent.position = enemy.position + crowd.sources[count].step;
        agent.velocity = enemy.velocity;
        agent.radius = kind.radius;
        agent.crush = 0.0f;
        // A sleeping mimic is fixed in place, because a chest that moved would give it away.
        agent.fixed = kind.boss || (kind.disguised && enemy.state == EnemyState::Asleep);
        agent.buried = enemy.buried;
        crowd.wall_checks[count++].checked_position = enemy.last_position = enemy.position;
        enemy.stalled = false;
    }
    crowd.resize(count);
}

// Takes the steps again for the agents that may have met a wall.
void stop_steps_at_walls(CrowdBuffers& crowd, const LevelContext& context) {
    const physics::DistanceGrid& grid = context.terrain.walk_blockers().grid();
    const float radius = context.rules.tuning.player.radius;
    const auto is_near_wall = [&](std::size_t index) {
        CrowdBuffers::WallCheck& check = crowd.wall_checks[index];
        check.clear = grid.clear_disc_near(crowd.agents[index].position, radius);
        return !check.clear.contains(check.checked_position, crowd.agents[index].position);
    };
    for_each_where(crowd.agents.size(), is_near_wall, [&](std::size_t index) {
        const CrowdBuffers::Source& source = crowd.sources[index];
        Enemy& enemy = *source.enemy;
        const physics::MoveResult moved =
            move_against_walls(context, enemy, source.in_control,
                               crowd.wall_checks[index].checked_position, source.step);
        crowd.agents[index].position = moved.position;
        // The enemy has stalled if a wall cut its speed to less than half.
        enemy.stalled =
            moved.hit_wall && length_squared(moved.velocity) * 4 < length_squared(source.own_step);
        enemy.clockwise = enemy.clockwise != enemy.stalled;
    });
    for (std::size_t index = 0; index < crowd.agents.size(); ++index)
        crowd.sources[index].stepped_to = crowd.wall_checks[index].checked_position =
            crowd.agents[index].position;
}

// Flying enemies pass over a player, and a dodging player passes through all enemies.
void separate_from_player(CrowdBuffers& crowd, Player& player, const Rules& rules, Events& events) {
    constexpr float kFixedEnemyShove = 0.4f;
    if (!player.alive() || player.falling || player.dodge_ticks > 0) return;
    // The margin allows for the pushes of the players before this one.
    const Box area =
        box_around(player.position, rules.tuning.player.radius + kMaxPlayers * kMaxPush);
    crowd.grid.for_each_in(area, [&](const IndexEntry& entry) {
        CrowdBuffers::Agent& agent = crowd.agents[entry.id];
        const float contact_distance = agent.radius + rules.tuning.player.radius;
        if (!within(agent.position, player.position, contact_distance)) return;
        Enemy& enemy = *crowd.sources[entry.id].enemy;
        wake_enemy(enemy, rules.tuning, events);
        if (rules.enemies[enemy.kind].hover > 0.0f) return;

        const float depth =
            std::min(contact_distance - distance(agent.position, player.position), kMaxPush);
        const Vec2 push = separation_direction(agent.position - player.position, enemy) * depth;
        if (!agent.fixed) agent.position += push;
        crowd.pushed.insert(entry.id);
        player.knock -= push * (agent.fixed ? kFixedEnemyShove : rules.tuning.enemies.shove);
    });
}

// Limits each agent's push since the last check, and stops it at the walls.
void stop_pushes_at_walls(CrowdBuffers& crowd, const LevelContext& context) {
    crowd.pushed.drain([&](std::size_t index) {
        Vec2& position = crowd.agents[index].position;
        CrowdBuffers::WallCheck& check = crowd.wall_checks[index];
        const Vec2 from = check.checked_position;
        if (position == from) return;
        if (!within(position, from, kMaxPush))
            position = from + clamp_length(position - from, kMaxPush);
        if (!check.clear.contains(from, position)) {
            const Enemy& enemy = *crowd.sources[index].enemy;
            position =
                move_against_walls(context, enemy, enemy.knock == Vec2{}, from, position - from)
                    .position;
        }
        check.checked_position = position;
    });
}

}  // namespace

void move_crowd(Scene& scene, LevelContext& context, Events& events) {
    CrowdBuffers& crowd = context.crowd;
    add_agents(crowd, scene, context);
    stop_steps_at_walls(crowd, context);

    const AgentPairs pairs = find_pairs(crowd);
    for (Player& player : scene.players) separate_from_player(crowd, player, context.rules, events);
    const int passes = pairs.size() > crowd.agents.size() ? kPackedPasses : kLoosePasses;
    for (int pass = 1; pass <= passes; ++pass) {
        separate_pairs(crowd, pairs, pass == passes);
        stop_pushes_at_walls(crowd, context);
    }

    for (std::size_t index = 0; index < crowd.agents.size(); ++index) {
        Enemy& enemy = *crowd.sources[index].enemy;
        enemy.position = crowd.agents[index].position;
        enemy.crush = crowd.agents[index].crush;
        update_enemy_footsteps(enemy, crowd.sources[index].stepped_to, scene, context, events);
    }
    context.index.invalidate(IndexLayer::Enemies);
}

}  // namespace gg
