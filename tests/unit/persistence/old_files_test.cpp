// Players have files like these, so they are never to be edited. The tests ask nothing of them that
// a change to the rules or the data could rightly alter.
#include "persistence/profile/profile_file.hpp"
#include "session/replay_player.hpp"
#include "sim/runs/unlocks.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

template <class Format>
void expect_one_of_each_format(std::string_view folder, std::string_view extension) {
    for (int format = 1; format <= static_cast<int>(Format::Latest); ++format) {
        const auto file = fixture(fmt::format("{}/format-{}{}", folder, format, extension));
        EXPECT_TRUE(std::filesystem::exists(file)) << file;
    }
}

TEST(OldFiles, EveryFormatHasOne) {
    expect_one_of_each_format<persistence::ProfileFormat>("profile", "");
    expect_one_of_each_format<persistence::SaveFormat>("save", ".save");
    expect_one_of_each_format<persistence::ReplayFormat>("replay", ".replay");
}

TEST(OldFiles, AProfileOfFormat1OpensAndIsTheBackupOfItsSuccessor) {
    const Scratch scratch;
    const std::string old = read_bytes(fixture("profile/format-1/profile.json"));
    scratch.write("profile.json", old);
    persistence::change_profile(scratch.folder(), [](persistence::Profile&) {});

    EXPECT_EQ(persistence::open_profile(scratch.folder()).profile.progress.loot_left,
              (PickupCounts{{"crypt.potions", 3}, {"gate.keepsake", 0}}));
    EXPECT_EQ(read_bytes(scratch.folder() / "profile.json.bak"), old);
}

TEST(OldFiles, AProfileOfFormat2OpensWithItsGameInProgress) {
    const persistence::Profile profile =
        persistence::open_profile(fixture("profile/format-2")).profile;
    EXPECT_EQ(profile.progress.loot_left, (PickupCounts{{"gate.keepsake", 0}}));
    EXPECT_EQ(profile.progress.savings.bank, 340);
    EXPECT_THAT(profile.progress.savings.unlocked, ElementsAre("spare_clips"));
    EXPECT_THAT(profile.progress.best_scores,
                ElementsAre(persistence::Score{512, 9000, 2, "hard", 7}));
    EXPECT_EQ(profile.progress.runs, 5);
    EXPECT_EQ(profile.progress.wins, 2);

    ASSERT_EQ(profile.games.size(), 1);
    EXPECT_EQ(profile.games[0].summary.mode, Mode::Sandbox);
    const auto rules = persistence::capture_rules(shipped_assets());
    EXPECT_EQ(persistence::decode_save(profile.games[0].save, rules, {}).snapshot.game.tick,
              profile.games[0].summary.ticks);
}

TEST(OldFiles, AProfileFromBeforeAchievementsKeepsWhatWasOpenToIt) {
    const persistence::Progress veteran =
        persistence::open_profile(fixture("profile/format-2")).profile.progress;
    EXPECT_TRUE(veteran.savings.tutorial_done);
    EXPECT_EQ(veteran.highest_writ, 1);
    for (const char* const gun : {"skipper", "crossbow"})
        EXPECT_FALSE(is_item_locked(veteran.savings, shipped_rules(), item_named(gun))) << gun;

    const persistence::Progress novice =
        persistence::open_profile(fixture("profile/format-1")).profile.progress;
    EXPECT_FALSE(novice.savings.tutorial_done);
    EXPECT_EQ(novice.highest_writ, 0);
}

TEST(OldFiles, AProfileOfFormat5OpensWithItsAchievementsRecordsAndLastRun) {
    const persistence::Progress progress =
        persistence::open_profile(fixture("profile/format-5")).profile.progress;
    EXPECT_TRUE(contains_id(progress.savings.achievements, "clocking_off"));
    EXPECT_GT(stat_value(progress.records.stats, Statistic::Kills, "zombie"), 0);
    EXPECT_THAT(progress.savings.exempt_items, IsEmpty());
    EXPECT_EQ(progress.savings.last_run.value().number, 1);
}

TEST(OldFiles, ANightShiftFromBeforeJobsCanBeFinished) {
    Session session{shipped_assets()};
    session.on_warning([](const std::string& warning) { ADD_FAILURE() << warning; });
    session.load(fixture("save/format-2-night.save"));
    EXPECT_GT(session.game().run.stop, 1);
    EXPECT_THAT(session.game().scene.relics, Not(IsEmpty()));
    while (outcome_of(session.game()) == Outcome::Playing) win_level(session);
    EXPECT_EQ(session.progress().get().wins, 1);
    EXPECT_EQ(session.progress().get().highest_writ, 1);
}

TEST(OldFiles, ASaveOfFormat1OpensWithLootInMidAirAndPlaysOn) {
    Session session{shipped_assets()};
    session.load(fixture("save/format-1.save"));
    EXPECT_TRUE(session.bots().at(1).has_value());
    EXPECT_NO_THROW(run_lines(session, R"(
        expect tick == 90
        expect players.length == 2
        expect players.0.coins == 77
        expect players.0.bag.0.item == potion
        expect players.0.bag.0.count == 3
        expect loot.last.item == coin
        expect loot.last.count == 13
        expect loot.last.vz == 4
        expect enemies.0.kind == zombie
        step 120
        expect tick == 210)"));
}

TEST(OldFiles, AReplayOfEachFormatPlaysThroughToItsLastSnapshot) {
    for (const char* const name : {"replay/format-1.replay", "replay/format-2.replay"}) {
        ReplayPlayer replay_player(shipped_assets(), fixture(name));
        while (replay_player.step()) {
        }
        EXPECT_EQ(replay_player.position(), 330) << name;
        EXPECT_EQ(replay_player.game().tick, 330) << name;
        EXPECT_EQ(replay_player.game().scene.players.at(0).coins, 77) << name;
    }
}

// The map is in Windows-1252. Its template and tileset are in UTF-16, with a mark and without.
void expect_old_encodings_read(const LevelContext& context) {
    EXPECT_EQ(context.level.title, "Crypte à l’été, 5 €");
    EXPECT_EQ(context.level.map.tilesets.at(0).name, "Pierres taillées");
    EXPECT_EQ(std::get<SignDef>(context.level.objects.at(0).def).text, "Привет 💀");
    EXPECT_THAT(context.level.map.images.at(0).embedded, StartsWith("\x89PNG\r\n"));
}

TEST(OldFiles, ASaveOfFormat1WithFilesInOtherEncodingsOpensAndSavesAgain) {
    const Scratch scratch;
    Session session{shipped_assets()};
    session.load(fixture("save/format-1-encodings.save"));
    expect_old_encodings_read(session.context());
    session.save(scratch.folder() / "again");
    session.load(scratch.folder() / "again");
    expect_old_encodings_read(session.context());
}

TEST(OldFiles, AReplayOfFormat1WithFilesInOtherEncodingsPlaysByItsOwnData) {
    ReplayPlayer replay_player(shipped_assets(), fixture("replay/format-1-encodings.replay"));
    replay_player.seek(replay_player.length());
    EXPECT_EQ(replay_player.game().tick, 30);
    expect_old_encodings_read(replay_player.context());
    const Rules& rules = replay_player.context().rules;
    EXPECT_EQ(item_name(rules, rules.items.find("herb").value()), "Thé vert");
    EXPECT_EQ(item_description(rules, rules.items.find("herb").value()), "Très bon");
}

}  // namespace
}  // namespace gg::testing
