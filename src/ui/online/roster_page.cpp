#include "ui/online/roster_page.hpp"

#include "sim/modes/game_mode.hpp"
#include "ui/online/online_screens.hpp"
#include "ui/online/roster_panel.hpp"
#include "ui/screens/menus.hpp"

namespace gg::ui {
namespace {

std::string describe_online_game(const net::GameInfo& game, const UiContext& ctx) {
    std::string name =
        game.title.empty() ? ctx.text(mode_text_id(game.mode)) : remote_text(ctx, game.title);
    if (game.is_continued || !traits_of(game.mode).offers_difficulty) return name;
    const std::string difficulty =
        game.difficulty.empty() ? "normal" : net::clean_name(game.difficulty);
    return ctx.text(game.writ > 0 ? "online.game_with_writ" : "online.game",
                    {{"name", name},
                     {"difficulty", display_name(ctx.rules(), "difficulty", difficulty)},
                     {"writ", std::to_string(game.writ)}});
}

// Returns the ids of the host's characters that this profile has not still to unlock.
std::vector<std::string> playable_characters(const UiContext& ctx) {
    std::vector<std::string> ids;
    for (const net::OfferedCharacter& offered : ctx.online->roster.game.characters) {
        if (offered.id == kDefaultCharacter ||
            !ctx.menu_data->locked_characters.contains(offered.id))
            ids.push_back(offered.id);
    }
    if (ids.empty()) ids.emplace_back(kDefaultCharacter);
    return ids;
}

ListRow online_character_row(const net::Member& self, std::size_t place, const UiContext& ctx) {
    const std::vector<std::string> ids = playable_characters(ctx);
    const std::string current =
        self.characters[place].empty() ? std::string(kDefaultCharacter) : self.characters[place];
    const auto index =
        static_cast<std::size_t>(std::find(ids.begin(), ids.end(), current) - ids.begin());
    ListRow row{.label = ctx.text_with_count(
                    self.characters.size() == 1 ? "setup.character" : "join.player",
                    static_cast<std::int64_t>(place) + 1),
                .help = description_of(ctx.rules(), "character", current),
                .value = offered_character_name(ctx, ctx.online->roster.game, current)};
    if (ids.size() == 1 && index == 0) return row;
    row.on_step = [&ctx, self, place, ids, index](std::int32_t step) {
        SetLocalPlayers players{self.characters, self.is_ready};
        ChangeSettings remember{*ctx.settings};
        players.characters[place] = remember.settings.characters[place] =
            ids[wrap_index(index, step, ids.size())];
        return Requests{OnlineRequest{players}, remember};
    };
    return row;
}

ListRow watch_row(const net::Member& self, const UiContext& ctx) {
    ListRow row = button_row(ctx.text("online.watch"), {OnlineRequest{SetLocalPlayers{}}},
                             ctx.text("online.watch.help"));
    row.is_disabled = ctx.online->stage != OnlineStage::Lobby &&
                      ctx.online->roster.players() <= std::ssize(self.characters);
    if (row.is_disabled) row.help = ctx.text("online.watch.last");
    return row;
}

// Asks for a seat for each player at this machine, or for as many as are free.
ListRow take_seat_row(const UiContext& ctx) {
    const net::Roster& roster = ctx.online->roster;
    const std::int32_t free_seats =
        std::clamp(roster.game.max_players, 0, kMaxPlayers) - roster.players();
    const std::vector<std::string> ids = playable_characters(ctx);
    SetLocalPlayers players{.characters = {}, .is_ready = ctx.online->stage != OnlineStage::Lobby};
    for (std::int32_t place = 0; place < std::min(ctx.seated_players, free_seats); ++place) {
        const std::string& last = ctx.settings->characters[place];
        players.characters.push_back(std::count(ids.begin(), ids.end(), last) > 0 ? last
                                                                                  : ids.front());
    }
    ListRow row =
        button_row(ctx.text("online.take_seat"), {OnlineRequest{players}},
                   ctx.text(free_seats > 0 ? "online.take_seat.help" : "online.take_seat.full"));
    row.is_disabled = free_seats <= 0;
    return row;
}

ListRow ready_row(const net::Member& self, const UiContext& ctx) {
    ListRow row = button_row(ctx.text("online.ready"),
                             {OnlineRequest{SetLocalPlayers{self.characters, !self.is_ready}}},
                             ctx.text(self.is_ready ? "online.ready.on" : "online.ready.off"));
    row.checked = self.is_ready;
    return row;
}

ListRow lobby_start_row(const UiContext& ctx) {
    const net::Roster& roster = ctx.online->roster;
    std::string_view help = roster.is_ready() ? "online.start.help" : "online.start.unready";
    if (roster.players() == 0) help = "online.start.empty";
    ListRow row =
        button_row(ctx.text("setup.start"), {OnlineRequest{StartOnlineGame{}}}, ctx.text(help));
    row.is_disabled = !roster.is_ready() || roster.players() == 0;
    return row;
}

bool is_admitted_guest(const net::Member& member) {
    return member.id != kHostMachine && member.status != net::MemberStatus::Waiting;
}

Page remove_page(const UiContext& ctx) {
    Page page{.heading = ctx.text("online.remove.title"), .width = 280, .centred = true};
    const net::Roster roster = ctx.online ? ctx.online->roster : net::Roster{};
    for (const net::Member& member : roster.members) {
        if (!is_admitted_guest(member)) continue;
        const std::string name = member_name(member, ctx.rules().strings);
        page.rows.push_back(link_row(name, [name, id = member.id] {
            return confirm_screen("ask.remove", {CloseScreen{}, OnlineRequest{RemoveMember{id}}},
                                  name);
        }));
    }
    if (page.rows.empty()) page.body = ctx.text("online.remove.nobody");
    return page;
}

// Those who ask to join come last, so that no row moves under the cursor when one arrives.
void add_host_rows(ListRows& rows, const UiContext& ctx) {
    const std::vector<net::Member>& members = ctx.online->roster.members;
    rows.push_back(copy_code_row(ctx));
    rows.push_back(
        link_row(ctx.text("online.invite"), invite_screen, ctx.text("online.invite.help")));
    rows.push_back(link_row(
        ctx.text("online.remove"), [] { return page_screen(remove_page); },
        ctx.text("online.remove.help")));
    rows.back().is_disabled = std::none_of(members.begin(), members.end(), is_admitted_guest);
    for (const net::Member& member : members) {
        if (member.status != net::MemberStatus::Waiting) continue;
        const std::string name = member_name(member, ctx.rules().strings);
        const auto add = [&](const std::string& id, const char* icon, OnlineRequest request) {
            rows.push_back(button_row(ctx.text(id, {{"name", name}}), {std::move(request)},
                                      ctx.text(id + ".help", {{"name", name}})));
            rows.back().icon = icon;
        };
        add("online.admit", "tick", AdmitMember{member.id});
        add("online.decline", "cross", RemoveMember{member.id});
    }
}

void add_own_rows(ListRows& rows, const net::Member& self, const UiContext& ctx) {
    const OnlineView& view = *ctx.online;
    if (self.characters.empty()) {
        rows.push_back(take_seat_row(ctx));
        return;
    }
    const bool is_lobby = view.stage == OnlineStage::Lobby;
    if (is_lobby && !view.is_host) rows.push_back(ready_row(self, ctx));
    if (is_lobby && !view.roster.game.is_continued) {
        for (std::size_t place = 0;
             place < std::min<std::size_t>(self.characters.size(), kMaxPlayers); ++place)
            rows.push_back(online_character_row(self, place, ctx));
    }
    rows.push_back(watch_row(self, ctx));
}

}  // namespace

ListRow copy_code_row(const UiContext& ctx) {
    const std::string& code = ctx.online->invitation.code;
    ListRow row = button_row(ctx.text("online.copy_code"), {OnlineRequest{CopyText{code}}},
                             ctx.text(code.empty() ? "online.next.wait" : "online.copy_code.help"));
    row.is_disabled = code.empty();
    return row;
}

Page roster_page(const UiContext& ctx) {
    const OnlineView& view = *ctx.online;
    const bool is_lobby = view.stage == OnlineStage::Lobby;
    Page page{.heading = ctx.text(is_lobby ? "online.lobby" : "setup.players"),
              .body = describe_online_game(view.roster.game, ctx),
              .body_lines = 1,
              .width = 468,
              .sidebar = [&ctx](const Canvas& canvas,
                                const Box& box) { draw_roster_panel(canvas, ctx, box); },
              .sidebar_width = 182,
              .sidebar_rows = 10};
    // The press that opened this page may be repeated, and must not give up a seat.
    if (!is_lobby) page.rows.push_back(button_row(ctx.text("menu.back_button"), {CloseScreen{}}));
    if (is_lobby && view.is_host) page.rows.push_back(lobby_start_row(ctx));
    if (const net::Member* const self = view.roster.find(view.member))
        add_own_rows(page.rows, *self, ctx);
    if (view.is_host) add_host_rows(page.rows, ctx);
    return page;
}

std::shared_ptr<Screen> online_players_screen() {
    return page_screen(
        [](const UiContext& ctx) { return ctx.online ? roster_page(ctx) : closed_page(ctx); });
}

Page closed_page(const UiContext& ctx) {
    return {.heading = ctx.text("online.closed"), .body = ctx.text("online.closed.words")};
}

}  // namespace gg::ui
