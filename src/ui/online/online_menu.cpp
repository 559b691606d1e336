#include "sim/modes/game_mode.hpp"
#include "ui/hud/hud.hpp"
#include "ui/online/online_screens.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"

namespace gg::ui {
namespace {

Page host_page(const UiContext& ctx) {
    Page page{.heading = ctx.text("online.host"), .width = 380, .help_lines = 3};
    for (const Mode mode : listed_modes()) {
        if (traits_of(mode).allows_editing) continue;
        page.rows.push_back(link_row(
            ctx.text(mode_text_id(mode)), [mode] { return host_setup_screen(mode); },
            ctx.text(mode_text_id(mode) + ".help")));
    }
    for (const MenuCampaign& campaign : ctx.menu_data->campaigns)
        page.rows.push_back(link_row(
            campaign.name, [campaign] { return host_setup_screen(campaign); },
            campaign.description));
    for (const SavedGameEntry& saved : ctx.menu_data->online_games) {
        const HostGame host{.config = {.mode = saved.mode,
                                       .players = ctx.seated_players,
                                       .campaign = saved.campaign},
                            .saved_game = saved.id};
        const std::string name =
            saved.campaign.empty() ? ctx.text(mode_text_id(saved.mode)) : saved.campaign_name;
        ListRow row =
            button_row(ctx.text("online.continue", {{"game", name}}), {host},
                       describe_saved_game(saved, ctx.rules().strings) + "\n" + hosting_help(ctx));
        row.value = format_minutes_seconds(ctx.rules().strings, saved.ticks / kTicksPerSecond);
        row.has_short_value = true;
        page.rows.push_back(std::move(row));
    }
    return page;
}

ListRow lan_game_row(const online::LanGame& game, bool as_spectator, const UiContext& ctx) {
    const std::string name = net::clean_name(game.name);
    // The list closes first, so that leaving the game does not return to a search that has ended.
    ListRow row =
        button_row(name.empty() ? ctx.text("online.lan.unnamed") : name,
                   {CloseScreen{}, OnlineRequest{JoinLanGame{game, as_spectator}}},
                   ctx.text(game.has_started ? "online.lan.started" : "online.lan.in_lobby"));
    row.value = ctx.text("online.lan.game", {{"mode", ctx.text(mode_text_id(game.mode))},
                                             {"count", ctx.number(game.players)}});
    if (game.version == ctx.online->version) return row;
    row.is_disabled = true;
    row.icon = "lock";
    row.value = ctx.text("online.lan.other_version");
    row.help =
        ctx.text("online.failure.wrong_version.words",
                 {{"detail", remote_text(ctx, game.version)}, {"version", ctx.online->version}});
    return row;
}

Page lan_page(bool as_spectator, const UiContext& ctx) {
    Page page{.heading = ctx.text("online.lan"),
              .width = 380,
              .on_back = {PlayUiSound{"menu.back"}, CloseScreen{}, OnlineRequest{LeaveOnline{}}}};
    if (!ctx.online || ctx.online->stage != OnlineStage::Browsing) {
        const bool has_reason = ctx.online && ctx.online->failure;
        page.body =
            ctx.text(has_reason ? "online.lan.failed" : "online.lan.stopped",
                     {{"detail", has_reason ? remote_text(ctx, ctx.online->failure->detail) : ""}});
        page.rows = {button_row(ctx.text("online.lan.again"), {OnlineRequest{BrowseLan{}}})};
        page.centred = true;
        return page;
    }
    for (const online::LanGame& game : ctx.online->lan_games)
        page.rows.push_back(lan_game_row(game, as_spectator, ctx));
    page.body = ctx.text(page.rows.empty() ? "online.lan.none" : "online.lan.found");
    page.body_lines = page.rows.empty() ? 6 : 1;
    return page;
}

ListRow browse_row(bool as_spectator, const UiContext& ctx) {
    return {.label = ctx.text("online.lan"),
            .help = ctx.text("online.lan.help"),
            .on_press = [as_spectator](std::size_t /*cell*/) {
                const auto build = [as_spectator](const UiContext& now) {
                    return lan_page(as_spectator, now);
                };
                return Requests{OnlineRequest{BrowseLan{}}, OpenScreen{page_screen(build)}};
            }};
}

ListRow couch_row(const UiContext& ctx) {
    const auto open = [] {
        return join_screen(std::nullopt,
                           [](const Seats& seats) { return Requests{AssignDevices{seats}}; });
    };
    ListRow row = link_row(ctx.text("online.couch"), open, ctx.text("online.couch.help"));
    row.value = ctx.text_with_count(ctx.seated_players == 1 ? "setup.alone" : "setup.together",
                                    ctx.seated_players);
    return row;
}

Page online_page(const std::shared_ptr<bool>& watches, const UiContext& ctx) {
    const ListRow role{
        .label = ctx.text("online.role"),
        .help = ctx.text(*watches ? "online.role.watch.help" : "online.role.play.help"),
        .value = ctx.text(*watches ? "online.role.watch" : "online.role.play"),
        .on_step = [watches](std::int32_t /*step*/) {
            *watches = !*watches;
            return Requests{};
        }};
    ListRow name = link_row(ctx.text("online.name"), name_screen, ctx.text("online.name.help"));
    name.value = net::clean_name(ctx.settings->name);
    if (name.value.empty()) name.value = ctx.text("online.name.none");
    return {.heading = ctx.text("menu.online"),
            .rows = {link_row(
                         ctx.text("online.host"), [] { return page_screen(host_page); },
                         hosting_help(ctx)),
                     browse_row(*watches, ctx),
                     button_row(ctx.text("online.by_code"), {OnlineRequest{JoinByCode{*watches}}},
                                ctx.text("online.by_code.help")),
                     role, couch_row(ctx), name},
            .width = 320,
            .help_lines = 3};
}

}  // namespace

std::shared_ptr<Screen> online_screen() {
    return page_screen([watches = std::make_shared<bool>(false)](const UiContext& ctx) {
        return online_page(watches, ctx);
    });
}

}  // namespace gg::ui
