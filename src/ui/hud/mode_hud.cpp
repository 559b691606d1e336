#include "sim/jobs/objective.hpp"
#include "sim/loot/goods.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/night.hpp"
#include "sim/world/receipt.hpp"
#include "ui/hud/adventure.hpp"
#include "ui/hud/boss_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/run/job_hud.hpp"
#include "ui/run/relic_hud.hpp"
#include "ui/shift/shift_screens.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

// The part of the HUD that shows the mode's goal and the progress toward it.
namespace gg::ui {
namespace {

constexpr Box kGoalPanel{{386.0f, 5.0f}, {475.0f, 42.0f}};
constexpr Box kJobTile{{367.0f, 5.0f}, {386.0f, 24.0f}};
constexpr Box kGoalHeading{{390.0f, 9.0f}, {471.0f, 19.0f}};
constexpr Box kGoalBar{{391.0f, 21.0f}, {460.0f, 26.0f}};
constexpr Box kGoalFooter{{391.0f, 29.0f}, {470.0f, 38.0f}};
constexpr Box kUnderGoal{{330.0f, 44.0f}, {473.0f, 53.0f}};
constexpr Box kBossRoomClock{{431.0f, 5.0f}, {475.0f, 22.0f}};

void draw_goal_heading(const Canvas& canvas, const UiContext& ctx, const std::string& text,
                       bool is_met) {
    canvas.draw_nine_slice("panel", kGoalPanel);
    draw_text_line(canvas, ctx, text, kGoalHeading, TextRole::Label,
                   aligned(is_met ? kGoldText : kPlainText, Align::Centre));
}

void draw_clock(const Canvas& canvas, const UiContext& ctx, std::int32_t ticks, bool late,
                Vec2 corner = kGoalFooter.min) {
    canvas.draw({late ? "sun" : "moon"}, corner);
    canvas.draw_text(clock_text(ctx, ticks), corner + Vec2{11.0f, 2.0f},
                     {.color = late ? render::kRed : render::kMoonlit});
}

void draw_dawn_clock(const Canvas& canvas, const UiContext& ctx, Vec2 corner = kGoalFooter.min) {
    const std::int32_t warning = ctx.rules().tuning.night.warning_seconds * kTicksPerSecond;
    if (const std::optional<std::int32_t> ticks_left = ticks_to_dawn(ctx.scene()))
        draw_clock(canvas, ctx, *ticks_left, *ticks_left <= warning, corner);
}

void write_beside_clock(const Canvas& canvas, const UiContext& ctx, const std::string& text) {
    constexpr float kClockWidth = 30.0f;
    draw_text_line(canvas, ctx, text, {kGoalFooter.min + Vec2{kClockWidth, 0.0f}, kGoalFooter.max},
                   TextRole::Body, aligned(kMutedText, Align::Right));
}

std::string quota_heading(const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    if (has_way_out(scene)) return ctx.text("hud.gate_open");
    if (!awaits_quota(scene)) return ctx.text("hud.gate_shut");
    // The gain is negative while gold from the night before is heaped or thrown.
    const std::int64_t gained = std::max<std::int64_t>(0, gold_gained(scene));
    return ctx.text("hud.quota", {{"gold", std::to_string(gained)},
                                  {"quota", std::to_string(scene.modifiers.quota)}});
}

// Gold that is heaped, thrown or lying about does not count yet, so it is shown as a ghost. Once
// the gate is open, the hunter's countdown takes the bar's place.
void draw_quota(const Canvas& canvas, const UiContext& ctx, std::int64_t loose) {
    constexpr Box kHunterLine{{kGoalBar.min.x, 19.0f}, {kGoalFooter.max.x, 28.0f}};
    const Scene& scene = ctx.scene();
    const bool open = has_way_out(scene);
    const std::int64_t gained = gold_gained(scene);
    draw_goal_heading(canvas, ctx, quota_heading(ctx), open);
    if (draw_hunter_line(canvas, ctx, kHunterLine)) return;
    draw_ghost_bar(canvas, kGoalBar, open ? 1.0f : fraction(gained, scene.modifiers.quota),
                   fraction(gained + loose, scene.modifiers.quota), render::kAmber);
    canvas.draw({"gate_small"}, {kGoalBar.max.x + 1, kGoalBar.min.y - 2});
}

// There is one line under the panel, for the fact that bears most on what to do next.
void draw_goal_note(const Canvas& canvas, const UiContext& ctx, std::int64_t loose) {
    constexpr std::int32_t kNightShownTicks = 6 * kTicksPerSecond;
    const Scene& scene = ctx.scene();
    if (draw_stealth_line(canvas, ctx, kUnderGoal) || draw_distance_line(canvas, ctx, kUnderGoal))
        return;
    const auto write = [&](std::string_view text_id, std::int64_t count, Color color) {
        draw_text_line(canvas, ctx, ctx.text_with_count(text_id, count), kUnderGoal, TextRole::Body,
                       {.color = color, .align = Align::Right});
    };
    if (const std::int32_t bonus = scale_count(100, chest_bonus(scene, 1)) - 100; bonus > 0) {
        write("hud.chest_bonus", bonus, render::kGold);
    } else if (loose > 0) {
        write("hud.loose_gold", loose, render::kAmber);
    } else if (traits_of(ctx.game.mode).level_flow == LevelFlow::Stops &&
               scene.tick < kNightShownTicks) {
        write("hud.night", ctx.game.night, render::kMoonlit);
    }
}

// Draws what opens the gate, the time until dawn and the danger level.
void draw_night_goal(const Canvas& canvas, const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    const std::int64_t loose = receipt_of(scene, ctx.rules()).left_behind;
    const std::optional<std::string> step = objective_step(ctx);
    if (step && (scene.modifiers.quota == 0 || gold_gained(scene) >= scene.modifiers.quota)) {
        canvas.draw_nine_slice("panel", kGoalPanel);
        draw_text_block(canvas, ctx, *step,
                        {kGoalHeading.min, {kGoalHeading.max.x, kGoalBar.max.y}},
                        aligned(kGoldText, Align::Centre));
    } else {
        draw_quota(canvas, ctx, loose);
    }
    draw_dawn_clock(canvas, ctx);
    write_beside_clock(canvas, ctx,
                       ctx.text_with_count("hud.danger", static_cast<std::int64_t>(
                                                             danger(scene, ctx.rules().tuning))));
    draw_goal_note(canvas, ctx, loose);
}

// While a boss keeps the gate shut, its bar is the goal, and only the time until dawn is added.
bool is_boss_the_goal(const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    return living_boss(scene, ctx.rules()) && !scene.job && !awaits_quota(scene) &&
           !game_mode(ctx.game.mode).score(ctx.game);
}

void draw_boss_room_clock(const Canvas& canvas, const UiContext& ctx) {
    if (!ticks_to_dawn(ctx.scene())) return;
    canvas.draw_nine_slice("panel", kBossRoomClock);
    draw_dawn_clock(canvas, ctx, kBossRoomClock.min + Vec2{5.0f, 4.0f});
}

bool shows_location(const UiContext& ctx) {
    const Game& game = ctx.game;
    const bool has_paid_way_out = game.scene.modifiers.quota > 0 && has_way_out(game.scene);
    return is_adventure(game, ctx.render_state.context.level) && !game.scene.job &&
           !awaits_quota(game.scene) && !has_paid_way_out;
}

// Draws the map's title and any time limit, for an adventure that is not waiting for gold.
void draw_location(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kTitle{{kGoalPanel.min.x - 6, kGoalPanel.min.y}, {kGoalPanel.max.x, 15.0f}};
    const std::string title = ctx.text(ctx.render_state.context.level.title);
    const std::optional<std::int32_t> ticks_left = ticks_to_dawn(ctx.scene());
    if (!ticks_left) {
        if (shows_banner(ctx)) return;
        draw_text_line(canvas, ctx, title, kTitle, TextRole::Body,
                       aligned(kMutedText, Align::Right));
        return;
    }
    canvas.draw_nine_slice("panel", kGoalPanel);
    draw_text_block(canvas, ctx, title.empty() ? ctx.text("hud.until_dawn") : title,
                    {kGoalHeading.min, {kGoalHeading.max.x, kGoalBar.max.y}},
                    aligned(kPlainText, Align::Centre));
    draw_dawn_clock(canvas, ctx);
}

// Draws how the party's gold will be divided on leaving the market, and where to change that.
void draw_gold_split(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kKeptLine{{kGoalFooter.min.x, 20.0f}, {kGoalFooter.max.x, 29.0f}};
    constexpr Box kWhere{{kGoalPanel.min.x - 6, kUnderGoal.min.y},
                         kUnderGoal.max + Vec2{0.0f, 10.0f}};
    std::int64_t kept = 0;
    std::int64_t gold = 0;
    bool fence_asks = false;
    for (const Player& player : ctx.scene().players) {
        kept += std::min<std::int64_t>(player.keep, gold_in_hand(player));
        gold += gold_in_hand(player);
        fence_asks = fence_asks || (holds_goods(player) && can_sell_goods(ctx.scene()));
    }
    draw_text_line(canvas, ctx, ctx.text_with_count("hud.keeping", kept), kKeptLine, TextRole::Body,
                   {.color = render::kGold, .align = Align::Centre});
    draw_text_line(canvas, ctx, ctx.text_with_count("hud.banking", gold - kept), kGoalFooter,
                   TextRole::Body, {.color = render::kSpectre, .align = Align::Centre});
    draw_text_block(canvas, ctx,
                    ctx.text(fence_asks ? "hud.choose_at_fence" : "hud.choose_at_gate"), kWhere,
                    aligned(kMutedText, Align::Right));
}

// Draws the banked gold, which is shown in the lodge and at a market.
void draw_bank(const Canvas& canvas, const UiContext& ctx) {
    canvas.draw_nine_slice("panel", kGoalPanel);
    canvas.draw({"bank"}, {kGoalHeading.min.x + 7, centre_of(kGoalHeading).y});
    draw_text_line(canvas, ctx, ctx.number(ctx.scene().savings.bank), kGoalHeading, TextRole::Label,
                   aligned(kGoldText, Align::Right));
    if (current_stop(ctx.game).banks) {
        draw_gold_split(canvas, ctx);
        return;
    }
    draw_text_block(canvas, ctx, ctx.text(ctx.is_guest() ? "online.hosts_bank" : "hud.bank"),
                    {{kGoalFooter.min.x, kGoalBar.min.y}, kGoalFooter.max},
                    aligned(kMutedText, Align::Centre));
}

void draw_score(const Canvas& canvas, const UiContext& ctx, std::int64_t score) {
    const GameMode& mode = game_mode(ctx.game.mode);
    const ScorePanel panel = mode.score_panel(ctx.game, ctx.rules());
    const auto best_scores = ctx.menu_data->best_scores(ctx.game.run.difficulty);
    const bool is_best =
        mode.traits().keeps_best_scores && !best_scores.empty() && score > best_scores.front();
    const auto text_of = [&](const CountedText& text) {
        return text.text_id.empty() ? "" : ctx.text_with_count(text.text_id, text.count);
    };

    draw_goal_heading(canvas, ctx, ctx.text_with_count("hud.score", score), is_best);
    draw_bar(canvas, {kGoalBar.min, {kGoalFooter.max.x, kGoalBar.max.y}}, panel.progress,
             render::kSpectre);
    draw_clock(canvas, ctx, panel.clock_ticks, false);
    write_beside_clock(canvas, ctx, text_of(panel.beside_clock));
    draw_text_line(canvas, ctx, text_of(panel.below), kUnderGoal, TextRole::Body,
                   aligned(kMutedText, Align::Right));
}

void draw_countdown(const Canvas& canvas, const UiContext& ctx, std::int32_t ticks_left) {
    constexpr Box kMiddle = box_around(kFrameCentre, {40.0f, 14.0f});
    draw_text_line(canvas, ctx, std::to_string(seconds_rounded_up(ticks_left)), kMiddle,
                   TextRole::Heading, aligned(kGoldText, Align::Centre));
}

Box goal_area(const UiContext& ctx) {
    if (is_boss_the_goal(ctx)) return kBossRoomClock;
    // A market has two lines under its panel.
    const float bottom = kUnderGoal.max.y + (current_stop(ctx.game).banks ? 10.0f : 0.0f);
    return {{kGoalPanel.min.x - 8, 0.0f}, {render::kFrameSize.x, bottom}};
}

void draw_goal_panel(const Canvas& canvas, const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    const GameMode& mode = game_mode(ctx.game.mode);
    const Canvas::Fade fade = fade_over_action(canvas, ctx, goal_area(ctx));
    if (const std::optional<std::int64_t> score = mode.score(ctx.game)) {
        draw_score(canvas, ctx, *score);
    } else if (is_boss_the_goal(ctx)) {
        draw_boss_room_clock(canvas, ctx);
    } else if (mode.traits().uses_bank && !scene.stalls.empty() && scene.modifiers.quota == 0) {
        draw_bank(canvas, ctx);
    } else if (mode.traits().level_flow != LevelFlow::Rounds && shows_location(ctx)) {
        if (!mode.traits().allows_editing) draw_location(canvas, ctx);
    } else if (!scene.exits.empty() && mode.traits().level_flow != LevelFlow::Rounds) {
        draw_night_goal(canvas, ctx);
    }
    draw_job_tile(canvas, ctx, kJobTile);
}

}  // namespace

void add_mode_hud_areas(const UiContext& ctx, std::vector<Box>& areas) {
    areas.push_back(goal_area(ctx));
    add_boss_hud_areas(ctx, areas);
    if (job_in_hand(ctx.scene())) areas.push_back(kJobTile);
    if (const std::optional<Box> relics = relic_hud_area(ctx)) areas.push_back(*relics);
}

void draw_goal(const Canvas& canvas, const UiContext& ctx) {
    const GameMode& mode = game_mode(ctx.game.mode);
    draw_goal_panel(canvas, ctx);
    if (const std::int32_t ticks = mode.countdown_left(ctx.game, ctx.rules()))
        draw_countdown(canvas, ctx, ticks);
    draw_boss_hud(canvas, ctx);
}

}  // namespace gg::ui
