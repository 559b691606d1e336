// What a stranger, a guest or a host cannot do to the others.
#include "support/raw_peer.hpp"
#include "unit/net/party_fixture.hpp"

namespace gg::testing {
namespace {

class Safety : public PartyTest {
protected:
    void run_with(RawPeer& peer, double seconds) {
        party.run_until(
            [&] {
                peer.update();
                return false;
            },
            seconds);
    }
    void introduce(RawPeer& peer) {
        peer.dial(party.host_link.address());
        run_with(peer, 0.1);
        peer.send(net::VersionMessage{std::string(net::online_version())});
        peer.send(net::JoinRequest{.choice = {{""}}});
        run_with(peer, 0.1);
    }
    template <class Kind>
    static std::size_t count_received(const RawPeer& peer) {
        return std::count_if(peer.received.begin(), peer.received.end(), [](const auto& bytes) {
            return std::holds_alternative<Kind>(net::decode_host_message(bytes));
        });
    }
};

TEST_F(Safety, WithoutTheSecretNothingIsAnswered) {
    const net::SimulatedGuest& stranger = party.add_guest({}, {.secret = net::random_secret()});
    net::FakeLink& noise = party.network.add_link();
    for (int type = 0; type < 256; ++type)
        noise.send(party.host_link.address(), std::string(1 + type % 3 * 24, char(type)));
    party.run(11.0);
    EXPECT_EQ(failure_of(stranger), net::FailureKind::NoAnswer);
    EXPECT_EQ(stranger.guest.connection().traffic().bytes_in, 0U);
    EXPECT_FALSE(noise.receive());
}

TEST_F(Safety, ARepeatedHelloGetsOneReplyThatIsNoLonger) {
    start_room();
    net::FakeLink& victim = party.network.add_link();
    const std::string hello = net::KeyExchange(lobby().code_secret()).hello();
    victim.send(party.host_link.address(), hello);
    party.run(3.0);
    EXPECT_LE(victim.receive().value().bytes.size(), hello.size());
    EXPECT_FALSE(victim.receive());
}

TEST_F(Safety, AJoinerWithNoCodeSeesNothingUntilTheHostConsents) {
    start_room();
    net::GuestOptions options = player_named();
    options.secret = lobby().lan_secret();
    const net::SimulatedGuest& ann = party.add_guest(kSlowLink, options);
    party.run(1.0);
    const net::SimulatedGuest& bob = party.add_guest(kSlowLink, options);
    party.run(12.0);
    EXPECT_EQ(ann.guest.stage(), net::GuestStage::AwaitingConsent);
    EXPECT_THAT(ann.guest.roster().members, IsEmpty());
    EXPECT_FALSE(ann.session.has_game());

    lobby().admit(1);
    lobby().remove(2);
    party.run(2.0);
    EXPECT_THAT(ann.guest.seats(), ElementsAre(1));
    EXPECT_EQ(failure_of(bob), net::FailureKind::Declined);
}

TEST_F(Safety, ARemovedPlayerCannotReturnAndTheOthersStillCanReconnect) {
    net::GuestOptions with_old_code = player_named();
    with_old_code.secret = lobby().code_secret();
    const net::SimulatedGuest& ann = join();
    net::SimulatedGuest& bob = join();
    start_room();
    lobby().remove(ann.guest.member());
    const net::SimulatedGuest& again = party.add_guest(kSlowLink, with_old_code);
    bob.guest.reconnect();
    party.run(11.0);
    EXPECT_EQ(failure_of(ann), net::FailureKind::Removed);
    EXPECT_EQ(failure_of(again), net::FailureKind::NoAnswer);
    EXPECT_TRUE(player(1).absent());
    EXPECT_THAT(bob.guest.seats(), ElementsAre(2));
    expect_one_game();
}

TEST_F(Safety, AGuestPlaysOnlyItsOwnSeats) {
    RawPeer cheat(party.network, lobby().code_secret());
    introduce(cheat);
    party.start_game(write("room.tmx", room_with()));
    run_with(cheat, 0.5);
    const Vec2 hosts_place = player(0).position;
    net::SeatControls controls{};
    controls[0].move = controls[1].move = {0, 63};
    cheat.send(net::LoadedMessage{});
    cheat.send(net::SeekMessage{party.host.next_frame() + 5});
    for (const PlayerCommand& command : std::vector<PlayerCommand>{
             KeepGold{0, 9}, KeepGold{-1, 9}, DropOut{0}, DropIn{}, SetMachine{1, 0},
             UseSlot{1, INT32_MIN}, DropFromSlot{1, 0, INT32_MIN}, KeepGold{1, 5}})
        cheat.send(net::CommandMessage{command});
    cheat.send(net::ControlsMessage{{net::ControlsCodec().encode(controls)}});
    run_with(cheat, 0.5);
    EXPECT_EQ(player(1).keep, 5);
    EXPECT_GT(player(1).position.y, hosts_place.y + 10);
    EXPECT_NE(player(1).machine, kHostMachine);
    EXPECT_EQ(player(0).keep, 0);
    EXPECT_TRUE(within(player(0).position, hosts_place, 10.0f));
    EXPECT_EQ(players_in_level(game().scene), 2);
    EXPECT_THAT(audit(game().scene, party.session.context()), IsEmpty());
}

TEST_F(Safety, AGuestThatFloodsIsLimitedAndThenDropped) {
    start_room();
    RawPeer flood(party.network, lobby().code_secret());
    introduce(flood);
    for (int frame = 0; frame < 60; ++frame) {
        flood.send(net::SnapshotRequest{});
        run_with(flood, 1.0 / 60);
    }
    EXPECT_THAT(count_received<net::WorldMessage>(flood),
                AllOf(::testing::Ge(2U), ::testing::Le(5U)));

    for (int command = 0; command < 5000; ++command)
        flood.send(net::CommandMessage{KeepGold{1, 1}});
    run_with(flood, 2.0);
    EXPECT_EQ(count_received<net::Failure>(flood), 1U);
    EXPECT_EQ(party.host.roster().members.size(), 1U);
}

TEST_F(Safety, AHostThatSendsNonsenseEndsTheConnectionWithAReason) {
    const std::string empty_record = pack_record(persistence::RecordKind::End, "");
    for (const net::HostMessage& message : std::vector<net::HostMessage>{
             net::WorldMessage{"run", 0, {"nonsense"}},
             net::WorldMessage{"run", 0, {"Grave Goods world, format 1\n" + empty_record}},
             net::Roster{{}, {{.id = 1, .seats = {7}}}}}) {
        RawPeer host(party.network, {1});
        Session session(shipped_assets());
        net::Guest guest(party.network.add_link(), session,
                         {.addresses = {host.link.address()}, .secret = {1}}, party.network.now());
        const auto run_frames = [&] {
            for (int frame = 0; frame < 5; ++frame) {
                party.network.advance(0.05);
                host.update();
                guest.receive(party.network.now());
                guest.flush(party.network.now());
            }
        };
        run_frames();
        host.send_as_host(net::Admission{1, 0, true});
        host.send_as_host(message);
        run_frames();
        EXPECT_EQ(guest.failure().value().kind, net::FailureKind::BadData);
        EXPECT_FALSE(session.has_game());
    }
}

}  // namespace
}  // namespace gg::testing
