#include "sim/jobs/coffin.hpp"

#include "sim/combat/damage.hpp"
#include "sim/jobs/objective.hpp"
#include "sim/jobs/open_ground.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

// Its picture is larger than its collision disc, so it is hit and hits over this distance.
constexpr float kCoffinReach = 14.0f;

Coffin* coffin_in_play(Scene& scene) {
    return scene.job && scene.job->coffin && !scene.job->coffin->delivered ? &*scene.job->coffin
                                                                           : nullptr;
}

void drag_coffin(Coffin& coffin, const Scene& scene, const LevelContext& context) {
    constexpr float kDragSpeed = 1.0f;
    const Player* const player =
        nearest_player(scene, coffin.position, context.rules.tuning.lodestone.reach,
                       std::mem_fn(&Player::recalling));
    if (!player || !within(coffin.velocity, {}, kDragSpeed)) return;
    coffin.velocity =
        clamp_length(reduce_length(player->position - coffin.position, kCoffinReach), kDragSpeed);
}

void bowl_enemies(Scene& scene, const LevelContext& context, const Coffin& coffin,
                  std::int32_t damage, Events& events) {
    const float speed = length(coffin.velocity);
    if (speed < context.rules.tuning.barrel.bursts_at_speed) return;
    for_each_enemy_near(
        scene, context, box_around(coffin.position, kCoffinReach), [&](Enemy& enemy) {
            const float reach = kCoffinReach + context.rules.enemies[enemy.kind].radius;
            if (!enemy.is_hittable() || enemy.hazard_grace_ticks > 0 ||
                !within(enemy.position, coffin.position, reach))
                return;
            enemy.hazard_grace_ticks = context.rules.tuning.fighting.hazard_grace_ticks;
            apply_damage(
                scene, context.rules, &enemy,
                {.cause = Cause::Loot,
                 .by = coffin.moved_by,
                 .damage = scale_count(damage, scene.modifiers.enemy_hp),
                 .direction = normalized(enemy.position - coffin.position + coffin.velocity),
                 .knock = 2 * speed,
                 .ignores_guard = true,
                 .gold = kMaxCount},
                events);
        });
}

void slide_coffin(Coffin& coffin, const Scene& scene, const LevelContext& context, float friction,
                  Events& events) {
    constexpr float kBounce = 0.25f;  // a swing that hits a wall should not undo itself
    constexpr float kLoudSpeed = 1.2f;
    const Tuning& tuning = context.rules.tuning;
    const physics::MoveResult moved = context.terrain.walk_blockers().move(
        coffin.position, coffin.velocity, tuning.player.radius, kBounce);
    if (moved.hit_wall && !within(coffin.velocity, {}, kLoudSpeed))
        events.emplace_back(CoffinBounced{moved.position});
    coffin.position = moved.position;
    coffin.velocity = on_oil(scene, context, coffin.position)
                          ? moved.velocity
                          : reduce_length(moved.velocity, friction);
    // A door may have shut on it, or between it and the players.
    if (coffin.velocity == Vec2{} && !is_reachable(scene, context, coffin.position))
        coffin.last_position = coffin.position =
            nearest_reachable_point(scene, context, coffin.position);
}

bool is_at_gate(const Scene& scene, Vec2 point) {
    constexpr float kGateReach = 28.0f;
    return std::any_of(scene.exits.begin(), scene.exits.end(), [&](const Exit& exit) {
        return contains(inflated(exit.area, kGateReach), point);
    });
}

}  // namespace

void place_coffin(Scene& scene, const LevelContext& context, const CoffinObjective& objective,
                  Random& rng) {
    constexpr float kMinDistance = 32.0f;
    constexpr float kMaxDistance = 72.0f;
    if (!scene.job) return;
    const Vec2 start = scene.players.front().position;
    const Vec2 position =
        roll_open_ground(scene, context, rng, start, kMinDistance, kMaxDistance).value_or(start);
    scene.job->coffin = {.position = position,
                         .last_position = position,
                         .gold = scale_count(objective.gold, scene.modifiers.prizes)};
}

void bat_coffin(Scene& scene, const LevelContext& context, const Player& player, Events& events) {
    constexpr float kArcDegrees = 100.0f;  // narrower than the blade, so that a fight spares it
    constexpr float kFullPileGain = 0.6f;
    constexpr std::int32_t kShakenShare = 8;  // each swing shakes out this part of what is left
    Coffin* const coffin = coffin_in_play(scene);
    const auto* const objective = active_objective<CoffinObjective>(scene, context.rules);
    if (!coffin || !objective) return;
    const ShovelTuning& shovel = context.rules.tuning.shovel;
    const Vec2 to_coffin = coffin->position - player.position;
    const bool is_in_arc = dot(normalized(to_coffin), player.aim) >= unit_vector(kArcDegrees / 2).x;
    if (!within(to_coffin, {}, kCoffinReach + (is_in_arc ? shovel.reach : 0.0f)) ||
        !context.terrain.walls.is_line_clear(player.position, coffin->position))
        return;

    const float fullness = std::min(
        static_cast<float>(player.pile.pieces) / static_cast<float>(std::max(shovel.stake, 1)),
        1.0f);
    coffin->velocity = clamp_length(
        player.aim * (objective->speed * (1.0f + kFullPileGain * fullness)), kSpeedLimit);
    coffin->moved_by = player.index;
    const std::int32_t shaken = (coffin->gold + kShakenShare - 1) / kShakenShare;
    coffin->gold -= shaken;
    coffin->loose_gold += shaken;
    events.emplace_back(CoffinBatted{player.index, coffin->position});
}

void update_coffin(Scene& scene, const LevelContext& context, Events& events) {
    constexpr std::int32_t kShakenPieces = 10;
    Coffin* const coffin = coffin_in_play(scene);
    const auto* const objective = active_objective<CoffinObjective>(scene, context.rules);
    if (!coffin || !objective) return;
    coffin->last_position = coffin->position;
    drag_coffin(*coffin, scene, context);
    bowl_enemies(scene, context, *coffin, objective->damage, events);
    slide_coffin(*coffin, scene, context, objective->friction, events);
    if (is_at_gate(scene, coffin->position)) {
        coffin->delivered = true;
        coffin->velocity = {};
        coffin->last_position = coffin->position;
        coffin->loose_gold += std::exchange(coffin->gold, 0);
        events.emplace_back(CoffinDelivered{coffin->position});
    }
    if (coffin->loose_gold > 0)
        spawn_gold(scene, context,
                   {coffin->position, std::exchange(coffin->loose_gold, 0), kShakenPieces});
}

}  // namespace gg
