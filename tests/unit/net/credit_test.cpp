// What an online night shift does to each machine's profile.
#include "sim/runs/progression.hpp"
#include "sim/runs/stalls.hpp"
#include "unit/net/party_fixture.hpp"

namespace gg::testing {
namespace {

class OnlineShift : public PartyTest {
protected:
    OnlineShift() : PartyTest({.mode = Mode::Night}) {
        party.session.progress().set(
            {.loot_left = {{"hosts.ring", 0}},
             .savings = {.bank = 50'000, .tutorial_done = true, .achievements = {"hosts_own"}}});
        start({});
        party.run(0.5);
    }

    // Puts the party, with this much gold, one step from leaving the next market or the last level.
    void go_to_banking(std::int32_t gold, bool is_last = false) {
        rearrange([&] {
            Session ahead(shipped_assets());
            ahead.progress().set_online_run(party.session.progress().online_run());
            ahead.load({persistence::reload_level(party.session.sources(), {}), {game()}}, {});
            const auto is_there = [&] {
                const Game& now = ahead.game();
                if (now.scene.outcome != Outcome::Playing) return false;
                return is_last ? now.run.stop + 1 == std::ssize(now.run.stops)
                               : current_stop(now).banks;
            };
            while (!is_there()) win_level(ahead);
            ahead.game().run.totals.banked = game().run.totals.banked;
            ahead.game().scene.savings = game().scene.savings;
            while (!ahead.game().scene.gate_opened_at) {
                for (Enemy& enemy : ahead.game().scene.enemies) enemy.hp = 0;
                ahead.step();
            }
            run_lines(ahead, fmt::format("set coins {}\nplayer 1\nset coins 0", gold));
            party.session.load(
                {{ahead.loop().simulation().shared_context(), ahead.sources()}, {ahead.game()}},
                {});
        });
    }
    // The host cheats one last time, and the guests are sent the result before it takes effect.
    void leave_level() {
        rearrange([&] { party.session.execute(Teleport{0, game().scene.exits.at(0).position}); });
        party.run(0.5);
    }

    const persistence::Progress& anns() { return ann.session.progress().get(); }

    net::SimulatedGuest& ann = join();
    persistence::ProfileStore store{file("ann")};
    Autosaver autosaver{ann.session, store};
};

TEST_F(OnlineShift, OnlyTheHostSpendsTheHostsBank) {
    const auto is_debt = [](const Stall& stall) { return stall.offers == StallKind::Debt; };
    const Stall stall =
        *std::find_if(game().scene.stalls.begin(), game().scene.stalls.end(), is_debt);
    EXPECT_TRUE(can_afford(game().scene, stall, player(0)));
    EXPECT_FALSE(can_afford(game().scene, stall, player(1)));

    rearrange([&] { party.session.execute(Teleport{0, stall.position + Vec2{0.0f, 14.0f}}); });
    run_lines(party.session,
              fmt::format("aim {} {}\npress interact", stall.position.x, stall.position.y));
    wait_for([&] { return savings_of(ann.session.game()).bank < 50'000; });
    autosaver.save();
    store.flush();
    EXPECT_EQ(store.progress().savings, Savings{});
    EXPECT_THAT(store.progress().loot_left, IsEmpty());
    EXPECT_THAT(store.games(), IsEmpty());
}

TEST_F(OnlineShift, AGuestIsCreditedOnceThroughRejoinsAndAbsences) {
    const net::SimulatedGuest& watcher = join(kSlowLink, {});
    go_to_banking(1000);
    leave_level();
    const std::int64_t first = game().run.totals.banked;
    EXPECT_GE(first, 1000);
    EXPECT_EQ(anns().savings.bank, first);
    ann.guest.reconnect();
    party.run(3.0);
    EXPECT_EQ(anns().savings.bank, first);

    go_to_banking(500, true);
    ann.link.conditions.is_down = true;
    leave_level();
    ASSERT_EQ(outcome_of(game()), Outcome::Won);
    ann.link.conditions.is_down = false;
    for (int again = 0; again < 2; ++again) {
        ann.guest.reconnect();
        party.run(3.0);
    }
    autosaver.save();
    store.flush();
    const persistence::Progress stored = persistence::ProfileStore(file("ann")).progress();
    EXPECT_GE(game().run.totals.banked, first + 500);
    EXPECT_EQ(stored.savings.bank, game().run.totals.banked);
    EXPECT_EQ(stored.runs, 1);
    EXPECT_EQ(stored.wins, 1);
    EXPECT_THAT(stored.savings.achievements,
                AllOf(Not(IsEmpty()), Not(::testing::Contains("hosts_own"))));
    EXPECT_EQ(party.session.progress().get().savings.bank, 50'000 + stored.savings.bank);
    EXPECT_EQ(watcher.session.progress().get(), persistence::Progress{});
}

TEST_F(OnlineShift, ALatecomerGetsNoneOfTheEarlierGold) {
    go_to_banking(1000);
    leave_level();
    const net::SimulatedGuest& bob = join();
    party.run(1.0);
    EXPECT_EQ(bob.session.progress().get().savings.bank, 0);
}

TEST_F(OnlineShift, APartOfTheRunThatIsPlayedAgainIsNotCreditedAgain) {
    go_to_banking(1000);
    const persistence::GameSources sources = party.session.sources();
    const Game earlier = game();
    leave_level();
    const std::int64_t banked = anns().savings.bank;
    const std::int64_t hosts = party.session.progress().get().savings.bank;
    rearrange([&] { party.session.load({persistence::reload_level(sources, {}), {earlier}}, {}); });
    leave_level();
    EXPECT_EQ(game().run.totals.banked, banked);
    EXPECT_EQ(anns().savings.bank, banked);
    EXPECT_EQ(party.session.progress().get().savings.bank, hosts);
}

TEST_F(OnlineShift, ARunThatWasLostAndThenWonFromASaveIsOneRunAndOneWin) {
    go_to_banking(1000, true);
    const persistence::GameSources sources = party.session.sources();
    const Game earlier = game();
    rearrange([&] { run_lines(party.session, "set hp 0\nplayer 1\nset hp 0"); });
    wait_for([&] { return anns().runs == 1; });
    for (int again = 0; again < 2; ++again) {
        rearrange([&] {
            party.session.load({persistence::reload_level(sources, {}), {earlier}}, {});
        });
        leave_level();
    }
    for (const persistence::Progress* const progress : {&anns(), &party.session.progress().get()}) {
        EXPECT_EQ(progress->runs, 1);
        EXPECT_EQ(progress->wins, 1);
    }
    EXPECT_EQ(anns().savings.bank, game().run.totals.banked);
}

TEST_F(OnlineShift, AGuestCanSaveTheGameAndHostItAgain) {
    net::SimulatedGuest& bob = join();
    go_to_banking(1000);
    leave_level();
    party.run(2.0);
    lobby().close();
    party.run(1.0);
    ASSERT_EQ(failure_of(ann), net::FailureKind::HostLeft);
    const std::int64_t banked = anns().savings.bank;
    autosaver.save_hosts_game();
    store.flush();
    ASSERT_EQ(store.games().size(), 1U);
    EXPECT_EQ(store.games()[0].online_run, party.session.progress().online_run()->id);

    net::SimulatedParty second(shipped_assets(), {.mode = Mode::Night}, {});
    Autosaver new_hosts(second.session, store);
    const net::SimulatedGuest& old_host = second.add_guest(kSlowLink, player_named());
    net::GuestOptions returning = player_named();
    returning.former_seats = bob.guest.seats();
    const net::SimulatedGuest& bob_again = second.add_guest({}, returning);
    second.run(1.0);
    new_hosts.resume(store.games()[0]);
    second.host.start_game(second.session);
    second.run(3.0);
    EXPECT_GT(second.session.game().tick, ann.session.game().tick);
    EXPECT_THAT(second.host.roster().members[0].seats, ElementsAre(1));
    EXPECT_THAT(old_host.guest.seats(), ElementsAre(0));
    EXPECT_THAT(bob_again.guest.seats(), ElementsAre(2));
    EXPECT_EQ(savings_of(second.session.game()).bank, banked);
    EXPECT_THAT(second.session.progress().get().loot_left, IsEmpty());
}

TEST_F(OnlineShift, PlayersOnDifferentMachinesAreNotTethered) {
    for (const std::int32_t machine : {kHostMachine, 1}) {
        Session room(shipped_assets(), {.players = 2, .mode = Mode::Endless});
        enter_room(room);
        room.execute(SetMachine{1, machine});
        run_lines(room, "move -1 0\nplayer 1\nmove 1 0\nstep 200");
        const std::vector<Player>& players = room.game().scene.players;
        const float gap = players[1].position.x - players[0].position.x;
        EXPECT_EQ(gap > shipped_rules().modes.coop.widest + 20, machine != kHostMachine);
    }
}

TEST(StandIn, NeitherBuysNorLeavesWhereTheUsualBotDoesBoth) {
    Session session(shipped_assets(), {.mode = Mode::Night}, {.plays_all_seats = true});
    session.start_mode();
    while (!current_stop(session.game()).banks) win_level(session);
    const Exit gate = session.game().scene.exits.at(0);
    for (const bool has_stalls : {true, false}) {
        for (const bool stands_in : {true, false}) {
            Simulation market = session.loop().simulation();
            Scene& scene = market.game().scene;
            if (!has_stalls) scene.stalls.clear();
            net::StandIn stand_in;
            bot::Bot usual;
            for (int tick = 0; tick < 2400 && scene.outcome == Outcome::Playing; ++tick) {
                Input input;
                if (stands_in) stand_in.play(market.game(), market.context(), 0, input);
                if (!stands_in) bot::play(usual, market.game(), market.context(), 0, input);
                market.step(input);
            }
            EXPECT_EQ(scene.outcome == Outcome::Playing, stands_in);
            EXPECT_EQ(scene.gold_spent > 0, has_stalls && !stands_in);
            EXPECT_TRUE(has_stalls || within(scene.players[0].position, gate.position, 100.0f));
        }
    }
}

}  // namespace
}  // namespace gg::testing
