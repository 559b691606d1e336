#include "ui/hud/boss_hud.hpp"

#include <fmt/format.h>

#include <cmath>

#include "sim/bosses/scales.hpp"
#include "sim/world/night.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Box kBossArea{{130.0f, 0.0f}, {350.0f, 28.0f}};
constexpr Box kBossHealth{{140.0f, 16.0f}, {340.0f, 23.0f}};
constexpr Box kBossGauge{{146.0f, 22.0f}, {334.0f, 27.0f}};

// Returns nothing if the boss has no such string.
std::string boss_text(const UiContext& ctx, const Enemy& boss, std::string_view key) {
    const std::string id = fmt::format("enemy.{}.{}", ctx.rules().enemies.name(boss.kind), key);
    return ctx.rules().strings.has(id) ? std::string(ctx.text(id)) : std::string();
}

std::string boss_name(const UiContext& ctx, const Enemy& boss) {
    return std::string(display_name(ctx.rules(), "enemy", ctx.rules().enemies.name(boss.kind)));
}

// The card slides open across the frame, below the boss.
void draw_name_card(const Canvas& canvas, const UiContext& ctx, const Enemy& boss) {
    constexpr float kMiddle = 196.0f;
    constexpr float kHalfHeight = 19.0f;
    constexpr std::int32_t kSlideTicks = 8;
    const std::int32_t ticks_left =
        ctx.rules().enemies[boss.kind].entrance_ticks - boss.state_ticks;
    const float open =
        std::min(1.0f, fraction(std::min(boss.state_ticks - kSlideTicks, ticks_left), kSlideTicks));
    if (open <= 0.0f) return;
    const Box band =
        box_around({kFrameCentre.x, kMiddle}, Vec2{kFrameCentre.x, std::round(kHalfHeight * open)});
    canvas.fill(band, render::with_opacity(render::kInk, 0.78f));
    for (const float y : {band.min.y, band.max.y - 1})
        canvas.fill({{band.min.x, y}, {band.max.x, y + 1}}, render::kAmber);
    if (open < 1.0f) return;
    draw_text_line(canvas, ctx, boss_name(ctx, boss),
                   {{20.0f, band.min.y + 4}, {460.0f, band.min.y + 22}}, TextRole::Heading,
                   aligned(kGoldText, Align::Centre));
    draw_text_line(canvas, ctx, boss_text(ctx, boss, "title"),
                   {{20.0f, band.min.y + 24}, {460.0f, band.min.y + 34}}, TextRole::Body,
                   aligned(kPlainText, Align::Centre));
}

// The gauge shows how long the guard stays down, or else what stands between the players and that.
void draw_boss_gauge(const Canvas& canvas, const UiContext& ctx, const Enemy& boss) {
    const EnemyKind& kind = ctx.rules().enemies[boss.kind];
    const std::vector<Plate>& plates = ctx.scene().plates;
    if (boss.guard_is_down) {
        draw_bar(canvas, kBossGauge, 1.0f - fraction(boss.state_ticks, boss.rest_ticks),
                 render::kSpectre);
    } else if (kind.armour) {
        draw_bar(canvas, kBossGauge, fraction(boss.plates, kind.armour->plates), render::kBone);
    } else if (kind.scales) {
        const auto dishes = std::count_if(plates.begin(), plates.end(), is_dish);
        const auto paid = std::count_if(plates.begin(), plates.end(), std::mem_fn(&Plate::paid));
        draw_bar(canvas, kBossGauge, fraction(paid, static_cast<std::int32_t>(dishes)),
                 render::kGold);
    }
}

// The bar fills during the entrance. It has a mark where each phase begins.
void draw_boss_bar(const Canvas& canvas, const UiContext& ctx, const Enemy& boss) {
    constexpr Box kName{{130.0f, 4.0f}, {350.0f, 14.0f}};
    const EnemyKind& kind = ctx.rules().enemies[boss.kind];
    const Canvas::Fade fade = fade_over_action(canvas, ctx, kBossArea);
    const bool is_entering = boss.state == EnemyState::Entering;
    draw_text_line(canvas, ctx, boss_name(ctx, boss), kName, TextRole::Label,
                   aligned(kPlainText, Align::Centre));
    draw_bar(canvas, kBossHealth,
             is_entering ? fraction(boss.state_ticks, kind.entrance_ticks)
                         : fraction(boss.hp, boss.max_hp),
             render::kRed);
    for (const Phase& phase : kind.phases) {
        const float x = std::lerp(kBossHealth.min.x, kBossHealth.max.x, phase.below);
        canvas.fill({{x, kBossHealth.min.y}, {x + 1, kBossHealth.max.y}}, render::kInk);
    }
    canvas.draw({"skull_boss"}, {kBossHealth.min.x - 3, centre_of(kBossHealth).y});
    if (!is_entering) draw_boss_gauge(canvas, ctx, boss);
}

// The hint stays until the players have clearly found the way to hurt the boss, and comes back
// if they lose it.
void draw_boss_hint(const Canvas& canvas, const UiContext& ctx, const Enemy& boss) {
    constexpr Box kHintBox{{126.0f, 31.0f}, {354.0f, 41.0f}};
    constexpr float kLearnedBelow = 0.88f;
    constexpr int kReminderTicks = 15 * kTicksPerSecond;
    const bool is_learned = fraction(boss.hp, boss.max_hp) <= kLearnedBelow &&
                            ctx.render_state.vfx.boss_opening.age_ticks < kReminderTicks;
    if (boss.state == EnemyState::Entering || is_learned) return;
    const Paragraph hint =
        wrap_paragraph(canvas, boss_text(ctx, boss, "hint"), size_of(kHintBox).x, body_face(ctx));
    if (hint.lines.empty()) return;
    const Vec2 top{kFrameCentre.x, kHintBox.min.y};
    const Box text{top - Vec2{hint.size.x / 2, 0.0f}, top + Vec2{hint.size.x / 2, hint.size.y}};
    const Canvas::Fade fade = fade_over_action(canvas, ctx, text);
    canvas.fill(inflated(text, 2.0f), render::with_opacity(render::kInk, 0.7f));
    draw_paragraph(canvas, hint, top, aligned(kGoldText, Align::Centre));
}

}  // namespace

void draw_boss_hud(const Canvas& canvas, const UiContext& ctx) {
    const Enemy* const boss = living_boss(ctx.scene(), ctx.rules());
    if (!boss) return;
    draw_boss_bar(canvas, ctx, *boss);
    draw_boss_hint(canvas, ctx, *boss);
    if (boss->state == EnemyState::Entering) draw_name_card(canvas, ctx, *boss);
}

void add_boss_hud_areas(const UiContext& ctx, std::vector<Box>& areas) {
    if (living_boss(ctx.scene(), ctx.rules())) areas.push_back(kBossArea);
}

}  // namespace gg::ui
