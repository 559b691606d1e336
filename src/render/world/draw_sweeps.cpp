#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/attacks/attack_behaviour.hpp"

// Draws the vacuum and tide attacks. They affect the whole room, so they are drawn across all of
// it, and their warnings show the direction in which things will be pushed.
namespace gg::render {
namespace {

void add_suction(DrawList& list, Vec2 centre, float reach, bool warns, const RenderState& state) {
    constexpr int kStreaks = 44;
    constexpr float kTravelMs = 800.0f;
    constexpr float kStartRadius = 220.0f;
    constexpr float kEndRadius = 24.0f;
    constexpr float kLengthFraction = 0.14f;
    for (int streak = 0; streak < kStreaks; streak += warns ? 2 : 1) {
        const auto number = static_cast<float>(streak);
        const float travelled =
            std::fmod(state.time_ms() / kTravelMs + number * 7 / kStreaks, 1.0f);
        const Vec2 offset =
            unit_vector(kGoldenAngle * number) *
            std::lerp(std::min(reach, kStartRadius), kEndRadius, travelled * travelled);
        const Segment line{centre + offset, centre + offset * (1.0f + kLengthFraction)};
        if (warns) {
            list.ground_marks.push_back({line, kHex});
        } else {
            list.streaks.push_back({line, with_opacity(kWhite, 0.2f + 0.6f * travelled)});
        }
    }
}

bool is_open_floor(Vec2 point, const RenderState& state) {
    return state.context.terrain.walls.grid().clearance(point) > 0.0f;
}

// One long wave of the tide. Points on it are measured sideways from `middle`.
struct TideFront {
    Vec2 middle;
    Vec2 direction;
    float phase;  // makes each wave a different shape

    Vec2 point_at(float side) const {
        const float bend =
            9.0f * std::sin(side / 47.0f + phase) + 3.0f * std::sin(side / 13.0f - 2.0f * phase);
        return middle + perpendicular(direction) * side + direction * bend;
    }
};

// Adds an unbroken stretch of a wave, as a line of foam with paler water behind it.
void add_surf(DrawList& list, const TideFront& front, std::span<const float> sides, float strength,
              float ms) {
    struct SurfLayer {
        float depth;
        float ripple_length;
        Color color;
    };
    constexpr std::array kLayers{SurfLayer{30.0f, 7.0f, with_opacity(kSpectre, 0.16f)},
                                 SurfLayer{13.0f, 4.3f, with_opacity(kSpectre, 0.4f)},
                                 SurfLayer{3.6f, 2.3f, kFoam}};
    constexpr float kTaperLength = 14.0f;
    if (sides.size() < 3) return;
    std::vector<Vec2> crest;
    for (const float side : sides) crest.push_back(front.point_at(side));
    for (const SurfLayer& layer : kLayers) {
        std::vector<Vec2> back = crest;
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const float side = sides[index];
            const float taper =
                std::min({side - sides.front(), sides.back() - side, kTaperLength}) / kTaperLength;
            const float ripple = std::sin(side / layer.ripple_length + front.phase + ms / 160.0f) *
                                 std::sin(side / 17.0f + front.phase);
            back[index] -= front.direction * (layer.depth * taper * strength * (1 + 0.5f * ripple));
        }
        list.ground_shapes.push_back({band_between(crest, back), layer.color});
    }
}

// Walls and pillars break a wave into stretches.
void add_tide_wave(DrawList& list, const TideFront& front, float middle_side, float strength,
                   const RenderState& state) {
    constexpr float kStep = 5.0f;
    constexpr int kHalfSteps = 58;  // enough to cross the frame's diagonal
    const Box area = state.visible_area();
    std::vector<float> sides;
    for (int step = -kHalfSteps; step <= kHalfSteps; ++step) {
        const float side = (std::round(middle_side / kStep) + static_cast<float>(step)) * kStep;
        const Vec2 point = front.point_at(side);
        if (step < kHalfSteps && in_view(area, point) && is_open_floor(point, state)) {
            sides.push_back(side);
            continue;
        }
        add_surf(list, front, sides, strength, state.time_ms());
        sides.clear();
    }
}

void add_tide_arrows(DrawList& list, const TideFront& front, float middle_side,
                     const RenderState& state) {
    constexpr float kStep = 56.0f;
    constexpr int kHalfSteps = 5;
    constexpr float kArm = 11.0f;
    for (int step = -kHalfSteps; step <= kHalfSteps; ++step) {
        const Vec2 tip =
            front.point_at((std::round(middle_side / kStep) + static_cast<float>(step)) * kStep);
        if (!is_open_floor(tip, state)) continue;
        for (const float side : {-1.0f, 1.0f}) {
            const Vec2 arm = perpendicular(front.direction) * side - front.direction;
            list.ground_marks.push_back({{tip, tip + arm * kArm}, kHex});
        }
    }
}

// The warning is rows of arrows that creep in the direction of the coming waves.
void add_tide(DrawList& list, const Enemy& enemy, const CurrentTelegraph& tide, int attack_ticks,
              const RenderState& state) {
    constexpr float kWavelength = 110.0f;
    constexpr int kHalfWaves = 3;
    constexpr float kCreepSpeed = 0.6f;
    constexpr float kSwellTicks = 10.0f;
    const Vec2 direction = normalized(enemy.facing * tide.speed);
    const bool is_flowing = enemy.state == EnemyState::Attacking;
    const float ticks = static_cast<float>(enemy.state_ticks) + state.interpolation;
    const float travelled = ticks * (is_flowing ? std::abs(tide.speed) : kCreepSpeed);
    const float strength = std::clamp(
        std::min(ticks, static_cast<float>(attack_ticks) - ticks) / kSwellTicks, 0.3f, 1.0f);

    const Vec2 origin = state.position_of(enemy);
    const Vec2 to_view = centre_of(state.visible_area()) - origin;
    const float nearest = std::round((dot(to_view, direction) - travelled) / kWavelength);
    const float middle_side = dot(to_view, perpendicular(direction));
    for (int wave = -kHalfWaves; wave <= kHalfWaves; ++wave) {
        const float number = nearest + static_cast<float>(wave);
        const TideFront front{origin + direction * (number * kWavelength + travelled), direction,
                              number * 2.1f};
        if (is_flowing) {
            add_tide_wave(list, front, middle_side, strength, state);
        } else {
            add_tide_arrows(list, front, middle_side, state);
        }
    }
}

}  // namespace

void add_sweeps(DrawList& list, const RenderState& state) {
    for (const Enemy& enemy : state.scene.enemies) {
        const bool warns = enemy.state == EnemyState::Warning;
        if (!warns && enemy.state != EnemyState::Attacking) continue;
        const Attack& attack = attack_of(enemy, state.rules().enemies[enemy.kind]);
        const Vec2 mouth =
            state.position_of(enemy) - Vec2{0.0f, state.tuning().fighting.shot_height};
        for (const BehaviourPtr& behaviour : attack.behaviours) {
            const Telegraph telegraph = behaviour->telegraph(attack);
            if (const auto* const tide = std::get_if<CurrentTelegraph>(&telegraph))
                add_tide(list, enemy, *tide, attack.ticks, state);
            if (const auto* const suction = std::get_if<SuctionTelegraph>(&telegraph))
                add_suction(list, mouth, suction->reach, warns, state);
        }
    }
}

}  // namespace gg::render
