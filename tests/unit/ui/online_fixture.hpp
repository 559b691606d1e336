#pragma once

#include "ui/online/online_screens.hpp"
#include "unit/ui/hud_fixture.hpp"
#include "unit/ui/layout_checks.hpp"

namespace gg::testing {

template <class Wanted>
std::optional<Wanted> find_request(const ui::Requests& requests) {
    for (const ui::Request& request : requests) {
        if constexpr (std::is_constructible_v<ui::OnlineRequest, Wanted>) {
            const auto* const online = std::get_if<ui::OnlineRequest>(&request);
            if (online && std::holds_alternative<Wanted>(*online)) return std::get<Wanted>(*online);
        } else if (const auto* const wanted = std::get_if<Wanted>(&request)) {
            return *wanted;
        }
    }
    return std::nullopt;
}

// A stack of screens that a test works with a gamepad, over an OnlineView that it makes up.
class OnlineUiTest : public HudTest {
protected:
    ui::UiContext online_context() {
        ui::UiContext ctx = ui_context();
        ctx.settings = &chosen;
        ctx.online = view ? &*view : nullptr;
        return ctx;
    }

    // Ann hosts, and Bob and Cyd are her guests.
    void enter_lobby(std::int32_t member) {
        view = {.stage = ui::OnlineStage::Lobby,
                .is_host = member == kHostMachine,
                .member = member,
                .version = "1.2.0"};
        view->roster = {
            .game = {.characters = {{"gravedigger"}, {"miser"}, {"medium"}}},
            .members = {{.id = 0, .name = "Ann", .characters = {"gravedigger"}, .seats = {0}},
                        {.id = 1,
                         .name = "Bob",
                         .characters = {"medium"},
                         .seats = {1},
                         .is_ready = true,
                         .ping_ms = 48},
                        {.id = 2,
                         .name = "Cyd",
                         .characters = {"gravedigger"},
                         .seats = {2},
                         .ping_ms = 162}}};
        view->invitation.code = "the code";
        open(ui::online_session_screen());
    }

    // Any member after the first three is a spectator.
    void enter_game(std::int32_t member, std::string_view script = "mode night 1") {
        game.run(fmt::format("players 3\n{}", script));
        enter_lobby(member);
        render::LocalSeats local;
        if (member < 3) {
            local.set(member);
        } else {
            view->roster.members.push_back({.id = member});
        }
        view->stage = ui::OnlineStage::Playing;
        view->has_game = view->can_pause = true;
        for (Player& player : game.scene().players) player.machine = player.index;
        game.vfx = render::make_vfx_state(game.scene(), game.context(), local);
        open(ui::play_screen());
    }

    void open(std::shared_ptr<ui::Screen> screen) {
        screens = {std::move(screen)};
        sent.clear();
    }

    void send(const ui::UiEvent& event) {
        const std::shared_ptr<ui::Screen> screen = screens.back();
        for (const ui::Request& request : screen->handle(event, online_context())) {
            if (const auto* const opened = std::get_if<ui::OpenScreen>(&request)) {
                screens.push_back(opened->screen);
            } else if (std::holds_alternative<ui::CloseScreen>(request)) {
                if (screens.size() > 1) screens.pop_back();
            } else if (const auto* const change = std::get_if<ui::ChangeSettings>(&request)) {
                chosen = change->settings;
            } else if (!std::holds_alternative<ui::PlayUiSound>(request)) {
                sent.push_back(request);
            }
        }
    }
    void press(ui::UiEvent::EventKind kind) {
        send({.kind = kind, .player = online_context().own_player().index, .device = 0});
    }

    DrawRecords drawn() {
        DrawRecords records;
        canvas.set_draw_log(&records);
        screens.back()->draw_in_world(canvas, online_context());
        if (!screens.back()->lets_game_run()) records.clear();
        screens.back()->draw(canvas, online_context());
        canvas.set_draw_log(nullptr);
        return records;
    }
    std::string shown() {
        std::string text;
        for (const render::DrawRecord& record : drawn()) {
            if (!record.text.empty()) text += record.text + " ";
        }
        return text;
    }

    // Moves down to the row with that label. The selected row is the last gold panel to be drawn.
    void move_to(std::string_view label) {
        for (int step = 0; step < 16; ++step) {
            const DrawRecords records = drawn();
            const auto row = std::find_if(
                records.rbegin(), records.rend(),
                [](const render::DrawRecord& record) { return record.frame == "panel.gold"; });
            if (row != records.rend() && row.base()->text == label) return;
            press(ui::UiEvent::Down);
        }
        FAIL() << "no row \"" << label << "\" in: " << shown();
    }
    void choose(std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels) {
            move_to(label);
            press(ui::UiEvent::Accept);
        }
    }

    std::optional<ui::OnlineView> view;
    settings::Settings chosen;
    ui::ScreenStack screens;
    ui::Requests sent;  // all that is left for the app to do
};

}  // namespace gg::testing
