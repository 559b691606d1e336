#include "sim/world/hazards.hpp"
#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {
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

void add_floor_hazard(Picture& picture, const Hazard& hazard, const HazardKind& kind,
                      const Moment& moment) {
    const HazardMoment now = moment_of(hazard, kind, moment.scene.tick);
    const AtTime time{moment.ms_after(now.ticks + 1)};
    for_each_tile(hazard.area, moment.area(), [&](Vec2 tile) {
        picture.ground.push_back(
            {{kind.look + (now.phase == HazardPhase::Warning ? ".warn" : ".idle"), time}, tile});
        if (now.phase == HazardPhase::Warning) picture.glows.push_back({tile, 16.0f, kHex, 0.5f});
        if (now.phase != HazardPhase::Striking) return;

        // Flames are upright sprites. Spikes include their floor plate, so they go on the ground
        // layer.
        if (kind.towers) {
            picture.standing.push_back(
                {{kind.look + ".active", AtTime{time.ms + tile.x * 9}}, tile + Vec2{0.0f, 3.0f}});
            if (kind.ignites) picture.glows.push_back({tile, 30.0f, kLampLight, 0.6f});
        } else {
            picture.ground.push_back({{kind.look + ".active", time}, tile});
        }
    });
}

void add_current(Picture& picture, const Hazard& hazard, const HazardKind& kind,
                 const Moment& moment) {
    for_each_tile(hazard.area, moment.area(), [&](Vec2 tile) {
        picture.ground.push_back({{kind.look + ".idle", AtTime{moment.ms()}}, tile});
    });
}

// Adds a swinging blade, its chain and the frame that it hangs from.
void add_blade(Picture& picture, const Hazard& hazard, const HazardKind& kind,
               const Moment& moment) {
    constexpr float kBeamHeight = 54.0f;
    constexpr float kPostOffset = 18.0f;
    constexpr float kMinBladeHeight = 8.0f;
    constexpr float kLiftAtEnds = 12.0f;
    constexpr float kShaftLength = 27.0f;
    const HazardMoment now = moment_of(hazard, kind, moment.scene.tick);
    const float swing =
        std::lerp(moment_of(hazard, kind, moment.scene.tick - 1).swing, now.swing, moment.between);
    const Vec2 left = blade_position(hazard, -1.0f);
    const Vec2 right = blade_position(hazard, 1.0f);

    const Vec2 head = blade_position(hazard, swing);
    const float height = kMinBladeHeight + kLiftAtEnds * swing * swing;
    const bool warns = now.phase == HazardPhase::Warning;
    const float tremble = warns && now.ticks / 2 % 2 == 0 ? 1.0f : 0.0f;
    picture.standing.push_back(
        {.pose = {kind.look}, .ground = head, .offset = {tremble, -height}, .hostile = true});
    picture.shadows.push_back({head, shadow_width(30.0f, height / 2, moment.tuning())});
    picture.streaks.push_back(
        {{head - Vec2{0.0f, height + kShaftLength}, {head.x, head.y - kBeamHeight + 5}}, kMoonlit});

    const Box beam{left - Vec2{kPostOffset + kTile / 2, 0.0f},
                   right + Vec2{kPostOffset + kTile / 2, kTile}};
    for (const float x : {left.x - kPostOffset, right.x + kPostOffset}) {
        picture.standing.push_back(
            {.pose = {kind.look + ".post"}, .ground = {x, left.y}, .bright = false});
        picture.shadows.push_back({{x + 2, left.y}, 12.0f});
    }
    for_each_tile(beam, grown(moment.area(), kBeamHeight), [&](Vec2 tile) {
        picture.standing.push_back({.pose = {kind.look + ".beam"},
                                    .ground = {tile.x, left.y},
                                    .offset = {-kTile / 2, -kBeamHeight},
                                    .bright = false});
    });

    // A groove in the floor always shows the blade's path.
    const Color groove = warns ? kHex : with_opacity(kInk, 0.45f);
    for (const float side : {-1.0f, 1.0f}) {
        picture.ground_marks.push_back(
            {{left + Vec2{-kind.radius, side * 2}, right + Vec2{kind.radius, side * 2}}, groove});
    }
    if (warns) add_warning_mark(picture, head, height + 16);
}

void add_slick(Picture& picture, const Slick& slick, const Moment& moment) {
    constexpr float kFadeTicks = 40.0f;
    constexpr int kFlames = 7;
    const Tuning::Oil& oil = moment.tuning().oil;
    const std::optional<std::int32_t> ends_at =
        slick.lit_at ? *slick.lit_at + oil.burn_ticks : slick.dries_at;
    const float opacity =
        ends_at ? static_cast<float>(*ends_at - moment.scene.tick) / kFadeTicks : 1.0f;
    picture.ground.push_back(
        {{.sprite = "oil.slick", .flipped = slick.id % 2 == 0, .tint = with_opacity({}, opacity)},
         slick.position});
    if (!slick.lit_at) return;

    picture.glows.push_back(
        {slick.position, 44.0f, kLampLight,
         std::min(opacity, 1.0f) * flickering(moment.ms(), 1.0f, slick.position)});
    for (int flame = 0; flame < kFlames; ++flame) {
        const auto number = static_cast<float>(flame);
        if (number > opacity * kFlames) break;
        const Vec2 offset = heading(kGoldenAngle * (number + static_cast<float>(slick.id % 8))) *
                            (0.85f * std::sqrt(number / kFlames));
        picture.standing.push_back(
            {{"flame", AtTime{moment.ms() + number * 130}},
             slick.position + Vec2{offset.x * oil.half_width, offset.y * oil.half_height + 3}});
    }
}

}  // namespace

void add_hazards(Picture& picture, const Moment& moment) {
    constexpr float kPitRim = 3.0f;
    const Box area = moment.area();
    for (const Hazard& hazard : moment.scene.hazards) {
        if (!in_view(area, clamped(centre_of(area), hazard.area))) continue;
        const HazardKind& kind = moment.rules().hazards[hazard.kind];
        switch (kind.style) {
            case HazardStyle::Floor:
                add_floor_hazard(picture, hazard, kind, moment);
                break;
            case HazardStyle::Current:
                add_current(picture, hazard, kind, moment);
                break;
            case HazardStyle::Blade:
                add_blade(picture, hazard, kind, moment);
                break;
            case HazardStyle::Pit:
                picture.patches.push_back({kind.look, grown(hazard.area, kPitRim)});
                break;
            case HazardStyle::Oil:  // oil is drawn from scene.slicks, below
                break;
        }
    }
    for (const Slick& slick : moment.scene.slicks) {
        if (in_view(area, slick.position)) add_slick(picture, slick, moment);
    }
}

}  // namespace gg::view
