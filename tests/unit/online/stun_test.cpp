#include <gmock/gmock.h>

#include "online/stun_client.hpp"
#include "online/stun_message.hpp"
#include "unit/online/loopback.hpp"

namespace gg::online {
namespace {

// The addresses and the transaction are those of the samples in RFC 5769.
constexpr StunTransaction kSampleTransaction{0xB7, 0xE7, 0xA7, 0x01, 0xBC, 0x34,
                                             0xD6, 0x86, 0xFA, 0x87, 0xDF, 0xAE};

std::string stun_reply_with(const std::string& attributes) {
    std::string packet = "\x01\x01";
    append_u16(packet, static_cast<std::uint16_t>(attributes.size()));
    return packet + encode_stun_request(kSampleTransaction).substr(4) + attributes;
}

std::string sample_attributes() {
    using namespace std::string_literals;
    return "\x80\x22\x00\x0Btest vector \x00\x20\x00\x08\x00\x01\xA1\x47\xE1\x12\xA6\x43"s;
}

TEST(Stun, BothFamiliesAreRead) {
    using namespace std::string_literals;
    EXPECT_EQ(decode_stun_reply(stun_reply_with(sample_attributes()), kSampleTransaction),
              address("192.0.2.1:32853"));
    const std::string v6 =
        "\x00\x20\x00\x14\x00\x02\xA1\x47"
        "\x01\x13\xA9\xFA\xA5\xD3\xF1\x79\xBC\x25\xF4\xB5\xBE\xD2\xB9\xD9"s;
    EXPECT_EQ(decode_stun_reply(stun_reply_with(v6), kSampleTransaction),
              address("[2001:db8:1234:5678:11:2233:4455:6677]:32853"));
}

TEST(Stun, ABrokenOrForeignReplyIsIgnored) {
    const std::string attributes = sample_attributes();
    const std::string reply = stun_reply_with(attributes);
    EXPECT_FALSE(decode_stun_reply(reply, StunTransaction{}));
    EXPECT_FALSE(decode_stun_reply(encode_stun_request(kSampleTransaction), kSampleTransaction));
    for (std::size_t size = 0; size < reply.size(); ++size)
        EXPECT_FALSE(decode_stun_reply(reply.substr(0, size), kSampleTransaction));
    for (std::size_t size = 0; size < attributes.size(); ++size)
        EXPECT_FALSE(
            decode_stun_reply(stun_reply_with(attributes.substr(0, size)), kSampleTransaction));

    std::mt19937 random(3);
    for (int round = 0; round < 2000; ++round) {
        EXPECT_FALSE(decode_stun_reply(random_bytes(random, random() % 64), kSampleTransaction));
        std::string damaged = reply;
        damaged[random() % damaged.size()] = static_cast<char>(random());
        const auto found = decode_stun_reply(damaged, kSampleTransaction);
        EXPECT_TRUE(!found || is_destination(*found));
    }
}

TEST(Stun, AClientRetriesAFewTimesAndThenRests) {
    LoopbackPeer server;
    LoopbackPeer game;
    StunClient client(format_address(server.address));
    for (int frame = 0; frame < 14 * 60; ++frame) client.update(frame / 60.0, game.socket);
    EXPECT_EQ(server.drain().size(), 6U);
    EXPECT_FALSE(client.public_address());
}

TEST(Stun, AClientBelievesOnlyItsServerAndKeepsThePortAlive) {
    LoopbackPeer server;
    LoopbackPeer game;
    StunClient client(format_address(server.address));
    client.update(0.0, game.socket);
    const UdpPacket request = server.next();
    EXPECT_EQ(request.from, game.address);

    client.handle({game.address, stun_reply_to(request.bytes)});
    EXPECT_FALSE(client.public_address());
    client.handle({server.address, stun_reply_to(request.bytes)});
    EXPECT_EQ(client.public_address(), address("203.0.113.7:40000"));

    client.update(10.0, game.socket);
    EXPECT_THAT(server.drain(), ::testing::IsEmpty());
    client.update(20.0, game.socket);
    EXPECT_NE(server.next().bytes, request.bytes);
}

}  // namespace
}  // namespace gg::online
