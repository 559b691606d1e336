#include "render/characters/tool_drawing.hpp"
#include "render/effects/heap.hpp"
#include "render/palette.hpp"
#include "sim/loot/ball.hpp"
#include "sim/loot/pile.hpp"

namespace gg::render {
namespace {

constexpr float kPreviewDash = 5.0f;
constexpr float kPreviewPitch = 12.0f;

// Adds dashes that march along the line, and fade towards its end.
void add_marching_dashes(DrawList& list, const Segment& line, Color color, float end_opacity,
                         const RenderState& state) {
    constexpr float kPixelsPerMs = 0.04f;
    const auto [from, to] = line;
    const Vec2 direction = normalized(to - from);
    const auto dashes = static_cast<int>(std::lround(distance(from, to) / kPreviewPitch));
    const float start = std::fmod(state.time_ms() * kPixelsPerMs, kPreviewPitch);
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 tail = from + direction * (start + kPreviewPitch * static_cast<float>(dash));
        list.ground_marks.push_back(
            {{tail, tail + direction * kPreviewDash},
             with_opacity(color, lerp(0.9f, end_opacity, fraction(dash, dashes)))});
    }
}

void add_swing_edges(DrawList& list, const Player& player, VolleyTier tier,
                     const RenderState& state) {
    const Tuning& tuning = state.tuning();
    const bool is_wave = tier == VolleyTier::Wave;
    const float degrees =
        is_wave ? tuning.wave.arc_degrees * player.character.tool.wave_arc : tuning.fan.degrees;
    const Vec2 feet = state.position_of(player);
    const float start = gather_reach(state.scene, state.rules(), player);
    const float end = start + kPreviewPitch * (is_wave ? 11.0f : 6.0f);
    for (const float side : {-0.5f, 0.5f}) {
        const Vec2 edge = rotated(player.aim, degrees * side);
        add_marching_dashes(list, {feet + edge * start, feet + edge * end}, tier_color(tier), 0.2f,
                            state);
    }
}

// The lane is as wide as the ball, and bounces off walls as the ball will.
void add_ball_lane(DrawList& list, const Player& player, Color color, const RenderState& state) {
    const Tuning& tuning = state.tuning();
    const physics::Walls& walls = state.context.terrain.walls;
    const float radius = ball_radius(player.pile.pieces, tuning);
    const int ticks = scale_count(tuning.volley.ticks, player.character.tool.range);
    const int lit = state.scene.tick / 5 % 2;
    physics::MoveResult ball{
        .position = walls.slide(state.position_of(player), player.aim * tuning.shovel.pile_distance,
                                tuning.flight.radius),
        .velocity = player.aim * tuning.volley.speed};
    for (int tick = 0; tick < ticks; ++tick) {
        const Vec2 from = ball.position;
        ball = walls.move(from, ball.velocity, tuning.flight.radius, 1.0f);
        if (ball.hit_wall) continue;
        const Vec2 across = perpendicular(normalized(ball.velocity)) * radius;
        const bool is_lit = tick % 2 == lit;
        list.ground_shapes.push_back(
            {{{from + across, ball.position + across, ball.position - across, from - across}},
             with_opacity(color, is_lit ? 0.2f : 0.12f)});
        if (!is_lit) continue;
        for (const Vec2 side : {across, -across}) {
            list.ground_marks.push_back({{from + side, ball.position + side},
                                         with_opacity(color, 0.9f - 0.4f * fraction(tick, ticks))});
        }
    }
    add_dashed_ring(list, ball.position, radius + 2, color, 0.0f);
}

void add_focus_lines(DrawList& list, const Player& player, Color color, const RenderState& state) {
    const Tuning& tuning = state.tuning();
    const Vec2 feet = state.position_of(player);
    const Vec2 focus = feet + player.aim * tuning.tools.focus_distance;
    const Vec2 middle = feet + pile_offset(player, tuning);
    const float radius = player.character.tool.shape == PileShape::Ring
                             ? ring_radius(player.pile.pieces, tuning)
                             : pile_radius(player.pile.pieces, tuning);
    for (const float side : {-70.0f, 70.0f}) {
        const Vec2 from = middle + rotated(player.aim, side) * radius;
        const Vec2 to = focus - normalized(focus - from) * kPreviewPitch;
        add_marching_dashes(list, {from, to}, color, 0.6f, state);
    }
    list.ground_shapes.push_back({arc_band(focus, 7.0f, 2.0f), color});
    list.ground_shapes.push_back({arc_band(focus, 2.0f, 2.0f), color});
}

// Marks where the pieces will turn back.
void add_turning_line(DrawList& list, const Player& player, Color color, const RenderState& state) {
    const Tuning& tuning = state.tuning();
    const auto ticks =
        static_cast<float>(scale_count(tuning.volley.ticks, player.character.tool.range));
    const float reach = tuning.shovel.pile_distance + tuning.volley.speed * ticks;
    const float degrees =
        player.pile.pieces >= tuning.fan.pieces ? tuning.fan.degrees : tuning.volley.fan_degrees;
    list.ground_shapes.push_back(
        {arc_band(state.position_of(player), reach, 2.5f, player.aim, degrees),
         with_opacity(color, 0.7f)});
}

}  // namespace

void add_aim_preview(DrawList& list, const Player& player, const RenderState& state) {
    const Tool& tool = player.character.tool;
    const VolleyTier tier = tier_of(player.pile.pieces, state.tuning());
    const Color color = tier_color(tier);
    if (tool.launch == LaunchStyle::Ball) add_ball_lane(list, player, color, state);
    if (tool.launch == LaunchStyle::Focus) add_focus_lines(list, player, color, state);
    const bool fans_out = tool.launch == LaunchStyle::Fan;
    if (fans_out && tool.flight == VolleyStyle::Boomerang)
        add_turning_line(list, player, color, state);
    // Every tool makes the wave.
    if (tier >= (fans_out ? VolleyTier::Fan : VolleyTier::Wave))
        add_swing_edges(list, player, tier, state);
}

}  // namespace gg::render
