// The real program in a real window, on an X server of the test's own.
#include "app/window.hpp"

#include "support/real_window.hpp"
#include "ui/widgets/input_glyphs.hpp"

namespace gg::testing {
namespace {

TEST_F(ManagedWindow, ThePointerIsConfinedDuringPlayAndFreeWhenPaused) {
    start(play_a_room());
    let_frames_pass(2);
    EXPECT_FALSE(pointer_can_leave());
    xdotool("key Escape");
    EXPECT_TRUE(eventually([&] { return pointer_can_leave(); }));
    xdotool("key Escape");
    let_frames_pass(2);
    EXPECT_FALSE(pointer_can_leave());
}

TEST_F(ManagedWindow, ThePointerIsFreeUnderWatch) {
    start(play_a_room() + " --watch");
    let_frames_pass(2);
    EXPECT_TRUE(pointer_can_leave());
}

TEST_F(ManagedWindow, TheCompositorIsNotBypassed) {
    start();
    const std::string properties = output_of("xprop -name 'Grave Goods'");
    EXPECT_THAT(properties, ::testing::HasSubstr("_NET_WM_PID"));
    EXPECT_THAT(properties, ::testing::Not(::testing::HasSubstr("BYPASS_COMPOSITOR")));
}

TEST_F(RealWindow, StartRebindAKeyPlayQuitStartAgainAndContinue) {
    start();
    xdotool("key Up Up Up Return");                    // Options
    xdotool("key Up Up Return");                       // Keys and buttons
    xdotool("key Down Down Down Return l");            // Move right
    xdotool("key Escape Escape Prior Return Return");  // Night shift, Start
    xdotool("keydown l");
    let_frames_pass(3);
    xdotool("key Escape keyup l key Up Return");  // Quit
    ASSERT_EQ(program->wait(), 0);
    const Game first = saved_game(Mode::Night);
    EXPECT_EQ(first.scene.players[0].controls.move, (Vec2{1, 0}));

    start();
    xdotool("key Return keydown l");
    // A game's replay begins with its first tick.
    ASSERT_TRUE(eventually(
        [&] { return disk().list_files(profile() / "replays", ".replay").size() == 2; }));
    let_frames_pass(3);
    ASSERT_EQ(program->terminate(), 0);
    const Game second = saved_game(Mode::Night);
    EXPECT_EQ(second.seed, first.seed);
    EXPECT_GT(second.tick, first.tick);
    EXPECT_EQ(second.scene.players[0].controls.move, (Vec2{1, 0}));
}

TEST_F(RealWindow, TheShotGoesWhereThePointerIsInAScaledOrLetterboxedWindow) {
    // The camera is held in the map's corner, where the frame's pixels are the map's.
    std::string room = room_with();
    const std::string_view middle = R"(x="320" y="240")";
    room.replace(room.find(middle), middle.size(), R"(x="60" y="60")");
    const std::string level = scratch.write("corner.tmx", room).string();

    // In 720 x 585 the frame fits 1.5 times, or once with a border all round.
    for (const auto& [scaling, pointer] :
         {std::pair{"fit", "150 180"}, std::pair{"whole", "220 217"}}) {
        std::filesystem::remove(profile() / "profile.json");
        std::filesystem::remove(profile() / "profile.json.bak");
        scratch.write("profile/settings.txt", fmt::format("scaling = {}", scaling));
        start("play '" + level + "'");
        on_window("windowmove 0 0 windowsize --sync 720 585");
        let_frames_pass(1);
        xdotool(fmt::format("mousemove {}", pointer));
        let_frames_pass(3);
        ASSERT_EQ(program->terminate(), 0);
        EXPECT_LE(distance(saved_game(Mode::Level).scene.players[0].aim_point, {100, 70}), 1.0f)
            << scaling;
    }
}

TEST_F(RealWindow, TheGameIsSavedWhenTheDisplayIsLost) {
    start("play --mode night");
    let_frames_pass(3);
    server->terminate();
    EXPECT_EQ(program->wait(), 2);
    EXPECT_GT(saved_game(Mode::Night).tick, 0);
}

TEST_F(RealWindow, TheGameIsSavedWhenItsWindowIsKilled) {
    start("play --mode night");
    let_frames_pass(3);
    on_window("windowkill");
    EXPECT_EQ(program->wait(), 2);
    EXPECT_GT(saved_game(Mode::Night).tick, 0);
}

TEST_F(RealWindow, KeysAreLabelledAsOnTheKeyboardsLayout) {
    for (const auto& [layout, label] : {std::pair{"fr", "ZQSD"}, std::pair{"ru", "ЦФЫВ"}}) {
        ASSERT_EQ(Child(fmt::format("setxkbmap {}", layout)).wait(), 0);
        const app::Window window("layout", {.graphics_card = false});
        const render::Canvas canvas(window.renderer(), asset_roots(shipped_assets()));
        Playtest game;
        const render::VfxState vfx;
        const ui::UiContext ctx{.render_state = {game.scene(), game.context(), vfx},
                                .game = game.session.game()};
        EXPECT_EQ(ui::glyph_of(canvas, ctx, "move", ui::DeviceKind::Keyboard).cap, label);
    }
}

TEST_F(RealWindow, WithoutTheGraphicsCardNoOpenGlIsLoaded) {
    scratch.write("profile/settings.txt", "graphics_card = off");
    start();
    let_frames_pass(1);
    std::ifstream maps(fmt::format("/proc/{}/maps", program->id()));
    const std::string loaded{std::istreambuf_iterator<char>(maps), {}};
    EXPECT_NE(loaded.find("libSDL2"), std::string::npos);
    EXPECT_EQ(loaded.find("libGL"), std::string::npos);
}

TEST_F(RealWindow, AnErrorAtLaunchShowsInABoxAndOnStandardError) {
    const std::filesystem::path errors = scratch.folder() / "errors";
    const std::string root_window = window_at(0, 0);
    // With no zenity either, on which SDL falls back.
    program.emplace(fmt::format("env PATH=/nowhere '{}' play missing.tmx --profile '{}' 2>'{}'",
                                GG_PROGRAM, profile().string(), errors.string()));
    ASSERT_TRUE(eventually([&] { return window_at(500, 210) != root_window; }));
    EXPECT_THAT(read_text(errors), ::testing::HasSubstr("missing.tmx"));
    on_window("windowfocus --sync");
    xdotool("key Return");
    EXPECT_EQ(program->wait(), 2);
}

}  // namespace
}  // namespace gg::testing
