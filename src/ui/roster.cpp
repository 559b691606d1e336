#include "ui/roster.hpp"

#include "sim/runs/seats.hpp"
#include "ui/lettering.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

bool is_free_to_join(const Shown& ctx, DeviceId id) {
    return std::any_of(
        ctx.connected.begin(), ctx.connected.end(),
        [id](const ConnectedDevice& device) { return device.id == id && device.is_free; });
}

std::optional<PlayerIndex> player_without_device(const Shown& ctx) {
    for (const PlayerIndex player : roster_of(ctx.game)) {
        if (ctx.lacks_device[player]) return player;
    }
    return std::nullopt;
}

class DropInScreen : public Screen {
public:
    Requests handle(const Gesture& event, const Shown& ctx) override {
        if (event.leaves() || clicks_back(event)) return go_back();
        if (event.kind != Gesture::Accept && event.kind != Gesture::Click) return {};
        if (!is_free_to_join(ctx, event.device)) return {MakeSound{"menu.refuse"}};
        return {MakeSound{"menu.accept"}, CloseScreen{}, JoinGame{event.device}};
    }

    void draw(const Canvas& canvas, const Shown& ctx) const override {
        constexpr Box kPanel{{120.0f, 78.0f}, {360.0f, 206.0f}};
        const Box inside = grown(kPanel, -9.0f);
        const auto is_free = [](const ConnectedDevice& device) { return device.is_free; };
        const bool any_is_free = std::any_of(ctx.connected.begin(), ctx.connected.end(), is_free);

        draw_page(canvas, ctx, ctx.text("roster.join"), kPanel);
        write_block(canvas, ctx,
                    ctx.text(any_is_free ? "roster.join.press" : "roster.join.plug_in"),
                    {inside.min, {inside.max.x, inside.min.y + 36}}, {.align = Align::Centre});
        canvas.draw(hero_pose(seat_for_drop_in(ctx.game).value_or(0), "idle", ctx.moment.ms()),
                    {kFrameCentre.x, inside.max.y - 36});
        draw_accept_glyphs(canvas, ctx, makes_of(ctx, is_free),
                           {kFrameCentre.x, inside.max.y - 22});
        write_line(canvas, ctx, ctx.text("join.free"),
                   {{inside.min.x, inside.max.y - 14}, inside.max}, Role::Body,
                   aligned(kGoldText, Align::Centre));
        draw_footer(canvas, ctx, {});
    }
};

Page leave_page(const Shown& ctx) {
    Page page{
        .heading = ctx.text("roster.leave.title"),
        .body = ctx.text(ctx.scene().terms.rivalry ? "roster.leave.arena" : "roster.leave.words"),
        .width = 280};
    for (const PlayerIndex player : roster_of(ctx.game)) {
        Row row =
            button(ctx.counted("join.player", player + 1), {CloseScreen{}, LeaveGame{player}});
        const bool on_keyboard = ctx.devices[player] == Device::Keyboard;
        row.icon = on_keyboard ? "device.keyboard" : "device.gamepad";
        row.value = ctx.text(on_keyboard ? "join.keyboard" : "join.gamepad");
        if (ctx.lacks_device[player]) row.value = ctx.text("roster.unplugged");
        page.rows.push_back(std::move(row));
    }
    return page;
}

}  // namespace

std::vector<PlayerIndex> roster_of(const Game& game) {
    std::vector<PlayerIndex> roster;
    for (const Player& player : game.scene.players) {
        if (is_person_playing(game, player.index)) roster.push_back(player.index);
    }
    return roster;
}

bool has_room_to_join(const Shown& ctx) {
    return ctx.takes_players && seat_for_drop_in(ctx.game);
}

bool may_anyone_leave(const Shown& ctx) {
    const std::vector<PlayerIndex> roster = roster_of(ctx.game);
    return ctx.takes_players && !roster.empty() && can_drop_out(ctx.game, roster.front());
}

Row join_row(const Shown& ctx, DeviceId device) {
    const std::string label = ctx.text("roster.join");
    const std::string help = ctx.text("roster.join.help");
    if (is_free_to_join(ctx, device)) return button(label, {JoinGame{device}}, help);
    const auto open_drop_in = [] { return std::make_shared<DropInScreen>(); };
    return link(label, open_drop_in, help);
}

Row leave_row(const Shown& ctx, PlayerIndex chooser) {
    const std::vector<PlayerIndex> roster = roster_of(ctx.game);
    const auto preselected =
        std::find(roster.begin(), roster.end(), player_without_device(ctx).value_or(chooser));
    const auto row = static_cast<std::size_t>(preselected - roster.begin()) % roster.size();
    const auto open_player_list = [row] { return page_screen(leave_page, row); };
    return link(ctx.text("roster.leave"), open_player_list, ctx.text("roster.leave.help"));
}

void draw_roster_hint(const Canvas& canvas, const Shown& ctx) {
    constexpr Vec2 kCentre{kFrameCentre.x, 209.0f};
    std::array hint{Hint{"pause", {}}};
    Device device = ctx.menu_device;
    if (const auto waiting = player_without_device(ctx); waiting && may_anyone_leave(ctx)) {
        hint[0].text = ctx.counted("roster.hint.no_gamepad", *waiting + 1);
    } else if (ctx.invited && has_room_to_join(ctx)) {
        hint[0].text = ctx.text("roster.hint.join");
        device = *ctx.invited;
    } else {
        return;
    }
    const Vec2 half{std::ceil(hints_width(canvas, ctx, hint, device) / 2) + 6, 10.0f};
    canvas.draw_frame("panel", box_around(kCentre, half), kSeeThrough);
    draw_hints(canvas, ctx, hint, device, kCentre);
}

}  // namespace gg::ui
