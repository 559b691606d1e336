#include "content/level_classes.hpp"
#include "ui/glyphs.hpp"
#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

constexpr Box kPauseColumn{{8.0f, 66.0f}, {158.0f, 192.0f}};

void draw_controls(const Canvas& canvas, const Shown& shown) {
    const float pitch = shown.large_text() ? 17.0f : 14.0f;
    const float glyphs_width = shown.large_text() ? 56.0f : 48.0f;
    const float height = pitch * static_cast<float>(kControlNames.size());
    const float left = shown.large_text() ? 164.0f : 176.0f;
    const float right = shown.large_text() ? 476.0f : 470.0f;
    const float top = std::floor(kFrameCentre.y - height / 2);
    canvas.draw_frame("panel", {{left, top - 6}, {right, top + height + 6}});

    Box line{{left + glyphs_width + 6, top}, {right - 5, top + pitch}};
    for (const std::string_view control : kControlNames) {
        const Glyph glyph = glyph_of(canvas, shown, control, shown.menu_device);
        const bool roomy = glyph_width(canvas, glyph, body_face(shown)) < glyphs_width - 4;
        const Face face = roomy ? body_face(shown) : Face::Small;
        draw_glyph(canvas, glyph, face,
                   {left + glyphs_width - glyph_width(canvas, glyph, face), centre_of(line).y});
        write_line(canvas, shown, shown.text(fmt::format("control.{}", control)), line, Role::Body,
                   {});
        line = moved(line, {0.0f, pitch});
    }
}

Rows pause_rows(const Shown& shown) {
    const bool kept = shown.shelf->keeps_this_game;
    const std::string on_leaving = kept ? shown.text("pause.kept") : "";
    const std::string seed = shown.text("pause.seed", {{"seed", std::to_string(shown.game.seed)}});

    Rows rows{button(shown.text("menu.resume"), {CloseScreen{}}, seed),
              link(shown.text("menu.options"), options_screen, shown.text("menu.options.help"))};
    if (!shown.scene().relics.empty())
        rows.insert(rows.begin() + 1, link(shown.text("pause.relics"), relics_screen,
                                           shown.text("pause.relics.help")));
    if (shown.people > 1) {
        const auto reseat = [people = shown.people] {
            return join_screen(people,
                               [](const Seats& seats) { return Requests{SeatPlayers{seats}}; });
        };
        rows.push_back(link(shown.text("setup.players"), reseat, shown.text("pause.players.help")));
    }
    const auto ask = [] { return question_screen("ask.restart", {RestartLevel{}}); };
    const bool is_at_stake =
        outcome_of(shown.game) == Outcome::Playing && shown.game.mode != Mode::Sandbox;
    rows.push_back(is_at_stake ? link(shown.text("menu.restart"), ask)
                               : button(shown.text("menu.restart"), {RestartLevel{}}));
    rows.push_back(button(shown.text("menu.title"), {GoToTitle{}}, on_leaving));
    rows.push_back(button(shown.text("menu.quit"), {QuitGame{}}, on_leaving));
    return rows;
}

class PauseScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& shown) override {
        if (gesture.leaves()) return go_back();
        return operate(list_, pause_rows(shown), gesture, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        constexpr Box kHeading{{kPauseColumn.min.x, 36.0f}, {kPauseColumn.max.x, 60.0f}};
        constexpr Box kHelp{{kPauseColumn.min.x, 196.0f}, {kPauseColumn.max.x, 244.0f}};
        const Rows rows = pause_rows(shown);
        dim_frame(canvas, 0.66f);
        write_line(canvas, shown, shown.text("pause.title"), kHeading, Role::Heading,
                   aligned(kGoldText, Align::Centre));
        draw_list(canvas, shown, list_, rows);
        write_block(canvas, shown, help_for(list_, rows), kHelp,
                    aligned(kQuietText, Align::Centre));
        draw_controls(canvas, shown);
    }

private:
    List list_{.area = kPauseColumn, .centred = true};
};

}  // namespace

std::shared_ptr<Screen> relics_screen() {
    return page_screen([](const Shown& shown) {
        Page page{.heading = shown.text("pause.relics"), .width = 320};
        for (const Relic& relic : shown.scene().relics) {
            page.rows.push_back({.label = item_name(shown.rules(), relic.item),
                                 .help = item_description(shown.rules(), relic.item),
                                 .icon = shown.icon_of(relic.item).sprite});
        }
        return page;
    });
}

std::shared_ptr<Screen> pause_screen() {
    return std::make_shared<PauseScreen>();
}

}  // namespace gg::ui
