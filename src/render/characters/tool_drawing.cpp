#include "render/characters/tool_drawing.hpp"

#include <numbers>

#include "render/effects/heap.hpp"
#include "render/palette.hpp"
#include "sim/loot/pile.hpp"

namespace gg::render {
namespace {

// `rolled` is how many frames of its animation the ball has turned.
SpriteInstance ball_instance(int radius, Vec2 ground, Vec2 direction, int rolled) {
    const bool from_side = std::abs(direction.x) >= std::abs(direction.y);
    // The animation plays backwards for the other way, since a mirror would move the highlight.
    const bool backwards = (from_side ? direction.x : direction.y) < 0.0f;
    return {{fmt::format("gold_ball{}.{}", radius, from_side ? "side" : "down"),
             AtIndex{backwards ? -rolled : rolled}},
            ground,
            {0.0f, -ball_height(radius)}};
}

void add_ball(DrawList& list, const SpriteInstance& ball, int radius, VolleyTier tier) {
    const auto size = static_cast<float>(radius);
    if (tier != VolleyTier::Plain) add_border(list.y_sorted, ball, tier_color(tier));
    list.y_sorted.push_back(ball);
    list.loot_cover.add(box_around(ball.ground + ball.offset, size));
    list.shadows.push_back({ball.ground + Vec2{1.0f, size / 4}, size * 2.2f});
    list.glows.push_back({ball.ground, size * 3.5f, kLampLight, size / 18});
}

// The trail is two wedges, one inside the other, that start at the ball's rim.
void add_ball_trail(DrawList& list, Vec2 centre, Vec2 direction, float radius, float length) {
    for (const auto& [share, color] : {std::pair{1.0f, with_opacity(kAmber, 0.55f)},
                                       std::pair{0.55f, with_opacity(kFlame, 0.9f)}}) {
        Outline wedge;
        for (const float step : {-1.0f, -0.5f, 0.0f, 0.5f, 1.0f})
            wedge.points.push_back(centre - rotated(direction, 70 * share * step) * (radius + 1));
        wedge.points.push_back(centre - direction * (radius + length * share));
        list.overlay_shapes.push_back({std::move(wedge), color});
    }
}

}  // namespace

void add_resting_ball(DrawList& list, const Player& player, Vec2 ground, const RenderState& state) {
    constexpr int kFlashTicks = 4;
    const Tuning& tuning = state.tuning();
    const int radius = ball_sprite_radius(player.pile.pieces, tuning);
    const int rolled = player.wind_up_ticks / 3;
    SpriteInstance ball = ball_instance(radius, ground, player.aim, rolled);
    ball.pose.flashing = state.vfx.players[player.index].since_tier <= kFlashTicks;
    add_ball(list, ball, radius, tier_of(player.pile.pieces, tuning));
}

void add_rolling_ball(DrawList& list, const Loot& leader, const RenderState& state) {
    const std::int32_t pieces = leader.trip.ball_pieces;
    const int radius = ball_sprite_radius(pieces, state.tuning());
    const auto size = static_cast<float>(radius);
    const Vec2 direction = normalized(leader.velocity, {1.0f, 0.0f});
    SpriteInstance ball =
        ball_instance(radius, state.position_of(leader), direction, leader.trip.ticks);
    ball.pose.flashing = leader.trip.ticks <= 1;
    add_ball(list, ball, radius, tier_of(pieces, state.tuning()));

    // The trail stops short of the thrower, or of the wall that the ball has bounced off.
    const float length = std::min(distance(ball.ground, leader.trip.origin) - size - 12, 4 * size);
    if (length > 0.0f) add_ball_trail(list, ball.ground + ball.offset, direction, size, length);
}

void add_ring_track(DrawList& list, const Player& player, const RenderState& state) {
    constexpr int kArcs = 3;
    constexpr float kPieceMiddle = 4.0f;
    const Tuning& tuning = state.tuning();
    const std::int32_t pieces = player.pile.pieces;
    const VolleyTier tier = tier_of(pieces, tuning);
    const Vec2 feet = state.position_of(player);
    const Vec2 centre = feet - Vec2{0.0f, tuning.shovel.pile_height + kPieceMiddle};
    const float radius = ring_radius(pieces, tuning);
    const float half_width = 6.0f + (radius - tuning.tools.ring_radius) / 2;
    const float outside = radius + half_width;

    // The band brightens each time that the ring hits.
    const float since_hit =
        fraction(player.wind_up_ticks % tuning.tools.ring_ticks, tuning.tools.ring_ticks);
    list.ground_shapes.push_back(
        {arc_band(centre, outside, 2 * half_width),
         with_opacity(kViolet, 0.5f - 0.25f * since_hit * state.vfx.comfort.flashes)});
    // An unbroken rim shows that it stops shots.
    if (tier != VolleyTier::Plain)
        list.overlay_shapes.push_back({arc_band(centre, outside + 2, 1.2f), tier_color(tier)});

    const float turned = (static_cast<float>(player.wind_up_ticks) + state.interpolation) * 2 *
                         tuning.tools.ring_degrees;
    for (int arc = 0; arc < kArcs; ++arc) {
        const Vec2 outward = unit_vector(std::fmod(turned + 360 * fraction(arc, kArcs), 360.0f));
        list.overlay_shapes.push_back(
            {arc_band(centre, outside + 3, 2.0f + static_cast<float>(tier), outward, 65.0f),
             tier_color(tier)});
    }
    list.glows.push_back({feet, 1.6f * outside, kSpiritLight, 0.6f});
}

bool is_on_thread(const Loot& loot) {
    return loot.motion == LootMotion::Launched && loot.trip.style == VolleyStyle::Boomerang;
}

// A thread is slack on the way out, and taut on the way back.
void add_thread(DrawList& list, const Loot& loot, Vec2 end, const RenderState& state) {
    constexpr int kSegments = 6;
    constexpr float kHandReach = 12.0f;
    const Player& thrower = state.scene.players[loot.trip.player];
    const Vec2 chest = state.position_of(thrower) - Vec2{0.0f, state.tuning().fighting.shot_height};
    const Vec2 hand = chest + clamp_length(end - chest, kHandReach);
    if (dot(loot.velocity, end - chest) < 0.0f) {
        list.streaks.push_back({{hand, end}, with_opacity(kWhite, 0.75f)});
        return;
    }
    const Vec2 slack = perpendicular(end - hand) * (even_fraction(loot, kDistanceStride) - 0.5f);
    const auto point = [&](int index) {
        const float along = fraction(index, kSegments);
        return lerp(hand, end, along) +
               slack * (0.12f * std::sin(2 * std::numbers::pi_v<float> * along));
    };
    for (int index = 0; index < kSegments; ++index)
        list.streaks.push_back({{point(index), point(index + 1)}, with_opacity(kBone, 0.5f)});
}

}  // namespace gg::render
