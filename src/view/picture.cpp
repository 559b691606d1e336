#include "view/picture.hpp"

#include "view/palette.hpp"

namespace gg::view {

namespace {

// Sorts indices rather than the instances themselves, which are large.
void sort_by_ground(std::vector<Figure>& figures) {
    std::vector<std::pair<float, std::size_t>> order;
    order.reserve(figures.size());
    for (const Figure& figure : figures) order.emplace_back(figure.ground.y, order.size());
    std::sort(order.begin(), order.end());

    std::vector<Figure> sorted;
    sorted.reserve(figures.size());
    for (const auto& [y, index] : order) sorted.push_back(std::move(figures[index]));
    figures = std::move(sorted);
}

}  // namespace

Box Moment::area() const {
    const Vec2 corner = frame_corner(decor.camera, scene, between) + decor.camera.jolt;
    return {corner, corner + kFrameSize};
}

Picture compose(const Moment& moment) {
    Picture picture;
    add_hazards(picture, moment);
    add_props(picture, moment);
    add_loot(picture, moment);
    add_enemies(picture, moment);
    add_sweeps(picture, moment);
    add_players(picture, moment);
    add_projectiles(picture, moment);
    add_particles(picture, moment);
    if (!moment.decor.comfort.allows_flashes()) {
        for (std::vector<Figure>* figures : {&picture.standing, &picture.over, &picture.threats}) {
            for (Figure& figure : *figures) figure.pose.silhouette = false;
        }
    }
    sort_by_ground(picture.standing);
    return picture;
}

bool in_view(const Box& area, Vec2 point) {
    constexpr float kTallest = 96.0f;
    return contains(grown(area, kTallest), point);
}

float shadow_width(float base, float z, const Tuning& tuning) {
    return base / (1.0f + z / tuning.flight.shadow_halving_height);
}

Pose facing_pose(std::string_view look, std::string_view action, Vec2 direction, FramePick frame) {
    // The side view is the easiest to read, so it covers more than a quarter of the circle.
    constexpr float kSideBias = 1.4f;
    std::string_view facing = "side";
    if (std::abs(direction.y) > std::abs(direction.x) * kSideBias)
        facing = direction.y < 0 ? "up" : "down";
    std::string sprite(look);
    sprite.append(".").append(action).append(".").append(facing);
    return {.sprite = std::move(sprite),
            .frame = frame,
            .flipped = facing == "side" && direction.x < 0.0f,
            .fallback = std::string(look)};
}

void add_warning_mark(Picture& picture, Vec2 ground, float height) {
    picture.threats.push_back({{"warning"}, ground, {0.0f, -height}});
}

void add_dashed_ring(Picture& picture, Vec2 centre, float radius, Color color, float turn_degrees) {
    constexpr int kDashes = 24;
    constexpr float kDashDegrees = 360.0f / kDashes;
    for (int dash = 0; dash < kDashes; ++dash) {
        const float start = turn_degrees + kDashDegrees * static_cast<float>(dash);
        picture.ground_marks.push_back({{centre + heading(start) * radius,
                                         centre + heading(start + kDashDegrees / 3) * radius},
                                        color});
    }
}

void add_danger_ring(Picture& picture, Vec2 centre, float radius, float share) {
    constexpr int kSides = 24;
    constexpr float kSideDegrees = 360.0f / kSides;
    for (int side = 0; side < kSides; ++side) {
        const float start = kSideDegrees * static_cast<float>(side);
        picture.ground_marks.push_back(
            {{centre + heading(start) * radius, centre + heading(start + kSideDegrees) * radius},
             kHex});
    }
    add_dashed_ring(picture, centre, radius * std::clamp(share, 0.0f, 1.0f), kHex, 0.0f);
    picture.glows.push_back({centre, radius, kHex, 0.5f});
}

float flickering(float ms, float amount, Vec2 seed) {
    // Sums two sine waves whose periods never line up. The rates are in radians per millisecond.
    constexpr float kSlow = 0.0071f;
    constexpr float kFast = 0.0193f;
    constexpr float kDepth = 0.15f;
    return 1.0f + amount * kDepth * (std::sin(ms * kSlow + seed.x) + std::sin(ms * kFast + seed.y));
}

}  // namespace gg::view
