#include "sim/modes/game_mode.hpp"
#include "ui/hud/hud.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"

namespace gg::ui {

std::shared_ptr<Screen> confirm_screen(std::string id, Requests if_yes, std::string game) {
    if_yes.insert(if_yes.begin(), CloseScreen{});
    return page_screen([id = std::move(id), if_yes = std::move(if_yes),
                        game = std::move(game)](const UiContext& ctx) {
        return Page{.heading = ctx.text(id),
                    .body = ctx.text(id + ".words", {{"game", game}}),
                    .body_lines = 4,
                    .rows = {button_row(ctx.text("menu.no"), {CloseScreen{}}),
                             button_row(ctx.text(id + ".yes"), if_yes)},
                    .width = 280,
                    .centred = true};
    });
}

std::shared_ptr<Screen> message_screen(std::string id, std::string detail) {
    return page_screen([id = std::move(id), detail = std::move(detail)](const UiContext& ctx) {
        return Page{.heading = ctx.text(id),
                    .body = ctx.text(id + ".words") + (detail.empty() ? "" : "\n\n" + detail),
                    .body_lines = detail.empty() ? 4.0f : 10.0f,
                    .rows = {button_row(ctx.text("menu.ok"), {CloseScreen{}})},
                    .centred = true};
    });
}

std::string mode_text_id(Mode mode) {
    return fmt::format("mode.{}", name_in(kModeNames, mode));
}

std::string describe_saved_game(const SavedGameEntry& saved_game, const Strings& strings) {
    const ModeTraits traits = traits_of(saved_game.mode);
    const bool is_named = traits.menu_position == 0 && !saved_game.title.empty();
    std::string name = strings.get(is_named ? saved_game.title : mode_text_id(saved_game.mode));
    if (saved_game.mode == Mode::Campaign) {
        name = is_named ? strings.get("card.campaign",
                                      {{"name", saved_game.campaign_name}, {"map", name}})
                        : saved_game.campaign_name;
    }
    std::string game = strings.get(
        traits.level_flow == LevelFlow::Stops ? "card.night" : "card.game",
        {{"mode", name},
         {"night", std::to_string(saved_game.night)},
         {"time", format_minutes_seconds(strings, saved_game.ticks / kTicksPerSecond)}});
    if (saved_game.players == 1) return game;
    return strings.get("card.together",
                       {{"game", game}, {"count", std::to_string(saved_game.players)}});
}

ListRow continue_row(const SavedGameEntry& saved_game, const UiContext& ctx) {
    return button_row(ctx.text("menu.continue"), {ContinueGame{saved_game.id}},
                      describe_saved_game(saved_game, ctx.rules().strings));
}

ListRows continue_rows(Mode mode, const UiContext& ctx, std::string_view campaign) {
    ListRows rows;
    for (const SavedGameEntry& saved_game : ctx.menu_data->in_progress) {
        if (saved_game.mode != mode || saved_game.campaign != campaign) continue;
        rows.push_back(continue_row(saved_game, ctx));
        if (rows.size() > 1) rows.back().label = ctx.text("menu.continue_other");
        rows.back().value =
            format_minutes_seconds(ctx.rules().strings, saved_game.ticks / kTicksPerSecond);
    }
    return rows;
}

}  // namespace gg::ui
