#include "sim/jobs/mutators.hpp"

#include "sim/jobs/open_ground.hpp"
#include "sim/jobs/stealth.hpp"
#include "sim/runs/hordes.hpp"
#include "sim/wiring/wiring.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/placement.hpp"

namespace gg {
namespace {

// The ground round the players is left as it is, so that a level starts quietly.
constexpr float kQuietRadius = 200.0f;

bool can_be_changed(const Scene& scene, const LevelContext& context, Vec2 point) {
    const Player* const nearest = nearest_player(scene, point);
    return (!nearest || !within(nearest->position, point, kQuietRadius)) &&
           is_reachable(scene, context, nearest_open_point(context, point));
}

void remove_chests(Scene& scene, const LevelContext& context, float kept, Random& rng) {
    // Counting, and not rolling for each chest, keeps the night's gold the same for every seed.
    float due = roll_fraction(rng);
    std::erase_if(scene.chests, [&](const Chest& chest) {
        if (chest.box || chest.wire != kNoWire || chest.state != ChestState::Closed ||
            !can_be_changed(scene, context, chest.position))
            return false;
        due += kept;
        const bool stays = due >= 1.0f;
        if (stays) due -= 1.0f;
        return !stays;
    });
}

std::vector<Vec2> anchors_of(const Scene& scene, const LevelContext& context, ScatterAnchor anchor,
                             Vec2 origin) {
    if (anchor == ScatterAnchor::Origin) return {origin};
    std::vector<Vec2> anchors;
    const auto add = [&](const auto& things) {
        for (const auto& thing : things) {
            if (can_be_changed(scene, context, thing.position)) anchors.push_back(thing.position);
        }
    };
    if (anchor == ScatterAnchor::Chests) add(scene.chests);
    if (anchor == ScatterAnchor::Spawners) add(scene.spawners);
    return anchors;
}

void scatter_objects(Scene& scene, LevelContext& context, const Scatter& scatter, Vec2 origin,
                     Random& rng) {
    const std::vector<Vec2> anchors = anchors_of(scene, context, scatter.anchor, origin);
    std::size_t next = roll_bits(rng) % std::max<std::size_t>(anchors.size(), 1);
    for (std::int32_t placed = 0; placed < scatter.amount; ++placed) {
        const std::optional<Vec2> position =
            anchors.empty()
                ? roll_distant_ground(scene, context, rng, kQuietRadius)
                : roll_open_ground(scene, context, rng, anchors[next++ % anchors.size()],
                                   scatter.min_distance, scatter.max_distance);
        if (!position) continue;
        LevelObject object = scatter.object;
        object.position = *position;
        for (Vec2& point : object.outline.points) point += *position;
        const Serial last_serial = scene.last_serial;
        place_object(scene, context, object);
        context.index.invalidate_all();
        if (scene.tick == 0) continue;
        // An enemy that appears during play climbs out of the ground, which warns the players.
        for (Enemy& enemy : scene.enemies) {
            if (enemy.id > last_serial && !enemy.is_unaware()) enemy.enter(EnemyState::Rising);
        }
    }
}

}  // namespace

std::int32_t require_writ(const Rules& rules, std::int32_t writ) {
    return Value{"--writ", std::to_string(writ), {"gravegoods"}}.as_int(
        0, static_cast<std::int32_t>(rules.writs.ids().size()));
}

void apply_goal_modifiers(LevelModifiers& level, const Modifiers& modifiers) {
    if (modifiers.quota != 1.0f) level.quota = scale_count(level.quota, modifiers.quota);
    if (modifiers.dawn != 1.0f && level.dawn_ticks > 0)
        level.dawn_ticks = std::max(1, scale_count(level.dawn_ticks, modifiers.dawn));
}

void apply_modifiers(LevelModifiers& level, const Modifiers& modifiers) {
    const auto multiply = [](float& value, float factor) {
        if (factor != 1.0f) value = std::min(value * factor, kMaxFactor);
    };
    level.danger += modifiers.danger;
    multiply(level.enemy_hp, modifiers.enemy_hp);
    multiply(level.enemy_damage, modifiers.enemy_damage);
    multiply(level.enemy_speed, modifiers.enemy_speed);
    multiply(level.boss_hp, modifiers.boss_hp);
    multiply(level.elites_per_danger, modifiers.elites);
    multiply(level.spawn_rate, modifiers.spawn_rate);
    multiply(level.bounty, modifiers.bounty);
    multiply(level.chest_rolls, modifiers.chest_rolls);
    multiply(level.chest_noise, modifiers.chest_noise);
    multiply(level.prices, modifiers.prices);
    multiply(level.healing, modifiers.healing);
    multiply(level.light, modifiers.light);
    multiply(level.hunter_delay, modifiers.hunter_delay);
    multiply(level.bank, modifiers.bank);
    level.crowd = std::clamp(level.crowd * modifiers.crowd, 1.0f, kMaxCrowd);
}

void change_level(Scene& scene, LevelContext& context, const Mutator& mutator, Vec2 origin,
                  Random& rng) {
    if (mutator.chests_kept < 1.0f) remove_chests(scene, context, mutator.chests_kept, rng);
    context.index.invalidate_all();
    for (const SpawnerSwap& swap : mutator.swaps) {
        for (Spawner& spawner : scene.spawners) {
            if (!swap.from || spawner.def.kind == swap.from) spawner.def.kind = swap.to;
        }
    }
    for (const Scatter& scatter : mutator.scatters)
        scatter_objects(scene, context, scatter, origin, rng);
    if (!mutator.scatters.empty()) settle_wiring(scene, context);
}

void spawn_mutator_hordes(Game& game, const LevelContext& context, Events& events) {
    if (game.scene.modifiers.dawn_ticks == 0 || is_sneaking(game.scene, context.rules)) return;
    for_each_mutator(game, context.rules, [&](const Mutator& mutator) {
        if (!mutator.horde.waves.empty()) spawn_horde(game.scene, context, mutator.horde, events);
    });
}

}  // namespace gg
