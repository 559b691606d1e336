#pragma once

#include <gmock/gmock.h>

#include "app/app.hpp"
#include "support/playtest.hpp"
#include "support/sdl_events.hpp"

namespace gg::testing {

inline constexpr const char* kTestLevel = "levels/graveyard.tmx";

// The whole game in a window that shows nothing, with an audio device that plays nothing. A test
// reads the screen and finds its way through the menus by their words, as a player does.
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
        desktop.emplace(options, AssetPaths{GG_PROJECT_DIR, {mod.folder()}});
        frame();
    }
    void launch_title() {
        options = {};
        launch();
    }
    void quit() {
        if (desktop) desktop->close();
        desktop.reset();
    }

    // One that is due one tick.
    bool frame(std::initializer_list<SDL_Event> events = {}) {
        for (SDL_Event event : events) SDL_PushEvent(&event);
        return desktop->run_frame(1.001 / kTicksPerSecond);
    }
    void wait(int tenths_of_a_second) {
        for (int tenth = 0; tenth < tenths_of_a_second; ++tenth) desktop->run_frame(0.1);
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

    // What a frame drawn now has on it.
    std::vector<render::DrawRecord> marks() {
        std::vector<render::DrawRecord> drawn;
        desktop->presentation().canvas().set_draw_log(&drawn);
        desktop->run_frame(0.0);
        desktop->presentation().canvas().set_draw_log(nullptr);
        return drawn;
    }
    std::string words() {
        std::string all;
        for (const render::DrawRecord& mark : marks())
            all += mark.text.empty() ? "" : mark.text + " ";
        return all;
    }
    bool is_selected(std::string_view label) {
        std::optional<Box> gold;
        for (const render::DrawRecord& mark : marks()) {
            if (mark.frame == "panel.gold") gold = mark.box;
            if (mark.text == label && gold && contains(*gold, centre_of(mark.box))) return true;
        }
        return false;
    }
    // The last drawn, so that a row wins over a heading with the same words.
    std::optional<Vec2> place_of(std::string_view label) {
        std::optional<Vec2> place;
        for (const render::DrawRecord& mark : marks()) {
            if (mark.text == label) place = centre_of(mark.box);
        }
        return place;
    }

    // By the keyboard, unless a gamepad is given.
    void select(std::string_view label, VirtualPad* pad = nullptr) {
        constexpr int kLongestList = 30;
        for (int step = 0; step < kLongestList && !is_selected(label); ++step) {
            if (pad) tap(*pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            if (!pad) tap({SDL_SCANCODE_DOWN});
        }
        ASSERT_TRUE(is_selected(label)) << label << " is not among: " << words();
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
            const std::optional<Vec2> place = place_of(label);
            ASSERT_TRUE(place) << label << " is not among: " << words();
            click(*place);
        }
    }

    const Game& game() const { return desktop->game(); }
    const Scene& scene() const { return game().scene; }
    const Player& player() const { return scene().players.front(); }
    std::array<std::int32_t, 3> first_slots() const {
        return {player().bag[0].count, player().bag[1].count, player().bag[2].count};
    }
    std::int32_t items_lying() const {
        std::int32_t count = 0;
        for_each_loot(scene(), [&](const Loot& loot) { count += loot.stack.count; });
        return count;
    }
    std::filesystem::path user_folder() const { return data_home.folder() / "gravegoods"; }

    Scratch data_home;
    Scratch mod;
    app::Options options{.command = app::Options::Command::Play, .level = kTestLevel, .seed = 1};
    std::optional<app::App> desktop;
};

}  // namespace gg::testing
