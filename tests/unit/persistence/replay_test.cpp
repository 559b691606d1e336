#include <thread>

#include "fuzz/parts.hpp"
#include "games.hpp"
#include "session/playback.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

class Replays : public InFolder {
protected:
    Replays() { recorded.record_to = file("replay"); }

    void record_random_play(int ticks) {
        enter_level(recorded, project_path("tests/support/cramped.tmx"));
        RandomInput hands(3);
        hashes = {hash_of(recorded.game)};
        for (int done = 0; done < ticks; ++done) {
            recorded.input = hands.next(recorded.game.scene, *recorded.context);
            step(recorded);
            hashes.push_back(hash_of(recorded.game));
        }
        close_game(recorded);
    }

    // Changing the rules in a replay does to it what a change to the game's code would.
    void alter(std::string_view old, std::string_view now) const {
        const std::string parts =
            fuzz::joined(fuzz::unpacked(bytes_of("replay"), persistence::kReplayFile));
        write("replay", fuzz::repacked(fuzz::parts_of(with_replaced(parts, old, now)),
                                       persistence::kReplayFile));
    }

    static void play_out(Playback& playback) {
        while (playback.step()) {
        }
    }

    Session recorded = new_session();
    Session shown = new_session();
    std::vector<std::uint64_t> hashes;  // after each tick
};

TEST_F(Replays, OnePlaysTheSameGameTickForTickAndSeeksToAnyOfThem) {
    record_random_play(700);
    Playback playback(shown, file("replay"));
    EXPECT_EQ(playback.length(), 700);
    while (playback.step()) ASSERT_EQ(hash_of(shown.game), hashes.at(playback.position()));

    for (const std::int64_t tick : {0, 650, 299, 300, 301, 700, 1, 610}) {
        playback.seek(tick);
        EXPECT_EQ(playback.position(), tick);
        EXPECT_EQ(hash_of(shown.game), hashes.at(tick));
    }
    EXPECT_FALSE(playback.approximate());
}

TEST_F(Replays, OneFollowsANightShiftFromLevelToLevel) {
    recorded.setup.mode = Mode::Night;
    enter_mode(recorded);
    while (recorded.game.run.stop < 4) win_level(recorded);
    close_game(recorded);

    Playback playback(shown, file("replay"));
    play_out(playback);
    EXPECT_FALSE(playback.approximate());
    EXPECT_EQ(hash_of(shown.game), hash_of(recorded.game));
}

TEST_F(Replays, OneNeedsNeitherItsLevelNorItsModNorTheSavesThatWereLoaded) {
    write("room.tmx", room_with());
    write("mod/data/mod.xml", R"(<content><item id="herb"/></content>)");
    const auto played =
        run({"run", "room.tmx", "--record", "replay", "--script", "-"},
            "step 9\nmod mod\nlevel room.tmx\ngive herb 2\nmove 1 0\nstep 9\nsave save\n"
            "step 9\nload save\nstep 3\nplace chest 50 50\nstate\n");
    for (const char* const name : {"room.tmx", "mod", "save"})
        std::filesystem::remove_all(file(name));

    const auto verified = run({"replay", "replay", "--verify"});
    EXPECT_EQ(verified.status, 0);
    EXPECT_EQ(verified.output, played.output);
}

TEST_F(Replays, OneThatEndsInACrashHoldsEveryTickUpToIt) {
    const auto play_and_crash = [&] {
        enter_room(recorded);
        run_lines(recorded, "step 77");
        std::abort();
    };
    EXPECT_DEATH(play_and_crash(), "");
    EXPECT_EQ(Playback(shown, file("replay")).length(), 77);
}

TEST_F(Replays, OneIsNeverRecordedOverAnotherKindOfFile) {
    write("room.tmx", room_with());
    EXPECT_EQ(run({"run", "room.tmx", "--record", "room.tmx", "--script", "-"}, "step\n").status,
              2);
    EXPECT_EQ(bytes_of("room.tmx"), room_with());
}

TEST_F(Replays, VerifyingNamesTheFirstTickAndTheFieldThatDiffer) {
    enter_room(recorded);
    run_lines(recorded, "step 77\nset coins 12\nstep 400");
    close_game(recorded);
    alter(R"("value":12)", R"("value":13)");

    const auto ending = run({"replay", "replay", "--verify"});
    EXPECT_EQ(ending.status, 1);
    EXPECT_THAT(ending.output,
                AllOf(HasSubstr("first differs at tick 77, in scene.players"),
                      HasSubstr("scene.players.0.coins is 13 but was recorded as 12")));
}

TEST_F(Replays, ByChangedRulesOnePlaysThroughAndReturnsToEachSnapshot) {
    record_random_play(700);
    alter("run_speed=\"", "run_speed=\"1");
    Playback playback(shown, file("replay"));
    playback.seek(299);
    EXPECT_TRUE(playback.approximate());
    EXPECT_NE(hash_of(shown.game), hashes.at(299));
    play_out(playback);
    EXPECT_EQ(playback.position(), 700);
    EXPECT_EQ(hash_of(shown.game), hashes.back());
}

TEST_F(Replays, RulesThatNoLongerLoadGiveWayToThePresentOnes) {
    record_random_play(100);
    const std::string whole = bytes_of("replay");
    // The first lacks what is now needed, and the second has what is no longer known.
    for (const std::string_view now : {"<content/>", "<content><bygone/></content>"}) {
        write("replay", whole);
        alter(read_bytes(project_path("assets/data/tuning.xml")), now);
        Playback playback(shown, file("replay"));
        play_out(playback);
        EXPECT_TRUE(playback.approximate());
        EXPECT_EQ(hash_of(shown.game), hashes.back());
    }
}

TEST_F(Replays, AKillLosesLessThanASecond) {
    write("room.tmx", room_with());
    RunningGame game(folder(), {"run", "room.tmx", "--record", "replay", "--script", "-"});
    game.say("move 1 0\nstep 130\nlook\n");
    game.next_line();
    const auto ticks_written = [&] {
        const std::string bytes = bytes_of("replay");
        std::uint32_t ticks = 0;
        for (const auto& record :
             persistence::parse_records(bytes, persistence::kReplayFile, {}).valid)
            ticks += record.ticks;
        return ticks;
    };
    while (ticks_written() < 120) std::this_thread::yield();
    game.end_with(SIGKILL);

    const auto ending = run({"replay", "replay", "--verify"});
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(ending.output, AllOf(HasSubstr("cut short"), HasSubstr(R"("tick":120)")));
}

TEST_F(Replays, OneThatIsCutShortOrDamagedPlaysUpToThere) {
    record_random_play(400);
    const std::string whole = bytes_of("replay");
    for (std::size_t lost = 1; lost < 9000; lost += 997) {
        const std::size_t place = whole.size() - lost;
        for (const std::string& bytes : {whole.substr(0, place), with_byte_changed(whole, place)}) {
            Playback playback(shown, bytes, {"replay"});
            EXPECT_EQ(playback.records().is_damaged, bytes.size() == whole.size());
            playback.seek(playback.length());
            EXPECT_EQ(hash_of(shown.game), hashes.at(playback.length()));
        }
    }
    write("replay", with_byte_changed(whole, whole.size() - 2000));
    EXPECT_EQ(run({"replay", "replay", "--verify"}).status, 2);
}

TEST_F(Replays, AFailedWriteGivesStatus2) {
    write("room.tmx", room_with());
    EXPECT_EQ(run({"run", "room.tmx", "--ticks", "9", "--record", "no/folder"}).status, 2);
    const auto ending =
        run({"run", "room.tmx", "--ticks", "9", "--record", "replay"}, "", {{RLIMIT_FSIZE, 999}});
    EXPECT_EQ(ending.status, 2);
    EXPECT_THAT(ending.output, HasSubstr("replay: cannot write"));
}

}  // namespace
}  // namespace gg::testing
