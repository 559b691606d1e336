#include "ui/online/online_pause.hpp"

#include "ui/online/online_hud.hpp"
#include "ui/online/online_screens.hpp"
#include "ui/screens/menus.hpp"

namespace gg::ui {
namespace {

// It stays in place while it is disabled, so that the rows do not move between the arena's rounds.
ListRow shared_pause_row(const UiContext& ctx) {
    if (const std::optional<std::string> paused = paused_by_text(ctx))
        return button_row(ctx.text("online.resume"),
                          {OnlineRequest{SetPaused{false}}, CloseScreen{}}, *paused);
    ListRow row =
        button_row(ctx.text("online.pause"), {OnlineRequest{SetPaused{true}}},
                   ctx.text(ctx.online->can_pause ? "online.pause.help" : "online.pause.refused"));
    row.is_disabled = !ctx.online->can_pause;
    return row;
}

ListRow confirmed_row(std::string label, const char* question_id, const Request& request,
                      const UiContext& ctx) {
    return link_row(
        std::move(label), [question_id, request] { return confirm_screen(question_id, {request}); },
        ctx.text(fmt::format("{}.words", question_id)));
}

}  // namespace

void add_online_pause_rows(ListRows& rows, const UiContext& ctx) {
    const bool is_host = ctx.online->is_host;
    rows.front().label = ctx.text("online.menu.close");
    if (!ctx.online->roster.is_paused()) rows.front().help = ctx.text("online.menu.runs_on");

    ListRow players =
        link_row(ctx.text("setup.players"), online_players_screen,
                 ctx.text(is_host ? "online.players.host_help" : "online.players.help"));
    if (const std::optional<std::string> asking = asks_to_join_text(ctx)) {
        players.icon = "star";
        players.help = *asking;
    }
    rows.insert(rows.begin() + 1, {shared_pause_row(ctx), players});
    if (is_host)
        rows.push_back(confirmed_row(ctx.text("online.restart"), "ask.lobby", RestartLevel{}, ctx));
    rows.push_back(confirmed_row(ctx.text("online.leave_game"),
                                 is_host ? "ask.stop_hosting" : "ask.leave_online",
                                 OnlineRequest{LeaveOnline{}}, ctx));
}

}  // namespace gg::ui
