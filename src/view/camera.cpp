#include "view/camera.hpp"

#include "sim/world/night.hpp"
#include "view/canvas.hpp"

namespace gg::view {
namespace {

constexpr float kLeadShare = 0.25f;
constexpr float kLongestLead = 44.0f;
constexpr float kBodyMiddle = 12.0f;  // above the feet
constexpr float kCatchUpShare = 0.11f;
constexpr float kShakeKept = 0.8f;

Vec2 focus_of(const Scene& scene, std::optional<Vec2> boss) {
    std::vector<Vec2> points;
    for (const Player& player : scene.players) {
        if (!still_counts(scene, player)) continue;
        const Vec2 lead = limited((player.aim_point - player.position) * kLeadShare, kLongestLead);
        points.push_back(player.position + (player.alive() ? lead : Vec2{}));
    }
    if (boss) points.push_back(*boss);
    return centre_of(bounds_of(points)) - Vec2{0.0f, kBodyMiddle};
}

// The top of its head, if it is near enough to share the frame.
std::optional<Vec2> boss_to_show(const Scene& scene, const Rules& rules, Vec2 player) {
    constexpr float kHealthBar = 34.0f;
    const Enemy* const boss = living_boss(scene, rules);
    if (!boss || !within(boss->position, player, kFrameSize.x)) return std::nullopt;
    return boss->position + Vec2{0.0f, rules.enemies[boss->kind].body.min.y - kHealthBar};
}

// A map smaller than the frame sits in its middle.
Vec2 kept_on_map(Vec2 centre, const Box& bounds) {
    const Vec2 spare = (size_of(bounds) - kFrameSize) / 2;
    return clamped(
        centre, box_around(centre_of(bounds), {std::max(0.0f, spare.x), std::max(0.0f, spare.y)}));
}

// The centre nearest to `centre` from which all of `box` is in the frame.
Vec2 showing(Vec2 centre, const Box& box) {
    return clamped(centre, {box.max - kFrameSize / 2, box.min + kFrameSize / 2});
}

// Each step overrules those before it.
Vec2 goal_for(const Scene& scene, const Stage& stage) {
    constexpr Box kElbowRoom{{-64.0f, -76.0f}, {64.0f, 56.0f}};
    constexpr Box kBody{{-18.0f, -42.0f}, {18.0f, 5.0f}};
    const auto counts = [&](const Player& player) { return still_counts(scene, player); };
    const Vec2 first = std::find_if(scene.players.begin(), scene.players.end(), counts)->position;
    const bool in_company = scene.terms.together && players_in_level(scene) > 1;

    Vec2 goal = focus_of(scene, boss_to_show(scene, stage.rules, first));
    // When players are too far apart to show together, the first keeps the frame.
    goal = showing(goal, moved(in_company ? kBody : kElbowRoom, first));
    goal = kept_on_map(goal, stage.level.bounds);
    // She is taller than her feet, so at the map's edge it looks a little past.
    return showing(goal, moved(kBody, first));
}

}  // namespace

Camera camera_at(Vec2 point, const Box& bounds) {
    const Vec2 centre = kept_on_map(point, bounds);
    return {.centre = centre, .last_centre = centre};
}

Camera camera_on(const Scene& scene, const Stage& stage) {
    const Vec2 centre = goal_for(scene, stage);
    return {.centre = centre, .last_centre = centre};
}

void follow(Camera& camera, const Scene& scene, const Stage& stage, Random& random) {
    constexpr float kCloseEnough = 0.3f;
    const Vec2 goal = goal_for(scene, stage);
    camera.last_centre = camera.centre;
    if (!within(goal, camera.centre, kCloseEnough))
        camera.centre = lerp(camera.centre, goal, kCatchUpShare);

    camera.jolt = snapped(heading(roll_between(random, 0.0f, 360.0f)) * camera.shake);
    camera.shake *= kShakeKept;
}

Vec2 frame_corner(const Camera& camera, const Scene& scene, float between) {
    const Vec2 corner = lerp(camera.last_centre, camera.centre, between) - kFrameSize / 2;
    const Player& first = first_in_level(scene);
    const Vec2 feet = lerp(first.last_position, first.position, between);

    // Rounded apart, a moving player and a moving camera would tremble by a pixel against each
    // other. So while it moves, it is the distance between them that is rounded.
    const Vec2 locked = snapped(feet) - snapped(feet - corner);
    const Vec2 plain = snapped(corner);
    return {camera.centre.x == camera.last_centre.x ? plain.x : locked.x,
            camera.centre.y == camera.last_centre.y ? plain.y : locked.y};
}

}  // namespace gg::view
