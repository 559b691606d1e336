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

// One row of the mounds that make up a wave.
struct CrestRow {
    float radius;
    float height;                        // from 0 to 1, in the middle of the arc
    const ItemKind* treasure = nullptr;  // what the row throws into the air, if anything
};

// Adds one piece of treasure that leaps above a mound.
void add_leaping_piece(DrawList& list, const ItemKind& item, Vec2 ground, float height, float ms) {
    constexpr float kLeapMs = 420.0f;
    const float leap = std::fmod(std::abs(ms), kLeapMs) / kLeapMs;
    SpriteInstance piece{{item.sprite, AtTime{std::abs(ms)}}, ground};
    piece.offset.y = -height * (18.0f + 130.0f * leap * (1.0f - leap));
    add_border(list.foreground, piece, kWhite);
    list.foreground.push_back(std::move(piece));
}

void add_crest_row(DrawList& list, const Shockwave& wave, const CrestRow& row,
                   const RenderState& state) {
    constexpr float kPitch = 8.0f;
    constexpr float kRadiansPerDegree = 0.017453f;
    constexpr int kMaxHalfCount = 90;
    constexpr int kCrestsPerGlow = 5;
    constexpr std::array kSprites{"gold_crest0", "gold_crest1", "gold_crest2"};
    if (row.radius <= 0.0f) return;
    const float half_arc = std::min(state.tuning().wave.arc_degrees, 360.0f) / 2;
    const int half_count = std::clamp(
        static_cast<int>(half_arc * kRadiansPerDegree * row.radius / kPitch), 1, kMaxHalfCount);
    for (int index = -half_count; index <= half_count; ++index) {
        const float side = fraction(index, half_count);
        const Vec2 ground = wave.origin + rotated(wave.direction, side * half_arc) * row.radius;
        // The wave does no damage behind a wall.
        if (!state.context.terrain.walls.is_line_clear(wave.origin, ground)) continue;
        const float height = row.height * (1.0f - 0.8f * side * side * side * side);
        const auto size = static_cast<std::size_t>(std::clamp(height * 3, 0.0f, 2.0f));
        const float ms = state.time_ms() + static_cast<float>(index) * 110;
        list.y_sorted.push_back({{kSprites[size], AtTime{ms}}, ground});
        if (row.treasure && index % 2 == 0)
            add_leaping_piece(list, *row.treasure, ground, height, ms);
        list.shadows.push_back({ground + Vec2{1.0f, 3.0f}, 22.0f});
        if (index % kCrestsPerGlow == 0)
            list.glows.push_back({ground, 40.0f, kLampLight, height * 0.8f});
    }
}

// Adds lines on the ground that trail behind the wave.
void add_wake(DrawList& list, const Shockwave& wave, float radius, float strength,
              const RenderState& state) {
    constexpr int kLines = 26;
    constexpr float kNearest = 24.0f;
    for (int line = 0; line < kLines; ++line) {
        const Vec2 outward =
            fan_direction(wave.direction, state.tuning().wave.arc_degrees, line, kLines);
        const float length = 36.0f + 14.0f * static_cast<float>(line * 3 % 5);
        const Vec2 head = wave.origin + outward * radius;
        if (radius < kNearest || !state.context.terrain.walls.is_line_clear(wave.origin, head))
            continue;
        const Vec2 tail = wave.origin + outward * std::max(kNearest, radius - length);
        list.ground_marks.push_back(
            {{tail, head}, with_opacity(line % 2 == 0 ? kGold : kAmber, strength)});
    }
}

// Adds a wall of gold that collapses at the end of its reach, and its wake.
void add_gold_wave(DrawList& list, const Shockwave& wave, float radius, float progress,
                   const RenderState& state) {
    constexpr float kRowGap = 13.0f;
    constexpr std::int32_t kRichMeanGold = 4;
    constexpr float kCollapseFraction = 0.2f;
    const float height = std::min(1.0f, (1.0f - progress) / kCollapseFraction);
    add_wake(list, wave, radius, height, state);
    add_crest_row(list, wave, {radius - kRowGap, height / 2}, state);
    if (wave.gold < kRichMeanGold) {
        add_crest_row(list, wave, {radius, height}, state);
        return;
    }
    // A pile of large pieces makes a deeper wave, which throws such pieces into the air.
    const Rules& rules = state.context.rules;
    const std::optional<ItemId> piece = largest_piece(rules, scale_count(wave.gold, 4.0f));
    add_crest_row(list, wave, {radius - 3 * kRowGap, height / 2}, state);
    add_crest_row(list, wave, {radius - 2 * kRowGap, height}, state);
    add_crest_row(list, wave, {radius, height, piece ? &rules.items[*piece] : nullptr}, state);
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
