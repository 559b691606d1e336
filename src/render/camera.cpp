#include "render/camera.hpp"

#include "render/canvas.hpp"
#include "sim/world/night.hpp"

namespace gg::render {
namespace {

constexpr float kLookAheadFraction = 0.25f;
constexpr float kMaxLookAhead = 44.0f;
constexpr float kBodyMiddle = 12.0f;  // above the feet
constexpr float kFollowRate = 0.11f;
constexpr float kShakeDecay = 0.8f;

// The camera stays this long on the last local player to fall, so that they see what happened.
constexpr std::int32_t kLingerTicks = 90;

template <class Predicate>
LocalSeats seats_where(const Scene& scene, const Predicate& predicate) {
    LocalSeats seats;
    for (const Player& player : scene.players) seats[player.index] = predicate(player);
    return seats;
}

// `seats` must have a player who is in the level.
const Player& first_player_of(const Scene& scene, LocalSeats seats) {
    return *std::find_if(scene.players.begin(), scene.players.end(), [&](const Player& player) {
        return seats[player.index] && !player.absent();
    });
}

// Returns the seats to keep in view. There is at least one.
LocalSeats followed_seats(const Camera& camera, const Scene& scene) {
    const LocalSeats tracked =
        seats_where(scene, [&](const Player& player) { return is_tracked_player(scene, player); });
    if ((tracked & camera.local_seats).any()) return tracked & camera.local_seats;
    const LocalSeats fallen = seats_where(scene, std::mem_fn(&Player::fallen)) & camera.local_seats;
    if (fallen.any() && camera.fallen_ticks < kLingerTicks) return fallen;
    return LocalSeats{}.set(first_player_of(scene, tracked).index);
}

Vec2 focus_of(const Scene& scene, LocalSeats followed, std::optional<Vec2> boss) {
    std::array<Vec2, kMaxPlayers + 1> points{};
    std::size_t count = 0;
    for (const Player& player : scene.players) {
        if (!followed[player.index]) continue;
        const Vec2 look_ahead =
            clamp_length((player.aim_point - player.position) * kLookAheadFraction, kMaxLookAhead);
        points.at(count++) = player.position + (player.alive() ? look_ahead : Vec2{});
    }
    if (boss) points.at(count++) = *boss;
    return centre_of(bounds_of(std::span(points).first(count))) - Vec2{0.0f, kBodyMiddle};
}

// Returns the top of a geyser that has yet to run dry.
std::optional<Vec2> geyser_to_show(const Scene& scene, Vec2 player) {
    constexpr Vec2 kJet{0.0f, -110.0f};
    for (const Corpse& corpse : scene.corpses) {
        if (corpse.gold > 0 && within(corpse.position, player, kFrameSize.x))
            return corpse.position + kJet;
    }
    return std::nullopt;
}

// Returns the middle of a boss that is making its entrance near the players.
std::optional<Vec2> entrance_to_show(const Scene& scene, const Rules& rules, Vec2 player) {
    // The camera is back on the players before the fight begins.
    constexpr std::int32_t kReturnTicks = 30;
    constexpr Vec2 kAboveNameCard{0.0f, -24.0f};
    const Enemy* const boss = living_boss(scene, rules);
    if (!boss || boss->state != EnemyState::Entering ||
        boss->state_ticks + kReturnTicks > rules.enemies[boss->kind].entrance_ticks ||
        !within(boss->position, player, kFrameSize.x / 2))
        return std::nullopt;
    return boss->position + kAboveNameCard;
}

// Returns the point above the boss's head, if the boss is close enough to share the frame.
std::optional<Vec2> boss_to_show(const Scene& scene, const Rules& rules, Vec2 player) {
    constexpr float kHealthBar = 42.0f;  // with the hint below it
    const Enemy* const boss = living_boss(scene, rules);
    if (!boss) return geyser_to_show(scene, player);
    if (!within(boss->position, player, kFrameSize.x)) return std::nullopt;
    return boss->position + Vec2{0.0f, rules.enemies[boss->kind].body.min.y - kHealthBar};
}

// Keeps the frame inside the map. A map smaller than the frame is centred.
Vec2 clamp_to_map(Vec2 centre, const Box& bounds) {
    const Vec2 spare = (size_of(bounds) - kFrameSize) / 2;
    return clamped(
        centre, box_around(centre_of(bounds), {std::max(0.0f, spare.x), std::max(0.0f, spare.y)}));
}

// Returns the camera centre nearest to `centre` from which all of `box` is in the frame.
Vec2 clamp_to_show(Vec2 centre, const Box& box) {
    return clamped(centre, {box.max - kFrameSize / 2, box.min + kFrameSize / 2});
}

// Returns what must stay in the frame round a lone player. The middle of the bottom edge has no
// HUD, so a player who is straight below a boss can stand lower and leave more room for it.
Box lone_player_box(Vec2 player, std::optional<Vec2> boss) {
    constexpr Box kMargin{{-64.0f, -76.0f}, {64.0f, 56.0f}};
    constexpr float kLeastBelow = 16.0f;
    constexpr float kClearWidth = 28.0f;
    Box box = kMargin;
    if (boss) {
        const float aside = std::max(0.0f, std::abs(boss->x - player.x) - kClearWidth);
        box.max.y = std::min(kLeastBelow + aside, kMargin.max.y);
    }
    return translated(box, player);
}

// Returns the camera centre nearest to `centre` that keeps a party above its row of cards.
Vec2 clamp_above_cards(Vec2 centre, const Scene& scene, LocalSeats followed) {
    constexpr float kCardsHeight = 44.0f;
    for (const Player& player : scene.players) {
        if (followed[player.index])
            centre.y = std::max(centre.y, player.position.y + kCardsHeight - kFrameSize.y / 2);
    }
    return centre;
}

// Returns where the camera should be. Each constraint overrides the ones before it.
Vec2 camera_target(const Camera& camera, const Scene& scene, const LevelContext& context) {
    constexpr Box kBody{{-18.0f, -42.0f}, {18.0f, 5.0f}};
    const LocalSeats followed = followed_seats(camera, scene);
    const Vec2 first = first_player_of(scene, followed).position;
    const bool is_coop =
        scene.modifiers.coop && local_players_in_level(scene, camera.local_seats) != 1;

    const std::optional<Vec2> boss = boss_to_show(scene, context.rules, first);
    Vec2 target = focus_of(scene, followed, boss);
    if (boss) target = clamp_to_show(target, {*boss, *boss});
    // A party and a boss may not both fit, so the boss comes first only for its entrance.
    if (boss && is_coop) target = clamp_above_cards(target, scene, followed);
    // If the players are too far apart to fit in the frame, the first player stays in view.
    target =
        clamp_to_show(target, is_coop ? translated(kBody, first) : lone_player_box(first, boss));
    target = entrance_to_show(scene, context.rules, first).value_or(target);
    target = clamp_to_map(target, context.level.bounds);
    // The player's sprite rises above the feet, so the camera may look a little past the map's
    // edge.
    return clamp_to_show(target, translated(kBody, first));
}

}  // namespace

Camera camera_at(Vec2 point, const Box& bounds) {
    const Vec2 centre = clamp_to_map(point, bounds);
    return {.centre = centre, .last_centre = centre};
}

Camera camera_on_players(const Scene& scene, const LevelContext& context, LocalSeats local) {
    Camera camera{.local_seats = local};
    camera.centre = camera.last_centre = camera_target(camera, scene, context);
    return camera;
}

std::int32_t local_players_in_level(const Scene& scene, LocalSeats local) {
    return static_cast<std::int32_t>(
        (seats_where(scene, std::not_fn(&Player::absent)) & local).count());
}

const Player& viewed_player(const Camera& camera, const Scene& scene) {
    if (camera.local_seats.all()) return first_present_player(scene);
    return first_player_of(scene, followed_seats(camera, scene));
}

void cut_to_distant_players(Camera& camera, const Scene& scene, const LevelContext& context) {
    const Vec2 target = camera_target(camera, scene, context);
    if (within(target, camera.centre, kFrameSize.y / 2)) return;
    camera.centre = camera.last_centre = target;
    camera.shake = 0.0f;
    camera.shake_offset = {};
}

void update_camera(Camera& camera, const Scene& scene, const LevelContext& context, Random& rng) {
    constexpr float kSettleDistance = 0.3f;
    const bool is_alive =
        (seats_where(scene, std::mem_fn(&Player::alive)) & camera.local_seats).any();
    camera.fallen_ticks = is_alive ? 0 : std::min(camera.fallen_ticks + 1, kLingerTicks);
    const Vec2 target = camera_target(camera, scene, context);
    camera.last_centre = camera.centre;
    if (!within(target, camera.centre, kSettleDistance))
        camera.centre = lerp(camera.centre, target, kFollowRate);

    camera.shake_offset = snapped(unit_vector(roll_between(rng, 0.0f, 360.0f)) * camera.shake);
    camera.shake *= kShakeDecay;
}

Vec2 frame_origin(const Camera& camera, const Scene& scene, float interpolation) {
    const Vec2 corner = lerp(camera.last_centre, camera.centre, interpolation) - kFrameSize / 2;
    const Player& first = viewed_player(camera, scene);
    const Vec2 feet = lerp(first.last_position, first.position, interpolation);

    // Rounding the player and the camera separately would make them jitter by a pixel against each
    // other. While the camera moves, the offset between them is rounded instead.
    const Vec2 player_relative = snapped(feet) - snapped(feet - corner);
    const Vec2 absolute = snapped(corner);
    return {camera.centre.x == camera.last_centre.x ? absolute.x : player_relative.x,
            camera.centre.y == camera.last_centre.y ? absolute.y : player_relative.y};
}

}  // namespace gg::render
