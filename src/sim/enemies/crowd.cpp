#include "sim/enemies/crowd.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/separation.hpp"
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
Vec2 steer_around_props(const Enemy& enemy, Vec2 step, const Scene& scene, const Tuning& tuning) {
    constexpr float kForwardFraction = 0.2f;
    const auto avoid_post = [&](const physics::Post& post) {
        if (!within(post.position, enemy.position, post.radius + tuning.player.radius)) return;
        const float speed = length(step);
        const Vec2 inward = normalized(post.position - enemy.position);
        if (dot(step, inward) <= 0.0f) return;

        const float side = cross(inward, step);
        const bool turns_left = side == 0.0f ? enemy.clockwise : side < 0.0f;
        const Vec2 tangent = quarter_turn(inward) * (turns_left ? -1.0f : 1.0f);
        step = normalized(lerp(tangent * speed, step, kForwardFraction)) * speed;
    };
    for_each_post(scene, tuning, avoid_post);
    for (const Barrel& barrel : scene.barrels) avoid_post({barrel.position, tuning.barrel.radius});
    return step;
}

// Returns the walls that the enemy collides with. An enemy that controls its own movement also
// avoids pits.
const physics::Walls* walls_for(const Stage& stage, const EnemyKind& kind, bool in_control) {
    if (kind.passes_walls) return nullptr;
    const bool avoids_pits = (in_control || kind.boss) && kind.hover == 0.0f;
    return avoids_pits ? &stage.terrain.footing() : &stage.terrain.walls;
}

// All enemies collide with walls at the player's radius, so that they fit wherever a player does.
physics::Movement move_against_walls(const Stage& stage, const physics::Walls* walls, Vec2 from,
                                     Vec2 step) {
    if (!walls) return {clamped(from + step, stage.level.bounds), step};
    return walls->move(from, step, stage.rules.tuning.player.radius, 0.0f);
}

void update_enemy_footsteps(Enemy& enemy, const Scene& scene, const Stage& stage, Events& events) {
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
    // The enemy counts as running if its speed is closer to the player's run than to the walk.
    const bool runs =
        length(enemy.velocity) > tuning.player.run_speed * (1.0f + tuning.player.walk_share) / 2;
    events.emplace_back(EnemyFootstep{enemy.id, enemy.kind,
                                      surface_at(scene, stage.level, enemy.position),
                                      runs ? Gait::Run : Gait::Walk, enemy.position});
}

void move_enemy(Enemy& enemy, const Scene& scene, const Stage& stage) {
    const Tuning& tuning = stage.rules.tuning;
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    Vec2 step = enemy.velocity * std::max(0.0f, 1.0f - enemy.crush / kCrushThatStops);
    if (step != Vec2{} && kind.hover == 0.0f) step = steer_around_props(enemy, step, scene, tuning);

    // On oil the enemy keeps the momentum of its last step, and knockback is added to that.
    const bool slides =
        !scene.slicks.empty() && kind.hover == 0.0f && on_oil(scene, tuning, enemy.position);
    if (slides) {
        const Vec2 momentum = enemy.position - enemy.last_position;
        step = limited(slid(momentum, step, tuning) + enemy.knock,
                       std::max({length(momentum), length(enemy.knock), kind.speed}));
        enemy.knock = {};
    }

    const bool in_control =
        !slides && enemy.knock == Vec2{} && enemy.state != EnemyState::Attacking;
    const physics::Movement moved = move_against_walls(stage, walls_for(stage, kind, in_control),
                                                       enemy.position, step + enemy.knock);
    // The enemy has stalled if a wall cut its speed to less than half.
    const bool stalled =
        moved.hit_wall && length_squared(moved.velocity) * 4 < length_squared(step);
    if (stalled) enemy.clockwise = !enemy.clockwise;
    enemy.stalled = stalled;

    enemy.last_position = std::exchange(enemy.position, moved.position);
    if (enemy.knock != Vec2{}) enemy.knock = faded_knock(enemy.knock, tuning);
    enemy.crush = 0.0f;
}

// Flying enemies pass over a player, and a dodging player passes through all enemies.
void separate_from_player(CrowdBuffers& crowd, Player& player, const Rules& rules, Events& events) {
    constexpr float kFixedEnemyShove = 0.4f;
    if (!player.alive() || player.falling || player.dodge_ticks > 0) return;
    for (CrowdBuffers::Member& member : crowd.members) {
        const float contact_distance = member.radius + rules.tuning.player.radius;
        if (!within(member.position, player.position, contact_distance)) continue;
        wake(*member.enemy, rules.tuning, events);
        if (rules.enemies[member.enemy->kind].hover > 0.0f) continue;

        const float depth =
            std::min(contact_distance - distance(member.position, player.position), kMaxPush);
        const Vec2 push = way_apart(player.position, member) * depth;
        if (!member.fixed) crowd.jostle(member, push);
        player.knock -= push * (member.fixed ? kFixedEnemyShove : rules.tuning.enemies.shove);
    }
}

void resolve_wall_collision(CrowdBuffers::Member& member, const Stage& stage) {
    if (member.position == member.checked) return;
    const Vec2 push = limited(member.position - member.checked, kMaxPush);
    member.position = member.checked =
        move_against_walls(stage, member.walls, member.checked, push).position;
}

}  // namespace

void move_crowd(Scene& scene, Stage& stage, Events& events) {
    CrowdBuffers& crowd = stage.crowd;
    crowd.members.clear();
    crowd.jostled.clear();
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        move_enemy(enemy, scene, stage);
        update_enemy_footsteps(enemy, scene, stage, events);
        if (enemy.buried) continue;
        const EnemyKind& kind = stage.rules.enemies[enemy.kind];
        // A sleeping mimic is fixed in place, because a chest that moved would give it away.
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
    for (Player& player : scene.players) separate_from_player(crowd, player, stage.rules, events);

    for (int pass = 1; pass <= kPasses; ++pass) {
        part_pairs(crowd, pass == kPasses);
        for (CrowdBuffers::Member* const member : crowd.jostled)
            resolve_wall_collision(*member, stage);
    }
    for (const CrowdBuffers::Member* const member : crowd.jostled) {
        member->enemy->position = member->position;
        member->enemy->crush = member->crush;
    }
}

}  // namespace gg
