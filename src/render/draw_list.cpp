#include "render/draw_list.hpp"

#include "render/palette.hpp"

namespace gg::render {

namespace {

// Sorts indices rather than the instances themselves, which are large.
void sort_by_ground(std::vector<SpriteInstance>& instances) {
    std::vector<std::pair<float, std::size_t>> order;
    order.reserve(instances.size());
    for (const SpriteInstance& instance : instances)
        order.emplace_back(instance.ground.y, order.size());
    std::sort(order.begin(), order.end());

    std::vector<SpriteInstance> sorted;
    sorted.reserve(instances.size());
    for (const auto& [y, index] : order) sorted.push_back(std::move(instances[index]));
    instances = std::move(sorted);
}

// Zones that overlap share one outline, and only the first to burst shows its timing, as an inner
// ring that grows to meet the outline.
void add_danger_zone(DrawList& list, const DangerZone& zone) {
    constexpr int kSides = 32;
    constexpr float kSideDegrees = 360.0f / kSides;
    const std::vector<DangerZone>& zones = list.danger_zones;
    for (int side = 0; side < kSides; ++side) {
        const auto point = [&](float along) {
            const float degrees = kSideDegrees * (static_cast<float>(side) + along);
            return zone.centre + unit_vector(degrees) * zone.radius;
        };
        const auto encloses = [middle = point(0.5f)](const DangerZone& other) {
            return within(middle, other.centre, other.radius - 1.0f);
        };
        if (std::none_of(zones.begin(), zones.end(), encloses))
            list.ground_marks.push_back({{point(0.0f), point(1.0f)}, kHex});
    }
    const auto bursts_sooner = [&](const DangerZone& other) {
        return within(other.centre, zone.centre, std::max(zone.radius, other.radius)) &&
               std::pair{other.progress, &other} > std::pair{zone.progress, &zone};
    };
    if (std::any_of(zones.begin(), zones.end(), bursts_sooner)) return;
    add_dashed_ring(list, zone.centre, zone.radius * std::clamp(zone.progress, 0.0f, 1.0f), kHex,
                    0.0f);
    list.glows.push_back({zone.centre, zone.radius, kHex, 0.5f});
}

}  // namespace

Box RenderState::visible_area() const {
    const Vec2 corner = frame_origin(vfx.camera, scene, interpolation) + vfx.camera.shake_offset;
    return {corner, corner + kFrameSize};
}

DrawList build_draw_list(const RenderState& state) {
    DrawList list{.loot_cover = LootCover(state.visible_area().min)};
    add_graves(list, state);
    add_hazards(list, state);
    add_props(list, state);
    add_jobs(list, state);
    add_lodge(list, state);
    add_switches(list, state);
    add_barriers(list, state);
    add_npcs(list, state);
    add_loot(list, state);
    add_piles(list, state);
    add_shockwaves(list, state);
    add_enemies(list, state);
    add_sweeps(list, state);
    add_players(list, state);
    add_projectiles(list, state);
    add_particles(list, state);
    add_pulses(list, state);
    for (const DangerZone& zone : list.danger_zones) add_danger_zone(list, zone);
    if (!state.vfx.comfort.allows_flashes()) {
        for (std::vector<SpriteInstance>* instances :
             {&list.y_sorted, &list.overlay, &list.revealed, &list.foreground, &list.threats}) {
            for (SpriteInstance& instance : *instances) instance.pose.flashing = false;
        }
    }
    sort_by_ground(list.y_sorted);
    sort_by_ground(list.revealed);
    return list;
}

bool in_view(const Box& area, Vec2 point) {
    constexpr float kTallest = 96.0f;
    return contains(inflated(area, kTallest), point);
}

bool in_view(const Box& area, const Box& box) {
    return in_view(area, clamped(centre_of(area), box));
}

float shadow_width(float base, float z, const Tuning& tuning) {
    return base / (1.0f + z / tuning.flight.shadow_halving_height);
}

Pose facing_pose(std::string_view look, std::string_view action, Vec2 direction,
                 FrameSelector frame) {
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

void add_border(std::vector<SpriteInstance>& layer, const SpriteInstance& instance, Color color,
                float width) {
    constexpr std::array kNeighbours{Vec2{-1.0f, 0.0f}, Vec2{1.0f, 0.0f}, Vec2{0.0f, -1.0f},
                                     Vec2{0.0f, 1.0f}};
    for (const Vec2 neighbour : kNeighbours) {
        SpriteInstance& edge = layer.emplace_back(instance);
        edge.pose.silhouette = true;
        edge.pose.tint = color;
        edge.offset += neighbour * width;
    }
}

void add_warning_mark(DrawList& list, Vec2 ground, float height) {
    // Marks that overlapped could not be read.
    constexpr float kSpacing = 14.0f;
    const SpriteInstance mark{{"warning"}, ground, {0.0f, -height}};
    const auto is_too_near = [&](const SpriteInstance& other) {
        return within(other.ground + other.offset, mark.ground + mark.offset, kSpacing) &&
               other.pose.sprite == mark.pose.sprite;
    };
    if (std::none_of(list.threats.begin(), list.threats.end(), is_too_near))
        list.threats.push_back(mark);
}

void add_dashed_ring(DrawList& list, Vec2 centre, float radius, Color color, float turn_degrees) {
    constexpr int kDashes = 24;
    constexpr float kDashDegrees = 360.0f / kDashes;
    for (int dash = 0; dash < kDashes; ++dash) {
        const float start = turn_degrees + kDashDegrees * static_cast<float>(dash);
        list.ground_marks.push_back({{centre + unit_vector(start) * radius,
                                      centre + unit_vector(start + kDashDegrees / 3) * radius},
                                     color});
    }
}

Outline band_between(std::span<const Vec2> front, std::span<const Vec2> back) {
    Outline band;
    band.points.assign(front.begin(), front.end());
    band.points.insert(band.points.end(), back.rbegin(), back.rend());
    return band;
}

Outline arc_band(Vec2 centre, float radius, float thickness, Vec2 direction, float arc_degrees) {
    constexpr std::size_t kPoints = 41;
    std::array<Vec2, kPoints> front{};
    std::array<Vec2, kPoints> back{};
    for (std::size_t index = 0; index < kPoints; ++index) {
        const float side = 2 * fraction(index, kPoints - 1) - 1.0f;
        const Vec2 outward = rotated(direction, side * arc_degrees / 2);
        const float depth = arc_degrees < 360.0f ? thickness * (1.0f - side * side) : thickness;
        front[index] = centre + outward * radius;
        back[index] = centre + outward * std::max(0.0f, radius - depth);
    }
    return band_between(front, back);
}

float flicker_factor(float ms, float amount, Vec2 seed) {
    // Sums two sine waves whose periods never line up. The rates are in radians per millisecond.
    constexpr float kSlow = 0.0071f;
    constexpr float kFast = 0.0193f;
    constexpr float kDepth = 0.15f;
    return 1.0f + amount * kDepth * (std::sin(ms * kSlow + seed.x) + std::sin(ms * kFast + seed.y));
}

}  // namespace gg::render
