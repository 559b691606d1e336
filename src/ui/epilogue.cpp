#include <fmt/core.h>

#include "ui/ending.hpp"
#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

// The end of a night shift: she walks home at sunrise, leaking gold. Lengths are set by eye.
namespace gg::ui {
namespace {

constexpr std::int32_t kEpilogueLines = 3;
constexpr std::int32_t kTicksALine = 220;
constexpr float kHorizon = 196.0f;

// In flat bands, as all the game's light is.
void draw_sunrise(const Canvas& canvas, float risen) {
    constexpr int kBands = 14;
    constexpr Color kMorning{122, 150, 206};
    constexpr Color kRose{232, 122, 110};
    constexpr float kSunRadius = 30.0f;
    for (int band = 0; band < kBands; ++band) {
        const float down = static_cast<float>(band) / (kBands - 1);
        const Color top = view::mixed(view::kNight, kMorning, risen * 0.8f);
        const Color low = view::mixed(kRose, view::kFlame, risen);
        const float y = kHorizon * std::sqrt(static_cast<float>(band) / kBands);
        canvas.fill({{0.0f, y}, {view::kFrameSize.x, kHorizon}},
                    view::mixed(top, low, down * down));
    }
    const Vec2 sun{350.0f, kHorizon + kSunRadius * (0.6f - 1.9f * risen)};
    for (int row = 0; row < 2 * static_cast<int>(kSunRadius); ++row) {
        const float from_middle = static_cast<float>(row) + 0.5f - kSunRadius;
        const float half = std::sqrt(kSunRadius * kSunRadius - from_middle * from_middle);
        const float y = std::floor(sun.y + from_middle);
        canvas.fill({{sun.x - half, y}, {sun.x + half, y + 1}}, view::kFlame);
    }
}

float hill_at(float x, float height) {
    return kHorizon - height * (1.0f + std::sin(x / 61.0f + height) * std::cos(x / 143.0f));
}

void draw_hills(const Canvas& canvas, float walked, float height, Color color) {
    for (int column = 0; column < view::kFrameWidth; column += 2) {
        const auto x = static_cast<float>(column);
        canvas.fill({{x, hill_at(x + walked, height)}, {x + 2, view::kFrameSize.y}}, color);
    }
}

// The three whom she beat stand on the far hill, and are left behind.
void draw_mourners(const Canvas& canvas, const Shown& shown, float walked, float height,
                   Color color) {
    constexpr float kApart = 120.0f;
    float along = 150.0f;
    for (const EnemyKindId id : shown.rules().enemies.ids()) {
        const EnemyKind& kind = shown.rules().enemies[id];
        if (!kind.boss) continue;
        view::Pose pose =
            view::facing_pose(kind.look, "idle", {-1.0f, 0.0f}, view::AtTime{shown.moment.ms()});
        pose.tint = color;
        pose.silhouette = true;
        canvas.draw(pose, {along - walked, hill_at(along, height) + 4});
        along += kApart;
    }
}

void draw_walk_home(const Canvas& canvas, const Shown& shown, float walked) {
    constexpr float kRoad = 232.0f;
    constexpr float kFront = 250.0f;
    constexpr float kCoinGap = 23.0f;
    const float ms = shown.moment.ms();
    canvas.fill({{0.0f, kRoad - 14}, view::kFrameSize}, view::kNight);

    for (int coin = 0; coin < static_cast<int>(kFront / kCoinGap) + 1; ++coin) {
        const float behind = std::fmod(walked, kCoinGap) + kCoinGap * static_cast<float>(coin);
        const float hop = std::abs(std::cos(behind / 9)) * std::max(0.0f, 16 - behind / 3);
        canvas.draw({"coin", view::AtTime{ms + behind * 40}},
                    {kFront - 8 - behind, kRoad + 3 - hop});
    }
    float along = kFront;
    for (const Player& player : shown.scene().players) {
        if (player.absent()) continue;
        canvas.draw({view::hero_look(player.index) + ".run.side", view::AtTime{ms * 0.7f}},
                    {along, kRoad});
        along += 26.0f;
    }
}

}  // namespace

bool is_in_epilogue(const Shown& shown) {
    return has_won_the_shift(shown.game) &&
           ticks_since_end(shown.scene()) < kEndingDelayTicks + kEpilogueLines * kTicksALine;
}

void draw_morning(const Canvas& canvas, const Shown& shown) {
    constexpr float kFarHill = 16.0f;
    constexpr Color kFarColor{96, 76, 124};
    const float walked =
        static_cast<float>(std::max(0, ticks_since_end(shown.scene()) - kEndingDelayTicks)) +
        shown.moment.between;
    draw_sunrise(canvas, std::min(1.0f, walked / (kEpilogueLines * kTicksALine)));
    draw_mourners(canvas, shown, walked / 5, kFarHill, kFarColor);
    draw_hills(canvas, walked / 5, kFarHill, kFarColor);
    draw_hills(canvas, walked / 2, 3.0f, view::kSlateDark);
    draw_walk_home(canvas, shown, walked);
}

void draw_epilogue(const Canvas& canvas, const Shown& shown) {
    constexpr Box kWords{{50.0f, 26.0f}, {430.0f, 66.0f}};
    constexpr float kFadeTicks = 30.0f;
    const std::int32_t ticks = ticks_since_end(shown.scene()) - kEndingDelayTicks;
    if (ticks < 0) {
        dim_frame(canvas, 1.0f + static_cast<float>(ticks) / kEndingDelayTicks);
        return;
    }
    draw_morning(canvas, shown);
    const float walked = static_cast<float>(ticks) + shown.moment.between;
    const std::string words = shown.counted(fmt::format("epilogue.{}", ticks / kTicksALine + 1),
                                            shown.game.run.ledger.banked);
    write_line(canvas, shown, words, kWords, Role::Label, aligned(kPlainText, Align::Centre));
    dim_frame(canvas, 1.0f - walked / kFadeTicks);
}

}  // namespace gg::ui
