#include "platform/files.hpp"
#include "support/app_fixture.hpp"

namespace gg::testing {
namespace {

// Saving, continuing and replaying games in the window.
class SavedGames : public AppTest {
protected:
    // Returns its hash.
    std::uint64_t play_a_night_shift() {
        launch_title();
        choose({"Night shift", "Start"});
        frame({key_down(SDL_SCANCODE_D)});
        wait(10);
        return hash_of(game());
    }
    void expect_text(const std::string& part) {
        EXPECT_THAT(screen_text(), ::testing::HasSubstr(part));
    }
};

TEST_F(SavedGames, OnePressContinuesExactlyTheGameThatWasLeft) {
    const std::uint64_t left = play_a_night_shift();
    EXPECT_FALSE(frame({SDL_Event{.type = SDL_QUIT}}));

    launch_title();
    expect_text("Night shift, night");
    tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(hash_of(game()), left);
    wait(10);
    EXPECT_NE(hash_of(game()), left);
    EXPECT_EQ(player().controls.move, Vec2{}) << "a key that was down on quitting is still held";
}

TEST_F(SavedGames, ACrashLosesAtMostThirtySeconds) {
    launch();
    wait(305);
    application.reset();

    launch_title();
    choose({"Continue"});
    EXPECT_GE(game().tick, 30 * kTicksPerSecond);
}

TEST_F(SavedGames, ANewGameAsksBeforeItReplacesOneOfItsMode) {
    const std::uint64_t left = play_a_night_shift();
    launch_title();
    choose({"Night shift", "New game"});
    EXPECT_TRUE(is_selected("No, go back"));
    tap({SDL_SCANCODE_RETURN});
    choose({"Continue"});
    EXPECT_EQ(hash_of(game()), left);

    options = {.start = app::LaunchOptions::Start::Game, .mode = Mode::Night};
    launch();
    choose({"Yes, replace it"});
    EXPECT_EQ(game().tick, 1);
}

TEST_F(SavedGames, AnotherModeLeavesTheNightShiftWaiting) {
    const std::uint64_t left = play_a_night_shift();
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Title screen", "Sandbox", "Start"});
    wait(2);
    launch_title();
    choose({"Night shift", "Continue"});
    EXPECT_EQ(hash_of(game()), left);
}

TEST_F(SavedGames, AContinuedLevelCanBeStartedAgain) {
    launch(R"(<object id="2" type="chest" x="99" y="99"/>)");
    wait(2);
    quit();
    application.emplace(app::LaunchOptions{}, AssetPaths{GG_PROJECT_DIR});
    choose({"Continue"});
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Start again", "Yes, start again"});
    EXPECT_EQ(game().tick, 1);
    EXPECT_EQ(scene().chests.size(), 1U);
}

TEST_F(SavedGames, ADamagedProfileIsReportedAndTheMenuWorks) {
    play_a_night_shift();
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    wait(1);
    quit();
    data_home.write("gravegoods/profile.json", "{\"form");

    launch_title();
    expect_text("its backup was loaded");
    choose({"OK", "Continue"});
    EXPECT_EQ(game().mode, Mode::Night);
}

TEST_F(SavedGames, ANewerProfileIsReportedAndLeftUntouched) {
    constexpr std::string_view kNewer = R"({"format": 999})";
    const std::filesystem::path file = data_home.write("gravegoods/profile.json", kNewer);
    launch_title();
    expect_text("newer version");
    choose({"OK", "Endless", "Start"});
    wait(2);
    quit();
    EXPECT_EQ(read_bytes(file), kNewer);
}

TEST_F(SavedGames, ADroppedSaveOpens) {
    Playtest other;
    other.run("step 20");
    other.session.save(mod.folder() / "friend.save");
    launch_title();
    frame({dropped(mod.folder() / "friend.save")});
    EXPECT_EQ(hash_of(game()), hash_of(other.session.game()));
}

TEST_F(SavedGames, AReplayPlaysPausesStepsSeeksAndEndsAsTheGameDid) {
    const std::uint64_t left = play_a_night_shift();
    const std::int32_t length = game().tick;
    launch_title();
    choose({"Replays"});
    tap({SDL_SCANCODE_RETURN});
    ASSERT_TRUE(is_in_state<app::ReplayState>());
    wait(2);
    tap({SDL_SCANCODE_SPACE});
    const std::int32_t paused_at = game().tick;
    EXPECT_GT(paused_at, 0);

    wait(2);
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT});
    EXPECT_EQ(game().tick, paused_at + 1);
    click({240, 221});
    EXPECT_NEAR(game().tick, length / 2.0, 1);

    tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE});
    wait(2);
    EXPECT_EQ(hash_of(game()), left);
    EXPECT_THAT(screen_text(), ::testing::Not(::testing::HasSubstr("Approximate")));
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(is_selected("Continue"));
}

}  // namespace
}  // namespace gg::testing
