// A profile that is also changed by other instances of the game, file sync, links and editors.
#include <nlohmann/json.hpp>

#include "persistence/profile/profile_file.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "support/folder_fixture.hpp"
#include "support/png.hpp"

namespace gg::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::UnorderedElementsAre;

// One running instance of the game.
struct GameInstance : SavedSession {
    using SavedSession::SavedSession;

    void start(Mode mode, int ticks) {
        start_mode(session, mode);
        play(ticks);
    }
    void resume(Mode mode, int ticks) {
        resume_latest(mode);
        play(ticks);
    }
    // It returns once the game is on the disk.
    void play(int ticks) {
        run_lines(session, fmt::format("step {}", ticks));
        flush();
    }
    void bank(std::int64_t gold) {
        session.game().scene.savings.bank += gold;
        play(1);
    }
};

class SharedProfiles : public FolderTest {
protected:
    persistence::Profile profile_in(const fs::path& name) const {
        return persistence::open_profile(file(name)).profile;
    }
    // Each as "MODE TICKS".
    std::vector<std::string> games_in(const fs::path& name) const {
        std::vector<std::string> games;
        for (const persistence::SavedGame& game : profile_in(name).games) {
            games.push_back(
                fmt::format("{} {}", name_in(kModeNames, game.summary.mode), game.summary.ticks));
        }
        return games;
    }
    void sync(const fs::path& from, const fs::path& to) const {
        write(to / "incoming", bytes_of(from / "profile.json"));
        fs::rename(file(to / "incoming"), file(to / "profile.json"));
    }
};

TEST_F(SharedProfiles, AGameThatSyncBringsInIsMergedWithThoseOfThisMachine) {
    GameInstance(file("here")).start(Mode::Arena, 2);
    GameInstance here(file("here"));
    here.start(Mode::Sandbox, 3);
    GameInstance(file("there")).start(Mode::Night, 7);
    sync("there", "here");
    here.play(1);
    here.play(1);
    EXPECT_THAT(games_in("here"), UnorderedElementsAre("sandbox 5", "night 7", "arena 2"));
}

TEST(MergedProfiles, TotalsCountOnceAndTheRestKeepsTheBestOfBoth) {
    const auto played = [](const std::string& writer, std::int32_t amount) {
        persistence::Progress after{.savings = {.tutorial_done = amount > 1,
                                                .achievements = {writer},
                                                .finds = {"crown"},
                                                .last_run = LastRun{.number = amount}},
                                    .highest_writ = amount};
        record_stat(after.records.stats, Statistic::Kills, amount, "bat");
        record_stat(after.records.stats, Statistic::Rally, amount);
        persistence::Profile profile;
        persistence::add_contribution(profile, writer, {}, after);
        return profile;
    };
    for (auto [into, other] :
         {std::pair{played("a", 1), played("b", 4)}, std::pair{played("b", 4), played("a", 1)}}) {
        persistence::merge_profile(into, other);
        persistence::merge_profile(into, other);
        const persistence::Progress& merged = into.progress;
        EXPECT_EQ(stat_value(merged.records.stats, Statistic::Kills), 5);
        EXPECT_EQ(stat_value(merged.records.stats, Statistic::Rally), 4);
        EXPECT_EQ(merged.highest_writ, 4);
        EXPECT_TRUE(merged.savings.tutorial_done);
        EXPECT_THAT(merged.savings.achievements, UnorderedElementsAre("a", "b"));
        EXPECT_THAT(merged.savings.finds, ElementsAre("crown"));
        EXPECT_EQ(merged.savings.last_run.value().number, 4);
    }
}

TEST_F(SharedProfiles, OneGameContinuedOnTwoMachinesIsKeptTwice) {
    GameInstance(file("here")).start(Mode::Night, 10);
    sync("here", "there");
    GameInstance here(file("here"));
    here.resume(Mode::Night, 1);
    GameInstance(file("there")).resume(Mode::Night, 5);
    sync("there", "here");
    here.play(1);
    here.play(1);
    EXPECT_THAT(games_in("here"), ElementsAre("night 13", "night 15"));
}

TEST_F(SharedProfiles, AGameThatMovedOnOrEndedElsewhereDoesNotComeBack) {
    GameInstance here(file("here"));
    here.start(Mode::Night, 10);
    here.start(Mode::Endless, 4);
    sync("here", "there");
    GameInstance there(file("there"));
    there.resume(Mode::Night, 5);
    there.resume(Mode::Endless, 1);
    run_lines(there.session, "set hp 0");
    there.play(5);

    sync("there", "here");
    here.start(Mode::Sandbox, 1);
    EXPECT_THAT(games_in("here"), ElementsAre("sandbox 1", "night 15"));
}

TEST_F(SharedProfiles, GoldThatSyncOverwritesIsPutBackAndNoneIsCountedTwice) {
    GameInstance here(file("here"));
    here.start(Mode::Night, 1);
    here.bank(100);
    sync("here", "there");
    here.bank(20);
    GameInstance there(file("there"));
    there.start(Mode::Night, 1);
    there.bank(3);
    for (int round = 0; round < 2; ++round) {
        sync("there", "here");
        here.play(1);
        sync("here", "there");
        there.play(1);
        EXPECT_EQ(profile_in("here").progress.savings.bank, 123);
        EXPECT_EQ(profile_in("there").progress.savings.bank, 123);
    }
}

TEST_F(SharedProfiles, WhatSyncReplacedWhileTheGameWasClosedComesBack) {
    {
        GameInstance here(file("here"));
        here.start(Mode::Night, 3);
        here.bank(40);
        here.play(1);
    }
    GameInstance(file("there")).start(Mode::Arena, 7);
    sync("there", "here");
    GameInstance(file("here")).start(Mode::Sandbox, 1);
    EXPECT_THAT(games_in("here"), UnorderedElementsAre("sandbox 1", "arena 7", "night 5"));
    EXPECT_EQ(profile_in("here").progress.savings.bank, 40);
}

TEST_F(SharedProfiles, TheLastWriteOutlivesASyncOfTheWholeFolder) {
    for (const auto& [name, gold] : {std::pair{"here", 40}, std::pair{"there", 2}}) {
        GameInstance copy(file(name));
        copy.start(Mode::Night, 1);
        copy.bank(gold);
    }
    fs::copy(file("there"), file("here"),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    const auto outcome = run({"run", "--mode", "night", "--profile", "here", "--script", "-"},
                             "expect run.bank == 42\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(profile_in("here").progress.savings.bank, 42);
    EXPECT_THAT(games_in("here"), ElementsAre("night 2", "night 2"));
    EXPECT_EQ(disk().list_files(file("here"), ".copy").size(), 1U);
}

TEST_F(SharedProfiles, MovingTheProfileAndItsBackupAwayStartsAfresh) {
    GameInstance(folder()).start(Mode::Night, 1);
    fs::remove(file("profile.json"));
    fs::remove(file("profile.json.bak"));
    GameInstance(folder()).start(Mode::Arena, 2);
    GameInstance(folder()).start(Mode::Sandbox, 3);
    EXPECT_THAT(games_in("."), ElementsAre("sandbox 3", "arena 2"));
}

TEST_F(SharedProfiles, ACopyThatWasCutShortIsRemovedButNoNewerOneAndNoFileOfTheUsers) {
    GameInstance(folder()).start(Mode::Night, 1);
    write("profile.json.0000000000000001.copy", R"({"format": 3, "che)");
    write("profile.json.0000000000000002.copy", R"({"format": 99})");
    write("profile.json.mine.copy", "kept");
    GameInstance(folder()).start(Mode::Arena, 2);
    EXPECT_FALSE(fs::exists(file("profile.json.0000000000000001.copy")));
    EXPECT_EQ(bytes_of("profile.json.0000000000000002.copy"), R"({"format": 99})");
    EXPECT_EQ(bytes_of("profile.json.mine.copy"), "kept");
    EXPECT_THAT(games_in("."), ElementsAre("arena 2", "night 1"));
}

TEST_F(SharedProfiles, OfTwoFromTheReleasedGameTheLargerBankIsKept) {
    for (const auto& [name, format] :
         {std::pair{"here", "format-2-played"}, std::pair{"there", "format-2"}}) {
        write(fs::path(name) / "profile.json",
              read_bytes(fixture("profile") / format / "profile.json"));
    }
    GameInstance here(file("here"));
    sync("there", "here");
    here.start(Mode::Arena, 1);
    EXPECT_EQ(profile_in("here").progress.savings.bank, 2538);
    EXPECT_EQ(profile_in("here").progress.runs, 5);
    EXPECT_EQ(profile_in("here").games.size(), 4U);
}

TEST_F(SharedProfiles, ASaveWithImagesTooLargeToDrawStillOpens) {
    write("huge.png", png_file({.width = 16'384, .height = 5'000}));
    write("room.tmx", room_with(R"(</objectgroup><imagelayer><image source="huge.png"/></imagelayer>
                                   <objectgroup>)"));
    ASSERT_EQ(run({"run", "room.tmx", "--script", "-"}, "save old.save\n").status, 0);
    EXPECT_EQ(run({"run", "--script", "-"}, "load old.save\nscreenshot out.png\n").status, 0);
}

TEST_F(SharedProfiles, ASecondInstanceKeepsWhatItWinsWhileTheFirstRunsAndAfter) {
    std::optional<GameInstance> first(std::in_place, folder());
    GameInstance second(folder());
    first->start(Mode::Night, 1);
    enter_room(second.session, kPersistentClips);
    second.play(2);
    first->bank(50);
    first.reset();
    second.play(2);

    EXPECT_THAT(second.take_notices(), IsEmpty());
    EXPECT_THAT(games_in("."), ElementsAre("level 4", "night 2"));
    EXPECT_EQ(profile_in(".").progress.loot_left, (PickupCounts{{"hoard", 5}}));
    EXPECT_EQ(profile_in(".").progress.savings.bank, 50);
}

TEST_F(SharedProfiles, WritesGoThroughALinkAndKeepTheFilesPermissions) {
    fs::create_directories(file("cloud"));
    fs::create_directories(file("here"));
    fs::create_symlink("../cloud/profile.json", file("here/profile.json"));
    GameInstance here(file("here"));
    here.start(Mode::Night, 1);
    constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file("here/profile.json"), kPrivate);
    here.play(1);

    EXPECT_TRUE(fs::is_symlink(file("here/profile.json")));
    EXPECT_THAT(games_in("cloud"), ElementsAre("night 2"));
    EXPECT_EQ(fs::status(file("here/profile.json")).permissions(), kPrivate);
    EXPECT_EQ(
        persistence::decode_profile(bytes_of("here/profile.json.bak"), {}).games[0].summary.ticks,
        1);
}

TEST_F(SharedProfiles, AScriptSavesThroughALinkToo) {
    write("room.tmx", room_with());
    fs::create_symlink("real.save", file("link.save"));
    EXPECT_EQ(run({"run", "room.tmx", "--script", "-"}, "save link.save\nsave link.save\n").status,
              0);
    EXPECT_TRUE(fs::is_symlink(file("link.save")));
    EXPECT_EQ(run({"run", "--script", "-"}, "load real.save\n").status, 0);
}

TEST_F(SharedProfiles, OneThatAnEditorHasReformattedIsNotDamaged) {
    const persistence::Progress progress{.loot_left = {{"clé d'or", 2}}, .savings = {70}};
    const std::string fresh = persistence::encode_profile({progress});
    const std::string released = read_bytes(fixture("profile/format-2/profile.json"));
    for (const std::string& text : {fresh, released}) {
        const std::string expected =
            persistence::encode_profile(persistence::decode_profile(text, {}));
        const auto json = nlohmann::ordered_json::parse(text);
        for (const std::string& edited : {text.substr(0, text.size() - 1), text + "\n\n",
                                          "\uFEFF" + text, json.dump(), json.dump(4, ' ', true)}) {
            write("profile.json", edited);
            EXPECT_EQ(persistence::encode_profile(profile_in(".")), expected);
        }
    }
}

TEST_F(SharedProfiles, BesideOneFromANewerVersionGamesAreKeptAndMergedLater) {
    write("profile.json", R"({"format": 99})");
    GameInstance(folder()).start(Mode::Night, 4);
    EXPECT_EQ(bytes_of("profile.json"), R"({"format": 99})");
    GameInstance(folder()).resume(Mode::Night, 2);

    fs::remove(file("profile.json"));
    GameInstance(folder()).start(Mode::Sandbox, 1);
    EXPECT_THAT(games_in("."), ElementsAre("sandbox 1", "night 6"));
}

TEST_F(SharedProfiles, AGameTooLargeToSaveCostsOnlyItself) {
    write("huge.png", png_file({.padding = 53'000'000}));
    GameInstance copy(folder());
    enter_room(copy.session,
               fmt::format(R"({}</objectgroup><imagelayer><image source="huge.png"/></imagelayer>
                              <objectgroup>)",
                           kPersistentClips));
    copy.play(1);
    const std::vector<persistence::StorageNotice> notices = copy.take_notices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_THAT(notices[0].detail, HasSubstr("limit of"));

    copy.start(Mode::Night, 2);
    EXPECT_THAT(games_in("."), ElementsAre("night 2"));
    EXPECT_EQ(profile_in(".").progress.loot_left, (PickupCounts{{"hoard", 5}}));
}

TEST_F(SharedProfiles, EasyScoresDoNotPushOutHardOnes) {
    persistence::Progress progress;
    const persistence::Score hard{.score = 1, .difficulty = "hard"};
    persistence::add_score(progress, hard);
    for (std::int64_t score = 2; score < 20; ++score)
        persistence::add_score(progress, {.score = score, .difficulty = "easy"});
    EXPECT_EQ(progress.best_scores.size(), persistence::kMaxBestScores + 1);
    EXPECT_EQ(progress.best_scores.back(), hard);
}

}  // namespace
}  // namespace gg::testing
