#include "content/level_classes.hpp"
#include "sim/runs/seats.hpp"
#include "ui/glyphs.hpp"
#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"
#include "ui/roster.hpp"

namespace gg::ui {
namespace {

// As tall as its rows, with room for the heading above and the help below.
Box pause_column(const Rows& rows, const Shown& shown) {
    const float half_height = row_height(shown) * static_cast<float>(rows.size()) / 2;
    return box_around({83.0f, 122.0f}, {75.0f, half_height});
}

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

// What Join and Leave do depends on who makes the `gesture`. How the rows look does not.
Rows pause_rows(const Shown& shown, const Gesture& gesture) {
    const bool kept = shown.shelf->keeps_this_game;
    const std::string on_leaving = kept ? shown.text("pause.kept") : "";
    const std::string seed = shown.text("pause.seed", {{"seed", std::to_string(shown.game.seed)}});

    Rows rows{button(shown.text("menu.resume"), {CloseScreen{}}, seed),
              link(shown.text("menu.options"), options_screen, shown.text("menu.options.help"))};
    if (!shown.scene().relics.empty())
        rows.insert(rows.begin() + 1, link(shown.text("pause.relics"), relics_screen,
                                           shown.text("pause.relics.help")));
    if (has_room_to_join(shown)) rows.push_back(join_row(shown, gesture.device));
    if (may_anyone_leave(shown)) rows.push_back(leave_row(shown, gesture.player));
    if (const std::int32_t people = people_playing(shown.game); people > 1) {
        const auto reseat = [people] {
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
    explicit PauseScreen(bool for_newcomer) : for_newcomer_(for_newcomer) {}

    Requests handle(const Gesture& gesture, const Shown& shown) override {
        if (gesture.leaves()) return go_back();
        const Rows rows = pause_rows(shown, gesture);
        list_ = list_for(rows, shown);
        people_ = people_playing(shown.game);
        return operate(list_, rows, gesture, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        const Rows rows = pause_rows(shown, {});
        const List list = list_for(rows, shown);
        const auto [top_left, bottom_right] = list.area;
        const Box heading{top_left - Vec2{0.0f, 30.0f}, {bottom_right.x, top_left.y - 6}};
        const Box help{{top_left.x, bottom_right.y + 6}, bottom_right + Vec2{0.0f, 62.0f}};
        dim_frame(canvas, 0.66f);
        write_line(canvas, shown, shown.text("pause.title"), heading, Role::Heading,
                   aligned(kGoldText, Align::Centre));
        draw_list(canvas, shown, list, rows);
        write_block(canvas, shown, help_for(list, rows), help, aligned(kQuietText, Align::Centre));
        draw_controls(canvas, shown);
    }

private:
    // Rows come and go when someone joins or leaves, so the selection then returns to Resume.
    List list_for(const Rows& rows, const Shown& shown) const {
        List list = list_;
        list.area = pause_column(rows, shown);
        if (people_ && people_ != people_playing(shown.game)) list.selected = 0;
        if (people_ || !for_newcomer_) return list;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].label == shown.text("roster.join")) list.selected = row;
        }
        return list;
    }

    bool for_newcomer_;
    std::optional<std::int32_t> people_;  // as of the last gesture
    List list_{.centred = true};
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

std::shared_ptr<Screen> pause_screen(bool for_newcomer) {
    return std::make_shared<PauseScreen>(for_newcomer);
}

}  // namespace gg::ui
