#include <fmt/format.h>

#include "render/characters/character_poses.hpp"
#include "ui/ledger/ledger_pages.hpp"
#include "ui/screens/ending.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

// The epilogue of a night shift: the players walk home at sunrise, dropping coins. The dimensions
// were tuned by eye.
namespace gg::ui {
namespace {

constexpr std::int32_t kEpilogueLines = 3;
constexpr std::int32_t kTicksPerLine = 220;
constexpr float kHorizon = 196.0f;
constexpr float kRoadY = 232.0f;
constexpr float kFarHill = 16.0f;
constexpr Color kFarHillColor{96, 76, 124};

// The sky is drawn in flat bands, like all the game's lighting.
void draw_sunrise(const Canvas& canvas, float progress) {
    constexpr int kBands = 14;
    constexpr Color kMorning{122, 150, 206};
    constexpr Color kRose{232, 122, 110};
    constexpr float kSunRadius = 30.0f;
    for (int band = 0; band < kBands; ++band) {
        const float depth = static_cast<float>(band) / (kBands - 1);
        const Color top = render::mixed(render::kNight, kMorning, progress * 0.8f);
        const Color low = render::mixed(kRose, render::kFlame, progress);
        const float y = kHorizon * std::sqrt(static_cast<float>(band) / kBands);
        canvas.fill({{0.0f, y}, {render::kFrameSize.x, kHorizon}},
                    render::mixed(top, low, depth * depth));
    }
    const Vec2 sun{350.0f, kHorizon + kSunRadius * (0.6f - 1.9f * progress)};
    for (int row = 0; row < 2 * static_cast<int>(kSunRadius); ++row) {
        const float from_middle = static_cast<float>(row) + 0.5f - kSunRadius;
        const float half = std::sqrt(kSunRadius * kSunRadius - from_middle * from_middle);
        const float y = std::floor(sun.y + from_middle);
        canvas.fill({{sun.x - half, y}, {sun.x + half, y + 1}}, render::kFlame);
    }
}

float hill_at(float x, float height) {
    return kHorizon - height * (1.0f + std::sin(x / 61.0f + height) * std::cos(x / 143.0f));
}

void draw_hills(const Canvas& canvas, float scroll, float height, Color color) {
    for (int column = 0; column < render::kFrameWidth; column += 2) {
        const auto x = static_cast<float>(column);
        canvas.fill({{x, hill_at(x + scroll, height)}, {x + 2, render::kFrameSize.y}}, color);
    }
}

void draw_epilogue_land(const Canvas& canvas, float scroll) {
    draw_hills(canvas, scroll / 5, kFarHill, kFarHillColor);
    draw_hills(canvas, scroll / 2, 3.0f, render::kSlateDark);
    canvas.fill({{0.0f, kRoadY - 14}, render::kFrameSize}, render::kNight);
}

// The bosses stand on the far hill and scroll out of view.
void draw_boss_silhouettes(const Canvas& canvas, const UiContext& ctx, float scroll, float height,
                           Color color) {
    constexpr float kSpacing = 76.0f;
    float x = 90.0f;
    for (const EnemyKindId id : ctx.rules().enemies.ids()) {
        const EnemyKind& kind = ctx.rules().enemies[id];
        if (!kind.boss || borrows_look(ctx.rules(), id)) continue;
        render::Pose pose = render::facing_pose(kind.look, "idle", {-1.0f, 0.0f},
                                                render::AtTime{ctx.render_state.time_ms()});
        pose.tint = color;
        pose.silhouette = true;
        canvas.draw(pose, {x - scroll, hill_at(x, height) + 4});
        x += kSpacing;
    }
}

void draw_walk_home(const Canvas& canvas, const UiContext& ctx, float scroll) {
    constexpr float kLeaderX = 250.0f;
    constexpr float kCoinGap = 23.0f;
    const float ms = ctx.render_state.time_ms();

    for (int coin = 0; coin < static_cast<int>(kLeaderX / kCoinGap) + 1; ++coin) {
        const float behind = std::fmod(scroll, kCoinGap) + kCoinGap * static_cast<float>(coin);
        const float hop = std::abs(std::cos(behind / 9)) * std::max(0.0f, 16 - behind / 3);
        canvas.draw({"coin", render::AtTime{ms + behind * 40}},
                    {kLeaderX - 8 - behind, kRoadY + 3 - hop});
    }
    float x = kLeaderX;
    for (const Player& player : ctx.scene().players) {
        if (player.absent()) continue;
        canvas.draw(render::character_pose(player.character, player.index, "run", {1.0f, 0.0f},
                                           render::AtTime{ms * 0.7f}),
                    {x, kRoadY});
        x += 26.0f;
    }
}

}  // namespace

bool is_in_epilogue(const UiContext& ctx) {
    return shows_epilogue(ctx.game) &&
           ticks_since_end(ctx.scene()) < kEndingDelayTicks + kEpilogueLines * kTicksPerLine;
}

void draw_epilogue_scene(const Canvas& canvas, const UiContext& ctx) {
    const float scroll =
        static_cast<float>(std::max(0, ticks_since_end(ctx.scene()) - kEndingDelayTicks)) +
        ctx.render_state.interpolation;
    draw_sunrise(canvas, std::min(1.0f, scroll / (kEpilogueLines * kTicksPerLine)));
    draw_boss_silhouettes(canvas, ctx, scroll / 5, kFarHill, kFarHillColor);
    draw_epilogue_land(canvas, scroll);
    draw_walk_home(canvas, ctx, scroll);
}

void draw_dawn_landscape(const Canvas& canvas, float progress) {
    draw_sunrise(canvas, progress);
    draw_epilogue_land(canvas, 0.0f);
}

void draw_epilogue(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kTextBox{{50.0f, 26.0f}, {430.0f, 66.0f}};
    constexpr float kFadeTicks = 30.0f;
    const std::int32_t ticks = ticks_since_end(ctx.scene()) - kEndingDelayTicks;
    if (ticks < 0) {
        dim_frame(canvas, 1.0f + static_cast<float>(ticks) / kEndingDelayTicks);
        return;
    }
    draw_epilogue_scene(canvas, ctx);
    const float scroll = static_cast<float>(ticks) + ctx.render_state.interpolation;
    const std::string line = ctx.text_with_count(
        fmt::format("epilogue.{}", ticks / kTicksPerLine + 1), ctx.game.run.totals.banked);
    draw_text_line(canvas, ctx, line, kTextBox, TextRole::Label,
                   aligned(kPlainText, Align::Centre));
    dim_frame(canvas, 1.0f - scroll / kFadeTicks);
}

}  // namespace gg::ui
