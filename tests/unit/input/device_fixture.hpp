#pragma once

#include <gmock/gmock.h>

#include "input/device_manager.hpp"
#include "support/playtest.hpp"
#include "support/sdl_events.hpp"

namespace gg::testing {

// Two players' devices, with no window.
class DeviceTest : public ::testing::Test {
protected:
    DeviceTest() {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        // Real gamepads on this machine take no seat.
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        devices.assign_seats(2);
    }
    ~DeviceTest() override { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

    void send(std::initializer_list<SDL_Event> events) {
        for (const SDL_Event& event : events) devices.handle_event(event);
    }
    std::vector<ui::UiEvent::EventKind> poll() {
        std::vector<ui::UiEvent::EventKind> kinds;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            for (const ui::UiEvent& ui_event : devices.handle_event(event)) {
                if (ui_event.from_player && ui_event.kind != ui::UiEvent::RawPress)
                    kinds.push_back(ui_event.kind);
            }
        }
        return kinds;
    }
    Controls next_tick(PlayerIndex player) {
        poll();
        return devices.take_input(game.session.game(), game.context(), {}).controls[player];
    }
    std::unique_ptr<VirtualPad> plug_in() {
        auto pad = std::make_unique<VirtualPad>();
        poll();
        return pad;
    }

    // Plays this many ticks with what the devices give.
    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            poll();
            game.session.script_input() =
                devices.take_input(game.session.game(), game.context(), {});
            game.session.step();
        }
    }

    Playtest game{"players 2"};
    Scene& scene = game.scene();
    settings::Settings settings;
    input::DeviceManager devices{settings};
};

}  // namespace gg::testing
