#include "ui/hud.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {

std::shared_ptr<Screen> question_screen(std::string id, Requests if_yes, std::string game) {
    if_yes.insert(if_yes.begin(), CloseScreen{});
    return page_screen([id = std::move(id), if_yes = std::move(if_yes),
                        game = std::move(game)](const Shown& shown) {
        return Page{.heading = shown.text(id),
                    .words = shown.text(id + ".words", {{"game", game}}),
                    .word_lines = 4,
                    .rows = {button(shown.text("menu.no"), {CloseScreen{}}),
                             button(shown.text(id + ".yes"), if_yes)},
                    .width = 280,
                    .centred = true};
    });
}

std::shared_ptr<Screen> message_screen(std::string id, std::string detail) {
    return page_screen([id = std::move(id), detail = std::move(detail)](const Shown& shown) {
        return Page{.heading = shown.text(id),
                    .words = shown.text(id + ".words") + (detail.empty() ? "" : "\n\n" + detail),
                    .word_lines = detail.empty() ? 4.0f : 10.0f,
                    .rows = {button(shown.text("menu.ok"), {CloseScreen{}})},
                    .centred = true};
    });
}

std::string mode_id(Mode mode) {
    return fmt::format("mode.{}", name_in(kModeNames, mode));
}

std::string words_for(const GameCard& card, const Strings& strings) {
    const bool is_named = card.mode == Mode::Level && !card.title.empty();
    std::string game =
        strings.get(card.mode == Mode::Night ? "card.night" : "card.game",
                    {{"mode", strings.get(is_named ? card.title : mode_id(card.mode))},
                     {"night", std::to_string(card.night)},
                     {"time", minutes_and_seconds(strings, card.ticks / kTicksPerSecond)}});
    if (card.players == 1) return game;
    return strings.get("card.together", {{"game", game}, {"count", std::to_string(card.players)}});
}

Row continue_row(const GameCard& card, const Shown& shown) {
    return button(shown.text("menu.continue"), {ContinueGame{card.id}},
                  words_for(card, shown.rules().strings));
}

Rows continue_rows(Mode mode, const Shown& shown) {
    Rows rows;
    for (const GameCard& card : shown.shelf->in_progress) {
        if (card.mode != mode) continue;
        rows.push_back(continue_row(card, shown));
        if (rows.size() > 1) rows.back().label = shown.text("menu.continue_other");
        rows.back().value =
            minutes_and_seconds(shown.rules().strings, card.ticks / kTicksPerSecond);
    }
    return rows;
}

}  // namespace gg::ui
