#include "sim/modes/game_mode.hpp"
#include "ui/ledger/debt_views.hpp"
#include "ui/ledger/ledger_screen.hpp"
#include "ui/online/online_screens.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr float kTitleMenuX = 118.0f;

// Darkens the left side behind the menu, fading to clear where the bot plays.
void shade_left(const Canvas& canvas) {
    constexpr float kSolidWidth = 190.0f;
    constexpr float kBandWidth = 4.0f;
    constexpr int kBands = 20;
    constexpr float kMaxOpacity = 0.66f;
    canvas.fill({{}, {kSolidWidth, render::kFrameSize.y}},
                render::with_opacity(render::kInk, kMaxOpacity));
    for (int band = 0; band < kBands; ++band) {
        const float left = kSolidWidth + kBandWidth * static_cast<float>(band);
        canvas.fill(
            {{left, 0.0f}, {left + kBandWidth, render::kFrameSize.y}},
            render::with_opacity(render::kInk, kMaxOpacity * fraction(kBands - band, kBands + 1)));
    }
}

ListRows title_rows(const UiContext& ctx) {
    const auto link_to = [&](const std::string& id, std::function<std::shared_ptr<Screen>()> open) {
        return link_row(ctx.text(id), std::move(open), ctx.text(id + ".help"));
    };
    ListRows rows;
    if (!ctx.menu_data->in_progress.empty())
        rows.push_back(continue_row(ctx.menu_data->in_progress.front(), ctx));
    for (const Mode mode : listed_modes()) {
        rows.push_back(link_to(mode_text_id(mode), [mode] { return setup_screen(mode); }));
        if (mode == Mode::Night) rows.push_back(link_to("menu.campaigns", campaigns_screen));
    }
    rows.push_back(link_to("menu.online", online_screen));
    rows.push_back(link_to("menu.ledger", ledger_screen));
    rows.push_back(link_to("menu.custom", custom_content_screen));
    rows.push_back(link_to("menu.replays", replays_screen));
    rows.push_back(link_to("menu.options", options_screen));
    rows.push_back(link_to("menu.credits", credits_screen));
    rows.push_back(button_row(ctx.text("menu.quit"), {QuitGame{}}, ctx.text("title.motto")));
    return rows;
}

// With Continue there is one row too many, so the rows close up rather than scroll.
void place_title_list(ListWidget& list, const UiContext& ctx, const ListRows& rows) {
    constexpr float kMiddle = 173.0f;
    constexpr float kMaxHeight = 192.0f;  // between the logo and the bottom of the frame
    const auto count = static_cast<float>(rows.size());
    const float pitch = ctx.large_text()
                            ? row_height(ctx)
                            : std::min(row_height(ctx), std::floor(kMaxHeight / count));
    const float shown_rows = std::min(count, std::floor(kMaxHeight / pitch));
    const Vec2 half{ctx.large_text() ? 92.0f : 72.0f, pitch * shown_rows / 2};
    list.area = box_around({kTitleMenuX, kMiddle}, half);
    list.pitch = pitch;
}

// A new player first hears of the debt from the bill in the lodge.
void draw_title_debt(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kPanel{{266.0f, 6.0f}, {474.0f, 25.0f}};
    const Savings& savings = ctx.menu_data->savings;
    if (savings.last_run || savings.tutorial_done) draw_debt_bar(canvas, ctx, savings, kPanel);
}

class TitleScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        const ListRows rows = title_rows(ctx);
        place_title_list(list_, ctx, rows);
        return handle_event(list_, rows, event, ctx);
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        shade_left(canvas);
        canvas.draw({"logo"}, {kTitleMenuX, 43.0f});

        const ListRows rows = title_rows(ctx);
        ListWidget list = list_;
        place_title_list(list, ctx, rows);
        draw_list(canvas, ctx, list, rows);

        draw_title_debt(canvas, ctx);

        const Box help{{236.0f, ctx.large_text() ? 222.0f : 236.0f}, {474.0f, 264.0f}};
        canvas.draw_nine_slice("panel", help, kTranslucent);
        draw_text_block(canvas, ctx, selected_help(list, rows), inflated(help, -4.0f),
                        {.align = Align::Centre});
    }

private:
    ListWidget list_{.centred = true};
};

}  // namespace

std::shared_ptr<Screen> title_screen() {
    return std::make_shared<TitleScreen>();
}

}  // namespace gg::ui
