#include "ui/screens/drop_in_menu.hpp"

#include "sim/runs/seats.hpp"
#include "ui/characters/character_choice.hpp"
#include "ui/characters/character_screen.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

bool is_free_to_join(const UiContext& ctx, DeviceId id) {
    return std::any_of(
        ctx.connected.begin(), ctx.connected.end(),
        [id](const ConnectedDevice& device) { return device.id == id && device.is_free; });
}

std::optional<PlayerIndex> player_without_device(const UiContext& ctx) {
    for (const PlayerIndex player : local_humans(ctx)) {
        if (ctx.lacks_device[player]) return player;
    }
    return std::nullopt;
}

// Only a new seat has a character to choose. One who takes over a seat takes its character too.
Request join_request(const UiContext& ctx, DeviceId device) {
    const PlayerIndex seat = seat_for_drop_in(ctx.game).value_or(0);
    if (seat < std::ssize(ctx.scene().players) || !has_choice_of_characters(ctx))
        return JoinGame{device};
    return OpenScreen{newcomer_character_screen(seat, device)};
}

class DropInScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (event.is_cancel() || clicks_back(event)) return go_back();
        if (event.kind != UiEvent::Accept && event.kind != UiEvent::Click) return {};
        if (!is_free_to_join(ctx, event.device)) return {PlayUiSound{"menu.refuse"}};
        return {PlayUiSound{"menu.accept"}, CloseScreen{}, join_request(ctx, event.device)};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        constexpr Box kPanel{{120.0f, 78.0f}, {360.0f, 206.0f}};
        const Box inside = inflated(kPanel, -9.0f);
        const auto is_free = [](const ConnectedDevice& device) { return device.is_free; };
        const bool any_is_free = std::any_of(ctx.connected.begin(), ctx.connected.end(), is_free);

        draw_page(canvas, ctx, ctx.text("roster.join"), kPanel);
        draw_text_block(canvas, ctx,
                        ctx.text(any_is_free ? "roster.join.press" : "roster.join.plug_in"),
                        {inside.min, {inside.max.x, inside.min.y + 36}}, {.align = Align::Centre});
        const PlayerIndex seat = seat_for_drop_in(ctx.game).value_or(0);
        const std::vector<Player>& players = ctx.scene().players;
        draw_portrait(
            canvas,
            seat < std::ssize(players) ? players[seat].character : chosen_character(ctx, seat),
            seat, "idle", ctx.render_state.time_ms(), {kFrameCentre.x, inside.max.y - 36});
        draw_accept_glyphs(canvas, ctx, device_kinds(ctx, is_free),
                           {kFrameCentre.x, inside.max.y - 22});
        draw_text_line(canvas, ctx, ctx.text("join.free"),
                       {{inside.min.x, inside.max.y - 14}, inside.max}, TextRole::Body,
                       aligned(kGoldText, Align::Centre));
        draw_footer(canvas, ctx, {});
    }
};

Page leave_page(const UiContext& ctx) {
    Page page{
        .heading = ctx.text("roster.leave.title"),
        .body = ctx.text(ctx.scene().modifiers.pvp ? "roster.leave.arena" : "roster.leave.words"),
        .width = 280};
    for (const PlayerIndex player : local_humans(ctx)) {
        ListRow row = button_row(ctx.text_with_count("join.player", player + 1),
                                 {CloseScreen{}, LeaveGame{player}});
        const bool on_keyboard = ctx.devices[player] == DeviceKind::Keyboard;
        row.icon = on_keyboard ? "device.keyboard" : "device.gamepad";
        row.value = ctx.text(on_keyboard ? "join.keyboard" : "join.gamepad");
        if (ctx.lacks_device[player]) row.value = ctx.text("roster.unplugged");
        page.rows.push_back(std::move(row));
    }
    return page;
}

}  // namespace

std::vector<PlayerIndex> human_players(const Game& game) {
    std::vector<PlayerIndex> roster;
    for (const Player& player : game.scene.players) {
        if (is_human_playing(game, player.index)) roster.push_back(player.index);
    }
    return roster;
}

std::vector<PlayerIndex> local_humans(const UiContext& ctx) {
    std::vector<PlayerIndex> roster = human_players(ctx.game);
    std::erase_if(roster, [&](PlayerIndex seat) { return !ctx.is_local(seat); });
    return roster;
}

bool has_room_to_join(const UiContext& ctx) {
    // A spectator takes a seat from the online Players page instead.
    if (ctx.is_online() && local_humans(ctx).empty()) return false;
    return ctx.allows_joining && seat_for_drop_in(ctx.game);
}

bool can_anyone_leave(const UiContext& ctx) {
    const std::vector<PlayerIndex> roster = local_humans(ctx);
    return ctx.allows_joining && roster.size() > 1 && can_drop_out(ctx.game, roster.front());
}

ListRow join_row(const UiContext& ctx, DeviceId device) {
    const std::string label = ctx.text("roster.join");
    const std::string help = ctx.text("roster.join.help");
    if (is_free_to_join(ctx, device)) return button_row(label, {join_request(ctx, device)}, help);
    const auto open_drop_in = [] { return std::make_shared<DropInScreen>(); };
    return link_row(label, open_drop_in, help);
}

ListRow leave_row(const UiContext& ctx, PlayerIndex chooser) {
    const std::vector<PlayerIndex> roster = local_humans(ctx);
    const auto preselected =
        std::find(roster.begin(), roster.end(), player_without_device(ctx).value_or(chooser));
    const auto row = static_cast<std::size_t>(preselected - roster.begin()) % roster.size();
    const auto open_player_list = [row] { return page_screen(leave_page, row); };
    return link_row(ctx.text("roster.leave"), open_player_list, ctx.text("roster.leave.help"));
}

void draw_drop_in_hint(const Canvas& canvas, const UiContext& ctx) {
    constexpr Vec2 kCentre{kFrameCentre.x, 209.0f};
    std::array hint{Hint{"pause", {}}};
    DeviceKind device = ctx.menu_device;
    if (const auto waiting = player_without_device(ctx); waiting && can_anyone_leave(ctx)) {
        hint[0].text = ctx.text_with_count("roster.hint.no_gamepad", *waiting + 1);
    } else if (ctx.join_hint_device && has_room_to_join(ctx)) {
        hint[0].text = ctx.text("roster.hint.join");
        device = *ctx.join_hint_device;
    } else {
        return;
    }
    const Vec2 half{std::ceil(hints_width(canvas, ctx, hint, device) / 2) + 6, 10.0f};
    const Box panel = moved_clear_of(box_around(kCentre, half), hud_areas(ctx));
    canvas.draw_nine_slice("panel", panel, kTranslucent);
    draw_hints(canvas, ctx, hint, device, centre_of(panel));
}

}  // namespace gg::ui
