#pragma once

#include <gmock/gmock.h>

#include "app/app.hpp"
#include "support/playtest.hpp"
#include "support/sdl_events.hpp"

namespace gg::testing {

inline constexpr const char* kTestLevel = "levels/graveyard.tmx";

// The whole game, on SDL's dummy video and audio drivers. A test
// reads the screen and navigates the menus by their labels, as a player does.
class AppTest : public ::testing::Test {
protected:
    AppTest() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("XDG_DATA_HOME", data_home.folder().c_str(), 1);
    }
    ~AppTest() override { quit(); }

    // A mod puts the test's room in place of a shipped level.
    void launch(std::string_view objects = {}) {
        mod.write(kTestLevel, room_with(objects));
        quit();
        application.emplace(options, AssetPaths{GG_PROJECT_DIR, {mod.folder()}});
        frame();
    }
    void launch_title() {
        options = {};
        launch();
    }
    void quit() {
        if (application) application->close();
        application.reset();
        // SDL 2.32 queues a loss of focus as the window closes, which would pause the next launch.
        SDL_FlushEvent(SDL_WINDOWEVENT);
    }

    // Runs a frame that is long enough for one tick.
    bool frame(std::initializer_list<SDL_Event> events = {}) {
        for (SDL_Event event : events) SDL_PushEvent(&event);
        return application->run_frame(1.001 / kTicksPerSecond);
    }
    void wait(int tenths_of_a_second) {
        for (int tenth = 0; tenth < tenths_of_a_second; ++tenth) application->run_frame(0.1);
    }
    void tap(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) frame({key_down(key), key_up(key)});
    }
    void tap(VirtualPad& pad, SDL_GameControllerButton button) {
        pad.tap(button);
        frame();
    }
    void click(Vec2 point) { frame({mouse_at(point), mouse_down(point), mouse_up(point)}); }
    void drag(Vec2 from, Vec2 to) { frame({mouse_down(from), mouse_at(to), mouse_up(to)}); }

    // Draws a frame, and returns its text and panels.
    std::vector<render::DrawRecord> draw_records() {
        std::vector<render::DrawRecord> drawn;
        application->frontend().presentation.canvas().set_draw_log(&drawn);
        application->run_frame(0.0);
        application->frontend().presentation.canvas().set_draw_log(nullptr);
        return drawn;
    }
    std::string screen_text() {
        std::string all;
        for (const render::DrawRecord& record : draw_records())
            all += record.text.empty() ? "" : record.text + " ";
        return all;
    }
    bool is_selected(std::string_view label) {
        std::optional<Box> gold;
        for (const render::DrawRecord& record : draw_records()) {
            if (record.frame == "panel.gold") gold = record.box;
            if (record.text == label && gold && contains(*gold, centre_of(record.box))) return true;
        }
        return false;
    }
    // Uses the last one drawn, so that a row wins over a heading with the same text.
    std::optional<Vec2> position_of(std::string_view label) {
        std::optional<Vec2> place;
        for (const render::DrawRecord& record : draw_records()) {
            if (record.text == label) place = centre_of(record.box);
        }
        return place;
    }

    // Uses the keyboard, unless a gamepad is given.
    void select(std::string_view label, VirtualPad* pad = nullptr) {
        constexpr int kLongestList = 30;
        for (int step = 0; step < kLongestList && !is_selected(label); ++step) {
            if (pad) tap(*pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            if (!pad) tap({SDL_SCANCODE_DOWN});
        }
        ASSERT_TRUE(is_selected(label)) << label << " is not among: " << screen_text();
    }
    void choose(std::initializer_list<std::string_view> labels, VirtualPad* pad = nullptr) {
        for (const std::string_view label : labels) {
            select(label, pad);
            if (pad) tap(*pad, SDL_CONTROLLER_BUTTON_A);
            if (!pad) tap({SDL_SCANCODE_RETURN});
        }
    }
    void click_on(std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels) {
            const std::optional<Vec2> place = position_of(label);
            ASSERT_TRUE(place) << label << " is not among: " << screen_text();
            click(*place);
        }
    }

    template <class State>
    bool is_in_state() const {
        return dynamic_cast<State*>(&application->state()) != nullptr;
    }
    const Game& game() const { return application->state().game(); }
    const Scene& scene() const { return game().scene; }
    const Player& player() const { return scene().players.front(); }
    std::array<std::int32_t, 3> first_slots() const {
        return {player().bag[0].count, player().bag[1].count, player().bag[2].count};
    }
    std::int32_t ground_item_count() const {
        std::int32_t count = 0;
        for_each_loot(scene(), [&](const Loot& loot) { count += loot.stack.count; });
        return count;
    }
    std::filesystem::path user_folder() const { return data_home.folder() / "gravegoods"; }

    Scratch data_home;
    Scratch mod;
    app::LaunchOptions options{
        .start = app::LaunchOptions::Start::Game, .file = kTestLevel, .seed = 1};
    std::optional<app::App> application;
};

}  // namespace gg::testing
