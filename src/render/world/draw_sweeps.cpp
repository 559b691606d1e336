#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/attacks/attack_behaviour.hpp"

// Draws the vacuum and tide attacks. They affect the whole room, so they are drawn across all of
// it, and their warnings show the direction in which things will be pushed.
namespace gg::render {
namespace {

void add_suction(DrawList& list, Vec2 centre, float reach, Color color, const RenderState& state) {
    constexpr int kStreaks = 44;
    constexpr float kTravelMs = 800.0f;
    constexpr float kStartRadius = 220.0f;
    constexpr float kEndRadius = 24.0f;
    constexpr float kLengthFraction = 0.14f;
    for (int streak = 0; streak < kStreaks; ++streak) {
        const auto number = static_cast<float>(streak);
        const float travelled =
            std::fmod(state.time_ms() / kTravelMs + number * 7 / kStreaks, 1.0f);
        const Vec2 offset =
            unit_vector(kGoldenAngle * number) *
            std::lerp(std::min(reach, kStartRadius), kEndRadius, travelled * travelled);
        list.streaks.push_back({{centre + offset, centre + offset * (1.0f + kLengthFraction)},
                                with_opacity(color, 0.2f + 0.6f * travelled)});
    }
}

// Calls `callback` with each point of a staggered grid that covers `area` and is moved by `shift`.
template <class Callback>
void for_each_crest(const Box& area, Vec2 shift, const Callback& callback) {
    constexpr Vec2 kPitch{64.0f, 40.0f};
    const Vec2 first = area.min - shift;
    const auto first_row = static_cast<int>(std::floor(first.y / kPitch.y));
    const auto first_column = static_cast<int>(std::floor(first.x / kPitch.x)) - 1;
    const int last_row = first_row + static_cast<int>(kFrameSize.y / kPitch.y) + 2;
    const int last_column = first_column + static_cast<int>(kFrameSize.x / kPitch.x) + 2;
    for (int row = first_row; row <= last_row; ++row) {
        const float stagger = static_cast<float>((row % 3 + 3) % 3) / 3;
        for (int column = first_column; column <= last_column; ++column) {
            callback(Vec2{(static_cast<float>(column) + stagger) * kPitch.x,
                          static_cast<float>(row) * kPitch.y} +
                     shift);
        }
    }
}

void add_tide(DrawList& list, const Enemy& enemy, const CurrentTelegraph& tide,
              const RenderState& state) {
    constexpr float kChevron = 8.0f;
    const Vec2 flow = enemy.facing * tide.speed;
    const Vec2 direction = normalized(flow);
    const bool is_flowing = enemy.state == EnemyState::Attacking;
    const Vec2 shift =
        is_flowing ? flow * (static_cast<float>(enemy.state_ticks) + state.interpolation) : Vec2{};
    for_each_crest(state.visible_area(), shift, [&](Vec2 point) {
        if (state.context.terrain.walls.grid().clearance(point) <= 0.0f) return;
        if (is_flowing) {
            list.ground.push_back(
                {{"wave", AtTime{state.time_ms() + point.y * 9}, direction.x < 0.0f}, point});
            return;
        }
        for (const float side : {-1.0f, 1.0f})
            list.ground_marks.push_back(
                {{point, point + (perpendicular(direction) * side - direction) * kChevron}, kHex});
    });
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
                add_tide(list, enemy, *tide, state);
            if (const auto* const suction = std::get_if<SuctionTelegraph>(&telegraph))
                add_suction(list, mouth, suction->reach, warns ? kHex : kWhite, state);
        }
    }
}

}  // namespace gg::render
