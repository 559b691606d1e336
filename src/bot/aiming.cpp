#include "bot/aiming.hpp"

namespace gg::bot {

bool point_at(Mind& mind, const Outlook& seen, Vec2 place) {
    constexpr float kFarthest = 300.0f;
    mind.pointer_goal = limited(place - seen.me.position, kFarthest);
    return within(mind.pointer, mind.pointer_goal, seen.knack.pointer_speed);
}

bool take_aim(Mind& mind, const Outlook& seen, Vec2 place, Vec2 motion) {
    constexpr float kDegreesPerSpeed = 8.0f;
    constexpr float kMostSpeed = 2.0f;
    const Vec2 offset = place - seen.me.position;
    const float crossing_speed = std::min(std::abs(cross(normalized(offset), motion)), kMostSpeed);
    const float most = seen.knack.aim_degrees + crossing_speed * kDegreesPerSpeed;
    const float stray = roll_between(mind.dice, -most, most);
    const bool is_roughly_there = point_at(mind, seen, place);
    point_at(mind, seen, seen.me.position + rotated(offset, stray));
    return is_roughly_there || within(mind.pointer, mind.pointer_goal, seen.knack.pointer_speed) ||
           dot(normalized(mind.pointer), normalized(offset)) >= heading(seen.knack.aim_degrees).x;
}

Vec2 meeting_place(const Outlook& seen, const Foe& target, float speed) {
    constexpr float kLongestGuessTicks = 40.0f;
    constexpr float kFastestGuess = 1.5f;  // a dash or a knock does not last
    const float ticks = speed > 0.0f ? std::min(target.away / speed, kLongestGuessTicks) : 0.0f;
    const Vec2 place = centre_of(target.body) +
                       limited(target.velocity, kFastestGuess) * (ticks * seen.knack.lead);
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

        const Vec2 turn = wall->point + wall->normal;
        const float flown = distance(here, turn) + distance(turn, target.position);
        const Segment back{turn, turn + rebounded(way, wall->normal, 1.0f) * range};
        if (flown >= shortest || !entry_into(back, target.body)) continue;
        if (!walls.clear_line(turn, target.position)) continue;
        best = wall->point;
        shortest = flown;
    }
    return best;
}

}  // namespace gg::bot
