#include "sim/combat/targets.hpp"

#include "core/overloaded.hpp"

namespace gg {
namespace {

bool contains_serial(std::span<const Serial> serials, Serial serial) {
    return std::find(serials.begin(), serials.end(), serial) != serials.end();
}

// A hurt box is wider than its owner's feet, so a shot can start inside the box of someone who
// stands beside or behind the shooter. The shot ignores that target unless it is aimed at it.
bool is_bystander(const ShotSweep& sweep, const Box& body, Vec2 feet) {
    constexpr float kWithin45Degrees = 0.7f;
    const Vec2 direction = normalized(sweep.path.to - sweep.path.from);
    return contains(body, sweep.origin) && !contains(body, sweep.aimed_at) &&
           dot(direction, normalized(feet - sweep.origin, direction)) < kWithin45Degrees;
}

const Breakable* as_solid(const Target& target) {
    Breakable* const* const breakable = std::get_if<Breakable*>(&target);
    return breakable && (*breakable)->solid ? *breakable : nullptr;
}

}  // namespace

Serial serial_of(const Target& target) {
    return std::visit(Overloaded{[](Player* player) { return -1 - player->index; },
                                 [](auto* other) { return other->id; }},
                      target);
}

Vec2 feet_of(const Target& target) {
    return std::visit([](const auto* any) { return any->position; }, target);
}

Vec2 contact_point(const Target& target, Vec2 origin) {
    constexpr float kClearOfWall = 0.5f;
    const Breakable* const solid = as_solid(target);
    return solid ? clamped(origin, inflated(*solid->solid, kClearOfWall)) : feet_of(target);
}

Box hurt_box(const Target& target, const Rules& rules) {
    if (const Breakable* const solid = as_solid(target)) return solid->solid_hurt_box();
    const Box body =
        std::visit(Overloaded{[&](Enemy* enemy) { return rules.enemies[enemy->kind].body; },
                              [&](Breakable*) { return rules.tuning.breakable.body; },
                              [&](Barrel*) { return rules.tuning.barrel.body; },
                              [&](Player*) { return rules.tuning.player.body; }},
                   target);
    return translated(body, feet_of(target) + Vec2{0.0f, rules.tuning.fighting.shot_height});
}

bool is_disguised(const Enemy& enemy, const Rules& rules) {
    return enemy.state == EnemyState::Asleep && rules.enemies[enemy.kind].disguised;
}

bool is_airborne(const Target& target, const Rules& rules) {
    return std::visit(
        Overloaded{[&](Enemy* enemy) { return rules.enemies[enemy->kind].hover > 0.0f; },
                   [](Player* player) { return player->flying(); },
                   [](auto* /*prop*/) { return false; }},
        target);
}

bool is_exposed(const Target& target, Vec2 point, const LevelContext& context) {
    const Enemy* const* const enemy = std::get_if<Enemy*>(&target);
    if (enemy && context.rules.enemies[(*enemy)->kind].passes_walls) return true;
    return context.terrain.walls.is_line_clear(point, contact_point(target, point));
}

std::optional<SweepHit> find_first_hit(Scene& scene, const LevelContext& context,
                                       const ShotSweep& sweep) {
    const Box swept = bounds_of(sweep.path);
    std::optional<SweepHit> first;
    // If the sweep starts inside several hurt boxes, the target whose feet are nearest wins.
    std::pair<float, float> best_rank;

    for_each_target(
        scene, context, sweep.by, inflated(swept, sweep.radius), [&](const Target& target) {
            const Box body = inflated(hurt_box(target, context.rules), sweep.radius);
            if (!overlap(body, swept)) return;
            const std::optional<float> fraction = intersect_box(sweep.path, body);
            if (!fraction) return;
            const Vec2 feet = contact_point(target, sweep.origin);
            const std::pair rank{*fraction, length_squared(feet - sweep.path.from)};
            if (first && rank >= best_rank) return;
            if (contains_serial(sweep.ignored, serial_of(target)) ||
                is_bystander(sweep, body, feet))
                return;

            Player* const* const player = std::get_if<Player*>(&target);
            if (player && !can_be_hurt(**player, scene, context.rules.tuning)) return;

            // A hurt box can extend through a thin wall while the target's feet are behind that
            // wall.
            const Vec2 point = lerp(sweep.path.from, sweep.path.to, *fraction);
            if (!is_exposed(target, point, context) && !is_exposed(target, sweep.origin, context))
                return;

            first = SweepHit{target, point};
            best_rank = rank;
        });
    return first;
}

const Enemy* nearest_enemy_in_sight(const Scene& scene, const LevelContext& context, Vec2 point,
                                    float reach, std::span<const Serial> ignored) {
    physics::LineOfSight sight(context.terrain.walls, point);
    return nearest_enemy(scene, context, point, reach, [&](const Enemy& enemy) {
        return !sight.is_known_hidden(enemy.position) && enemy.is_hittable() &&
               !contains_serial(ignored, enemy.id) && !is_disguised(enemy, context.rules) &&
               sight.is_clear_to(enemy.position);
    });
}

bool can_be_hurt(const Player& player, const Scene& scene, const Tuning& tuning) {
    const bool mid_dodge = player.dodge_ticks * 2 > tuning.dodge.ticks;
    return player.alive() && !mid_dodge && !player.falling &&
           (player.grace_ticks == 0 || player.grace_damage > 0) &&
           scene.outcome == Outcome::Playing && !scene.departure;
}

}  // namespace gg
