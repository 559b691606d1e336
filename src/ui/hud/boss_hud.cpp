#include "ui/hud/boss_hud.hpp"

#include <fmt/format.h>

#include <cmath>

#include "sim/world/night.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// Draws the boss's health bar, with a mark where each phase begins, and its armour plates in a bar
// below.
void draw_boss_bar(const Canvas& canvas, const UiContext& ctx, const Enemy& boss) {
    constexpr Box kName{{130.0f, 4.0f}, {350.0f, 14.0f}};
    constexpr Box kHealth{{140.0f, 16.0f}, {340.0f, 23.0f}};
    constexpr Box kHintBox{{100.0f, 28.0f}, {380.0f, 38.0f}};
    constexpr std::int32_t kHintTicks = 7 * kTicksPerSecond;
    const EnemyKind& kind = ctx.rules().enemies[boss.kind];
    const std::string& id = ctx.rules().enemies.name(boss.kind);
    draw_text_line(canvas, ctx, display_name(ctx.rules(), "enemy", id), kName, TextRole::Label,
                   aligned(kPlainText, Align::Centre));
    draw_bar(canvas, kHealth, fraction(boss.hp, boss.max_hp), render::kRed);
    for (const Phase& phase : kind.phases) {
        const float x = std::lerp(kHealth.min.x, kHealth.max.x, phase.below);
        canvas.fill({{x, kHealth.min.y}, {x + 1, kHealth.max.y}}, render::kInk);
    }
    canvas.draw({"skull_boss"}, {kHealth.min.x - 3, centre_of(kHealth).y});
    if (kind.armour) {
        draw_bar(canvas, {{kHealth.min.x + 6, kHealth.max.y - 1}, kHealth.max + Vec2{-6.0f, 4.0f}},
                 fraction(boss.plates, kind.armour->plates), render::kBone);
    }
    const std::string hint_id = fmt::format("enemy.{}.hint", id);
    if (ctx.scene().tick < kHintTicks && ctx.rules().strings.has(hint_id))
        draw_text_line(canvas, ctx, ctx.text(hint_id), kHintBox, TextRole::Body,
                       aligned(kGoldText, Align::Centre));
}

}  // namespace

void draw_boss_hud(const Canvas& canvas, const UiContext& ctx) {
    if (const Enemy* const boss = living_boss(ctx.scene(), ctx.rules()))
        draw_boss_bar(canvas, ctx, *boss);
}

void add_boss_hud_areas(const UiContext& ctx, std::vector<Box>& areas) {
    constexpr Box kBossArea{{130.0f, 0.0f}, {350.0f, 28.0f}};
    if (living_boss(ctx.scene(), ctx.rules())) areas.push_back(kBossArea);
}

}  // namespace gg::ui
