#include "render/canvas.hpp"
#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/hazards.hpp"

namespace gg::render {
namespace {

constexpr float kTile = 16.0f;

// Divides `area` into the nearest whole number of tiles, and calls `callback` with the centre of
// each tile in view.
template <class Callback>
void for_each_tile(const Box& area, const Box& visible, const Callback& callback) {
    const Vec2 counts{std::round(size_of(area).x / kTile), std::round(size_of(area).y / kTile)};
    const Vec2 first = centre_of(area) - (counts - Vec2{1.0f, 1.0f}) * (kTile / 2);
    const Box range{{}, counts - Vec2{1.0f, 1.0f}};
    const Vec2 from = clamped((visible.min - first) / kTile - Vec2{1.0f, 1.0f}, range);
    const Vec2 to = clamped((visible.max - first) / kTile + Vec2{3.0f, 3.0f}, range);
    for (auto row = static_cast<int>(from.y); row <= static_cast<int>(to.y); ++row) {
        for (auto column = static_cast<int>(from.x); column <= static_cast<int>(to.x); ++column) {
            callback(first + Vec2{static_cast<float>(column), static_cast<float>(row)} * kTile);
        }
    }
}

// Brackets the area, so that its warning does not depend on the colour of its tiles.
void add_warning_corners(DrawList& list, const Box& area) {
    constexpr float kArm = 4.0f;
    const Vec2 centre = centre_of(area);
    for (const Vec2 corner : outline_of(area).points) {
        const Vec2 inward{std::copysign(kArm, centre.x - corner.x),
                          std::copysign(kArm, centre.y - corner.y)};
        list.ground_marks.push_back({{corner, corner + Vec2{inward.x, 0.0f}}, kHex});
        list.ground_marks.push_back({{corner, corner + Vec2{0.0f, inward.y}}, kHex});
    }
}

// A trap that a boss's phase starts is hidden until then, so that the room is seen to change. Any
// other trap that is switched off stays in view.
bool awaits_phase(const Hazard& hazard, const Scene& scene) {
    const Wire* const own = find_wire(scene, hazard.wire);
    if (hazard.enabled || !own) return false;
    return std::any_of(scene.wires.begin(), scene.wires.end(), [&](const Wire& wire) {
        return wire.phase > 0 && !wire.on &&
               std::any_of(own->when.terms.begin(), own->when.terms.end(),
                           [&](const ConditionTerm& term) { return term.signal == wire.name; });
    });
}

void add_floor_hazard(DrawList& list, const Hazard& hazard, const HazardKind& kind,
                      const RenderState& state) {
    const HazardCycle now = hazard_cycle_at(hazard, kind, state.scene.tick);
    const AtTime time{state.ms_since(now.ticks + 1)};
    if (now.phase == HazardPhase::Warning) add_warning_corners(list, hazard.area);
    for_each_tile(hazard.area, state.visible_area(), [&](Vec2 tile) {
        list.ground.push_back(
            {{kind.look + (now.phase == HazardPhase::Warning ? ".warn" : ".idle"), time}, tile});
        if (now.phase == HazardPhase::Warning) list.glows.push_back({tile, 16.0f, kHex, 0.5f});
        if (now.phase != HazardPhase::Striking) return;

        // Flames are upright sprites. Spikes include their floor plate, so they go on the ground
        // layer.
        if (kind.draws_upright) {
            list.y_sorted.push_back(
                {{kind.look + ".active", AtTime{time.ms + tile.x * 9}}, tile + Vec2{0.0f, 3.0f}});
            if (kind.ignites) list.glows.push_back({tile, 30.0f, kLampLight, 0.6f});
        } else {
            list.ground.push_back({{kind.look + ".active", time}, tile});
        }
    });
}

void add_current(DrawList& list, const Hazard& hazard, const HazardKind& kind,
                 const RenderState& state) {
    for_each_tile(hazard.area, state.visible_area(), [&](Vec2 tile) {
        list.ground.push_back({{kind.look + ".idle", AtTime{state.time_ms()}}, tile});
    });
}

// A pit that opens during play is drawn spreading from its middle. The rules have opened all of it.
Box pit_box(const Hazard& pit, const RenderState& state) {
    constexpr std::int32_t kSpreadTicks = 10;
    const std::int32_t age = state.scene.tick - pit.starts_at;
    if (pit.starts_at <= 0 || age < 0 || age >= kSpreadTicks) return pit.area;
    return box_around(
        centre_of(pit.area),
        snapped(size_of(pit.area) * std::lerp(0.2f, 0.5f, fraction(age, kSpreadTicks))));
}

// Adds a swinging blade, its chain and the frame that it hangs from.
void add_blade(DrawList& list, const Hazard& hazard, const HazardKind& kind,
               const RenderState& state) {
    constexpr float kBeamHeight = 54.0f;
    constexpr float kPostOffset = 18.0f;
    constexpr float kMinBladeHeight = 8.0f;
    constexpr float kLiftAtEnds = 12.0f;
    constexpr float kShaftLength = 27.0f;
    const HazardCycle now = hazard_cycle_at(hazard, kind, state.scene.tick);
    const float swing = std::lerp(hazard_cycle_at(hazard, kind, state.scene.tick - 1).swing,
                                  now.swing, state.interpolation);
    const Vec2 left = blade_position(hazard, -1.0f);
    const Vec2 right = blade_position(hazard, 1.0f);

    const Vec2 head = blade_position(hazard, swing);
    const float height = kMinBladeHeight + kLiftAtEnds * swing * swing;
    const bool warns = now.phase == HazardPhase::Warning;
    const float tremble = warns && now.ticks / 2 % 2 == 0 ? 1.0f : 0.0f;
    list.y_sorted.push_back(
        {.pose = {kind.look}, .ground = head, .offset = {tremble, -height}, .above_labels = true});
    list.shadows.push_back({head, shadow_width(30.0f, height / 2, state.tuning())});
    list.streaks.push_back(
        {{head - Vec2{0.0f, height + kShaftLength}, {head.x, head.y - kBeamHeight + 5}}, kMoonlit});

    const Box beam{left - Vec2{kPostOffset + kTile / 2, 0.0f},
                   right + Vec2{kPostOffset + kTile / 2, kTile}};
    for (const float x : {left.x - kPostOffset, right.x + kPostOffset}) {
        list.y_sorted.push_back(
            {.pose = {kind.look + ".post"}, .ground = {x, left.y}, .unlit = false});
        list.shadows.push_back({{x + 2, left.y}, 12.0f});
    }
    for_each_tile(beam, inflated(state.visible_area(), kBeamHeight), [&](Vec2 tile) {
        list.y_sorted.push_back({.pose = {kind.look + ".beam"},
                                 .ground = {tile.x, left.y},
                                 .offset = {-kTile / 2, -kBeamHeight},
                                 .unlit = false});
    });

    // A groove in the floor always shows the blade's path.
    const Color groove = warns ? kHex : with_opacity(kInk, 0.45f);
    for (const float side : {-1.0f, 1.0f}) {
        list.ground_marks.push_back(
            {{left + Vec2{-kind.radius, side * 2}, right + Vec2{kind.radius, side * 2}}, groove});
    }
    if (warns) add_warning_mark(list, head, height + 16);
}

// Returns where one of a slick's `count` flames stands.
Vec2 flame_position(const Slick& slick, int flame, int count, const OilTuning& oil) {
    const Vec2 offset = unit_vector(kGoldenAngle * static_cast<float>(flame + slick.id % 8)) *
                        (0.85f * std::sqrt(fraction(flame, count)));
    return slick.position + Vec2{offset.x * oil.half_width, offset.y * oil.half_height + 3};
}

// A player's fire cannot hurt that player, so it is a few blue wisps with no puddle. Water only
// boils.
void add_friendly_fire(DrawList& list, const Slick& slick, float strength,
                       const RenderState& state) {
    constexpr int kWisps = 4;
    list.glows.push_back({slick.position, 30.0f, kSpiritLight, 0.5f * std::min(strength, 1.0f)});
    for (int wisp = 0; wisp < kWisps && fraction(wisp, kWisps) <= strength; ++wisp) {
        const Vec2 position = flame_position(slick, wisp, kWisps, state.tuning().oil);
        const float ms = state.time_ms() + 130.0f * static_cast<float>(wisp + slick.id % 8);
        if (surface_at(state.scene, state.context.level, position) == "water") {
            list.ground.push_back({{"steam", AtTime{ms}}, position});
        } else {
            list.y_sorted.push_back(
                {{"flame.small", AtTime{ms}}, position, {0.0f, std::sin(ms / 200.0f) - 2.0f}});
        }
    }
}

void add_slick(DrawList& list, const Slick& slick, const RenderState& state) {
    constexpr float kFadeTicks = 40.0f;
    constexpr int kFlames = 7;
    const OilTuning& oil = state.tuning().oil;
    const std::optional<std::int32_t> ends_at =
        slick.lit_at ? *slick.lit_at + oil.burn_ticks : slick.dries_at;
    const float opacity =
        ends_at ? static_cast<float>(*ends_at - state.scene.tick) / kFadeTicks : 1.0f;
    if (slick.owner) {
        add_friendly_fire(list, slick, opacity, state);
        return;
    }
    list.ground.push_back(
        {{.sprite = "oil.slick", .flipped = slick.id % 2 == 0, .tint = with_opacity({}, opacity)},
         slick.position});
    if (!slick.lit_at) return;

    list.glows.push_back(
        {slick.position, 44.0f, kLampLight,
         std::min(opacity, 1.0f) * flicker_factor(state.time_ms(), 1.0f, slick.position)});
    for (int flame = 0; flame < kFlames; ++flame) {
        const auto number = static_cast<float>(flame);
        if (number > opacity * kFlames) break;
        list.y_sorted.push_back({{"flame", AtTime{state.time_ms() + number * 130}},
                                 flame_position(slick, flame, kFlames, oil)});
    }
}

}  // namespace

void add_hazards(DrawList& list, const RenderState& state) {
    constexpr float kPitRim = 3.0f;
    const Box area = state.visible_area();
    for (const Hazard& hazard : state.scene.hazards) {
        if (!in_view(area, hazard.area) || awaits_phase(hazard, state.scene)) continue;
        const HazardKind& kind = state.rules().hazards[hazard.kind];
        switch (kind.style) {
            case HazardStyle::Floor:
                add_floor_hazard(list, hazard, kind, state);
                break;
            case HazardStyle::Current:
                if (hazard.enabled) add_current(list, hazard, kind, state);
                break;
            case HazardStyle::Blade:
                add_blade(list, hazard, kind, state);
                break;
            case HazardStyle::Pit:
                if (hazard.enabled)
                    list.nine_slices.push_back(
                        {kind.look, inflated(pit_box(hazard, state), kPitRim)});
                break;
            case HazardStyle::Oil:  // oil is drawn from scene.slicks, below
                break;
        }
    }
    for (const Slick& slick : state.scene.slicks) {
        if (in_view(area, slick.position)) add_slick(list, slick, state);
    }
}

}  // namespace gg::render
