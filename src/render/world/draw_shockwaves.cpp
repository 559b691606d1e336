#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/loot/gold.hpp"

namespace gg::render {
namespace {

// Adds a bright ring with a paler band behind it.
void add_shock_ring(DrawList& list, Vec2 origin, float radius, float progress) {
    const float thinning = 1.0f - 0.5f * progress;
    list.ground_shapes.push_back({arc_band(origin, radius, 26.0f), with_opacity(kSpectre, 0.22f)});
    list.overlay_shapes.push_back(
        {arc_band(origin, radius, 9.0f * thinning), with_opacity(kSpectre, 0.75f)});
    list.overlay_shapes.push_back({arc_band(origin, radius, 3.0f * thinning), kWhite});
    list.glows.push_back({origin, radius * 1.2f, kSpiritLight, 1.0f - progress});
}

// The front of a wave in this frame.
struct WaveFront {
    const Shockwave& wave;
    const physics::Walls& walls;
    float arc_degrees;
    float radius;
    float strength;  // falls from 1 to 0 at the end of its reach

    // `side` runs from -1 to 1 along the arc.
    Vec2 point_at(float side, float behind = 0.0f) const {
        return wave.origin +
               rotated(wave.direction, side * arc_degrees / 2) * std::max(0.0f, radius - behind);
    }

    // Calls visit(index, side) about every `pitch` px, except behind walls, which stop the wave.
    template <class Visit>
    void for_each_step(float pitch, const Visit& visit) const {
        constexpr float kRadiansPerDegree = 0.017453f;
        constexpr int kMaxHalfCount = 90;
        const float half_length = arc_degrees / 2 * kRadiansPerDegree * radius;
        const int half_count = std::clamp(static_cast<int>(half_length / pitch), 1, kMaxHalfCount);
        for (int index = -half_count; index <= half_count; ++index) {
            const float side = fraction(index, half_count);
            if (walls.is_line_clear(wave.origin, point_at(side))) visit(index, side);
        }
    }
};

AtTime staggered_time(int index, const RenderState& state) {
    return {std::abs(state.time_ms() + static_cast<float>(index) * 110)};
}

// `height` is from 0 to 1.
void add_crest_mound(DrawList& list, Vec2 ground, float height, AtTime time) {
    constexpr std::array kSprites{"gold_crest0", "gold_crest1", "gold_crest2"};
    constexpr Box kMound{{-10.0f, -18.0f}, {10.0f, 6.0f}};
    const auto size = static_cast<std::size_t>(std::clamp(height * 3, 0.0f, 2.0f));
    list.y_sorted.push_back({{kSprites[size], time}, ground});
    list.loot_cover.add(translated(kMound, ground));
    list.shadows.push_back({ground + Vec2{1.0f, 3.0f}, 16.0f});
}

// Adds one piece of treasure that leaps above a mound.
void add_leaping_piece(DrawList& list, const ItemKind& item, Vec2 ground, float height,
                       AtTime time) {
    constexpr float kLeapMs = 420.0f;
    const float leap = std::fmod(time.ms, kLeapMs) / kLeapMs;
    list.y_sorted.push_back(
        {{item.sprite, time}, ground, {0.0f, -height * (12.0f + 100.0f * leap * (1.0f - leap))}});
}

// Adds a see-through band on the ground, which begins `behind` the front.
void add_wave_band(DrawList& list, const WaveFront& front, float behind, float depth, Color color) {
    constexpr float kPitch = 8.0f;
    std::vector<Vec2> near;
    std::vector<Vec2> far;
    const auto finish_piece = [&] {
        if (far.size() > 1) list.overlay_shapes.push_back({band_between(far, near), color});
        near.clear();
        far.clear();
    };
    int last_index = 0;
    front.for_each_step(kPitch, [&](int index, float side) {
        if (std::exchange(last_index, index) != index - 1) finish_piece();
        far.push_back(front.point_at(side, behind));
        near.push_back(front.point_at(side, behind + depth * (1.0f - 0.8f * side * side)));
    });
    finish_piece();
}

// Adds lines on the ground that trail behind the wave, and the light that it casts.
void add_wake(DrawList& list, const WaveFront& front, Color color, Color light) {
    constexpr float kPitch = 12.0f;
    constexpr float kNearest = 24.0f;
    constexpr int kLinesPerGlow = 3;
    if (front.radius < kNearest) return;
    front.for_each_step(kPitch, [&](int index, float side) {
        const float length = 30.0f + 12.0f * static_cast<float>(std::abs(index * 3 + 1) % 5);
        const Vec2 head = front.point_at(side);
        list.ground_marks.push_back(
            {{front.point_at(side, std::min(length, front.radius - kNearest)), head},
             with_opacity(color, front.strength * (index % 2 == 0 ? 1.0f : 0.6f))});
        if (index % kLinesPerGlow == 0)
            list.glows.push_back({head, 40.0f, light, front.strength * 0.8f});
    });
}

// A fan makes a breaking crest of coins. A pile of large pieces throws such pieces from it.
void add_crest_wave(DrawList& list, const WaveFront& front, const RenderState& state) {
    constexpr std::int32_t kRichMeanGold = 4;
    const Rules& rules = state.rules();
    const std::optional<ItemId> piece =
        front.wave.gold >= kRichMeanGold ? largest_piece(rules, scale_count(front.wave.gold, 4.0f))
                                         : std::nullopt;
    add_wake(list, front, kGold, kLampLight);
    add_wave_band(list, front, 8.0f, 30.0f, with_opacity(kAmber, 0.2f * front.strength));
    add_wave_band(list, front, -13.0f, 3.0f, with_opacity(kFlame, front.strength));
    front.for_each_step(9.0f, [&](int index, float side) {
        const float height = 0.6f * front.strength * (1.0f - side * side);
        const AtTime time = staggered_time(index, state);
        add_crest_mound(list, front.point_at(side), height, time);
        if (piece && index % 3 == 0)
            add_leaping_piece(list, rules.items[*piece], front.point_at(side), front.strength,
                              time);
    });
}

// A ball makes a bow wave: two wings that sweep back from a gap as wide as the ball.
void add_bow_wave(DrawList& list, const WaveFront& front, const RenderState& state) {
    constexpr float kHalfGap = 14.0f;
    const float sweep = std::min(front.radius / 3, 44.0f);
    const Vec2 across = perpendicular(front.wave.direction);
    add_wake(list, front, kAmber, kLampLight);
    front.for_each_step(5.0f, [&](int index, float side) {
        const Vec2 ground = front.point_at(side, sweep * std::abs(side));
        if (std::abs(dot(ground - front.wave.origin, across)) < kHalfGap) return;
        list.y_sorted.push_back({{"coin.flying", staggered_time(index, state)}, ground});
        const Vec2 tail = front.point_at(side, sweep * std::abs(side) + 16.0f * front.strength);
        list.streaks.push_back({{ground, tail}, kFlame});
    });
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 tip = front.point_at(side, sweep);
        if (!front.walls.is_line_clear(front.wave.origin, tip)) continue;
        list.overlay_shapes.push_back(
            {{{front.point_at(0.0f, -4.0f), tip, front.point_at(0.0f, 5.0f)}},
             with_opacity(kFlame, 0.8f * front.strength)});
    }
}

// A focus makes ripples of spirit light, which leave its pieces in plain view.
void add_ripple_wave(DrawList& list, const WaveFront& front) {
    constexpr std::array kRipples{kFoam, kSpectre, kViolet, kViolet};
    constexpr float kGap = 13.0f;
    add_wake(list, front, kViolet, kSpiritLight);
    for (std::size_t ripple = 0; ripple < kRipples.size(); ++ripple) {
        const auto lag = static_cast<float>(ripple);
        add_wave_band(list, front, kGap * lag, 6.0f - lag,
                      with_opacity(kRipples[ripple], front.strength * (0.95f - 0.18f * lag)));
    }
}

// Gold that comes back makes a string of coins.
void add_string_wave(DrawList& list, const WaveFront& front, const RenderState& state) {
    constexpr float kHeight = 5.0f;
    add_wave_band(list, front, 2.0f, 16.0f, with_opacity(kGold, 0.16f * front.strength));
    add_wave_band(list, front, -1.0f, 2.5f, with_opacity(kWhite, front.strength));
    front.for_each_step(13.0f, [&](int index, float side) {
        const Vec2 ground = front.point_at(side);
        list.overlay.push_back(
            {{"coin.flying", staggered_time(index, state)}, ground, {0.0f, kHeight}});
        if (index % 3 == 0)
            list.glows.push_back({ground, 32.0f, kLampLight, front.strength * 0.7f});
    });
}

void add_gold_wave(DrawList& list, const Shockwave& wave, float radius, float progress,
                   const RenderState& state) {
    constexpr float kCollapseFraction = 0.2f;
    const WaveFront front{wave, state.context.terrain.walls, arc_degrees_of(wave, state.tuning()),
                          radius, std::min(1.0f, (1.0f - progress) / kCollapseFraction)};
    const Tool& tool = state.scene.players[wave.player].character.tool;
    if (tool.launch == LaunchStyle::Ball) {
        add_bow_wave(list, front, state);
    } else if (tool.launch == LaunchStyle::Focus) {
        add_ripple_wave(list, front);
    } else if (tool.flight == VolleyStyle::Boomerang) {
        add_string_wave(list, front, state);
    } else {
        add_crest_wave(list, front, state);
    }
}

}  // namespace

void add_shockwaves(DrawList& list, const RenderState& state) {
    for (const Shockwave& shockwave : state.scene.shockwaves) {
        const ShockwaveTuning& tuning = tuning_of(shockwave, state.tuning());
        const float radius = shockwave.radius - tuning.speed * (1.0f - state.interpolation);
        if (radius <= 0.0f) continue;
        const float progress = radius / std::max(radius, tuning.reach);
        if (shockwave.tier == VolleyTier::Wave) {
            add_gold_wave(list, shockwave, radius, progress, state);
        } else {
            add_shock_ring(list, shockwave.origin, radius, progress);
        }
    }
}

}  // namespace gg::render
