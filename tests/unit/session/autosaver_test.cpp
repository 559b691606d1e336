// Autosaves, and the profile's part in them.
#include "persistence/profile/profile_file.hpp"
#include "persistence/replay/replay_folder.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

using Kind = persistence::NoticeKind;

class Autosaves : public FolderTest {
protected:
    // Returns the profile as a kill would leave it now.
    persistence::Profile on_disk() {
        saved->store.wait();
        return persistence::open_profile(folder()).profile;
    }
    void quit_and_reopen() {
        saved->flush();
        saved.emplace(folder());
    }
    std::vector<Kind> notices() {
        saved->store.wait();
        std::vector<Kind> kinds;
        for (const persistence::StorageNotice& notice : saved->take_notices())
            kinds.push_back(notice.kind);
        return kinds;
    }
    Session& session() { return saved->session; }

    std::optional<SavedSession> saved{folder()};
};

TEST_F(Autosaves, QuittingAndContinuingGivesTheSameGame) {
    enter_room(session());
    run_lines(session(), "place chest 350 240 rolls=20\naim 350 240\npress interact\nstep 45");
    const std::uint64_t hash = hash_of(session().game());
    quit_and_reopen();
    ASSERT_EQ(saved->store.games().size(), 1);
    EXPECT_EQ(saved->store.games()[0].ticks, 45);
    saved->resume_latest(Mode::Level);
    EXPECT_EQ(hash_of(session().game()), hash);
    EXPECT_THAT(notices(), IsEmpty());
}

TEST_F(Autosaves, OneIsMadeEveryThirtySeconds) {
    enter_room(session());
    run_lines(session(), "step 1799");
    EXPECT_THAT(on_disk().games, IsEmpty());
    run_lines(session(), "step 1802");
    EXPECT_EQ(on_disk().games.at(0).summary.ticks, 3600);
}

TEST_F(Autosaves, OneIsMadeBetweenLevelsWithWhatWasBanked) {
    start_mode(session(), Mode::Night);
    while (session().game().run.stop < 4) win_level(session());
    const persistence::Profile profile = on_disk();
    EXPECT_GT(profile.games.at(0).summary.ticks, session().game().tick - 2);
    EXPECT_EQ(profile.progress.savings, session().game().scene.savings);
}

TEST_F(Autosaves, TakenLootAndTheBagThatHoldsItAreWrittenTogether) {
    enter_room(session(), kPersistentClips);
    run_lines(session(), "step 1");
    EXPECT_EQ(on_disk().progress.loot_left.at("hoard"), 5);
    saved.emplace(folder());
    saved->resume_latest(Mode::Level);
    run_lines(session(), "expect players.0.clips == 120\nexpect loot.0.count == 5");
}

TEST_F(Autosaves, EachModeKeepsItsOwnGameAndAnUnplayedOneReplacesNone) {
    for (const Mode mode : {Mode::Night, Mode::Sandbox}) {
        start_mode(session(), mode);
        run_lines(session(), "step 3");
    }
    start_mode(session(), Mode::Night);
    quit_and_reopen();
    ASSERT_EQ(saved->store.games().size(), 2);
    EXPECT_EQ(saved->store.games()[0].mode, Mode::Sandbox);
    saved->resume_latest(Mode::Night);
    EXPECT_EQ(session().game().tick, 3);
}

TEST_F(Autosaves, AFinishedGameLeavesTheProfileAndCountsOnce) {
    start_mode(session(), Mode::Endless);
    run_lines(session(), "set coins 40\nstep 5");
    quit_and_reopen();
    saved->resume_latest(Mode::Endless);
    run_lines(session(), "set hp 0\nstep 300");

    start_mode(session(), Mode::Night);
    while (outcome_of(session().game()) == Outcome::Playing) win_level(session());
    run_lines(session(), "step 300");
    const Savings savings = session().game().scene.savings;
    quit_and_reopen();

    const persistence::Profile profile = on_disk();
    EXPECT_THAT(profile.games, IsEmpty());
    EXPECT_EQ(profile.progress.best_scores.size(), 1);
    EXPECT_EQ(profile.progress.runs, 1);
    EXPECT_EQ(profile.progress.wins, 1);
    EXPECT_GT(savings.bank, 0);
    EXPECT_EQ(profile.progress.savings, savings);
}

TEST_F(Autosaves, AFullDiskIsReportedAndTheNextWriteMakesUpForIt) {
    enter_room(session(), kPersistentClips);
    {
        const FullDisk full(100);
        run_lines(session(), "step 1");
        EXPECT_THAT(notices(), ::testing::Contains(Kind::NotSaved));
    }
    EXPECT_THAT(on_disk().games, IsEmpty());
    saved->flush();
    EXPECT_EQ(on_disk().progress.loot_left.at("hoard"), 5);
    EXPECT_EQ(on_disk().games.size(), 1);
}

TEST_F(Autosaves, AVeryLongGameGoesOnInANewReplay) {
    constexpr std::int32_t kTicksPerReplay = 3;
    saved.emplace(folder(), kTicksPerReplay);
    enter_room(session());
    run_lines(session(), "step 5");
    saved->flush();
    const std::vector<std::filesystem::path> replays =
        disk().list_files(file("replays"), ".replay");
    ASSERT_EQ(replays.size(), 2U);
    EXPECT_THAT(run({"replay", replays[0], "--verify"}).output, StartsWith(R"({"tick":3,)"));
    EXPECT_THAT(run({"replay", replays[1], "--verify"}).output, StartsWith(R"({"tick":5,)"));
}

TEST_F(Autosaves, ANewerProfileIsLeftUntouchedWhilePlayGoesOn) {
    write("profile.json", R"({"format": 99})");
    saved.emplace(folder());
    EXPECT_THAT(notices(), ElementsAre(Kind::NewerProfile));
    enter_room(session(), kPersistentClips);
    run_lines(session(), "step 1");
    saved->flush();
    EXPECT_EQ(bytes_of("profile.json"), R"({"format": 99})");
}

TEST_F(Autosaves, AnUnrecoverableProfileIsKeptAndANewOneStarted) {
    write("profile.json", "{");
    write("profile.json.draft", "left by a kill");
    saved.emplace(folder());
    EXPECT_THAT(notices(), ElementsAre(Kind::ProfileReset));
    EXPECT_EQ(bytes_of("profile.json.damaged-1"), "{");
    EXPECT_THAT(files_below(folder()),
                ::testing::UnorderedElementsAre(
                    "profile.json", "profile.json.damaged-1",
                    ::testing::MatchesRegex(R"(profile\.json\.[0-9a-f]{16}\.copy)")));
}

TEST_F(Autosaves, TheLastFewGamesAreKeptAsReplaysAndSoIsAnyThatWasRenamed) {
    write("replays/my best.replay", "");
    for (std::size_t game = 0; game < persistence::kMaxKeptReplays + 2; ++game) {
        enter_room(session());
        run_lines(session(), "step 2");
    }
    saved->flush();
    const std::vector<std::filesystem::path> replays = persistence::list_replays(folder());
    EXPECT_EQ(replays.size(), persistence::kMaxKeptReplays + 1);
    EXPECT_EQ(replays.back().filename(), "my best.replay");
    EXPECT_EQ(run({"replay", replays.front(), "--verify"}).status, 0);
}

}  // namespace
}  // namespace gg::testing
