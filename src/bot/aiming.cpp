#include "bot/aiming.hpp"

namespace gg::bot {

bool point_at(BotState& state, const Perception& perception, Vec2 place) {
    constexpr float kMaxPointerDistance = 300.0f;
    state.pointer_goal = clamp_length(place - perception.me.position, kMaxPointerDistance);
    return within(state.pointer, state.pointer_goal, perception.skill.pointer_speed);
}

bool aim_with_error(BotState& state, const Perception& perception, Vec2 place, Vec2 motion) {
    constexpr float kDegreesPerSpeed = 8.0f;
    constexpr float kMaxSpeed = 2.0f;
    const Vec2 offset = place - perception.me.position;
    const float crossing_speed = std::min(std::abs(cross(normalized(offset), motion)), kMaxSpeed);
    const float max_error = perception.skill.aim_error_degrees + crossing_speed * kDegreesPerSpeed;
    const float error = roll_between(state.rng, -max_error, max_error);
    const bool is_on_target = point_at(state, perception, place);
    point_at(state, perception, perception.me.position + rotated(offset, error));
    return is_on_target ||
           within(state.pointer, state.pointer_goal, perception.skill.pointer_speed) ||
           dot(normalized(state.pointer), normalized(offset)) >=
               unit_vector(perception.skill.aim_error_degrees).x;
}

Vec2 predict_intercept(const Perception& perception, const Opponent& target, float speed) {
    constexpr float kMaxPredictionTicks = 40.0f;
    constexpr float kMaxPredictedSpeed = 1.5f;  // dashes and knockback are too brief to extrapolate
    const float ticks =
        speed > 0.0f ? std::min(target.distance / speed, kMaxPredictionTicks) : 0.0f;
    const Vec2 place = centre_of(target.body) + clamp_length(target.velocity, kMaxPredictedSpeed) *
                                                    (ticks * perception.skill.lead_fraction);
    return perception.has_line_of_sight(place) ? place : target.position;
}

std::optional<Vec2> find_bank_shot(const Perception& perception, const Opponent& target,
                                   float range) {
    constexpr int kDirections = 36;
    if (!perception.skill.uses_advanced_moves) return std::nullopt;
    const physics::Walls& walls = perception.context.terrain.walls;
    const Vec2 here = perception.me.position;
    std::optional<Vec2> best;
    float shortest = range;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 direction = fan_direction({1.0f, 0.0f}, 360.0f, index, kDirections);
        const std::optional<physics::RayHit> wall = walls.raycast(here, here + direction * range);
        if (!wall || intersect_box({here, wall->point}, target.body)) continue;

        const Vec2 bounce_point = wall->point + wall->normal;
        const float path_length =
            distance(here, bounce_point) + distance(bounce_point, target.position);
        const Segment rebound{bounce_point,
                              bounce_point + bounce_off(direction, wall->normal, 1.0f) * range};
        if (path_length >= shortest || !intersect_box(rebound, target.body)) continue;
        if (!walls.is_line_clear(bounce_point, target.position)) continue;
        best = wall->point;
        shortest = path_length;
    }
    return best;
}

}  // namespace gg::bot
