#include "platform/network/udp_socket.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "platform/network/address_lookup.hpp"
#include "unit/online/loopback.hpp"

namespace gg::online {
namespace {

TEST(Address, EveryFormIsRead) {
    const auto read = [](const char* text) { return format_address(resolve_address(text, 7)); };
    EXPECT_EQ(read("127.0.0.1"), "127.0.0.1:7");
    EXPECT_EQ(read(" 10.0.0.2:65535 "), "10.0.0.2:65535");
    EXPECT_EQ(read("0.0.0.0:0"), "0.0.0.0:0");
    EXPECT_EQ(read("::1"), "[::1]:7");
    EXPECT_EQ(read("[::]"), "[::]:7");
    EXPECT_EQ(read("[2001:db8::5]:80"), "[2001:db8::5]:80");
    EXPECT_EQ(read("::ffff:1.2.3.4"), "1.2.3.4:7");
    EXPECT_EQ(parse_address("stun.example:3478", 7), std::nullopt);
}

TEST(Address, AnErrorSaysWhatIsWrong) {
    for (const auto& [text, problem] : std::vector<std::pair<std::string, std::string>>{
             {"", "has no host"},
             {":80", "has no host"},
             {"[::1", "has no closing ]"},
             {"[::1]80", "has a bad port"},
             {"127.0.0.1:", "has a bad port"},
             {"127.0.0.1:65536", "has a bad port"},
             {"127.0.0.1:-1", "has a bad port"},
             {"127.0.0.1:80x", "has a bad port"},
             {"127.0.0.256", "is neither an IP address nor a name"},
             {"1:2:3", "is neither an IP address nor a name"},
             {"my pc", "is neither an IP address nor a name"}}) {
        EXPECT_THAT([&given = text] { parse_address(given, 7); },
                    ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(problem)))
            << text;
    }
}

TEST(Address, ALookupOfANumberOrOfNonsenseEndsAtOnce) {
    EXPECT_EQ(AddressLookup("127.0.0.1", 9).address(), address("127.0.0.1:9"));
    EXPECT_TRUE(AddressLookup("127.0.0.1:x", 9).has_failed());
}

TEST(UdpSocket, ADatagramArrivesWithItsSender) {
    LoopbackPeer sender;
    LoopbackPeer receiver;
    receiver.socket.wait(0.001);
    EXPECT_FALSE(receiver.socket.receive(100));

    sender.socket.send(receiver.address, "hello");
    receiver.socket.wait(3600.0);
    receiver.socket.wait(3600.0);  // the datagram is still there
    const UdpPacket packet = receiver.next();
    EXPECT_EQ(packet.bytes, "hello");
    EXPECT_EQ(packet.from, sender.address);
}

TEST(UdpSocket, ALongDatagramIsDroppedRatherThanCut) {
    LoopbackPeer peer;
    peer.socket.send(peer.address, std::string(net::kMaxPacketBytes + 1, 'x'));
    peer.socket.send(peer.address, std::string(net::kMaxPacketBytes, 'y'));
    EXPECT_EQ(peer.next().bytes, "");
    EXPECT_EQ(peer.next().bytes.size(), net::kMaxPacketBytes);
}

TEST(UdpSocket, ASendThatFailsIsIgnored) {
    LoopbackPeer peer;
    peer.socket.send(with_port(kLoopbackV6, 9), "wrong family");
    peer.socket.send(peer.address, std::string(70000, 'x'));
    EXPECT_THAT(peer.drain(), ::testing::IsEmpty());
}

TEST(UdpSocket, APortInUseIsNamedInTheError) {
    const LoopbackPeer first;
    EXPECT_THAT(
        [&] { UdpSocket{first.address}; },
        ::testing::ThrowsMessage<SocketError>(::testing::HasSubstr(format_address(first.address))));
}

}  // namespace
}  // namespace gg::online
