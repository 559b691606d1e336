#include <gmock/gmock.h>

#include "online/guest_endpoint.hpp"
#include "online/host_endpoint.hpp"
#include "unit/online/loopback.hpp"

namespace gg::online {
namespace {

using net::PacketType;

class Endpoints : public ::testing::Test {
protected:
    Endpoints() {
        host.set_secrets(kCodeSecret, kLanSecret);
        host.update(0.0, std::nullopt);
    }

    LoopbackPeer stun_server;
    LoopbackPeer peer;
    HostEndpoint host{{.listen = kLoopbackV4, .stun_server = format_address(stun_server.address)}};
    NetAddress host_address = with_port(kLoopbackV4, host.status().port);
};

TEST_F(Endpoints, WithListenTheCodeIsReadyAtOnceAndNobodyIsContacted) {
    EXPECT_EQ(decode_invite(host.status().code), (Invite{{host_address}, kCodeSecret}));
    host.update(60.0, std::nullopt);
    EXPECT_EQ(host.status().port_mapping, StepResult::Skipped);
    EXPECT_EQ(host.status().public_address, StepResult::Skipped);
    EXPECT_EQ(host.status().local_network, StepResult::Skipped);
    EXPECT_THAT(stun_server.drain(), ::testing::IsEmpty());
    EXPECT_THROW(HostEndpoint({.listen = host_address}), SocketError);
}

TEST_F(Endpoints, ANewSecretChangesTheCodeAndEndsOldReplyCodes) {
    host.set_secrets(net::Secret{9}, kLanSecret);
    EXPECT_EQ(decode_invite(host.status().code).secret, net::Secret{9});
    EXPECT_THROW(host.accept_reply_code(encode_reply_code(peer.address, kCodeSecret)), CodeError);
    EXPECT_EQ(host.status().reply_code, StepResult::Skipped);
}

TEST_F(Endpoints, OnlyTheGamesPacketsComeThrough) {
    GuestEndpoint guest(decode_invite(host.status().code), "");
    const auto send_noise = [](net::Link& from, const NetAddress& to) {
        from.send(to, "");
        from.send(to, "\x01\x01 not STUN");
        from.send(to, packet_of(PacketType::Punch));
        from.send(to, packet_of(PacketType::LanQuery));
        from.send(to, packet_of(PacketType::Sealed, std::string(net::kMaxPacketBytes, 'x')));
    };
    send_noise(guest, host_address);
    guest.send(host_address, packet_of(PacketType::Hello, "hi"));
    const net::Datagram hello = next_from(host);
    EXPECT_EQ(hello.bytes, packet_of(PacketType::Hello, "hi"));

    send_noise(host, hello.from);
    host.send(hello.from, packet_of(PacketType::Welcome));
    const net::Datagram welcome = next_from(guest);
    EXPECT_EQ(welcome.bytes, packet_of(PacketType::Welcome));
    EXPECT_EQ(welcome.from, host_address);
}

TEST_F(Endpoints, OneCallReadsOnlyPartOfAFlood) {
    for (int i = 0; i < kMaxDatagramsPerCall; ++i) peer.socket.send(host_address, "noise");
    peer.socket.send(host_address, packet_of(PacketType::Hello));
    EXPECT_FALSE(host.receive());
    EXPECT_EQ(next_from(host).bytes, packet_of(PacketType::Hello));
}

TEST_F(Endpoints, PunchingEndsAfterHalfAMinute) {
    host.accept_reply_code(encode_reply_code(peer.address, kCodeSecret));
    EXPECT_EQ(host.status().reply_code, StepResult::Trying);
    for (int step = 0; step < 40 * 8; ++step) host.update(100.0 + step / 8.0, std::nullopt);
    EXPECT_EQ(host.status().reply_code, StepResult::Failed);
    const std::vector<UdpPacket> punches = peer.drain();
    ASSERT_EQ(punches.size(), 120U);
    EXPECT_EQ(punches.front().bytes, packet_of(PacketType::Punch));
    EXPECT_EQ(punches.front().from, host_address);
}

TEST_F(Endpoints, PunchingHasWorkedWhenTheGuestHasConnected) {
    host.accept_reply_code(encode_reply_code(peer.address, kCodeSecret));
    const auto result_after = [&](PacketType type, double now) {
        peer.socket.send(host_address, packet_of(type));
        next_from(host);
        host.update(now, std::nullopt);
        return host.status().reply_code;
    };
    EXPECT_EQ(result_after(PacketType::Hello, 1.0), StepResult::Trying);
    EXPECT_EQ(result_after(PacketType::Sealed, 2.0), StepResult::Worked);
    EXPECT_EQ(peer.drain().size(), 1U);
}

TEST_F(Endpoints, AGuestAsksForItsAddressOnlyAfterWaiting) {
    // Nothing is sent to the invitation's address.
    GuestEndpoint guest({{address("192.0.2.1")}, kCodeSecret}, format_address(stun_server.address));
    guest.update(0.0, true);
    guest.update(2.0, false);
    guest.update(10.0, true);
    guest.update(12.9, true);
    EXPECT_THAT(stun_server.drain(), ::testing::IsEmpty());
    EXPECT_EQ(guest.reply_code(), "");

    guest.update(13.0, true);
    const UdpPacket request = stun_server.next();
    stun_server.socket.send(request.from, stun_reply_to(request.bytes));
    ASSERT_TRUE(testing::eventually([&] {
        EXPECT_FALSE(guest.receive());
        guest.update(13.1, true);
        return !guest.reply_code().empty();
    }));
    EXPECT_EQ(decode_reply_code(guest.reply_code(), kCodeSecret), address("203.0.113.7:40000"));

    guest.send(peer.address, packet_of(PacketType::Hello));
    EXPECT_EQ(peer.next().from, request.from);
}

TEST_F(Endpoints, AGuestOnLoopbackNeverUsesStun) {
    GuestEndpoint guest(decode_invite(host.status().code), format_address(stun_server.address));
    guest.update(0.0, true);
    guest.update(60.0, true);
    EXPECT_THAT(stun_server.drain(), ::testing::IsEmpty());
}

}  // namespace
}  // namespace gg::online
