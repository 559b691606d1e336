#include <cmath>

#include "render/draw_list.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

constexpr float kSectionPx = 16.0f;

// A stretch of one axis of the map.
struct AxisRange {
    float from = 0.0f;
    float to = 0.0f;
};

// Covers `range` with sections, which overlap if its length is not a multiple of theirs. Calls
// `callback` with the index and the middle of each section that may be in `visible`.
template <class Callback>
void for_each_section(AxisRange range, AxisRange visible, const Callback& callback) {
    constexpr float kMargin = 3 * kSectionPx;
    const float travel = std::max(0.0f, range.to - range.from - kSectionPx);
    const float steps = std::ceil(travel / kSectionPx);
    const float step = steps > 0.0f ? travel / steps : kSectionPx;
    const float first = (range.from + range.to - travel) / 2;
    const auto index_at = [&](float place) {
        return static_cast<int>(std::clamp((place - first) / step, 0.0f, steps));
    };
    const int last = index_at(visible.to + kMargin);
    for (int index = index_at(visible.from - kMargin); index <= last; ++index)
        callback(index, std::round(first + step * static_cast<float>(index)));
}

AxisRange x_range(const Box& box) {
    return {box.min.x, box.max.x};
}

AxisRange y_range(const Box& box) {
    return {box.min.y, box.max.y};
}

// Returns how far the door has sunk into the floor, from 0 to 1. It slams faster than it opens,
// and either way the rules have already changed its wall.
float door_openness(const Door& door, const RenderState& state) {
    constexpr float kOpeningMs = 300.0f;
    constexpr float kClosingMs = 120.0f;
    if (!door.changed_at) return door.open ? 1.0f : 0.0f;
    const float ms = state.ms_since(state.scene.tick - *door.changed_at + 1);
    return std::clamp(door.open ? ms / kOpeningMs : 1.0f - ms / kClosingMs, 0.0f, 1.0f);
}

// Draws one door, as rows of sections that run across the screen or up it.
struct DoorPainter {
    DrawList& list;
    const Door& door;
    Box visible;
    float openness;

    void add_section(const std::string& prefix, Vec2 foot) const {
        list.ground.push_back({{prefix + ".open"}, foot});
        if (openness >= 1.0f) return;
        list.y_sorted.push_back(
            {.pose = {prefix + (openness > 0.0f ? ".opening" : ".shut"), AtProgress{openness}},
             .ground = foot,
             .unlit = false});
    }

    void add_post(const std::string& prefix, Vec2 foot) const {
        list.y_sorted.push_back({.pose = {prefix + ".post"}, .ground = foot, .unlit = false});
        list.shadows.push_back({foot + Vec2{2.0f, -1.0f}, 13.0f});
    }

    void add_front(float y) const {
        constexpr float kPostOutset = 3.0f;
        for_each_section(x_range(door.area), x_range(visible), [&](int /*index*/, float x) {
            add_section(door.def.look, {x, y});
            if (openness < 0.5f) list.shadows.push_back({{x + 1.0f, y}, 20.0f});
        });
        for (const float x : {door.area.min.x - kPostOutset, door.area.max.x + kPostOutset})
            add_post(door.def.look, {x, y + 2.0f});
    }

    void add_side(float x) const {
        const std::string prefix = door.def.look + ".side";
        for_each_section(y_range(door.area), y_range(visible), [&](int /*index*/, float y) {
            add_section(prefix, {x, y + kSectionPx / 2});
            if (openness >= 0.5f) return;
            for (const float down : {-6.0f, -2.0f, 2.0f, 6.0f})
                list.shadows.push_back({{x + 1.0f, y + down}, 18.0f});
        });
    }

    // The posts stand on the wall at both ends, so that neither hides the way through.
    void add_side_posts(float x) const {
        for (const float y : {door.area.min.y - 4.0f, door.area.max.y + 10.0f})
            add_post(door.def.look + ".side", {x, y});
    }
};

void add_lock(DrawList& list, const Door& door, Vec2 ground, float height,
              const RenderState& state) {
    if (!door.def.key || door.unlocked || door.open) return;
    const ItemKind& key = state.rules().items[*door.def.key];
    const float shake = is_flashing(state.vfx, door.id) ? 2.0f : 0.0f;
    list.y_sorted.push_back(
        {.pose = {.sprite = key.sprite + ".lock", .tint = key.color, .fallback = "padlock"},
         .ground = ground,
         .offset = {shake, -height}});
    list.glows.push_back({ground, 22.0f, key.color, 0.4f});
}

void add_door(DrawList& list, const Door& door, const RenderState& state) {
    constexpr float kInset = 4.0f;  // from the box's edge to the door
    constexpr float kLockHeight = 13.0f;
    const Box& area = door.area;
    const Vec2 size = size_of(area);
    const Vec2 centre = centre_of(area);
    const DoorPainter painter{list, door, state.visible_area(), door_openness(door, state)};
    list.nine_slices.push_back({door.def.look + ".sill", area});

    // The way through a thick door may run in either direction, so it is barred on all four sides.
    const bool is_thick = std::min(size.x, size.y) > 1.5f * kSectionPx;
    if (size.y > size.x && !is_thick) {
        painter.add_side(centre.x);
        painter.add_side_posts(centre.x);
        add_lock(list, door, {centre.x, area.max.y}, size.y / 2 + kLockHeight / 2, state);
        return;
    }
    if (is_thick) {
        painter.add_front(area.min.y + kInset);
        painter.add_side(area.min.x + kInset);
        painter.add_side(area.max.x - kInset);
    }
    const float front = is_thick ? area.max.y : std::max(centre.y, area.max.y - kInset);
    painter.add_front(front);
    add_lock(list, door, {centre.x, front}, kLockHeight, state);
}

void add_barricade(DrawList& list, const Breakable& barricade, const RenderState& state) {
    const Box& area = *barricade.solid;
    const Box visible = state.visible_area();
    const bool is_damaged = barricade.hp <= barricade.max_hp / 2;
    Pose pose{.sprite = is_damaged ? barricade.look + ".damaged" : barricade.look,
              .fallback = barricade.look,
              .flashing = is_flashing(state.vfx, barricade.id)};
    for_each_section(y_range(area), y_range(visible), [&](int row, float y) {
        for_each_section(x_range(area), x_range(visible), [&](int column, float x) {
            const Vec2 foot{x, std::min(y + kSectionPx / 2, area.max.y)};
            pose.frame = AtIndex{row + column};
            list.y_sorted.push_back({pose, foot});
            list.shadows.push_back({foot + Vec2{2.0f, -1.0f}, 22.0f});
        });
    });
}

}  // namespace

void add_barriers(DrawList& list, const RenderState& state) {
    const Box visible = state.visible_area();
    for (const Door& door : state.scene.doors) {
        if (in_view(visible, door.area)) add_door(list, door, state);
    }
    for (const Breakable& breakable : state.scene.breakables) {
        if (breakable.solid && in_view(visible, *breakable.solid))
            add_barricade(list, breakable, state);
    }
}

}  // namespace gg::render
