#include "ui/hud.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {

std::shared_ptr<Screen> question_screen(std::string id, Requests if_yes, std::string game) {
    if_yes.insert(if_yes.begin(), CloseScreen{});
    return page_screen(
        [id = std::move(id), if_yes = std::move(if_yes), game = std::move(game)](const Shown& ctx) {
            return Page{.heading = ctx.text(id),
                        .body = ctx.text(id + ".words", {{"game", game}}),
                        .word_lines = 4,
                        .rows = {button(ctx.text("menu.no"), {CloseScreen{}}),
                                 button(ctx.text(id + ".yes"), if_yes)},
                        .width = 280,
                        .centred = true};
        });
}

std::shared_ptr<Screen> message_screen(std::string id, std::string detail) {
    return page_screen([id = std::move(id), detail = std::move(detail)](const Shown& ctx) {
        return Page{.heading = ctx.text(id),
                    .body = ctx.text(id + ".words") + (detail.empty() ? "" : "\n\n" + detail),
                    .word_lines = detail.empty() ? 4.0f : 10.0f,
                    .rows = {button(ctx.text("menu.ok"), {CloseScreen{}})},
                    .centred = true};
    });
}

std::string mode_id(Mode mode) {
    return fmt::format("mode.{}", name_in(kModeNames, mode));
}

std::string words_for(const GameCard& saved_game, const Strings& strings) {
    const bool is_named = saved_game.mode == Mode::Level && !saved_game.title.empty();
    std::string game =
        strings.get(saved_game.mode == Mode::Night ? "card.night" : "card.game",
                    {{"mode", strings.get(is_named ? saved_game.title : mode_id(saved_game.mode))},
                     {"night", std::to_string(saved_game.night)},
                     {"time", minutes_and_seconds(strings, saved_game.ticks / kTicksPerSecond)}});
    if (saved_game.players == 1) return game;
    return strings.get("card.together",
                       {{"game", game}, {"count", std::to_string(saved_game.players)}});
}

Row continue_row(const GameCard& saved_game, const Shown& ctx) {
    return button(ctx.text("menu.continue"), {ContinueGame{saved_game.id}},
                  words_for(saved_game, ctx.rules().strings));
}

Rows continue_rows(Mode mode, const Shown& ctx) {
    Rows rows;
    for (const GameCard& saved_game : ctx.shelf->in_progress) {
        if (saved_game.mode != mode) continue;
        rows.push_back(continue_row(saved_game, ctx));
        if (rows.size() > 1) rows.back().label = ctx.text("menu.continue_other");
        rows.back().value =
            minutes_and_seconds(ctx.rules().strings, saved_game.ticks / kTicksPerSecond);
    }
    return rows;
}

}  // namespace gg::ui
