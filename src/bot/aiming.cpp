#include "bot/aiming.hpp"

namespace gg::bot {

bool point_at(Mind& mind, const Outlook& seen, Vec2 place) {
    constexpr float kMaxPointerDistance = 300.0f;
    mind.pointer_goal = limited(place - seen.me.position, kMaxPointerDistance);
    return within(mind.pointer, mind.pointer_goal, seen.knack.pointer_speed);
}

bool take_aim(Mind& mind, const Outlook& seen, Vec2 place, Vec2 motion) {
    constexpr float kDegreesPerSpeed = 8.0f;
    constexpr float kMostSpeed = 2.0f;
    const Vec2 offset = place - seen.me.position;
    const float crossing_speed = std::min(std::abs(cross(normalized(offset), motion)), kMostSpeed);
    const float max_error = seen.knack.aim_degrees + crossing_speed * kDegreesPerSpeed;
    const float error = roll_between(mind.dice, -max_error, max_error);
    const bool is_on_target = point_at(mind, seen, place);
    point_at(mind, seen, seen.me.position + rotated(offset, error));
    return is_on_target || within(mind.pointer, mind.pointer_goal, seen.knack.pointer_speed) ||
           dot(normalized(mind.pointer), normalized(offset)) >= heading(seen.knack.aim_degrees).x;
}

Vec2 meeting_place(const Outlook& seen, const Foe& target, float speed) {
    constexpr float kMaxPredictionTicks = 40.0f;
    constexpr float kMaxPredictedSpeed = 1.5f;  // dashes and knockback are too brief to extrapolate
    const float ticks = speed > 0.0f ? std::min(target.away / speed, kMaxPredictionTicks) : 0.0f;
    const Vec2 place = centre_of(target.body) +
                       limited(target.velocity, kMaxPredictedSpeed) * (ticks * seen.knack.lead);
    return seen.in_line(place) ? place : target.position;
}

std::optional<Vec2> bank_shot(const Outlook& seen, const Foe& target, float range) {
    constexpr int kDirections = 36;
    if (!seen.knack.knows_tricks) return std::nullopt;
    const physics::Walls& walls = seen.stage.terrain.walls;
    const Vec2 here = seen.me.position;
    std::optional<Vec2> best;
    float shortest = range;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 way = fanned({1.0f, 0.0f}, 360.0f, index, kDirections);
        const std::optional<physics::RayHit> wall = walls.cast(here, here + way * range);
        if (!wall || entry_into({here, wall->point}, target.body)) continue;

        const Vec2 bounce_point = wall->point + wall->normal;
        const float path_length =
            distance(here, bounce_point) + distance(bounce_point, target.position);
        const Segment rebound{bounce_point,
                              bounce_point + rebounded(way, wall->normal, 1.0f) * range};
        if (path_length >= shortest || !entry_into(rebound, target.body)) continue;
        if (!walls.clear_line(bounce_point, target.position)) continue;
        best = wall->point;
        shortest = path_length;
    }
    return best;
}

}  // namespace gg::bot
