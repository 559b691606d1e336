#include <cmath>

#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "render/run_icons.hpp"

namespace gg::render {
namespace {

// A tomb is sorted by its back edge, so that its prize pours out in front of it.
constexpr Vec2 kToTombBack{0.0f, -6.0f};
constexpr Vec2 kTombDepth{0.0f, 11.0f};
constexpr Color kCurseLight{140, 90, 255};

float hover_offset(const RenderState& state, Vec2 seed) {
    constexpr float kRadiansPerMs = 0.005f;
    return 1.5f * std::sin(state.time_ms() * kRadiansPerMs + seed.x);
}

void add_coffin(DrawList& list, const Coffin& coffin, const RenderState& state) {
    constexpr float kHalfSpan = 6.0f;  // between the two halves of its shadow
    const Vec2 ground = state.position_of(coffin);
    const Vec2 heading = state.vfx.job.coffin_heading;
    const int rattle = state.vfx.job.coffin_rattle_ticks;
    const bool is_ajar = coffin.delivered || rattle / 3 % 2 == 1;
    const SpriteInstance body{
        .pose = {is_ajar ? "job_coffin.ajar" : "job_coffin", AtDirection{heading}},
        .ground = ground,
        .offset = {0.0f, -static_cast<float>(rattle) / 8},
        .unlit = !coffin.delivered,
        .shows_through = true};
    if (!coffin.delivered) add_border(list.y_sorted, body, kFlame);
    list.y_sorted.push_back(body);
    for (const float side : {-kHalfSpan, kHalfSpan})
        list.shadows.push_back({ground + heading * side + Vec2{1.0f, 4.0f}, 24.0f});
    if (coffin.delivered) return;

    list.glows.push_back({ground, 44.0f, kLampLight, 0.8f});
    // The pointer finds it under a crowd or a pile, and tells it from the coffins that are scenery.
    list.foreground.push_back(
        {{"arrow", AtDirection{{0.0f, 1.0f}}}, ground, {0.0f, hover_offset(state, {}) - 28.0f}});
}

void add_sealed_tomb(DrawList& list, const Tomb& tomb, const RenderState& state) {
    constexpr float kHeight = 32.0f;
    constexpr Vec2 kToDoor{0.0f, -13.0f};  // from the front edge
    constexpr float kIconHalfHeight = 6.0f;
    const int age = state.scene.tick - tomb.changed_at;
    const float buried = std::max(0.0f, 1.0f - fraction(age, kTombRiseTicks));
    const float sunk = std::ceil(kHeight * buried * buried);
    const Vec2 judder{buried > 0.0f ? static_cast<float>(age / 2 % 2) : 0.0f, 0.0f};
    list.y_sorted.push_back({.pose = {.sprite = "tomb.sealed",
                                      .frame = AtTime{state.time_ms()},
                                      .sunk_px = static_cast<int>(sunk)},
                             .ground = tomb.position + kToTombBack,
                             .offset = kTombDepth + judder,
                             .shows_through = true});
    list.glows.push_back({tomb.position, 46.0f, kCurseLight, 0.9f});
    if (sunk + kToDoor.y + kIconHalfHeight < 0.0f)
        list.y_sorted.push_back({.pose = curse_icon(state.rules(), tomb.curse),
                                 .ground = tomb.position + kToTombBack,
                                 .offset = kTombDepth + kToDoor + judder + Vec2{0.0f, sunk},
                                 .shows_through = true});
    if (buried > 0.0f) return;

    const SpriteInstance prize{prize_icon(state.rules(), tomb.prize),
                               tomb.position,
                               {0.0f, hover_offset(state, tomb.position) - 29.0f}};
    add_border(list.overlay, prize, kFlame);
    list.overlay.push_back(prize);
}

void add_opened_tomb(DrawList& list, const Tomb& tomb, const RenderState& state) {
    constexpr int kOpeningTicks = 36;
    constexpr int kShineTicks = 90;
    const int age = state.scene.tick - tomb.changed_at;
    const bool is_opening = age < kOpeningTicks;
    list.y_sorted.push_back(
        {.pose = is_opening ? Pose{"tomb.opening", AtProgress{fraction(age, kOpeningTicks)}}
                            : Pose{"tomb.open"},
         .ground = tomb.position + kToTombBack,
         .offset = kTombDepth,
         .unlit = is_opening});
    if (age >= kShineTicks) return;
    const float power = 1.0f - fraction(age, kShineTicks);
    list.rays.push_back({tomb.position - Vec2{0.0f, 6.0f}, power});
    list.glows.push_back({tomb.position, 64.0f, kGold, power});
}

}  // namespace

void add_job_board(DrawList& list, const Stall& stall, const RenderState& state) {
    constexpr Vec2 kToIcon{0.0f, -20.0f};
    constexpr Vec2 kToSeal{7.0f, -10.0f};
    const std::optional<JobOffer>& chosen = state.scene.next_job;
    const bool is_chosen = stall.job && chosen && chosen->job == stall.job->job;
    const bool is_lit = stall.job && (is_chosen || !chosen);
    const Color tint = is_lit ? Color{} : kMoonlit;
    const SpriteInstance board{.pose = {.sprite = stall.job ? "stall.job" : "stall.job.empty",
                                        .frame = AtTime{state.time_ms() + stall.position.x * 20},
                                        .tint = tint},
                               .ground = stall.position,
                               .unlit = is_lit};
    if (is_chosen) add_border(list.y_sorted, board, kGold);
    list.y_sorted.push_back(board);
    list.shadows.push_back({stall.position, 28.0f});
    if (!stall.job) return;

    Pose icon = job_icon(state.rules(), stall.job->job);
    icon.tint = tint;
    list.y_sorted.push_back({icon, stall.position, kToIcon, is_lit});
    if (is_chosen) list.y_sorted.push_back({{"mark.seal"}, stall.position, kToSeal});
    if (is_lit) list.glows.push_back({stall.position, 28.0f, kLampLight, 0.6f});
}

void add_jobs(DrawList& list, const RenderState& state) {
    const Scene& scene = state.scene;
    if (scene.job && scene.job->coffin) add_coffin(list, *scene.job->coffin, state);
    for (const Tomb& tomb : scene.tombs) {
        if (!in_view(state.visible_area(), tomb.position)) continue;
        list.shadows.push_back({tomb.position + Vec2{2.0f, 2.0f}, 40.0f});
        if (tomb.state == TombState::Open) {
            add_opened_tomb(list, tomb, state);
        } else {
            add_sealed_tomb(list, tomb, state);
        }
    }
}

}  // namespace gg::render
