// What the whole game does with the pointer, the screen saver, and devices that come and go.
#include "support/app_fixture.hpp"
#include "support/eventually.hpp"

namespace gg::testing {
namespace {

class Peripherals : public AppTest {
protected:
    SDL_Window* window() { return SDL_RenderGetWindow(&application->frontend().window.renderer()); }
    bool confines_pointer() {
        return (SDL_GetWindowFlags(window()) & SDL_WINDOW_MOUSE_GRABBED) != 0;
    }
    bool shows_text(std::string_view text) { return screen_text().find(text) != std::string::npos; }

    // The frame is unscaled, with a black bar all round it.
    void make_bars() {
        SDL_SetWindowSize(window(), render::kFrameWidth + 2 * kBarPx,
                          render::kFrameHeight + 2 * kBarPx);
        frame();
    }
    // What the window shows round a point of the frame, with the pointer at `pointer`.
    std::vector<Uint32> pixels_round(Vec2 point, Vec2 pointer) {
        constexpr int kReach = 5;
        SDL_Event motion = mouse_at(pointer);
        SDL_PushEvent(&motion);
        application->run_frame(0.0);
        const SDL_Surface& surface = *SDL_GetWindowSurface(window());
        std::vector<Uint32> pixels;
        for (int y = -kReach; y <= kReach; ++y) {
            const Uint32* const middle =
                static_cast<const Uint32*>(surface.pixels) +
                std::ptrdiff_t{surface.w} * (render::pixel(point.y) + y + kBarPx) +
                render::pixel(point.x) + kBarPx;
            pixels.insert(pixels.end(), middle - kReach, middle + kReach + 1);
        }
        return pixels;
    }
    bool shows_pointer_at(Vec2 point) {
        const std::vector<Uint32> without = pixels_round(point, {300, 200});
        return pixels_round(point, point) != without;
    }
    void launch_with_bars(std::string_view more_settings = {}) {
        data_home.write("gravegoods/settings.txt",
                        fmt::format("scaling = whole\n{}", more_settings));
        launch();
        make_bars();
    }

    static constexpr int kBarPx = 40;
};

TEST_F(Peripherals, OnlyPlayConfinesThePointerAndInhibitsTheScreenSaver) {
    const auto expect_held = [&](bool held, const char* when) {
        EXPECT_EQ(confines_pointer(), held) << when;
        EXPECT_EQ(SDL_IsScreenSaverEnabled() == SDL_FALSE, held) << when;
    };
    launch_title();
    expect_held(false, "at the title");
    choose({"Sandbox", "Start"});
    expect_held(true, "in play");
    tap({SDL_SCANCODE_TAB});
    expect_held(false, "in the bag");
    tap({SDL_SCANCODE_TAB});
    expect_held(true, "after the bag");
    frame({focus_lost()});
    expect_held(false, "when paused");
}

TEST_F(Peripherals, AGameThatIsOverReleasesThePointerAndTheScreenSaver) {
    launch(R"(<object id="2" type="exit" x="320" y="240"/>)");
    for (int tenth = 0; tenth < 50 && outcome_of(game()) == Outcome::Playing; ++tenth) wait(1);
    ASSERT_NE(outcome_of(game()), Outcome::Playing);
    EXPECT_FALSE(confines_pointer());
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(Peripherals, WatchingTheBotInhibitsTheScreenSaverButLeavesThePointerFree) {
    options.bots.plays_all_seats = true;
    launch();
    EXPECT_FALSE(confines_pointer());
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
}

TEST_F(Peripherals, ThePointerShowsInEveryBlackBarInPlayAndInMenus) {
    launch_with_bars();
    for (const char* const when : {"in play", "when paused"}) {
        for (const Vec2 point : {Vec2{100, -20}, Vec2{100, 290}, Vec2{-20, 90}, Vec2{500, 90}})
            EXPECT_TRUE(shows_pointer_at(point)) << when << ": " << point.x << ", " << point.y;
        tap({SDL_SCANCODE_ESCAPE});
    }
}

TEST_F(Peripherals, APointerThatDoesNotAimShowsUntilItIsLeftAlone) {
    launch_with_bars("aim = movement");
    EXPECT_TRUE(shows_pointer_at({100, 100}));
    const std::vector<Uint32> moved = pixels_round({100, -20}, {100, -20});
    wait(40);
    const SDL_Surface& surface = *SDL_GetWindowSurface(window());
    const auto* const bar = static_cast<const Uint32*>(surface.pixels);
    EXPECT_THAT(moved, ::testing::Contains(::testing::Ne(bar[0])));
    EXPECT_EQ(std::set(bar, bar + std::ptrdiff_t{surface.w} * kBarPx).size(), 1U);
}

TEST_F(Peripherals, ThePointerShowsOverAMessage) {
    launch_with_bars();
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F12});
    EXPECT_TRUE(shows_pointer_at({240, 9}));
}

TEST_F(Peripherals, AGamepadThatGoesToSleepPausesOnlyIfItIsInUse) {
    launch();
    std::optional<VirtualPad> pad(std::in_place);
    frame();
    pad.reset();
    frame();
    EXPECT_TRUE(application->frontend().players_have_control()) << "it was never touched";

    pad.emplace();
    frame();
    tap(*pad, SDL_CONTROLLER_BUTTON_X);
    tap({SDL_SCANCODE_D});
    pad.reset();
    frame();
    EXPECT_TRUE(application->frontend().players_have_control())
        << "it was put down for the keyboard";
    EXPECT_FALSE(shows_text("unplugged"));

    pad.emplace();
    frame();
    tap(*pad, SDL_CONTROLLER_BUTTON_X);
    pad.reset();
    frame();
    EXPECT_FALSE(application->frontend().players_have_control());
}

TEST_F(Peripherals, AnUnusedGamepadThatGoesToSleepDoesNotPauseAReplay) {
    launch();
    wait(10);
    quit();
    options = {.start = app::LaunchOptions::Start::Replay,
               .file = disk().list_files(user_folder() / "replays", ".replay").at(0).string()};
    launch();
    std::optional<VirtualPad> pad(std::in_place);
    frame();
    pad.reset();
    frame();
    const std::int32_t before = game().tick;
    wait(1);
    EXPECT_GT(game().tick, before);
}

TEST_F(Peripherals, AGamepadWithNoMappingIsNamedInAMessage) {
    launch();
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.naxes = 2;
    description.nbuttons = 8;
    description.name = "Acme {pad} \xff";
    const int index = SDL_JoystickAttachVirtualEx(&description);
    ASSERT_FALSE(SDL_IsGameController(index));
    frame();
    EXPECT_TRUE(shows_text("Acme {pad}")) << screen_text();
    SDL_JoystickDetachVirtual(index);
}

TEST_F(Peripherals, TheLossOfSoundIsReportedOnceAndSoIsItsReturn) {
    const std::filesystem::path output = data_home.folder() / "later/output.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", output.c_str(), 1);
    launch();
    ASSERT_TRUE(shows_text("no sound"));
    for (int second = 0; second < 8; ++second) application->run_frame(1.0);
    EXPECT_FALSE(shows_text("no sound"));

    std::filesystem::create_directory(output.parent_path());
    for (int second = 0; second < 5; ++second) application->run_frame(1.0);
    EXPECT_TRUE(shows_text("Sound is back"));
}

TEST_F(Peripherals, ASoundDeviceThatGoesAwayGivesAMessage) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    launch();
    EXPECT_TRUE(eventually([&] { return shows_text("no sound"); }));
}

}  // namespace
}  // namespace gg::testing
