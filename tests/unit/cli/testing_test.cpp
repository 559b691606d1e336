// The commands that testers use, run as they run them.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/testing/test_plan.hpp"
#include "gfx/images.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Testers : public FolderTest {
protected:
    Testers() { write("room.tmx", room_with()); }

    bool has_file(const std::string& name) const { return std::filesystem::exists(file(name)); }
};

TEST_F(Testers, EveryLineIsAnsweredBeforeTheNextIsReadAndNoErrorEndsTheRun) {
    RunningGame game(folder(), {"run", "--script", "-", "--reply"});
    const auto answer = [&game](const std::string& line) {
        game.write_input(line + '\n');
        return game.next_line();
    };
    EXPECT_THAT(answer("step 1"),
                StartsWith(R"({"ok": false, "error": "<stdin>:1: step needs a level)"));
    for (const char* const line : {"level room.tmx", "", "# note", "step 2\r"})
        EXPECT_EQ(answer(line), "{\"ok\": true}\n");
    for (const char* const line :
         {"jump", "\xFF", "give \"x", "level gone.tmx", "save /", "state x"})
        EXPECT_EQ(nlohmann::json::parse(answer(line)).at("ok"), false) << line;
    EXPECT_EQ(answer("state tick"), "{\"ok\": true, \"value\": 2}\n");
    EXPECT_EQ(answer("state outcome"), "{\"ok\": true, \"value\": \"playing\"}\n");
    EXPECT_EQ(answer("look"), "{\"ok\": true, \"value\": []}\n");
    const auto ending = game.finish();
    EXPECT_EQ(ending.status, 0);
    EXPECT_EQ(ending.output, "");

    const auto failed = run({"run", "room.tmx", "--script", "-", "--reply"}, "expect tick == 1\n");
    EXPECT_EQ(failed.status, 1);
    EXPECT_EQ(
        failed.output,
        "{\"ok\": false, \"error\": \"<stdin>:1: expected tick == 1, but found 0 (tick 0)\"}\n");
}

TEST_F(Testers, AFailureNamesItsLineItsTickAndTheCommandThatShowsIt) {
    write("it's here.play", "step 1500\nexpect tick == 0\njump\n");
    const auto result =
        run({"run", "room.tmx", "--script", "it's here.play", "--seed", "4", "--players", "2"});
    const std::string watch =
        "    to watch it: " GG_PROGRAM
        " play --script 'it'\\''s here.play' room.tmx --seed 4 --players 2 --skip 900\n";
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output,
                StartsWith("it's here.play:2: expected tick == 0, but found 1500 (tick 1500)\n" +
                           watch + "it's here.play:3: unknown command"));
    EXPECT_THAT(result.output, EndsWith("(tick 1500)\n" + watch));
}

TEST_F(Testers, AFolderRunsEveryScriptUnderItAndReportsInOrder) {
    write("t/a slow.play", "level room.tmx\nstep 3000\nstate tick");
    write("t/b/deep.PLAY", "level room.tmx\nexpect tick == 1");
    write("t/c.play", "level room.tmx\nstate outcome");
    for (const char* const other : {"t/notes.txt", "t/._c.play", "t/.git/x.play"})
        write(other, "jump");

    const auto result = run({"test", "t", "--jobs", "3", "--junit", "report.xml"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr("3 of 3 scripts, 1 failed\n"));
    std::string verdicts;
    for (const std::string_view line : split_lines(result.output)) {
        if (!line.starts_with('[') && !line.starts_with(' ')) (verdicts += line) += '|';
    }
    EXPECT_EQ(
        verdicts,
        "3000|ok      t/a slow.play|t/b/deep.PLAY:2: expected tick == 1, but found 0 (tick 0)|"
        "FAILED  t/b/deep.PLAY|\"playing\"|ok      t/c.play|2 passed, 1 failed|");
    EXPECT_THAT(bytes_of("report.xml"), HasSubstr(R"(tests="3" failures="1")"));
    EXPECT_THAT(bytes_of("report.xml"), HasSubstr("play --script t/b/deep.PLAY"));

    std::filesystem::create_directory(file("empty"));
    EXPECT_EQ(run({"test", "empty"}).status, 2);
}

TEST_F(Testers, ScriptsThatShareAFileTakeTurns) {
    write("t/1.play", "level room.tmx\nstep 3000\nsave shared.save");
    write("t/2.play", "load ./shared.save\nexpect tick == 3000");
    EXPECT_THAT(run({"test", "t", "--jobs", "2"}).output, HasSubstr("2 passed, 0 failed"));
}

TEST_F(Testers, OnlyScriptsThatShareAFileAreInOneBatch) {
    const std::vector<std::string> scripts{write("a/0.play", "expect picture start.png\nsave x"),
                                           write("b/1.play", "expect picture start.png"),
                                           write("b/2.play", "screenshot y"),
                                           write("b/3.play", "load ./x\nscreenshot y")};
    EXPECT_EQ(cli::plan_batches(scripts), (std::vector<std::vector<std::size_t>>{{0, 2, 3}, {1}}));
}

TEST_F(Testers, ABrokenLinkFailsOnlyItself) {
    write("t/a.play", "level room.tmx");
    std::filesystem::create_symlink("loop.play", file("t/loop.play"));
    EXPECT_THAT(run({"test", "t", "--jobs", "2"}).output, HasSubstr("1 passed, 1 failed"));
}

TEST_F(Testers, APictureIsBesideItsScriptUnlessThatHasJustTakenIt) {
    run({"run", "room.tmx", "--script", "-"}, "screenshot a.png");
    const std::string unrelated = bytes_of("a.png");
    write("t/a.play",
          "level room.tmx\nstep 7\nexpect picture a.png\nscreenshot b.png\nexpect picture b.png");
    EXPECT_EQ(run({"test", "t", "--update-pictures"}).status, 0);
    EXPECT_THAT(files_below(file("t")), ::testing::ElementsAre("a.play", "a.png"));
    EXPECT_EQ(bytes_of("a.png"), unrelated);
}

TEST_F(Testers, ScriptsFromTwoReplaysDoNotMixUpTheirSaves) {
    std::filesystem::create_directory(file("t"));
    for (const std::string script : {"a.play", "t/a.play"}) {
        run({"run", "room.tmx", "--record", "a.replay", "--script", "-"},
            fmt::format("move 1 0\nstep {}\nsave s\nload s\nstep 1", script.size()));
        EXPECT_THAT(run({"replay", "a.replay", "--to-script", script}).output,
                    HasSubstr("it passes"));
    }
}

TEST_F(Testers, TwoFramesCannotShareOnePicture) {
    write("a.play",
          "level room.tmx\nexpect picture a.png\ngive coin 9\nexpect picture a.png\nreset\nexpect "
          "picture a.png");
    write("a.png", gfx::encode_png(*gfx::new_surface(4, 3)).substr(0, 40));
    const auto result = run({"test", "a.play", "--update-pictures"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr("an earlier line expects another frame"));
    EXPECT_TRUE(has_file("a.diff.png"));
}

TEST_F(Testers, AWarningIsPrintedOnceForAWholeSuite) {
    write("mod/data/a.xml", R"(<content><enemy id="ogre" like="zombie" look="ogre"/></content>)");
    write("t/1.play", "mod ../mod\nlevel room.tmx");
    write("t/more/2.play", "mod ../../mod\nlevel room.tmx");
    const std::string output = run({"test", "t"}).output;
    ASSERT_THAT(output, HasSubstr("unknown look"));
    EXPECT_EQ(output.find("unknown look"), output.rfind("unknown look"));
}

TEST_F(Testers, APictureFailsUntilItIsAcceptedAndAgainWhenOnePixelDiffers) {
    write("t/a.play",
          "level room.tmx\nexpect picture shots/a.png\nstep 9\nreset\nexpect picture shots/a.png");
    EXPECT_EQ(run({"test", "t"}).status, 1);
    EXPECT_TRUE(has_file("t/shots/a.actual.png"));
    EXPECT_FALSE(has_file("t/shots/a.png"));
    EXPECT_EQ(run({"test", "t", "--update-pictures"}).status, 0);
    EXPECT_THAT(files_below(file("t/shots")), ::testing::ElementsAre("a.png"));
    const std::string accepted = bytes_of("t/shots/a.png");

    // An image editor saves the same pixels in its own way.
    const gfx::Surface picture = gfx::load_image(disk(), file("t/shots/a.png"));
    write("t/shots/a.png", gfx::encode_png(*picture));
    EXPECT_EQ(run({"test", "t"}).status, 0);

    gfx::pixel_row(*picture, 20)[30] ^= 1U;
    write("t/shots/a.png", gfx::encode_png(*picture));
    const auto result = run({"test", "t"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr("t/a.play:2: expected picture shots/a.png, but 1 pixel "
                                         "differs, in the 1x1 box at 30 20"));
    EXPECT_EQ(bytes_of("t/shots/a.actual.png"), accepted);
    const gfx::Surface difference = gfx::load_image(disk(), file("t/shots/a.diff.png"));
    EXPECT_EQ(gfx::pixel_row(*difference, 20)[30], 0xFFFF00FFU);
    EXPECT_NE(gfx::pixel_row(*difference, 20)[31], 0xFFFF00FFU);
}

TEST_F(Testers, APictureOfAnotherSizeFailsAndAnotherKindOfFileIsKept) {
    write("small.png", gfx::encode_png(*gfx::new_surface(4, 3)));
    write("a.play", "level room.tmx\nexpect picture small.png");
    EXPECT_THAT(run({"test", "a.play"}).output, HasSubstr("it is 4x3 and the frame is 480x270"));

    write("a.play", "level room.tmx\nexpect picture room.tmx");
    EXPECT_EQ(run({"test", "a.play", "--update-pictures"}).status, 2);
    EXPECT_EQ(bytes_of("room.tmx"), room_with());
}

TEST_F(Testers, AReplaysScriptNamesItsModAndFailsOnceTheDataChanges) {
    write("fast/data/a.xml", R"(<content><tuning><player run_speed="2"/></tuning></content>)");
    run({"run", "room.tmx", "--mod", "fast", "--record", "a.replay", "--script", "-"},
        "move 1 0\nstep 30\n");
    std::filesystem::create_directory(file("t"));
    EXPECT_EQ(run({"replay", "a.replay", "--to-script", "t/a.play", "--mod", "fast"}).output,
              "t/a.play: written; it passes with today's levels and data\n");
    EXPECT_THAT(bytes_of("t/a.play"), HasSubstr("\nmod ../fast\n"));
    EXPECT_THAT(bytes_of("t/a.play"), Not(HasSubstr(folder().string())));

    write("fast/data/a.xml", R"(<content><tuning><player run_speed="1"/></tuning></content>)");
    EXPECT_THAT(run({"test", "t"}).output,
                HasSubstr("expected players.0.x == 380.0, but found 350"));
    EXPECT_THAT(run({"replay", "a.replay", "--to-script", "t/a.play"}).output,
                HasSubstr("name each with --mod"));
    EXPECT_THAT(bytes_of("t/a.play.old-1"), HasSubstr("\nmod ../fast\n"));

    write("mine.play", "level room.tmx\n");
    EXPECT_EQ(run({"replay", "a.replay", "--to-script", "mine.play"}).status, 2);
    EXPECT_EQ(bytes_of("mine.play"), "level room.tmx\n");
}

TEST_F(Testers, TheBenchmarkDrivesASecondProcess) {
    const auto result =
        nlohmann::json::parse(run({"bench", "script", "20", "--level", "room.tmx"}).output);
    EXPECT_EQ(result.at("rounds"), 20);
    EXPECT_GT(result.at("rounds_per_second"), 0);
    EXPECT_GT(result.at("reset_ms"), 0);
    EXPECT_THAT(run({"bench", "script", "--level", "gone.tmx"}).output, HasSubstr("gone.tmx"));
}

}  // namespace
}  // namespace gg::testing
