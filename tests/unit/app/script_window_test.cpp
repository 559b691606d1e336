// A script that is shown in the window.
#include "support/app_fixture.hpp"
#include "support/busy_scene.hpp"

namespace gg::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class ScriptWindow : public AppTest {
protected:
    void show(std::string_view lines, std::int64_t skipped_ticks = 0) {
        options = {
            .start = app::LaunchOptions::Start::Script,
            .script = {.file = mod.write("a.play", lines).string(),
                       .skipped_ticks = skipped_ticks,
                       .on_failure = [this](const std::string& /*message*/, ExitStatus status) {
                           statuses.push_back(status);
                       }}};
        launch();
    }

    std::vector<ExitStatus> statuses;
};

TEST_F(ScriptWindow, PlaysInRealTimeShowsItsLineAndEndsInTheHeadlessGame) {
    constexpr std::string_view kLines =
        "level levels/starter.tmx\nwalk_to 320 300\nhold fire\nstep 20";
    show(kLines);
    EXPECT_THAT(screen_text(), HasSubstr("Line 2 walk_to 320 300"));
    EXPECT_EQ(game().tick, 1);
    wait(20);
    EXPECT_THAT(screen_text(), AllOf(HasSubstr("Line 4"), HasSubstr("Passed")));

    Session headless(shipped_assets());
    run_lines(headless, kLines);
    EXPECT_EQ(hash_of(game()), hash_of(headless.game()));
    quit();
    EXPECT_TRUE(disk().list_files(user_folder() / "replays", ".replay").empty());
}

TEST_F(ScriptWindow, PausesAtEachFailureAndCanGoBackAndOn) {
    show(
        "level levels/graveyard.tmx\nmove 0.1 0\nstep 150\nexpect tick == 7\nstep 20\njump\nstep "
        "9");
    wait(30);
    EXPECT_EQ(game().tick, 150);
    EXPECT_THAT(screen_text(),
                AllOf(HasSubstr("Line 4"), HasSubstr("expected tick == 7, but found 150")));
    const std::uint64_t at_failure = hash_of(game());

    tap({SDL_SCANCODE_LEFT});
    EXPECT_EQ(game().tick, 149);
    EXPECT_THAT(screen_text(), HasSubstr("Line 3"));
    tap({SDL_SCANCODE_RIGHT});
    EXPECT_EQ(hash_of(game()), at_failure);

    tap({SDL_SCANCODE_RETURN});
    wait(10);
    EXPECT_EQ(game().tick, 170);
    EXPECT_THAT(screen_text(), AllOf(HasSubstr("unknown command"), HasSubstr("Failures: 2")));
    EXPECT_THAT(statuses, ElementsAre(CheckFailed, BadInput));

    tap({SDL_SCANCODE_RETURN});
    EXPECT_LT(game().tick, 3);
    tap({SDL_SCANCODE_RIGHT});
    EXPECT_EQ(hash_of(game()), at_failure);
}

TEST_F(ScriptWindow, SkipsTicksAndLoadsTheModsThatItNames) {
    mod.write("more/data/a.xml", R"(<content><item id="herb"/></content>)");
    show(
        "level levels/graveyard.tmx\nexpect tick == 1\nstep 500\nmod more\nlevel "
        "levels/graveyard.tmx\ngive herb\nstep 3",
        495);
    EXPECT_EQ(game().tick, 496);
    wait(3);
    EXPECT_EQ(game().tick, 3);
    EXPECT_THAT(screen_text(), HasSubstr("Failures: 1"));
}

TEST_F(ScriptWindow, AScriptWithNoGameIsRefused) {
    EXPECT_THAT(error_from([&] { show("seed 3"); }), HasSubstr("the script enters none"));
    EXPECT_THAT(error_from([&] { show("step 3"); }), HasSubstr("a.play:1: step needs a level"));
}

}  // namespace
}  // namespace gg::testing
