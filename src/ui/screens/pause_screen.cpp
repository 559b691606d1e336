#include "content/level/level_classes.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/seats.hpp"
#include "ui/ledger/ledger_screen.hpp"
#include "ui/online/online_pause.hpp"
#include "ui/run/run_terms.hpp"
#include "ui/screens/drop_in_menu.hpp"
#include "ui/screens/ending.hpp"
#include "ui/screens/menus.hpp"
#include "ui/shift/shift_screens.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

// Returns the list's area, which is as tall as its rows and leaves space for the heading above and
// the help below.
Box pause_list_area(const ListRows& rows, const UiContext& ctx) {
    constexpr float kMaxHeight = 180.0f;  // a longer list scrolls
    const float shown =
        std::min(static_cast<float>(rows.size()), std::floor(kMaxHeight / row_height(ctx)));
    const float half_height = row_height(ctx) * shown / 2;
    return box_around({83.0f, 122.0f}, {75.0f, half_height});
}

struct ControlLine {
    std::string_view control;  // empty if the line continues the one above
    std::string text_id;
};

std::vector<ControlLine> control_lines(bool can_mark) {
    std::vector<ControlLine> lines;
    for (const std::string_view control : kControlNames) {
        lines.push_back({control, fmt::format("control.{}", control)});
        if (control == "shovel") lines.push_back({"", "control.shovel.release"});
        if (control == "recall") lines.push_back({"fire", "control.fire.heaping"});
        if (control == "interact") lines.push_back({"", "control.interact.elsewhere"});
    }
    if (can_mark) lines.push_back({"mark", "online.control.mark"});
    return lines;
}

void draw_controls(const Canvas& canvas, const UiContext& ctx) {
    const bool can_mark = !ctx.has_one_player();
    const std::vector<ControlLine> lines = control_lines(can_mark);
    const bool has_strip = has_run_terms(ctx.game);
    const float pitch = (ctx.large_text() && !has_strip ? 15.0f : 14.0f) - (can_mark ? 1.0f : 0.0f);
    const float glyphs_width = ctx.large_text() ? 56.0f : 48.0f;
    const float height = pitch * static_cast<float>(lines.size());
    const float left = ctx.large_text() ? 164.0f : 176.0f;
    const float right = ctx.large_text() ? 476.0f : 470.0f;
    const float top = std::floor(kFrameCentre.y - height / 2) - (has_strip ? 11.0f : 0.0f);
    canvas.draw_nine_slice("panel", {{left, top - 6}, {right, top + height + 6}});

    Box line{{left + glyphs_width + 6, top}, {right - 5, top + pitch}};
    for (const ControlLine& entry : lines) {
        if (!entry.control.empty()) {
            const InputGlyph glyph = glyph_of(canvas, ctx, entry.control, ctx.menu_device);
            const bool fits = glyph_width(canvas, glyph, body_face(ctx)) < glyphs_width - 4;
            const FontFace face = fits ? body_face(ctx) : FontFace::Small;
            draw_glyph(canvas, glyph, face,
                       {left + glyphs_width - glyph_width(canvas, glyph, face), centre_of(line).y});
        }
        draw_text_line(canvas, ctx, ctx.text(entry.text_id), line, TextRole::Body, {});
        line = translated(line, {0.0f, pitch});
    }
}

void draw_terms_strip(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kStrip{{176.0f, 244.0f}, {470.0f, 265.0f}};
    if (!has_run_terms(ctx.game)) return;
    canvas.draw_nine_slice("panel", kStrip);
    draw_run_terms(canvas, ctx, inflated(kStrip, -4.0f));
}

std::string run_page_id(const UiContext& ctx) {
    return has_run_terms(ctx.game) ? "pause.run" : "pause.relics";
}

ListRow devices_row(std::int32_t human_count, const UiContext& ctx) {
    const auto reassign_devices = [human_count] {
        return join_screen(human_count,
                           [](const Seats& seats) { return Requests{AssignDevices{seats}}; });
    };
    // Online, Players is the page that lists everyone.
    return link_row(ctx.text(ctx.is_online() ? "online.devices" : "setup.players"),
                    reassign_devices, ctx.text("pause.players.help"));
}

void add_exit_rows(ListRows& rows, const UiContext& ctx) {
    const bool is_saved = ctx.menu_data->saves_current_game;
    const std::string exit_help = is_saved ? ctx.text("pause.kept") : "";
    const auto confirm_restart = [is_campaign = ctx.game.mode == Mode::Campaign] {
        return confirm_screen(is_campaign ? "ask.restart_campaign" : "ask.restart",
                              {RestartLevel{}});
    };
    const bool loses_progress = can_play_on(ctx.game) && !traits_of(ctx.game.mode).allows_editing;
    rows.push_back(loses_progress ? link_row(ctx.text("menu.restart"), confirm_restart)
                                  : button_row(ctx.text("menu.restart"), {RestartLevel{}}));
    rows.push_back(button_row(ctx.text("menu.title"), {GoToTitle{}}, exit_help));
    rows.push_back(button_row(ctx.text("menu.quit"), {QuitGame{}}, exit_help));
}

// What Join and Leave do depends on who sent `event`. The look of the rows does not.
ListRows pause_rows(const UiContext& ctx, const UiEvent& event) {
    const auto human_count = static_cast<std::int32_t>(local_humans(ctx).size());
    const std::string seed = ctx.text("pause.seed", {{"seed", std::to_string(ctx.game.seed)}});

    ListRows rows{button_row(ctx.text("menu.resume"), {CloseScreen{}}, seed),
                  link_row(ctx.text("menu.options"), options_screen, ctx.text("menu.options.help")),
                  link_row(ctx.text("menu.ledger"), ledger_screen, ctx.text("menu.ledger.help"))};
    if (!ctx.scene().relics.empty() || has_run_terms(ctx.game))
        rows.insert(rows.begin() + 1, link_row(ctx.text(run_page_id(ctx)), relics_screen,
                                               ctx.text(run_page_id(ctx) + ".help")));
    // The gate asks only once, so this is the way to change the answer.
    if (current_stop(ctx.game).banks && ctx.scene().outcome == Outcome::Playing &&
        ctx.allows_joining && human_count > 0) {
        const auto open_market = [&ctx, player = event.player] {
            return market_screen({{.player = player, .has_chosen = true}}, ctx);
        };
        rows.insert(rows.begin() + 1,
                    link_row(ctx.text("pause.market"), open_market, ctx.text("pause.market.help")));
    }
    if (has_room_to_join(ctx)) rows.push_back(join_row(ctx, event.device));
    if (can_anyone_leave(ctx)) rows.push_back(leave_row(ctx, event.player));
    if (human_count > 1) rows.push_back(devices_row(human_count, ctx));
    if (ctx.is_online()) {
        add_online_pause_rows(rows, ctx);
    } else {
        add_exit_rows(rows, ctx);
    }
    return rows;
}

class PauseScreen : public Screen {
public:
    explicit PauseScreen(bool for_newcomer) : for_newcomer_(for_newcomer) {}

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (event.is_cancel()) return go_back();
        const ListRows rows = pause_rows(ctx, event);
        list_ = list_for(rows, ctx);
        human_count_ = humans_playing(ctx.game);
        return handle_event(list_, rows, event, ctx);
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        const ListRows rows = pause_rows(ctx, {});
        const ListWidget list = list_for(rows, ctx);
        const auto [top_left, bottom_right] = list.area;
        const Box heading{top_left - Vec2{0.0f, 30.0f}, {bottom_right.x, top_left.y - 6}};
        const Box help{{top_left.x, bottom_right.y + 6},
                       {bottom_right.x, std::min(bottom_right.y + 62, render::kFrameSize.y - 2)}};
        const bool runs_on = ctx.is_online() && !ctx.online->roster.is_paused();
        dim_frame(canvas, 0.66f);
        draw_text_line(canvas, ctx, ctx.text(runs_on ? "online.menu.title" : "pause.title"),
                       heading, TextRole::Heading, aligned(kGoldText, Align::Centre));
        draw_list(canvas, ctx, list, rows);
        draw_text_block(canvas, ctx, selected_help(list, rows), help,
                        aligned(kMutedText, Align::Centre));
        draw_controls(canvas, ctx);
        draw_terms_strip(canvas, ctx);
    }

private:
    // Rows are added and removed when someone joins or leaves, so the selection then returns to
    // Resume.
    ListWidget list_for(const ListRows& rows, const UiContext& ctx) const {
        ListWidget list = list_;
        list.area = pause_list_area(rows, ctx);
        if (human_count_ && human_count_ != humans_playing(ctx.game)) list.selected = 0;
        if (human_count_ || !for_newcomer_) return list;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].label == ctx.text("roster.join")) list.selected = row;
        }
        return list;
    }

    bool for_newcomer_;
    std::optional<std::int32_t> human_count_;  // as of the last event
    ListWidget list_{.centred = true};
};

}  // namespace

std::shared_ptr<Screen> relics_screen() {
    return page_screen([](const UiContext& ctx) {
        return Page{
            .heading = ctx.text(run_page_id(ctx)), .rows = run_rows(ctx), .help_lines = 3.0f};
    });
}

std::shared_ptr<Screen> pause_screen(bool for_newcomer) {
    return std::make_shared<PauseScreen>(for_newcomer);
}

}  // namespace gg::ui
