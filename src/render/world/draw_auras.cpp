#include "render/draw_list.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

// An aura as it is in this frame.
struct AuraView {
    const ProjectileKind& kind;
    Vec2 centre;
    float radius;
    float opacity;
    float progress;  // through its life, from 0 to 1
    float ms;        // its age
};

void add_aura_symbol(DrawList& list, const AuraView& aura, Vec2 offset, int number) {
    list.overlay.push_back({{.sprite = aura.kind.sprite,
                             .frame = AtTime{aura.ms + 500.0f * static_cast<float>(number)},
                             .tint = with_opacity({}, aura.opacity)},
                            aura.centre + offset});
}

void add_aura_cloud(DrawList& list, const AuraView& aura) {
    constexpr int kPuffs = 9;
    constexpr float kDegreesPerMs = 0.012f;
    for (int puff = 0; puff < kPuffs; ++puff) {
        const auto number = static_cast<float>(puff);
        const Vec2 offset = unit_vector(kGoldenAngle * number + aura.ms * kDegreesPerMs) *
                            std::sqrt(number / kPuffs);
        list.ground.push_back({{.sprite = aura.kind.sprite,
                                .frame = AtTime{aura.ms + number * 170},
                                .tint = with_opacity({}, aura.opacity / 2)},
                               aura.centre + offset * (aura.radius * 0.8f)});
    }
}

// Adds a clock face whose hand goes round once in the aura's life.
void add_aura_dial(DrawList& list, const AuraView& aura) {
    constexpr int kHours = 12;
    const Color color = with_opacity(kFoam, 0.7f * aura.opacity);
    list.ground_shapes.push_back({arc_band(aura.centre, aura.radius, aura.radius),
                                  with_opacity(kSpectre, 0.16f * aura.opacity)});
    list.ground_shapes.push_back({arc_band(aura.centre, aura.radius, 2.0f), color});
    for (int hour = 0; hour < kHours; ++hour) {
        const Vec2 outward = unit_vector(360.0f * fraction(hour, kHours));
        const Vec2 rim = outward * aura.radius;
        if (hour % 3 == 0) {
            add_aura_symbol(list, aura, rim, hour);
        } else {
            list.ground_marks.push_back({{aura.centre + rim * 0.86f, aura.centre + rim}, color});
        }
    }
    const Vec2 hand = unit_vector(360.0f * aura.progress - 90.0f);
    const Vec2 across = perpendicular(hand) * 3.0f;
    list.ground_shapes.push_back({{{aura.centre + hand * (aura.radius * 0.8f), aura.centre + across,
                                    aura.centre - hand * 8.0f, aura.centre - across}},
                                  color});
}

// Adds symbols that spiral inwards, the way that enemies are pulled.
void add_aura_vortex(DrawList& list, const AuraView& aura) {
    constexpr int kSymbols = 14;
    constexpr float kTravelMs = 1100.0f;
    for (int symbol = 0; symbol < kSymbols; ++symbol) {
        const float closed = std::fmod(aura.ms / kTravelMs + fraction(symbol, kSymbols), 1.0f);
        const Vec2 outward = unit_vector(kGoldenAngle * static_cast<float>(symbol) + 90 * closed);
        add_aura_symbol(list, aura, outward * (aura.radius * (1.0f - 0.85f * closed)), symbol);
        if (symbol % (kSymbols / 2) != 0) continue;
        list.ground_shapes.push_back({arc_band(aura.centre, aura.radius * (1.0f - closed), 3.0f),
                                      with_opacity(kViolet, 0.7f * aura.opacity)});
    }
}

void add_aura_spray(DrawList& list, const AuraView& aura) {
    constexpr int kSymbols = 5;
    const float spread = aura.radius * std::sqrt(aura.progress);
    for (int symbol = 0; symbol < kSymbols; ++symbol) {
        const float degrees = 360.0f * fraction(symbol, kSymbols) + aura.centre.x + aura.centre.y;
        add_aura_symbol(list, aura, unit_vector(degrees) * spread - Vec2{0.0f, 10.0f}, symbol);
    }
}

}  // namespace

// What the aura does picks its picture, so that a mod's auras need no further data.
void add_aura(DrawList& list, const Projectile& shot, const RenderState& state) {
    constexpr std::int32_t kMaxFadeTicks = 30;
    const ProjectileKind& kind = state.rules().projectiles[shot.kind];
    if (!kind.aura) return;
    const Aura& aura = *kind.aura;
    const std::int32_t fade_ticks = std::clamp(kind.life_ticks / 3, 1, kMaxFadeTicks);
    const AuraView view{
        .kind = kind,
        .centre = shot.position,
        .radius = aura.radius,
        .opacity = std::min(1.0f, fraction(kind.life_ticks - shot.age_ticks, fade_ticks)),
        .progress = fraction(shot.age_ticks, kind.life_ticks),
        .ms = state.ms_since(shot.age_ticks + 1)};
    const auto add_rim = [&](Color color) {
        add_dashed_ring(list, view.centre, view.radius, with_opacity(color, view.opacity), 0.0f);
    };
    if (aura.pull > 0.0f) {
        add_rim(kViolet);
        add_aura_vortex(list, view);
    } else if (aura.effect.ticks == 0) {
        add_rim(kRot);
        add_aura_cloud(list, view);
    } else if (aura.effect.status == Status::Slowed) {
        add_aura_dial(list, view);
    } else {
        add_aura_spray(list, view);
    }
    if (!shot.owner) add_rim(kHex);
    list.glows.push_back({view.centre, view.radius, kind.glow, view.opacity});
}

}  // namespace gg::render
