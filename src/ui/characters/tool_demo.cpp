#include "ui/characters/tool_demo.hpp"

#include "render/characters/character_poses.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// These are the times in the loop at which each stage begins.
constexpr float kDemoWindUpMs = 500.0f;
constexpr float kDemoSwingMs = 1700.0f;
constexpr float kDemoRestMs = 2600.0f;
constexpr int kDemoCoins = 12;
constexpr Vec2 kDemoPile{24.0f, 0.0f};

// One moment of the loop. Positions are relative to the character's feet.
struct ToolDemo {
    const Canvas& canvas;
    const Tool& tool;
    Vec2 foot;
    float reach;
    float ms;

    float gathered() const {
        return std::min(1.0f, (ms - kDemoWindUpMs) / (kDemoSwingMs - kDemoWindUpMs));
    }
    float flown() const {
        return std::max(0.0f, (ms - kDemoSwingMs) / (kDemoRestMs - kDemoSwingMs));
    }
    bool returns() const { return tool.flight == VolleyStyle::Boomerang; }

    Vec2 coin_position(int coin) const {
        const float turned = std::fmod(std::min(ms, kDemoSwingMs) * 0.3f, 360.0f);
        const Vec2 around = unit_vector(turned + 360 * fraction(coin, kDemoCoins));
        const Vec2 start = tool.shape == PileShape::Ring
                               ? Vec2{around.x * 22, around.y * 11 - 3}
                               : kDemoPile + Vec2{around.x * 5, around.y * 3};
        const Vec2 spread{-7.0f * static_cast<float>(coin % 4),
                          36 * fraction(coin, kDemoCoins) - 18};
        const Vec2 end = Vec2{reach, 0.0f} + (tool.launch == LaunchStyle::Fan ? spread : Vec2{});
        if (!returns()) return lerp(start, end, std::min(1.0f, 1.3f * flown()));
        return flown() < 0.5f ? lerp(start, end, 2 * flown()) : lerp(end, {}, 2 * flown() - 1);
    }

    // Draws the coins that are either behind the character or in front.
    void draw_coins(bool behind) const {
        for (int coin = 0; fraction(coin, kDemoCoins) < gathered(); ++coin) {
            const Vec2 at = coin_position(coin);
            if ((at.y < -3.0f) != behind) continue;
            if (returns() && flown() > 0.0f) {
                canvas.line(foot + Vec2{8.0f, -10.0f}, foot + at - Vec2{0.0f, 6.0f},
                            render::with_opacity(render::kWhite, 0.5f));
            }
            canvas.draw({"coin.flying", render::AtTime{ms + 50 * static_cast<float>(coin)}},
                        foot + at - Vec2{0.0f, 2.0f});
        }
    }

    void draw_ball() const {
        constexpr float kBurstAt = 0.8f;
        const int radius = 6 + 2 * static_cast<int>(2.5f * gathered());
        const Vec2 ground =
            foot + lerp(kDemoPile, {reach - 8, 0.0f}, std::min(1.0f, flown() / kBurstAt));
        const Vec2 centre = ground - Vec2{0.0f, static_cast<float>(radius)};
        if (flown() < kBurstAt) {
            draw_menu_shadow(canvas, ground);
            canvas.draw({fmt::format("gold_ball{}.side", radius),
                         render::AtIndex{static_cast<int>(8 * gathered() + 30 * flown())}},
                        centre);
        } else {
            canvas.draw({fmt::format("gold_ball{}.burst", radius),
                         render::AtProgress{(flown() - kBurstAt) / (1 - kBurstAt)}},
                        centre);
        }
    }

    void draw_gold(bool behind) const {
        if (tool.launch == LaunchStyle::Ball) {
            if (!behind) draw_ball();
        } else if (tool.shape == PileShape::Heap && flown() == 0.0f) {
            const int half_width = 10 + 2 * static_cast<int>(2 * gathered());
            if (!behind)
                canvas.draw({fmt::format("heap{}", half_width), render::AtTime{ms}},
                            foot + kDemoPile);
        } else {
            draw_coins(behind);
        }
    }

    // The target flinches while the gold reaches it.
    void draw_target() const {
        const bool is_hit = returns() ? std::abs(flown() - 0.5f) < 0.12f : flown() > 0.68f;
        const Vec2 ground = foot + Vec2{reach - (is_hit ? 1.0f : 4.0f), 0.0f};
        draw_menu_shadow(canvas, ground);
        canvas.draw({.sprite = is_hit ? "zombie.hurt.side" : "zombie.idle.side",
                     .frame = render::AtTime{ms},
                     .flipped = true},
                    ground);
    }

    void draw_tool() const {
        const Vec2 pivot = foot - Vec2{0.0f, 10.0f};
        if (render::floats(tool)) {
            canvas.draw(render::held_tool_pose(tool, {1.0f, 0.0f}), pivot + Vec2{15.0f, -4.0f});
        } else {
            const float degrees = flown() > 0.0f ? std::min(35.0f, 500 * flown() - 30)
                                                 : -95 - std::min(55.0f, 300 * gathered());
            canvas.draw(render::held_tool_pose(tool, unit_vector(degrees)), pivot);
        }
    }
};

}  // namespace

void draw_tool_demo(const Canvas& canvas, const Character& character, PlayerIndex player, float ms,
                    Vec2 foot, float reach) {
    const ToolDemo demo{canvas, character.tool, foot, reach, std::fmod(ms, kDemoRestMs)};
    demo.draw_target();
    if (demo.ms < kDemoWindUpMs) {
        draw_portrait(canvas, character, player, "idle", ms, foot);
        return;
    }
    const bool has_swung = demo.flown() > 0.0f;
    const render::AtTime time{has_swung ? demo.ms - kDemoSwingMs : demo.ms};
    draw_menu_shadow(canvas, foot);
    demo.draw_gold(true);
    if (!has_swung) demo.draw_tool();
    canvas.draw(render::character_pose(character, player, has_swung ? "swing" : "windup",
                                       {1.0f, 0.0f}, time),
                foot);
    if (has_swung) demo.draw_tool();
    demo.draw_gold(false);
}

}  // namespace gg::ui
