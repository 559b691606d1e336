#include <list>

#include "persistence/profile/profile_file.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

class Profiles : public FolderTest {
protected:
    void take(const PickupCounts& left) const {
        persistence::change_profile(folder(), [&](persistence::Profile& profile) {
            persistence::merge_loot_left(profile.progress.loot_left, left);
        });
    }
    PickupCounts loot_left() const {
        return persistence::open_profile(folder()).profile.progress.loot_left;
    }

    void expect_refused_and_untouched(const std::string& bytes, const std::string& cause) const {
        write("profile.json", bytes);
        const auto says_why = AllOf(StartsWith(file("profile.json").string()), HasSubstr(cause));
        EXPECT_THAT(error_from([&] { loot_left(); }), says_why) << bytes;
        EXPECT_THAT(error_from([&] { take({}); }), says_why) << bytes;
        EXPECT_EQ(bytes_of("profile.json"), bytes);
    }
};

TEST_F(Profiles, ANewOneIsEmptyAndHasItsFolderMade) {
    EXPECT_THAT(persistence::open_profile(file("not/yet")).profile.progress.loot_left, IsEmpty());
    EXPECT_TRUE(std::filesystem::is_directory(file("not/yet")));
}

TEST_F(Profiles, WhatIsSavedIsWhatOpens) {
    const PickupCounts left{{"ring", 0}, {"clé \"d'or\" {}\n", 7}, {"hoard", kMaxCount}};
    take(left);
    EXPECT_EQ(loot_left(), left);
    EXPECT_THAT(files_below(folder()),
                ElementsAre("profile.json",
                            ::testing::MatchesRegex(R"(profile\.json\.[0-9a-f]{16}\.copy)")));
}

TEST_F(Profiles, ASaveOfAnyLengthAndBytesComesBack) {
    std::string save;
    for (int byte = 255; byte >= 0; --byte) {
        const std::string text = persistence::encode_profile({.games = {{{}, save}}});
        EXPECT_EQ(persistence::decode_profile(text, {}).games.at(0).save, save);
        save += static_cast<char>(byte);
    }
}

TEST_F(Profiles, ChangesAreAddedToWhatAnotherInstanceWrote) {
    persistence::Progress other{
        {{"ring", 0}, {"potions", 1}}, {150, {"lamp"}}, {{.score = 5}}, 2, 1};
    persistence::add_changes(
        other, {{}, {100}, {}, 1, 0},
        {{{"potions", 4}, {"clips", 2}}, {70, {"spade"}}, {{.score = 8}}, 2, 0});
    EXPECT_EQ(other.loot_left, (PickupCounts{{"ring", 0}, {"potions", 1}, {"clips", 2}}));
    EXPECT_EQ(other.savings, (Savings{120, {"lamp", "spade"}}));
    EXPECT_THAT(other.best_scores,
                ElementsAre(persistence::Score{.score = 8}, persistence::Score{.score = 5}));
    EXPECT_EQ(other.runs, 3);
    EXPECT_EQ(other.wins, 1);
}

TEST_F(Profiles, OnlyTheBestScoresAreKept) {
    persistence::Progress progress;
    for (std::int64_t score = 1; score <= 15; ++score) persistence::add_score(progress, {score});
    EXPECT_EQ(progress.best_scores.front().score, 15);
    EXPECT_EQ(progress.best_scores.back().score, 16 - persistence::kMaxBestScores);
}

TEST_F(Profiles, ADamagedOneWithNoBackupIsRefusedAndLeftAsItIs) {
    for (const char* const bytes :
         {"", "[]", "null", R"({"format": 1, "loot_le)", R"({"format": "1", "loot_left": {}})",
          R"({"format": 1})", R"({"format": 1, "loot_left": {"ring": -1}})",
          R"({"format": 1, "loot_left": {"ring": 1.5}})",
          R"({"format": 1, "loot_left": {"ring": 4294967297}})",
          R"({"format": 1, "loot_left": {"ring": 18446744073709551615}})",
          R"({"format": 1, "loot_left": {"ring": 1e999}})",
          R"({"format": 2, "checksum": 0, "profile": {}})"}) {
        expect_refused_and_untouched(bytes, "damaged");
    }
}

TEST_F(Profiles, ADamagedOneFallsBackToItsBackupAndIsKept) {
    take({{"ring", 5}});
    take({{"ring", 4}});
    const std::string damaged =
        with_replaced(bytes_of("profile.json"), R"("ring":4)", R"("ring":6)");
    write("profile.json", damaged);
    EXPECT_THAT(persistence::open_profile(folder()).warning, HasSubstr("backup"));
    EXPECT_EQ(loot_left().at("ring"), 5);

    take({{"ring", 3}});
    EXPECT_EQ(bytes_of("profile.json.damaged-1"), damaged);
    EXPECT_THAT(bytes_of("profile.json.bak"), HasSubstr(R"("ring":5)"));
    EXPECT_EQ(loot_left().at("ring"), 3);
}

TEST_F(Profiles, AMissingOneFallsBackToItsBackup) {
    take({{"ring", 5}});
    take({{"ring", 4}});
    std::filesystem::remove(file("profile.json"));
    EXPECT_THAT(persistence::open_profile(folder()).warning, HasSubstr("missing"));
    EXPECT_EQ(loot_left().at("ring"), 5);
}

TEST_F(Profiles, OneFromANewerVersionIsRefusedThoughItsBackupIsNot) {
    take({});
    take({});
    const int newer = static_cast<int>(persistence::ProfileFormat::Latest) + 1;
    expect_refused_and_untouched(fmt::format(R"({{"format": {}}})", newer), "newer version");
}

TEST_F(Profiles, ARunWithNoDisplayWritesItsProfileOnSigterm) {
    write("room.tmx", room_with(kPersistentClips));
    // The first waits for a line, and the second is in the middle of one.
    for (const std::string more : {"", "step 10000000\n"}) {
        std::filesystem::remove(file("profile.json"));
        RunningGame game(folder(), {"run", "room.tmx", "--profile", ".", "--script", "-"});
        game.write_input("step 1\nlook\n" + more);
        game.next_line();
        EXPECT_EQ(game.end_with(SIGTERM).status, 128 + SIGTERM);
        EXPECT_EQ(loot_left().at("hoard"), 5);
    }
}

TEST_F(Profiles, ManyInstancesAtOnceKeepWhatEachTook) {
    std::list<RunningGame> games;
    write("room.tmx", room_with());
    for (int copy = 0; copy < 6; ++copy) {
        games
            .emplace_back(folder(), std::vector<std::string>{"run", "room.tmx", "--profile", ".",
                                                             "--script", "-"})
            .write_input(
                fmt::format("place loot 320 240 item=coin save_id=coin{}\nstep 1\nlook\n", copy));
    }
    for (RunningGame& game : games) game.next_line();
    for (RunningGame& game : games) game.close_input();
    for (RunningGame& game : games) EXPECT_EQ(game.finish().status, 0);
    EXPECT_EQ(loot_left().size(), games.size());
}

}  // namespace
}  // namespace gg::testing
