// The built program, run as a user runs it.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstdio>

#include "cli/bench/fight.hpp"
#include "gfx/images.hpp"
#include "platform/files.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

constexpr std::string_view kHerbMod = R"(<content>
    <item id="herb"/>
    <table id="garden" nothing="0.25">
      <entry item="herb" weight="2"/><entry item="coin" weight="1"/>
    </table>
  </content>)";

struct RunResult {
    int status = 0;
    std::string out;
    std::string err;
};

class Program : public ::testing::Test, protected Scratch {
protected:
    Program() {
        write("room.tmx", room_with());
        write("herbs/data/herbs.xml", kHerbMod);
    }

    // In the scratch folder, with a home of its own and no way to open a window.
    std::string command_line(std::string_view arguments) const {
        return fmt::format("cd '{}' && HOME='{}' XDG_DATA_HOME='{}' SDL_VIDEODRIVER=none '{}' {}",
                           folder().string(), home.folder().string(), home.folder().string(),
                           GG_PROGRAM, arguments);
    }

    RunResult run(std::string_view arguments, std::string_view input = {}) const {
        write("in", input);
        const int ending = std::system((command_line(arguments) + " <in >out 2>err").c_str());
        return {WIFEXITED(ending) ? WEXITSTATUS(ending) : -1, read_bytes(folder() / "out"),
                read_bytes(folder() / "err")};
    }

    std::string output_of(std::string_view arguments, std::string_view input = {}) const {
        const RunResult result = run(arguments, input);
        EXPECT_EQ(result.status, 0) << arguments;
        EXPECT_EQ(result.err, "") << arguments;
        return result.out;
    }
    Json json_of(std::string_view arguments, std::string_view input = {}) const {
        return Json::parse(output_of(arguments, input));
    }

    void expect_error(std::string_view arguments, const std::string& message) const {
        const RunResult result = run(arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_EQ(result.out, "") << arguments;
        EXPECT_THAT(result.err, HasSubstr(message)) << arguments;
    }

    std::pair<int, int> image_size(const std::string& name) const {
        const gfx::Surface image = gfx::load_image(disk(), folder() / name);
        return {image->w, image->h};
    }

    Scratch home;
};

TEST_F(Program, ItPrintsItsVersionAndItsCommands) {
    EXPECT_THAT(output_of("--version"), MatchesRegex("gravegoods [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(output_of("--help"), AllOf(HasSubstr("play"), HasSubstr("odds")));
    EXPECT_THAT(output_of("run --help"), HasSubstr("--script"));
}

TEST_F(Program, BadArgumentsAreNamedOnStandardErrorWithStatus2) {
    expect_error("dance", "dance");
    expect_error("run", "LEVEL");
    expect_error("run room.tmx --fast", "--fast");
    expect_error("run room.tmx --ticks -1", R"(--ticks is "-1")");
    expect_error("run room.tmx --seed 12abc", R"(--seed is "12abc")");
    expect_error("run room.tmx --players 5", "from 1 to 4");
    expect_error("run --mode sandbx", R"(did you mean "sandbox"?)");
    expect_error("render room.tmx", "--output");
    expect_error("odds gardn --mod herbs", R"(did you mean "garden"?)");
}

TEST_F(Program, UnusableFilesAreNamedOnStandardErrorWithStatus2) {
    write("bad.tmx", room_with(R"(<object id="2" type="loot"/>)"));
    write("bad.play", "step 1\nstpe 1\n");
    write("bad/data/bad.xml", "<content>\n<item/>\n</content>");
    expect_error("run missing.tmx", "missing.tmx: cannot read");
    expect_error("run bad.tmx", "bad.tmx:4: ");
    expect_error("play bad.tmx", "bad.tmx:4: ");
    expect_error("run room.tmx --script bad.play", "bad.play:2: ");
    expect_error("run room.tmx --mod bad", "bad.xml:2: ");
    expect_error("run room.tmx --mod missing", "no such mod folder");
    expect_error("inspect bad.play", "bad.play:1: ");
    expect_error("render room.tmx -o missing/map.png", "missing/map.png");
}

TEST_F(Program, WithNoDisplayPlaySaysSoAndPointsToRun) {
    expect_error("play room.tmx", "gravegoods run");
}

TEST_F(Program, RunWithNoScriptPrintsTheFinalState) {
    const Json state = json_of("run room.tmx --ticks 30 --players 3");
    EXPECT_EQ(state.at("tick"), 30);
    EXPECT_EQ(state.at("outcome"), "playing");
    EXPECT_EQ(state.at("players").size(), 3U);
}

TEST_F(Program, RunWithNoLimitPlaysUntilTheNightEndsAndTheSeedIs1) {
    write("fight.tmx", room_with(R"(<object id="2" type="enemy" x="380" y="240"/>)"));
    const Json state = json_of("run fight.tmx");
    EXPECT_EQ(state.at("outcome"), "lost");
    EXPECT_EQ(json_of("run fight.tmx --seed 1"), state);
    EXPECT_NE(json_of("run fight.tmx --seed 2").at("hash"), state.at("hash"));
}

TEST_F(Program, RunWithAScriptPrintsOnlyWhatItAsksFor) {
    write("walk.play", "step 5\nstate\nstep 5\n");
    EXPECT_EQ(json_of("run room.tmx --script walk.play").at("tick"), 5);
}

TEST_F(Program, AFailedExpectationGivesStatus1) {
    const RunResult result = run("run room.tmx --script -", "step 2\nexpect tick == 3\n");
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, StartsWith("<stdin>:2: expected tick == 3"));
}

// A program that held its answers back until the end of its input would leave this waiting.
TEST_F(Program, AScriptOnStandardInputIsAnsweredLineByLine) {
    const std::filesystem::path pipe = folder() / "questions";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRUSR | S_IWUSR), 0);
    FILE* const answers = popen(command_line("run room.tmx --script - <questions").c_str(), "r");
    ASSERT_NE(answers, nullptr);
    std::ofstream questions(pipe);
    for (const int tick : {4, 8}) {
        questions << "step 4\nstate" << std::endl;
        std::string line;
        for (int letter = 0; letter != '\n' && letter != EOF; line += static_cast<char>(letter))
            letter = std::fgetc(answers);
        EXPECT_EQ(Json::parse(line).at("tick"), tick);
    }
    questions.close();
    EXPECT_EQ(pclose(answers), 0);
}

TEST_F(Program, AModAddsAnItem) {
    const Json state = json_of("run room.tmx --script - --mod herbs", "give herb 2\nstate\n");
    EXPECT_EQ(state.at("players").at(0).at("bag").at(0).at("item"), "herb");
}

TEST_F(Program, TakenLootStaysTakenAcrossRunsOnlyWithAProfile) {
    write("hoard.tmx", room_with(R"(<object id="2" type="loot" x="320" y="240"><properties>
        <property name="item" value="ammo"/><property name="count" value="125"/>
        <property name="save_id" value="hoard"/></properties></object>)"));
    const auto clips_taken = [&](const std::string& more_arguments) {
        return json_of("run hoard.tmx --ticks 1 " + more_arguments).at("players").at(0).at("clips");
    };
    EXPECT_EQ(clips_taken("--profile mine"), 120);
    EXPECT_EQ(clips_taken("--profile mine"), 5);
    EXPECT_EQ(clips_taken("--profile mine"), 0);

    EXPECT_EQ(clips_taken(""), 120);
    EXPECT_EQ(clips_taken(""), 120);
    EXPECT_TRUE(std::filesystem::is_empty(home.folder()));
    EXPECT_FALSE(std::filesystem::exists(folder() / "profile.json"));
}

TEST_F(Program, ADamagedProfileGivesStatus2AndIsLeftAsItIs) {
    const std::filesystem::path file = write("mine/profile.json", "{\"format\":");
    expect_error("run room.tmx --ticks 1 --profile mine", "mine/profile.json:1: ");
    EXPECT_EQ(read_bytes(file), "{\"format\":");
}

TEST_F(Program, TestRunsEveryScriptAndGivesTheWorstStatus) {
    write("good.play", "level room.tmx\nexpect tick == 0\n");
    write("wrong.play", "level room.tmx\nexpect tick < 0\n");
    write("bad.play", "stpe\n");
    EXPECT_THAT(output_of("test good.play"), HasSubstr("1 passed, 0 failed"));
    EXPECT_EQ(run("test wrong.play good.play").status, 1);

    const RunResult result = run("test bad.play wrong.play good.play --junit report.xml");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.out, HasSubstr("1 passed, 2 failed"));
    EXPECT_THAT(result.err, AllOf(HasSubstr("bad.play:1: "), HasSubstr("wrong.play:2: ")));
    EXPECT_THAT(read_text(folder() / "report.xml"),
                AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"),
                      HasSubstr(R"(<failure message="wrong.play:2: expected tick &#60; 0)"),
                      HasSubstr(R"(<error message="bad.play:1: )")));
}

TEST_F(Program, OddsAsJsonAreExactAndSampled) {
    const Json odds = json_of("odds garden --mod herbs --json");
    EXPECT_EQ(odds.size(), 3U);
    for (const auto& [name, exact] : {std::pair{"herb", 0.5}, {"coin", 0.25}, {"nothing", 0.25}}) {
        EXPECT_EQ(odds.at(name).at("exact"), exact);
        EXPECT_NEAR(odds.at(name).at("sampled").get<double>(), exact, 0.01);
    }
    const Json once = json_of("odds garden --mod herbs --json --rolls 1");
    EXPECT_THAT(once.at("herb").at("sampled").get<double>(), ::testing::AnyOf(0.0, 1.0));
}

TEST_F(Program, OddsAsBarsPutTheLikeliestFirst) {
    EXPECT_THAT(output_of("odds garden --mod herbs"),
                MatchesRegex(" +exact +sampled\n"
                             "herb +50.00% +[0-9.]+% +#{25}\n"
                             "coin +25.00% +[0-9.]+% +#{12,13}\n"
                             "nothing +25.00% +[0-9.]+% +#{12,13}\n"));
}

TEST_F(Program, AScreenshotIsTheFrameAndShowsTheGameAsItIs) {
    output_of("run room.tmx --script -",
              "screenshot bare.png\nscreenshot same.png\n"
              "place chest 360 240\nscreenshot chest.png\n");
    EXPECT_EQ(image_size("bare.png"), std::pair(480, 270));
    EXPECT_TRUE(read_bytes(folder() / "same.png") == read_bytes(folder() / "bare.png"));
    EXPECT_FALSE(read_bytes(folder() / "chest.png") == read_bytes(folder() / "bare.png"));
}

TEST_F(Program, InspectDescribesAMapAndRenderDrawsIt) {
    const Json map = json_of("inspect room.tmx");
    EXPECT_EQ(map.at("width"), 40);
    EXPECT_EQ(map.at("objects").at(0).at("class"), "player_start");

    EXPECT_EQ(output_of("render room.tmx -o map.png"), "");
    EXPECT_EQ(image_size("map.png"), std::pair(640, 480));
}

// This checks what a benchmark does, and never how long it takes.
TEST_F(Program, EachFightSceneRunsAndThoseWithWeaponsLandHits) {
    for (const std::string_view scene : cli::kFightSceneNames) {
        const Json result = Json::parse(output_of(fmt::format("bench fight 60 --scene {}", scene)));
        EXPECT_EQ(result["scene"], scene);
        EXPECT_GE(result["worst_ms"], result["ms_per_tick"]);
        if (scene == "pits") continue;  // an enemy may or may not be pushed in
        const bool has_weapon =
            scene == "volley" || scene == "relics" || scene == "lodestone" || scene == "caltrops";
        EXPECT_EQ(result["hits"] > 0, has_weapon) << scene;
    }
    EXPECT_THAT(run("bench fight --scene duel").err,
                AllOf(HasSubstr("duel"), HasSubstr("lodestone")));
}

TEST_F(Program, TheOtherBenchmarksOfTicksRun) {
    EXPECT_EQ(Json::parse(output_of("bench walls 16"))["tiles"], 16);
    EXPECT_EQ(Json::parse(output_of("bench horde 20"))["in_walls"], 0);
    EXPECT_THAT(run("bench walls 5000").err, HasSubstr("2048"));
}

}  // namespace
}  // namespace gg::testing
