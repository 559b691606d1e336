#include <fmt/core.h>

#include "sim/runs/hordes.hpp"
#include "sim/runs/journey.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/night.hpp"
#include "ui/hud.hpp"
#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

// The part of the HUD that says what she is there for, and how it is going.
namespace gg::ui {
namespace {

constexpr Box kGoalPanel{{386.0f, 5.0f}, {475.0f, 42.0f}};
constexpr Box kGoalHeading{{390.0f, 9.0f}, {471.0f, 19.0f}};
constexpr Box kGoalBar{{391.0f, 21.0f}, {460.0f, 26.0f}};
constexpr Box kGoalFoot{{391.0f, 29.0f}, {470.0f, 38.0f}};
constexpr Box kUnderGoal{{330.0f, 44.0f}, {473.0f, 53.0f}};

void draw_goal_heading(const Canvas& canvas, const Shown& shown, const std::string& text,
                       bool is_met) {
    canvas.draw_frame("panel", kGoalPanel);
    write_line(canvas, shown, text, kGoalHeading, Role::Label,
               aligned(is_met ? kGoldText : kPlainText, Align::Centre));
}

void draw_clock(const Canvas& canvas, const Shown& shown, std::int32_t ticks, bool late) {
    canvas.draw({late ? "sun" : "moon"}, kGoalFoot.min);
    canvas.write(clock_text(shown, ticks), kGoalFoot.min + Vec2{11.0f, 2.0f},
                 {.color = late ? view::kRed : view::kMoonlit});
}

void write_beside_clock(const Canvas& canvas, const Shown& shown, const std::string& text) {
    constexpr float kClockWidth = 30.0f;
    write_line(canvas, shown, text, {kGoalFoot.min + Vec2{kClockWidth, 0.0f}, kGoalFoot.max},
               Role::Body, aligned(kQuietText, Align::Right));
}

std::string quota_heading(const Shown& shown) {
    const Scene& scene = shown.scene();
    if (scene.gate_opened_at) return shown.text("hud.gate_open");
    if (scene.terms.quota == 0) return shown.text("hud.gate_shut");
    return shown.text("hud.quota", {{"gold", std::to_string(gold_carried(scene))},
                                    {"quota", std::to_string(scene.terms.quota)}});
}

// The quota, the time to dawn and the danger.
void draw_quota(const Canvas& canvas, const Shown& shown) {
    const Scene& scene = shown.scene();
    const bool open = scene.gate_opened_at.has_value();
    draw_goal_heading(canvas, shown, quota_heading(shown), open);
    draw_bar(canvas, kGoalBar, open ? 1.0f : fraction(gold_carried(scene), scene.terms.quota),
             view::kAmber);
    canvas.draw({"gate_small"}, {kGoalBar.max.x + 1, kGoalBar.min.y - 2});
    if (const std::optional<std::int32_t> left = ticks_to_dawn(scene))
        draw_clock(canvas, shown, *left,
                   *left <= shown.rules().tuning.night.warning_seconds * kTicksPerSecond);
    write_beside_clock(canvas, shown,
                       shown.counted("hud.danger", static_cast<std::int64_t>(
                                                       danger(scene, shown.rules().tuning))));

    const std::int32_t bonus = scaled(100, chest_bonus(scene, 1)) - 100;
    if (bonus > 0) {
        write_line(canvas, shown, shown.counted("hud.chest_bonus", bonus), kUnderGoal, Role::Body,
                   aligned(kGoldText, Align::Right));
    } else if (shown.game.mode == Mode::Night) {
        write_line(canvas, shown, shown.counted("hud.night", shown.game.night), kUnderGoal,
                   Role::Body, aligned(kQuietText, Align::Right));
    }
}

// In the lodge and at a market.
void draw_bank(const Canvas& canvas, const Shown& shown) {
    const bool banks = stop_of(shown.game).banks;
    canvas.draw_frame("panel", kGoalPanel);
    canvas.draw({"bank"}, {kGoalHeading.min.x + 7, centre_of(kGoalHeading).y});
    write_line(canvas, shown, std::to_string(shown.scene().savings.bank), kGoalHeading, Role::Label,
               aligned(kGoldText, Align::Right));
    write_block(canvas, shown, shown.text(banks ? "hud.leaving_banks" : "hud.bank"),
                {{kGoalFoot.min.x, kGoalBar.min.y}, kGoalFoot.max},
                aligned(kQuietText, Align::Centre));
}

void draw_endless_goal(const Canvas& canvas, const Shown& shown) {
    const Scene& scene = shown.scene();
    const std::int32_t ticks = scene.ended_at.value_or(scene.tick);
    const std::int32_t wave_ticks = shown.rules().modes.endless.relic_ticks;
    const auto earlier = shown.shelf->best_scores(shown.game.run.difficulty);
    const bool is_best = !earlier.empty() && score_of(shown.game) > earlier.front();
    draw_goal_heading(canvas, shown, std::to_string(score_of(shown.game)), is_best);
    draw_bar(canvas, {kGoalBar.min, {kGoalFoot.max.x, kGoalBar.max.y}},
             fraction(ticks % wave_ticks, wave_ticks), view::kSpectre);
    draw_clock(canvas, shown, ticks, false);
    write_beside_clock(canvas, shown, shown.counted("hud.wave", wave_number(scene, shown.rules())));
    write_line(canvas, shown,
               shown.counted("hud.horde", static_cast<std::int64_t>(scene.enemies.size())),
               kUnderGoal, Role::Body, aligned(kQuietText, Align::Right));
}

void draw_countdown(const Canvas& canvas, const Shown& shown, std::int32_t ticks_left) {
    constexpr Box kMiddle = box_around(kFrameCentre, {40.0f, 14.0f});
    write_line(canvas, shown, std::to_string(seconds_begun(ticks_left)), kMiddle, Role::Heading,
               aligned(kGoldText, Align::Centre));
}

// The marks on its bar are where its phases begin, and its plates stand in a row below.
void draw_boss(const Canvas& canvas, const Shown& shown, const Enemy& boss) {
    constexpr Box kName{{130.0f, 4.0f}, {350.0f, 14.0f}};
    constexpr Box kHealth{{140.0f, 16.0f}, {340.0f, 23.0f}};
    constexpr Box kAdvice{{100.0f, 28.0f}, {380.0f, 38.0f}};
    constexpr std::int32_t kAdviceTicks = 7 * kTicksPerSecond;
    const EnemyKind& kind = shown.rules().enemies[boss.kind];
    const std::string& id = shown.rules().enemies.name(boss.kind);
    write_line(canvas, shown, name_for_players(shown.rules(), "enemy", id), kName, Role::Label,
               aligned(kPlainText, Align::Centre));
    draw_bar(canvas, kHealth, fraction(boss.hp, boss.max_hp), view::kRed);
    for (const Phase& phase : kind.phases) {
        const float x = std::lerp(kHealth.min.x, kHealth.max.x, phase.below);
        canvas.fill({{x, kHealth.min.y}, {x + 1, kHealth.max.y}}, view::kInk);
    }
    canvas.draw({"skull_boss"}, {kHealth.min.x - 3, centre_of(kHealth).y});
    if (kind.armour) {
        draw_bar(canvas, {{kHealth.min.x + 6, kHealth.max.y - 1}, kHealth.max + Vec2{-6.0f, 4.0f}},
                 fraction(boss.plates, kind.armour->plates), view::kBone);
    }
    const std::string advice = fmt::format("enemy.{}.hint", id);
    if (shown.scene().tick < kAdviceTicks && shown.rules().strings.has(advice))
        write_line(canvas, shown, shown.text(advice), kAdvice, Role::Body,
                   aligned(kGoldText, Align::Centre));
}

}  // namespace

void draw_goal(const Canvas& canvas, const Shown& shown) {
    const Scene& scene = shown.scene();
    if (shown.game.mode == Mode::Endless) {
        draw_endless_goal(canvas, shown);
    } else if (shown.game.mode == Mode::Night && !scene.stalls.empty() && scene.terms.quota == 0) {
        draw_bank(canvas, shown);
    } else if (!scene.exits.empty() && !scene.terms.rivalry) {
        draw_quota(canvas, shown);
    }
    if (const std::int32_t ticks = countdown_left(scene, shown.rules()))
        draw_countdown(canvas, shown, ticks);
    if (const Enemy* const boss = living_boss(scene, shown.rules()))
        draw_boss(canvas, shown, *boss);
}

// Each hops as it acts.
void draw_relics(const Canvas& canvas, const Shown& shown) {
    constexpr int kPerRow = 6;
    constexpr float kPitch = 15.0f;
    constexpr std::int32_t kHopTicks = 8;
    const Vec2 first{13.0f, shown.has_one_player() ? 42.0f : 14.0f};
    int place = 0;
    for (const Relic& relic : shown.scene().relics) {
        const auto& acted_at = shown.moment.decor.relics_acted_at;
        const auto acted = acted_at.find(relic.item);
        const bool hops = acted != acted_at.end() && shown.scene().tick - acted->second < kHopTicks;
        const int row = place / kPerRow;
        const Vec2 cell{static_cast<float>(place++ % kPerRow), static_cast<float>(row)};
        canvas.draw_centred(shown.icon_of(relic.item),
                            first + cell * kPitch - Vec2{0.0f, hops ? 2.0f : 0.0f});
    }
}

}  // namespace gg::ui
