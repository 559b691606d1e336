#include <thread>

#include "fuzz/parts.hpp"
#include "session/replay_player.hpp"
#include "support/folder_fixture.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

class Replays : public FolderTest {
protected:
    void record_random_play(int ticks) {
        recorded.start_level(project_path("tests/support/cramped.tmx"));
        RandomInput random_input(3);
        hashes = {hash_of(recorded.game())};
        for (int done = 0; done < ticks; ++done) {
            recorded.script_input() = random_input.next(recorded.game().scene, recorded.context());
            recorded.step();
            hashes.push_back(hash_of(recorded.game()));
        }
        recorded.finish_replay();
    }

    // Changing the rules in a replay does to it what a change to the game's code would.
    void alter(std::string_view old, std::string_view now) const {
        const std::string parts =
            fuzz::joined(fuzz::unpacked(bytes_of("replay"), persistence::kReplayFile));
        write("replay", fuzz::repacked(fuzz::parts_of(with_replaced(parts, old, now)),
                                       persistence::kReplayFile));
    }

    static void play_out(ReplayPlayer& replay_player) {
        while (replay_player.step()) {
        }
    }

    RecordedSession recorded{file("replay")};
    std::vector<std::uint64_t> hashes;  // after each tick
};

TEST_F(Replays, OnePlaysTheSameGameTickForTickAndSeeksToAnyOfThem) {
    record_random_play(700);
    ReplayPlayer replay_player(shipped_assets(), file("replay"));
    EXPECT_EQ(replay_player.length(), 700);
    while (replay_player.step())
        ASSERT_EQ(hash_of(replay_player.game()), hashes.at(replay_player.position()));

    for (const std::int64_t tick : {0, 650, 299, 300, 301, 700, 1, 610}) {
        replay_player.seek(tick);
        EXPECT_EQ(replay_player.position(), tick);
        EXPECT_EQ(hash_of(replay_player.game()), hashes.at(tick));
    }
    EXPECT_FALSE(replay_player.approximate());
}

TEST_F(Replays, OneFollowsANightShiftFromLevelToLevel) {
    start_mode(recorded, Mode::Night);
    while (recorded.game().run.stop < 4) win_level(recorded);
    recorded.finish_replay();

    ReplayPlayer replay_player(shipped_assets(), file("replay"));
    play_out(replay_player);
    EXPECT_FALSE(replay_player.approximate());
    EXPECT_EQ(hash_of(replay_player.game()), hash_of(recorded.game()));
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
    EXPECT_EQ(ReplayPlayer(shipped_assets(), file("replay")).length(), 77);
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
    recorded.finish_replay();
    alter(R"("value":12)", R"("value":13)");

    const auto result = run({"replay", "replay", "--verify"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output,
                AllOf(HasSubstr("first differs at tick 77, in scene.players"),
                      HasSubstr("scene.players.0.coins is 13 but was recorded as 12")));
}

TEST_F(Replays, ByChangedRulesOnePlaysThroughAndReturnsToEachSnapshot) {
    record_random_play(700);
    alter(R"(run_speed="1.5")", R"(run_speed="3")");
    ReplayPlayer replay_player(shipped_assets(), file("replay"));
    replay_player.seek(299);
    EXPECT_TRUE(replay_player.approximate());
    EXPECT_NE(hash_of(replay_player.game()), hashes.at(299));
    play_out(replay_player);
    EXPECT_EQ(replay_player.position(), 700);
    EXPECT_EQ(hash_of(replay_player.game()), hashes.back());
}

TEST_F(Replays, RulesThatNoLongerLoadFallBackToTheCurrentOnes) {
    record_random_play(100);
    const std::string whole = bytes_of("replay");
    // The first lacks what is now needed, and the second has what is no longer known.
    for (const std::string_view now : {"<content/>", "<content><bygone/></content>"}) {
        write("replay", whole);
        alter(read_bytes(project_path("assets/data/tuning.xml")), now);
        ReplayPlayer replay_player(shipped_assets(), file("replay"));
        play_out(replay_player);
        EXPECT_TRUE(replay_player.approximate());
        EXPECT_EQ(hash_of(replay_player.game()), hashes.back());
    }
}

TEST_F(Replays, AKillLosesLessThanASecond) {
    write("room.tmx", room_with());
    RunningGame game(folder(), {"run", "room.tmx", "--record", "replay", "--script", "-"});
    game.write_input("move 1 0\nstep 130\nlook\n");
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

    const auto result = run({"replay", "replay", "--verify"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.output, AllOf(HasSubstr("cut short"), HasSubstr(R"("tick":120)")));
}

TEST_F(Replays, OneThatIsCutShortOrDamagedPlaysUpToThere) {
    record_random_play(400);
    const std::string whole = bytes_of("replay");
    for (std::size_t lost = 1; lost < 9000; lost += 997) {
        const std::size_t place = whole.size() - lost;
        for (const std::string& bytes : {whole.substr(0, place), with_byte_changed(whole, place)}) {
            ReplayPlayer replay_player(shipped_assets(), bytes, {"replay"});
            EXPECT_EQ(replay_player.records().is_damaged, bytes.size() == whole.size());
            replay_player.seek(replay_player.length());
            EXPECT_EQ(hash_of(replay_player.game()), hashes.at(replay_player.length()));
        }
    }
    write("replay", with_byte_changed(whole, whole.size() - 2000));
    EXPECT_EQ(run({"replay", "replay", "--verify"}).status, 2);
}

TEST_F(Replays, AFailedWriteGivesStatus2) {
    write("room.tmx", room_with());
    EXPECT_EQ(run({"run", "room.tmx", "--ticks", "9", "--record", "no/folder"}).status, 2);
    const auto result =
        run({"run", "room.tmx", "--ticks", "9", "--record", "replay"}, "", {{RLIMIT_FSIZE, 999}});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, HasSubstr("replay: cannot write"));
}

TEST_F(Replays, ACommandForASeatThatDoesNotExistDoesNothing) {
    enter_room(recorded, R"(<object id="2" type="chest" x="99" y="99"/>)");
    run_lines(recorded, "give potion 3\nset hp 50");
    Simulation without_commands = recorded.loop().simulation();
    without_commands.step({});

    // The commands are recorded for this seat, and then altered to name each of the others.
    constexpr PlayerIndex kSeat = 2;
    const Serial chest = recorded.game().scene.chests.at(0).id;
    recorded.script_input().commands = {UseSlot{kSeat, 0},
                                        DropFromSlot{kSeat, 0, 1},
                                        MoveSlot{kSeat, 0, 1},
                                        SplitSlot{kSeat, 0, 1},
                                        DropOut{kSeat},
                                        Teleport{kSeat, {50, 50}},
                                        TurnPlayer{kSeat, {50, 50}},
                                        SetStat{kSeat, Stat::Coins, 7},
                                        Give{kSeat, item_named("ammo"), 1},
                                        OpenChest{kSeat, chest},
                                        ChooseRelic{kSeat, 0},
                                        BuyWare{kSeat, 0}};
    const std::size_t command_count = recorded.script_input().commands.size();
    recorded.step();
    recorded.finish_replay();

    const std::string original = bytes_of("replay");
    for (const int seat : {1, kMaxPlayers, -1, 999'999'999}) {
        write("replay", original);
        for (std::size_t done = 0; done < command_count; ++done)
            alter(fmt::format(R"("player":{})", kSeat), fmt::format(R"("player":{})", seat));
        ReplayPlayer replay_player(shipped_assets(), file("replay"));
        ASSERT_TRUE(replay_player.step());
        EXPECT_EQ(hash_of(replay_player.game()), hash_of(without_commands.game())) << seat;
    }
}

}  // namespace
}  // namespace gg::testing
