// Scripts that are made from replays.
#include <gmock/gmock.h>

#include "script/from_replay/replay_to_script.hpp"
#include "script/tokenize.hpp"
#include "support/folder_fixture.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class ReplayScripts : public FolderTest {
protected:
    void convert(const std::filesystem::path& level = {}) {
        converted =
            script::convert_replay(shipped_assets(), {file("a.replay"), file("a.play"), level});
        write("a.play", converted.script);
        for (const auto& [path, bytes] : converted.saves) write_bytes(path, bytes);
    }

    // Returns the hash of the game in which the script ends.
    std::uint64_t run_converted() {
        failures.clear();
        Session session(shipped_assets(), {.rivals = kMaxPlayers - 1});
        std::ostringstream printed;
        script::Script script(session, printed,
                              [this](const std::string& text) { failures.push_back(text); });
        script::run_file(script, file("a.play"));
        return hash_of(session.game());
    }

    void expect_same_game(std::size_t saves = 0, const std::filesystem::path& level = {}) {
        recorded.finish_replay();
        convert(level);
        EXPECT_EQ(run_converted(), hash_of(recorded.game()));
        EXPECT_THAT(failures, IsEmpty());
        EXPECT_EQ(converted.saves.size(), saves);
    }

    void play_randomly(int ticks) {
        RandomInput random_input(5);
        for (int done = 0; done < ticks; ++done) {
            recorded.script_input() = random_input.next(recorded.game().scene, recorded.context());
            recorded.step();
        }
    }

    RecordedSession recorded{file("a.replay")};
    script::ConvertedReplay converted;
    std::vector<std::string> failures;
};

TEST_F(ReplayScripts, RandomInputOfPlayersWhoComeAndGoGivesTheSameGame) {
    const std::filesystem::path level = project_path("tests/support/cramped.tmx");
    recorded.setup().players = 3;
    recorded.start_level(level);
    play_randomly(900);
    expect_same_game(0, level);
    for (const char* const line :
         {"\nhold ", "\npointer off", "\nuse ", "\ndrop_out", "\ncommand {"})
        EXPECT_THAT(converted.script, HasSubstr(line));
}

TEST_F(ReplayScripts, EveryCommandOfAScriptAndTheMenusComesBack) {
    recorded.start_level(write("room.tmx", room_with()));
    make_busy(recorded);
    run_lines(recorded,
              "aim 9 9\nhold shovel unpressed\nstep 20\nkeep 3\nsell 0\nbuy 0\nteleport 99 99");
    for (const Command& command :
         std::vector<Command>{PickUpPile{0}, UseSlot{0, 1}, MarkSpot{0, {5.0f, 5.0f}}})
        recorded.execute(command);
    run_lines(recorded, "step 20");
    expect_same_game();
}

TEST_F(ReplayScripts, ANightShiftStartsFromThePlayersProfileAndGoesFromLevelToLevel) {
    recorded.progress().set({.savings = {.bank = 700, .tutorial_done = true}});
    run_lines(recorded, "seed 9\ndifficulty hard\nwrit 2\ncharacter miser\nmode night");
    while (recorded.game().run.stop < 2) win_level(recorded);
    expect_same_game();
    EXPECT_THAT(converted.script, HasSubstr("expect run.stop == 1\n"));
}

TEST_F(ReplayScripts, SeveralGamesFollowEachOther) {
    write("room.tmx", room_with());
    run_lines(recorded,
              fmt::format("players 2\nrivals 1\nplayer 2\ncharacter medium\nmode arena\nstep 90\n"
                          "player 1\ndrop_out\nstep 60\nplayers 1\nmode arena\nstep 40\n"
                          "campaign last_bell\ngo_to ossuary.tmx\nstep 9\nmode endless\nstep 9\n"
                          "mode level\nlevel levels/sandbox.tmx\nstep 2\nlevel \"{}\"\nmove 1 "
                          "0\nstep 9\nreset\nstep 5",
                          file("room.tmx").string()));
    expect_same_game(0, file("room.tmx"));
}

TEST_F(ReplayScripts, AContinuedGameStartsFromASave) {
    recorded.start_level(write("room.tmx", room_with()));
    run_lines(recorded, fmt::format("move 1 0\nstep 9\nsave \"{0}\"\nstep 9\nload \"{0}\"\nstep 30",
                                    file("s").string()));
    expect_same_game(1);
    EXPECT_THAT(converted.notes, Contains(HasSubstr("continued from a save")));
}

TEST_F(ReplayScripts, TheScriptPlaysTodaysLevelOrElseTheRecordedCopy) {
    recorded.start_level(write("room.tmx", room_with()));
    run_lines(recorded, "move 1 0\nstep 60");
    expect_same_game();

    write("room.tmx",
          room_with(R"(<object id="2" type="wall" x="350" y="0" width="16" height="480"/>)"));
    convert();
    run_converted();
    EXPECT_THAT(failures, Contains(HasSubstr("expected players.0.x == 410.0, but found 34")));

    std::filesystem::remove(file("room.tmx"));
    convert();
    EXPECT_EQ(run_converted(), hash_of(recorded.game()));
    EXPECT_THAT(converted.notes, Contains(HasSubstr("--level")));
}

TEST_F(ReplayScripts, ANameInAReplayCannotBecomeACommand) {
    recorded.start_level(write(
        "room.tmx", room_with(R"(<object id="2" type="switch" name="a&#10;save stolen" x="9" y="9"/>
        <object id="3" type="switch" name="b # c" x="40" y="9"/>)")));
    run_lines(recorded, "step 2");
    expect_same_game();
    EXPECT_THAT(converted.script, ::testing::Not(HasSubstr("\nsave")));
    EXPECT_THAT(converted.script, HasSubstr("expect \"signals.b # c\" == false"));
}

TEST(ScriptWords, AQuotedWordIsReadBackAsItWas) {
    for (const char* const text :
         {"plain", "two words", "#", "", "{a}", "Zoë", "\u2212 1", "a\u00A0b"}) {
        EXPECT_THAT(script::split_words("level " + script::quote_word(text).value(), {}),
                    ::testing::ElementsAre("level", text));
    }
    for (const char* const text : {"a\"b", "a\nb", "a\rb", "\u201Ca", "\xFF"})
        EXPECT_EQ(script::quote_word(text), std::nullopt);
}

}  // namespace
}  // namespace gg::testing
