#include "ui/roster.hpp"

#include "sim/runs/seats.hpp"
#include "ui/lettering.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

bool is_free_to_join(const Shown& shown, DeviceId id) {
    return std::any_of(
        shown.connected.begin(), shown.connected.end(),
        [id](const ConnectedDevice& device) { return device.id == id && device.is_free; });
}

std::optional<PlayerIndex> player_without_device(const Shown& shown) {
    for (const PlayerIndex player : roster_of(shown.game)) {
        if (shown.lacks_device[player]) return player;
    }
    return std::nullopt;
}

class NewcomerScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& shown) override {
        if (gesture.leaves() || clicks_back(gesture)) return go_back();
        if (gesture.kind != Gesture::Accept && gesture.kind != Gesture::Click) return {};
        if (!is_free_to_join(shown, gesture.device)) return {MakeSound{"menu.refuse"}};
        return {MakeSound{"menu.accept"}, CloseScreen{}, JoinGame{gesture.device}};
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        constexpr Box kPanel{{120.0f, 78.0f}, {360.0f, 206.0f}};
        const Box inside = grown(kPanel, -9.0f);
        const auto is_free = [](const ConnectedDevice& device) { return device.is_free; };
        const bool any_is_free =
            std::any_of(shown.connected.begin(), shown.connected.end(), is_free);

        draw_page(canvas, shown, shown.text("roster.join"), kPanel);
        write_block(canvas, shown,
                    shown.text(any_is_free ? "roster.join.press" : "roster.join.plug_in"),
                    {inside.min, {inside.max.x, inside.min.y + 36}}, {.align = Align::Centre});
        canvas.draw(hero_pose(seat_for_drop_in(shown.game).value_or(0), "idle", shown.moment.ms()),
                    {kFrameCentre.x, inside.max.y - 36});
        draw_accept_glyphs(canvas, shown, makes_of(shown, is_free),
                           {kFrameCentre.x, inside.max.y - 22});
        write_line(canvas, shown, shown.text("join.free"),
                   {{inside.min.x, inside.max.y - 14}, inside.max}, Role::Body,
                   aligned(kGoldText, Align::Centre));
        draw_footer(canvas, shown, {});
    }
};

Page leave_page(const Shown& shown) {
    Page page{.heading = shown.text("roster.leave.title"),
              .words = shown.text(shown.scene().terms.rivalry ? "roster.leave.arena"
                                                              : "roster.leave.words"),
              .width = 280};
    for (const PlayerIndex player : roster_of(shown.game)) {
        Row row =
            button(shown.counted("join.player", player + 1), {CloseScreen{}, LeaveGame{player}});
        const bool on_keyboard = shown.devices[player] == Device::Keyboard;
        row.icon = on_keyboard ? "device.keyboard" : "device.gamepad";
        row.value = shown.text(on_keyboard ? "join.keyboard" : "join.gamepad");
        if (shown.lacks_device[player]) row.value = shown.text("roster.unplugged");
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

bool has_room_to_join(const Shown& shown) {
    return shown.takes_players && seat_for_drop_in(shown.game);
}

bool may_anyone_leave(const Shown& shown) {
    const std::vector<PlayerIndex> roster = roster_of(shown.game);
    return shown.takes_players && !roster.empty() && can_drop_out(shown.game, roster.front());
}

Row join_row(const Shown& shown, DeviceId device) {
    const std::string label = shown.text("roster.join");
    const std::string help = shown.text("roster.join.help");
    if (is_free_to_join(shown, device)) return button(label, {JoinGame{device}}, help);
    const auto wait_for_newcomer = [] { return std::make_shared<NewcomerScreen>(); };
    return link(label, wait_for_newcomer, help);
}

Row leave_row(const Shown& shown, PlayerIndex chooser) {
    const std::vector<PlayerIndex> roster = roster_of(shown.game);
    const auto likeliest =
        std::find(roster.begin(), roster.end(), player_without_device(shown).value_or(chooser));
    const auto row = static_cast<std::size_t>(likeliest - roster.begin()) % roster.size();
    const auto list_players = [row] { return page_screen(leave_page, row); };
    return link(shown.text("roster.leave"), list_players, shown.text("roster.leave.help"));
}

void draw_roster_hint(const Canvas& canvas, const Shown& shown) {
    constexpr Vec2 kCentre{kFrameCentre.x, 209.0f};
    std::array hint{Hint{"pause", {}}};
    Device device = shown.menu_device;
    if (const auto waiting = player_without_device(shown); waiting && may_anyone_leave(shown)) {
        hint[0].words = shown.counted("roster.hint.no_gamepad", *waiting + 1);
    } else if (shown.invited && has_room_to_join(shown)) {
        hint[0].words = shown.text("roster.hint.join");
        device = *shown.invited;
    } else {
        return;
    }
    const Vec2 half{std::ceil(hints_width(canvas, shown, hint, device) / 2) + 6, 10.0f};
    canvas.draw_frame("panel", box_around(kCentre, half), kSeeThrough);
    draw_hints(canvas, shown, hint, device, kCentre);
}

}  // namespace gg::ui
