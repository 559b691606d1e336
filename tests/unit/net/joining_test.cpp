// Joining, leaving, pausing and repairing.
#include "sim/runs/seats.hpp"
#include "unit/net/party_fixture.hpp"

namespace gg::testing {
namespace {

using net::FailureKind;
using net::GuestStage;

class Joining : public PartyTest {};

TEST_F(Joining, CouchesAndSpectatorsShareOneGame) {
    net::SimulatedGuest& couch = join(kPoorLink, {.choice = {{"miser", "no such character"}}});
    net::SimulatedGuest& watcher = join(kPoorLink, {.has_view = true});
    start_room();
    EXPECT_THAT(couch.guest.seats(), ElementsAre(1, 2));
    EXPECT_THAT(watcher.guest.seats(), IsEmpty());
    EXPECT_EQ(player(1).character.id, "miser");
    EXPECT_EQ(player(2).character.id, "gravedigger");

    couch.guest.release_seat(1);
    watcher.guest.choose({{""}});
    party.run(1.0);
    EXPECT_THAT(couch.guest.seats(), ElementsAre(2));
    EXPECT_THAT(watcher.guest.seats(), ElementsAre(1));
    EXPECT_EQ(player(1).machine, watcher.guest.member());
    expect_one_game();
}

TEST_F(Joining, AFifthPlayerIsRefusedButMayWatch) {
    join(kSlowLink, {.choice = {{"", "", ""}}});
    const net::SimulatedGuest& fifth = party.add_guest(kSlowLink, player_named());
    party.run(1.0);
    EXPECT_EQ(failure_of(fifth), FailureKind::Full);
    EXPECT_EQ(join(kSlowLink, {}).guest.stage(), GuestStage::Lobby);
}

TEST_F(Joining, AnotherVersionIsRefusedAndToldTheHosts) {
    const net::SimulatedGuest& old = party.add_guest(kPoorLink, {.version = "0.0.1"});
    party.run(2.0);
    ASSERT_EQ(failure_of(old), FailureKind::WrongVersion);
    EXPECT_EQ(old.guest.failure()->detail, net::online_version());
    EXPECT_EQ(party.host.roster().members.size(), 1U);
}

TEST_F(Joining, TheHostsDataFilesApplyAndAreNeverWritten) {
    const std::string_view fast = R"(<content><tuning><player run_speed="3"/></tuning></content>)";
    write("hosts/data/mod.xml", fast);
    write("guests/data/mod.xml", with_replaced(std::string(fast), "3", "1"));
    party.session.assets().mods = {file("hosts")};
    start_room();
    const std::vector<std::string> files = files_below(folder());

    net::SimulatedGuest& ann =
        party.add_guest(kSlowLink, player_named(), AssetPaths{GG_PROJECT_DIR, {file("guests")}});
    wait_for([&] { return !ann.guest.seats().empty(); });
    controls(ann).move = {1.0f, 0.0f};
    party.run(1.0);
    const float speed = ann.session.context().rules.tuning.player.run_speed;
    EXPECT_EQ(speed, party.session.context().rules.tuning.player.run_speed);
    EXPECT_NE(speed, shipped_rules().tuning.player.run_speed);
    EXPECT_EQ(files_below(folder()), files);
    expect_one_game();
}

TEST_F(Joining, TheOthersPlayOnWhileADownloadCrawlsOrStalls) {
    const net::SimulatedGuest& ann = join();
    start(project_path("levels/graveyard.tmx"));
    net::SimulatedGuest& slow =
        party.add_guest({.round_trip = 0.1, .bytes_per_second = 8'000.0}, player_named());
    const std::int32_t tick = game().tick;
    party.run(3.0);
    EXPECT_EQ(slow.guest.stage(), GuestStage::Downloading);
    EXPECT_GT(slow.guest.connection().download_progress(), 0.0f);
    slow.link.conditions.is_down = true;
    party.run(2.0);
    EXPECT_EQ(game().tick, tick + 300);
    EXPECT_GT(ann.session.game().tick, tick + 290);
    EXPECT_EQ(game().scene.players.size(), 2U) << "it has no seat until it can play";

    slow.link.conditions = kSlowLink;
    wait_for([&] { return !slow.guest.seats().empty(); });
    expect_one_game();
}

TEST_F(Joining, APlayerLeavesInOneFrameOnEveryMachine) {
    net::SimulatedGuest& ann = join();
    net::SimulatedGuest& bob = join(kPoorLink);
    start_room();
    const EventLog bobs(bob.session.loop());
    ann.guest.leave(party.network.now());
    ann.is_frozen = true;
    party.run(0.5);
    EXPECT_TRUE(player(1).absent());
    EXPECT_EQ(bobs.count<PlayerLeft>(), 1U);
    EXPECT_EQ(bob.guest.roster().members.size(), 2U);
    expect_one_game();
}

TEST_F(Joining, TheTokenTakesTheSeatBeforeTheOldConnectionHasTimedOut) {
    net::SimulatedGuest& ann = join();
    start_room();
    const EventLog decided(party.session.loop());
    ann.link.rebind();
    ann.guest.reconnect();
    party.run(1.0);
    EXPECT_FALSE(ann.guest.is_reconnecting(party.network.now()));
    EXPECT_THAT(ann.guest.seats(), ElementsAre(1));
    EXPECT_EQ(party.host.roster().members.size(), 2U);
    EXPECT_EQ(decided.count<PlayerLeft>() + decided.count<PlayerJoined>(), 0U);
    expect_one_game();
}

TEST_F(Joining, AGuestWhoseGameCrashedGetsItsSeatBackByName) {
    net::SimulatedGuest& first = join(kSlowLink, player_named("Ann"));
    start_room();
    first.is_frozen = true;
    party.run(3.0);
    EXPECT_THAT(join(kSlowLink, player_named("Bob")).guest.seats(), ElementsAre(2));
    EXPECT_THAT(join(kSlowLink, player_named("Ann")).guest.seats(), ElementsAre(1));
    expect_one_game();
}

TEST_F(Joining, AGuestWithNoNameGetsItsSeatBackStraightAfterACrashInAFullGame) {
    lobby().roster().game.max_players = 2;
    net::SimulatedGuest& first = join();
    start_room();
    first.is_frozen = true;
    EXPECT_THAT(join().guest.seats(), ElementsAre(1));
    EXPECT_EQ(game().scene.players.size(), 2U);
    expect_one_game();
}

TEST_F(Joining, ASeatThatWasLeftGoesBackToThePlayerOfThatName) {
    net::SimulatedGuest& ann = join(kSlowLink, player_named("Ann"));
    net::SimulatedGuest& bob = join(kSlowLink, player_named("Bob"));
    start_room();
    for (net::SimulatedGuest* const machine : {&ann, &bob}) {
        machine->guest.leave(party.network.now());
        machine->is_frozen = true;
    }
    party.run(1.0);
    EXPECT_THAT(join(kSlowLink, player_named("Bob")).guest.seats(), ElementsAre(2));

    party.guests.back().guest.leave(party.network.now());
    party.guests.back().is_frozen = true;
    party.run(1.0);
    net::GuestOptions from_elsewhere = player_named();
    from_elsewhere.former_seats = {2};
    from_elsewhere.former_run = "another run";
    EXPECT_THAT(join(kSlowLink, from_elsewhere).guest.seats(), ElementsAre(1));
}

TEST_F(Joining, AGuestWhomTheLobbyHasForgottenComesBackWithItsCode) {
    net::SimulatedGuest& ann = join();
    ann.link.conditions.is_down = true;
    party.run(12.0);
    EXPECT_EQ(party.host.roster().members.size(), 1U);
    ann.link.conditions.is_down = false;
    party.run(1.0);
    EXPECT_EQ(party.host.roster().members.size(), 2U);
}

TEST_F(Joining, TheStartDoesNotWaitForASilentGuest) {
    join().is_frozen = true;
    party.run(3.0);
    party.start_game(write("room.tmx", room_with()));
    party.run(0.5);
    EXPECT_EQ(game().tick, 30);
}

TEST_F(Joining, APauseIsReleasedOnlyAfterTheCommandsGivenDuringIt) {
    net::SimulatedGuest& ann = join();
    start_room();
    ann.guest.pause(net::PauseAction::Hold);
    party.run(0.5);
    ann.guest.execute(KeepGold{1, 7});
    ann.guest.pause(net::PauseAction::Release);
    wait_for([&] { return !party.host.roster().is_paused(); }, 1.0);
    EXPECT_EQ(player(1).keep, 7);
}

TEST_F(Joining, ASilentSeatIsMindedByABotAndInTheEndLeaves) {
    net::SimulatedGuest& ann = join();
    start_room("player 1\nteleport 100 100\nplace enemy 500 100 kind=zombie");
    const EventLog decided(party.session.loop());
    ann.link.conditions.is_down = true;
    party.run(2.0);
    EXPECT_EQ(player(1).position, (Vec2{100.0f, 100.0f}));
    wait_for([&] { return decided.count<EnemyHurt>() > 0; });
    EXPECT_EQ(party.host.roster().members[1].status, net::MemberStatus::Silent);
    wait_for([&] { return player(1).absent(); }, 40.0);
    EXPECT_EQ(failure_of(ann), FailureKind::HostLost);
}

TEST_F(Joining, ADesyncIsRepairedInPlaceAndBothStatesAreKept) {
    net::SimulatedGuest& ann = join();
    start_room();
    ann.session.game().scene.players[1].coins += 500;
    repairs_caused = 1;
    wait_for([&] { return ann.guest.follower().resyncs() == 1; }, 1.0);
    EXPECT_THAT(net::describe_desync(ann.guest.follower().take_report().value()),
                HasSubstr("coins was 500, not 0"));
    party.run(1.0);
    EXPECT_THAT(ann.guest.seats(), ElementsAre(1));
    expect_one_game();
}

TEST_F(Joining, AnyPlayerMayPauseOrResumeAndAPauseEndsWhenItsAskerLeaves) {
    net::SimulatedGuest& ann = join();
    net::SimulatedGuest& watcher = join(kSlowLink, {});
    start_room();
    const auto is_stopped = [&] {
        party.run(0.3);
        const std::int32_t tick = game().tick;
        party.run(0.3);
        return game().tick == tick;
    };
    watcher.guest.pause(net::PauseAction::Hold);
    EXPECT_FALSE(is_stopped());
    lobby().pause(kHostMachine, net::PauseAction::Hold);
    EXPECT_TRUE(is_stopped());
    EXPECT_EQ(seen_by(ann).tick, game().tick);
    ann.guest.pause(net::PauseAction::Resume);
    EXPECT_FALSE(is_stopped());

    ann.guest.pause(net::PauseAction::Hold);
    EXPECT_TRUE(is_stopped());
    ann.guest.execute(KeepGold{1, 7});
    party.run(0.5);
    EXPECT_EQ(player(1).keep, 7);
    ann.is_frozen = true;
    party.run(2.0);
    EXPECT_FALSE(is_stopped());
    expect_one_game();
}

TEST_F(Joining, AfterAGameEveryoneIsBackInTheLobbyAndCanPlayAnother) {
    net::SimulatedGuest& ann = join();
    start_room();
    party.host.end_game();
    party.run(0.5);
    EXPECT_EQ(ann.guest.stage(), GuestStage::Lobby);
    EXPECT_FALSE(party.host.roster().is_ready());
    start_room();
    expect_one_game();
    lobby().close();
    wait_for([&] { return lobby().is_closed(); }, 1.0);
    EXPECT_EQ(failure_of(ann), FailureKind::HostLeft);
}

TEST_F(Joining, ASlowMachineRollsBackLessOftenAndThenAddsDelay) {
    double clock = 0.0;
    double cost = 0.0;
    start_room();
    const net::ConfirmedGame confirmed{party.session.loop().simulation(), 0, {}, false};
    net::Predictor predictor([&] { return clock += cost; });
    net::FrameNumber frame = 0;
    const auto count_rollbacks = [&](double seconds_for_each_pass) {
        cost = seconds_for_each_pass;
        int rollbacks = 0;
        for (int pass = 0; pass < 120; ++pass) {
            net::ConfirmedGame now = confirmed;
            now.next_frame = ++frame;
            const bool has_rolled_back = predictor.predict(now, {}, frame + 8).has_rolled_back;
            rollbacks += pass >= 60 && has_rolled_back ? 1 : 0;
        }
        return rollbacks;
    };
    EXPECT_EQ(count_rollbacks(0.001), 60);
    EXPECT_EQ(predictor.delay_for_budget(), 0);
    EXPECT_EQ(count_rollbacks(0.1), 15);
    EXPECT_EQ(predictor.delay_for_budget(), 4);
}

class OnlineArena : public PartyTest {
protected:
    OnlineArena() : PartyTest({.mode = Mode::Arena, .rivals = 3}) {}
};

TEST_F(OnlineArena, ALatecomerTakesABotsSeatAndPausesOnlyBetweenRounds) {
    start({});
    net::SimulatedGuest& ann = join();
    EXPECT_THAT(ann.guest.seats(), ElementsAre(1));
    EXPECT_FALSE(is_bot_playing(game(), 1));
    ann.guest.pause(net::PauseAction::Hold);
    party.run(0.5);
    EXPECT_FALSE(party.host.roster().is_paused());

    wait_for([&] { return game().scene.outcome != Outcome::Playing; }, 200.0);
    ann.guest.pause(net::PauseAction::Hold);
    party.run(5.0);
    EXPECT_EQ(game().run.stop, 0);
    ann.guest.pause(net::PauseAction::Release);
    wait_for([&] { return ann.session.game().run.stop == 1; });
    expect_one_game();
}

class FourBots : public PartyTest, public ::testing::WithParamInterface<Mode> {
protected:
    FourBots() : PartyTest({.seed = 3, .mode = GetParam()}, {.plays_all_seats = true}) {}
};

INSTANTIATE_TEST_SUITE_P(Online, FourBots,
                         ::testing::Values(Mode::Night, Mode::Endless, Mode::Campaign),
                         [](const auto& each) {
                             return std::string(name_in(kModeNames, each.param));
                         });

TEST_P(FourBots, KeepOneHashThroughLossOutagesAndLongLoads) {
    net::SimulatedGuest& ann = join(kPoorLink);
    net::SimulatedGuest& bob = join({.round_trip = 0.3, .jitter = 0.04, .loss = 0.1f});
    start({});
    join(kPoorLink);
    party.run(3.0);
    const std::int32_t tick = game().tick;
    bob.link.conditions.is_down = true;
    party.run(2.0);
    bob.link.conditions.is_down = false;
    EXPECT_EQ(game().tick, tick + 120);

    ann.is_frozen = true;
    party.run(6.0);
    ann.is_frozen = false;
    party.is_host_frozen = true;
    party.run(6.0);
    party.is_host_frozen = false;
    party.run(4.0);
    EXPECT_EQ(party.host.roster().players(), 4);
    if (GetParam() == Mode::Night) {
        EXPECT_GT(game().run.stop, 0);
    }
    expect_one_game();
}

}  // namespace
}  // namespace gg::testing
