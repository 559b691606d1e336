// A saved game loses nothing when mods are switched on and off.
#include "session/replay_player.hpp"
#include "sim/audit.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

class ChangedMods : public FolderTest {
protected:
    ChangedMods() {
        session.on_warning([this](const std::string& warning) { warnings += warning; });
    }

    void begin_shift(std::string_view content) {
        if (!content.empty()) session.assets().mods = {mod_of(content)};
        run_lines(session, "mode night");
    }
    std::filesystem::path mod_of(std::string_view content) const {
        write("mod/data/mod.xml", fmt::format("<content>{}</content>", content));
        return file("mod");
    }
    void reopen_with(std::vector<std::filesystem::path> mods) {
        session.save(file("save"));
        session.assets().mods = std::move(mods);
        session.load(file("save"));
    }
    void win_the_shift() {
        while (outcome_of(session.game()) == Outcome::Playing) win_level(session);
        EXPECT_EQ(outcome_of(session.game()), Outcome::Won);
    }
    static std::string shift_of(std::size_t stops, std::string_view level = "levels/lodge.tmx") {
        std::string shift = "<shift><ware/>";
        for (; stops > 0; --stops) shift += fmt::format(R"(<stop level="{}"/>)", level);
        return shift + "</shift>";
    }

    const std::int32_t last_stop =
        static_cast<std::int32_t>(shipped_rules().modes.shift.stops.size()) - 1;
    Session session{shipped_assets()};
    std::string warnings;
};

TEST_F(ChangedMods, AShorterShiftDoesNotEndASavedOneEarly) {
    begin_shift("");
    win_level(session);
    reopen_with({mod_of(shift_of(2))});
    win_level(session);
    run_lines(session,
              "expect outcome == playing\nexpect run.stop == 2\nexpect choices.length == 3");
    win_the_shift();
    EXPECT_EQ(session.game().run.stop, last_stop);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(ChangedMods, ALongerShiftDoesNotLengthenASavedOne) {
    begin_shift(shift_of(2));
    reopen_with({mod_of(shift_of(5))});
    win_the_shift();
    EXPECT_EQ(session.game().run.stop, 1);
}

TEST_F(ChangedMods, TheGamesOwnLevelsReplaceThoseOfAModThatIsOff) {
    write("mod/levels/shed.tmx",
          room_with(R"(<object id="2" type="exit" x="32" y="32" width="32" height="32"/>)"));
    begin_shift(shift_of(3, "levels/shed.tmx"));
    reopen_with({});
    win_level(session);
    EXPECT_THAT(warnings, HasSubstr("levels/shed.tmx, is missing"));

    reopen_with({file("mod")});
    win_level(session);
    run_lines(session, "expect chests.length == 0");
    win_the_shift();
    EXPECT_EQ(session.game().run.stop, 2);
}

TEST_F(ChangedMods, ASaveCannotNameALevelAnywhereOnTheDisk) {
    begin_shift("");
    session.game().run.stops[1].level = write("private.tmx", room_with()).string();
    win_level(session);
    EXPECT_THAT(warnings, HasSubstr("assembled.tmx is played in its place"));
}

TEST_F(ChangedMods, AShiftSavedWithNoListOfStopsIsTheGamesOwn) {
    session.assets().mods = {mod_of(shift_of(2))};
    session.load(fixture("save/format-1-night.save"));
    win_the_shift();
    EXPECT_EQ(session.game().run.stop, last_stop);
}

TEST_F(ChangedMods, AHealthRelicComesBackWithItsHealth) {
    begin_shift(
        R"(<item id="ox" relic="true"><effect on="held" do="grant" perk="health" amount="60"/></item>)");
    run_lines(session, "give ox\nset hp 150");
    reopen_with({});
    win_level(session);
    run_lines(session, "expect players.0.max_hp == 100\nexpect players.0.hp == 100\nset hp 70");
    reopen_with({file("mod")});
    run_lines(session,
              "expect relics.0 == ox\nexpect players.0.max_hp == 160\nexpect players.0.hp == 120");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());

    // Switching is no way to heal.
    run_lines(session, "set hp 30");
    reopen_with({});
    reopen_with({file("mod")});
    run_lines(session, "expect players.0.hp == 30");
}

TEST_F(ChangedMods, WhatAModsTuningAllowedIsNotLost) {
    begin_shift(R"(<tuning><player hp="300" most_shield="900"/><taking bag_slots="20"/></tuning>)");
    run_lines(session, "set shield 900\ngive potion 999");
    const Bag bag = session.game().scene.players[0].bag;
    write(
        "other/data/ward.xml",
        R"(<content><item id="ward" relic="true"><effect on="dodge" do="shield"/></item></content>)");
    reopen_with({file("other")});
    run_lines(session, "give ward\npress dodge\nstep 1\nexpect events.relic_acted.length == 1");
    win_level(session);
    reopen_with({file("mod")});
    run_lines(session, "expect players.0.hp == 300\nexpect players.0.shield == 900");
    EXPECT_EQ(session.game().scene.players[0].bag, bag);
}

constexpr std::string_view kGear = R"(<item id="herb"/>
    <item id="derringer"><weapon projectile="bullet" rounds="2"/></item>)";

TEST_F(ChangedMods, AModsGunTakesItsSlotBackFromTheFirstGun) {
    begin_shift(kGear);
    run_lines(session, "give derringer");
    reopen_with({});
    win_level(session);
    reopen_with({file("mod")});
    run_lines(session, "expect players.0.weapon.item == derringer");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
}

TEST_F(ChangedMods, WhatCameBackToAFullBagIsNeverLeftBehind) {
    begin_shift(kGear);
    run_lines(session, "give herb 3");
    reopen_with({});
    run_lines(session, "give ammo 999");
    reopen_with({file("mod")});
    win_level(session);
    run_lines(session, "expect pools.herb.count == 3");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());

    reopen_with({});
    win_level(session);
    reopen_with({file("mod")});
    run_lines(session, "expect pools.herb.count == 3");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
}

TEST_F(FolderTest, SeatsThatAreTakenAndLeftAreSavedAndReplayedExactly) {
    RecordedSession session(file("replay"));
    run_lines(session,
              "mode endless\nstep 5\ndrop_in\nplayer 1\ngive potion 2\nmove 1 0\nstep 20\n"
              "player 0\ndrop_out\nstep 20");
    session.save(file("save"));
    const std::uint64_t hash = hash_of(session.game());
    session.finish_replay();

    ReplayPlayer replay_player(shipped_assets(), file("replay"));
    while (replay_player.step()) {
    }
    EXPECT_FALSE(replay_player.divergence());
    EXPECT_EQ(hash_of(replay_player.game()), hash);

    Session loaded{shipped_assets()};
    loaded.load(file("save"));
    EXPECT_EQ(hash_of(loaded.game()), hash);
    run_lines(loaded, "expect players.0.presence == absent\nexpect players.1.bag.0.count == 2");
}

}  // namespace
}  // namespace gg::testing
