// What the commands write, and what they must leave alone.
#include "persistence/profile/profile_file.hpp"
#include "support/eventually.hpp"
#include "support/folder_fixture.hpp"
#include "support/png.hpp"

namespace gg::testing {
namespace {

using Arguments = std::vector<std::string>;

class Outputs : public FolderTest {
protected:
    Outputs() {
        write("a.tmx", room_with());
        write("b.tmx", room_with());
        write("a.play", "level a.tmx\n");
    }
};

TEST_F(Outputs, NoneReplacesAFileOfAnotherKind) {
    const std::vector<std::pair<Arguments, std::string>> mistakes{
        {{"check", "--picture", "a.tmx", "b.tmx"}, ""},
        {{"check", "--picture", "a.tmx", "b.tmx", "levels/lodge.tmx"}, ""},
        {{"render", "b.tmx", "-o", "a.tmx"}, ""},
        {{"test", "--junit", "a.tmx", "a.play"}, ""},
        {{"balance", "--runs", "1", "--mode", "arena", "--chart", "a.tmx"}, ""},
        {{"run", "b.tmx", "--ticks", "1", "--record", "a.tmx"}, ""},
        {{"run", "b.tmx", "--script", "-"}, "screenshot a.tmx\n"},
        {{"run", "b.tmx", "--script", "-"}, "save a.tmx\n"}};
    for (const auto& [arguments, script] : mistakes) {
        SCOPED_TRACE(arguments[0] + " " + script);
        write("a.tmx", room_with());
        const auto result = run(arguments, script);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.output, AllOf(HasSubstr("a.tmx: "), HasSubstr("not overwritten")));
        EXPECT_TRUE(bytes_of("a.tmx") == room_with());
    }
    EXPECT_THAT(files_below(folder()), ElementsAre("a.play", "a.tmx", "b.tmx"));
}

TEST_F(Outputs, ABackupOrADraftReplacesNoFileOfAnotherKindEither) {
    for (const std::string name : {"one.bak", "two.draft"}) {
        write(name, "my notes");
        const std::string save = fmt::format("save {}\n", name.substr(0, 3));
        EXPECT_EQ(run({"run", "a.tmx", "--script", "-"}, save + save).status, 2);
        EXPECT_EQ(bytes_of(name), "my notes");
    }
}

TEST_F(Outputs, ARenderDoesNotReplaceTheImageThatItIsDrawnFrom) {
    const std::string image = png_file({});
    write("ground.png", image);
    write("a.tmx", room_with(R"(</objectgroup><imagelayer><image source="ground.png"/></imagelayer>
                                <objectgroup>)"));
    EXPECT_EQ(run({"render", "a.tmx", "-o", "./ground.png"}).status, 2);
    EXPECT_TRUE(bytes_of("ground.png") == image);
}

TEST_F(Outputs, ARenderBacksUpSomebodysArtButNotItsOwnLastResult) {
    const std::string art = png_file({});
    write("art.png", art);
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(run({"render", "a.tmx", "-o", "art.png"}).status, 0);
    EXPECT_TRUE(bytes_of("art.png.old-1") == art);
    EXPECT_FALSE(std::filesystem::exists(file("art.png.old-2")));
    EXPECT_THAT(bytes_of("art.png"), HasSubstr(png_chunk("tEXt", {"Software\0Grave Goods", 20})));
}

TEST_F(Outputs, AReportDoesNotReplaceWhatAScriptHasJustSaved) {
    write("saves.play", "level a.tmx\nsave out\n");
    EXPECT_EQ(run({"test", "saves.play", "--junit", "out"}).status, 2);
    EXPECT_THAT(bytes_of("out"), StartsWith("Grave Goods save"));
}

TEST_F(Outputs, NoFileTakesThePlaceOfAClosedStandardStream) {
    std::string states;  // more than the stream holds back
    for (int line = 0; line < 20; ++line) states += "state\n";
    write("a.play", "level a.tmx\nstep 70\n" + states + "step 70\n");
    const std::string command =
        fmt::format("cd '{}' && '{}' run --script a.play --record r <&- >&- 2>&-",
                    folder().string(), GG_PROGRAM);
    EXPECT_NE(std::system(command.c_str()), 0);
    EXPECT_THAT(run({"replay", "r", "--verify"}).output, StartsWith(R"({"tick":140,)"));
}

TEST_F(Outputs, EachReplacesItsOwnEarlierResultAndAReplayIsBackedUp) {
    for (const char* const ticks : {"1", "2"}) {
        EXPECT_EQ(run({"check", "--picture", "out.png", "a.tmx"}).status, 0);
        EXPECT_EQ(run({"test", "--junit", "out.xml", "a.play"}).status, 0);
        EXPECT_EQ(run({"run", "a.tmx", "--ticks", ticks, "--record", "out.replay"}).status, 0);
    }
    EXPECT_THAT(run({"replay", "out.replay", "--verify"}).output, HasSubstr(R"({"tick":2,)"));
    EXPECT_THAT(run({"replay", "out.replay.bak", "--verify"}).output, HasSubstr(R"({"tick":1,)"));
}

TEST_F(Outputs, TheKitBacksUpAProjectThatTheDesignerHasEdited) {
    write("kit/gravegoods.tiled-project", "my own types");
    EXPECT_THAT(run({"kit", "kit"}).output, HasSubstr("kit/.kit-backup/1"));
    EXPECT_EQ(run({"kit", "kit"}).output, "");
    EXPECT_EQ(bytes_of("kit/.kit-backup/1/gravegoods.tiled-project"), "my own types");
}

TEST_F(Outputs, AScriptWithNoCommandsFails) {
    for (const char* const script : {"", "# level a.tmx\n\n"}) {
        write("empty.play", script);
        const auto result = run({"test", "empty.play"});
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.output, HasSubstr("empty.play:1: the script has no commands"));
    }
}

TEST_F(Outputs, AJunitReportHasOnlyCharactersThatXmlAllows) {
    write("odd.play",
          "a\xEF\xBF\xBF"
          "b\xEF\xBF\xBE"
          "c\x01\n");
    run({"test", "odd.play", "--junit", "out.xml"});
    EXPECT_THAT(bytes_of("out.xml"), HasSubstr("a\uFFFDb\uFFFDc\uFFFD"));
}

TEST_F(Outputs, AScriptOnStandardInputMustBeUtf8Too) {
    const auto result = run({"run", "a.tmx", "--script", "-"}, "step 1\n# caf\xE9\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, AllOf(StartsWith("<stdin>:2:"), HasSubstr("save it as UTF-8")));
}

TEST_F(Outputs, VerifyingAReplaySaysThatAModsDataIsIgnored) {
    write("moon/data/moon.xml", R"(<content><tuning><flight gravity="0.08"/></tuning></content>)");
    run({"run", "a.tmx", "--ticks", "1", "--record", "a.replay"});
    EXPECT_THAT(run({"replay", "a.replay", "--verify", "--mod", "moon"}).output,
                StartsWith("moon: this mod's data and levels are ignored"));
}

TEST_F(Outputs, EverySignalThatEndsARunLetsItWriteItsProfileAndReplay) {
    write("a.tmx", room_with(kPersistentClips));
    for (const int signal : {SIGHUP, SIGQUIT, SIGPIPE, SIGUSR1, SIGALRM, SIGRTMIN, SIGABRT}) {
        const std::string profile = std::to_string(signal);
        RunningGame game(folder(),
                         {"run", "a.tmx", "--profile", profile, "--record", "r", "--script", "-"},
                         {{RLIMIT_CORE, 0}});
        game.write_input("step 1\nlook\n");
        game.next_line();
        EXPECT_EQ(game.end_with(signal).status, 128 + signal);
        EXPECT_EQ(persistence::open_profile(file(profile)).profile.progress.loot_left,
                  (PickupCounts{{"hoard", 5}}))
            << signal;
        EXPECT_THAT(run({"replay", "r", "--verify"}).output, StartsWith(R"({"tick":1,)"));
    }
}

class WindowedProgram : public Outputs {
protected:
    // It returns once the game has begun, which is when its replay appears.
    void start(const std::filesystem::path& profile, const Arguments& arguments,
               Arguments environment = {}) {
        environment.insert(environment.end(), {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none"});
        game.emplace(folder(), arguments, std::nullopt, environment);
        ASSERT_TRUE(
            eventually([&] { return !disk().list_files(profile / "replays", ".replay").empty(); }));
    }

    std::optional<RunningGame> game;
};

TEST_F(WindowedProgram, SavesOnEverySignalThatEndsIt) {
    for (const int signal : {SIGHUP, SIGQUIT, SIGUSR2, SIGXCPU}) {
        const std::string profile = std::to_string(signal);
        start(file(profile), {"play", "a.tmx", "--profile", profile});
        // Closing a terminal sends it twice.
        game->send(signal);
        EXPECT_EQ(game->end_with(signal).status, 0);
        EXPECT_EQ(persistence::open_profile(file(profile)).profile.games.size(), 1U) << signal;
    }
}

TEST_F(WindowedProgram, AnEmptyDataHomeCountsAsUnset) {
    start(file(".local/share/gravegoods"), {"play", "a.tmx"}, {"XDG_DATA_HOME="});
}

}  // namespace
}  // namespace gg::testing
