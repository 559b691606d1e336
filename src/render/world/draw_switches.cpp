#include <cmath>

#include "render/draw_list.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

constexpr Color kOnLight{90, 220, 120};

Pose switch_pose(const Switch& lever, const RenderState& state) {
    constexpr int kLeverTicks = 9;
    constexpr int kRingingTicks = 34;
    const std::string prefix = lever.def.bank_shot ? lever.def.look + ".target" : lever.def.look;
    std::string at_rest = prefix + (lever.on ? ".on" : ".off");
    const int turn_ticks = lever.def.bank_shot ? kRingingTicks : kLeverTicks;
    const int age = lever.changed_at ? state.scene.tick - *lever.changed_at : turn_ticks;
    if (age >= turn_ticks) return {std::move(at_rest), AtTime{state.time_ms()}};

    const float progress = fraction(age, turn_ticks);
    return {.sprite = prefix + ".turning",
            .frame = AtProgress{lever.on ? progress : 1.0f - progress},
            .fallback = std::move(at_rest)};
}

void add_switch(DrawList& list, const Switch& lever, const RenderState& state) {
    constexpr float kMarkHeight = 31.0f;
    constexpr float kBobRadiansPerMs = 0.004f;
    list.y_sorted.push_back({switch_pose(lever, state), lever.position});
    list.shadows.push_back(
        {lever.position + Vec2{0.0f, 2.0f}, lever.def.bank_shot ? 30.0f : 22.0f});
    list.glows.push_back({lever.position, 24.0f, lever.on ? kOnLight : kLampLight, 0.5f});
    if (!lever.def.bank_shot || lever.on) return;

    // The mark flashes after a direct hit, to show what was missing.
    list.y_sorted.push_back({{.sprite = "bank_shot", .flashing = is_flashing(state.vfx, lever.id)},
                             lever.position,
                             {0.0f, std::sin(state.time_ms() * kBobRadiansPerMs) - kMarkHeight}});
}

void add_gold_gauge(DrawList& list, const Plate& plate) {
    constexpr float kHalfWidth = 8.0f;
    const Vec2 corner{std::round(centre_of(plate.area).x) - kHalfWidth,
                      std::round(plate.area.max.y) + 2.0f};
    const auto bar = [&](float filled) {
        return Box{corner, corner + Vec2{std::floor(2 * kHalfWidth * filled), 2.0f}};
    };
    list.ground_shapes.push_back({outline_of(inflated(bar(1.0f), 1.0f)), kInk});
    list.ground_shapes.push_back({outline_of(bar(1.0f)), kSlateDark});
    list.ground_shapes.push_back(
        {outline_of(bar(plate.on ? 1.0f : std::min(1.0f, fraction(plate.gold, plate.def.gold)))),
         plate.on ? kRot : kGold});
}

void add_plate(DrawList& list, const Plate& plate) {
    constexpr float kBowlWidth = 30.0f;
    const bool takes_gold = plate.def.gold > 0;
    const std::string suffix =
        std::string(takes_gold ? ".gold" : "") + (plate.on ? ".down" : ".up");
    const Vec2 centre = centre_of(plate.area);
    list.nine_slices.push_back({plate.def.look + suffix, plate.area});
    if (takes_gold && std::min(size_of(plate.area).x, size_of(plate.area).y) >= kBowlWidth) {
        const float filled = plate.on || plate.paid ? 1.0f : fraction(plate.gold, plate.def.gold);
        list.ground.push_back({{"offering_bowl", AtProgress{filled}}, centre});
    } else {
        list.ground.push_back(
            {{.sprite = plate.def.look + suffix + ".mark", .fallback = "plate" + suffix + ".mark"},
             centre});
    }
    if (takes_gold && !plate.paid) add_gold_gauge(list, plate);
    if (plate.on) list.glows.push_back({centre, 26.0f, kOnLight, 0.5f});
}

}  // namespace

void add_switches(DrawList& list, const RenderState& state) {
    const Box visible = state.visible_area();
    for (const Plate& plate : state.scene.plates) {
        if (in_view(visible, plate.area)) add_plate(list, plate);
    }
    for (const Switch& lever : state.scene.switches) {
        if (in_view(visible, lever.position)) add_switch(list, lever, state);
    }
}

}  // namespace gg::render
