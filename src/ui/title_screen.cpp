#include "ui/lettering.hpp"
#include "ui/list.hpp"
#include "ui/menus.hpp"

namespace gg::ui {
namespace {

constexpr float kTitleColumn = 118.0f;

// Dark behind the menu, and clear where the bot plays.
void shade_left(const Canvas& canvas) {
    constexpr float kSolidWidth = 190.0f;
    constexpr float kBandWidth = 4.0f;
    constexpr int kBands = 20;
    constexpr float kDarkest = 0.66f;
    canvas.fill({{}, {kSolidWidth, view::kFrameSize.y}}, view::with_opacity(view::kInk, kDarkest));
    for (int band = 0; band < kBands; ++band) {
        const float left = kSolidWidth + kBandWidth * static_cast<float>(band);
        canvas.fill({{left, 0.0f}, {left + kBandWidth, view::kFrameSize.y}},
                    view::with_opacity(view::kInk, kDarkest * fraction(kBands - band, kBands + 1)));
    }
}

Rows title_rows(const Shown& shown) {
    const auto to = [&](const std::string& id, std::function<std::shared_ptr<Screen>()> open) {
        return link(shown.text(id), std::move(open), shown.text(id + ".help"));
    };
    Rows rows;
    if (!shown.shelf->in_progress.empty())
        rows.push_back(continue_row(shown.shelf->in_progress.front(), shown));
    for (const Mode mode : {Mode::Night, Mode::Endless, Mode::Arena, Mode::Sandbox}) {
        rows.push_back(to(mode_id(mode), [mode] { return setup_screen(mode); }));
    }
    rows.push_back(to("menu.custom", custom_screen));
    rows.push_back(to("menu.replays", replays_screen));
    rows.push_back(to("menu.options", options_screen));
    rows.push_back(to("menu.credits", credits_screen));
    rows.push_back(button(shown.text("menu.quit"), {QuitGame{}}, shown.text("title.motto")));
    return rows;
}

Box title_area(const Shown& shown, const Rows& rows) {
    constexpr float kMiddle = 174.0f;
    const Vec2 half{shown.large_text() ? 92.0f : 72.0f,
                    row_height(shown) * static_cast<float>(rows.size()) / 2};
    return box_around({kTitleColumn, kMiddle}, half);
}

class TitleScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& shown) override {
        const Rows rows = title_rows(shown);
        list_.area = title_area(shown, rows);
        return operate(list_, rows, gesture, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        shade_left(canvas);
        canvas.draw({"logo"}, {kTitleColumn, 43.0f});

        const Rows rows = title_rows(shown);
        List list = list_;
        list.area = title_area(shown, rows);
        draw_list(canvas, shown, list, rows);

        const Box help{{236.0f, shown.large_text() ? 222.0f : 236.0f}, {474.0f, 264.0f}};
        canvas.draw_frame("panel", help, kSeeThrough);
        write_block(canvas, shown, help_for(list, rows), grown(help, -4.0f),
                    {.align = Align::Centre});
    }

private:
    List list_{.centred = true};
};

}  // namespace

std::shared_ptr<Screen> title_screen() {
    return std::make_shared<TitleScreen>();
}

}  // namespace gg::ui
