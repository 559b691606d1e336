#include "net/host/input_queue.hpp"
#include "support/folder_fixture.hpp"
#include "support/raw_peer.hpp"

namespace gg::testing {
namespace {

struct CipherPair {
    net::Secret secret = net::random_secret();
    net::KeyExchange exchange{secret};
    net::AnsweredHello answer = net::answer_hello(exchange.hello(), secret).value();
    net::Cipher guest = exchange.finish(answer.welcome).value();
    net::Cipher& host = answer.cipher;
};

TEST(Handshake, NeedsTheSecretAtBothEndsAndItsReplyIsNoLonger) {
    const CipherPair pair;
    const net::Secret other = net::random_secret();
    EXPECT_LE(pair.answer.welcome.size(), pair.exchange.hello().size());
    EXPECT_FALSE(net::answer_hello(pair.exchange.hello(), other));
    EXPECT_FALSE(net::KeyExchange(pair.secret).finish(pair.answer.welcome));
    for (std::size_t byte = 0; byte < pair.answer.welcome.size(); ++byte) {
        EXPECT_FALSE(
            net::answer_hello(with_byte_changed(pair.exchange.hello(), byte), pair.secret));
        EXPECT_FALSE(pair.exchange.finish(with_byte_changed(pair.answer.welcome, byte)));
    }
}

TEST(Cipher, OpensEachPacketOnceInAnyOrderAndNoAlteredOne) {
    CipherPair pair;
    const std::string first = pair.guest.seal("a name");
    const std::string second = pair.guest.seal("two");
    EXPECT_THAT(first, Not(HasSubstr("a name")));
    for (std::size_t byte = 0; byte < first.size(); ++byte)
        EXPECT_FALSE(pair.host.open(with_byte_changed(first, byte)));
    EXPECT_FALSE(pair.guest.open(first));  // sent back to its sender
    EXPECT_EQ(pair.host.open(second).value().bytes, "two");
    EXPECT_EQ(pair.host.open(first).value().bytes, "a name");
    EXPECT_FALSE(pair.host.open(first));
    EXPECT_FALSE(pair.host.open(second));
}

TEST(ReliableStream, DeliversEveryMessageOnceAndInOrderOverABadLink) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        net::FakeNetwork network(seed);
        RawPeer sender(network, {});
        RawPeer receiver(network, {});
        const auto run_frame = [&] {
            network.advance(1.0 / 60);
            sender.update();
            receiver.update();
        };
        receiver.dial(sender.link.address());
        while (!sender.connection) run_frame();
        sender.link.conditions = {0.2, 0.08, 0.3f, 100'000.0};

        Random rng{seed};
        std::vector<std::string> sent;
        for (int frame = 0; frame < 300; ++frame) {
            sent.emplace_back(roll_int(rng, 0, frame % 60 == 0 ? 90'000 : 40), char(frame));
            sender.connection->send(sent.back());
            run_frame();
        }
        while (sender.connection->backlog() > 0 && network.now() < 120.0) run_frame();
        EXPECT_TRUE(receiver.received == sent) << seed;
    }
}

TEST(ReliableStream, RefusesAnOverlongMessageFromItsFirstBytes) {
    net::StreamReceiver receiver(100);
    receiver.receive({0, net::to_bytes(std::uint64_t{101})});
    EXPECT_THROW(receiver.take_message(), net::ProtocolError);
}

TEST(ReliableStream, StopsTakingBytesWhileNobodyReadsThem) {
    net::StreamReceiver receiver(100);
    const std::string messages(50, '\0');
    for (int packet = 0; packet < 100; ++packet) receiver.receive({receiver.ack().bytes, messages});
    EXPECT_EQ(receiver.ack().bytes, 150U);
}

TEST(Wire, RefusesWhatATypeCannotHold) {
    EXPECT_EQ(net::from_bytes<std::int32_t>(net::to_bytes(INT32_MIN)), INT32_MIN);
    EXPECT_THROW(net::from_bytes<std::int32_t>(net::to_bytes(std::int64_t{INT32_MAX} + 1)),
                 net::ProtocolError);
    EXPECT_THROW(net::from_bytes<float>(net::to_bytes(NAN)), net::ProtocolError);
    EXPECT_THROW(net::from_bytes<Mode>(net::to_bytes(kModeNames.size())), net::ProtocolError);
    EXPECT_THROW(net::from_bytes<std::string>(net::to_bytes(UINT64_MAX)), net::ProtocolError);
    const std::vector<std::vector<std::string>> lists(3, std::vector<std::string>(100'000));
    EXPECT_THROW(net::from_bytes<std::vector<std::vector<std::string>>>(net::to_bytes(lists)),
                 net::ProtocolError);
}

TEST(PackedControls, SurviveTheCodecAndPackingAgain) {
    Random rng;
    net::ControlsCodec encoder;
    net::ControlsCodec decoder;
    net::SeatControls packed{};
    for (int frame = 0; frame < 500; ++frame) {
        Controls controls{unit_vector(roll_degrees(rng)), std::nullopt,
                          Buttons(roll_int(rng, 0, 4095)), Buttons(roll_int(rng, 0, 1))};
        if (roll_chance(rng, 0.8f)) controls.aim = Vec2{roll_between(rng, -9000, 9000), 12.3f};
        net::PackedControls& seat = packed[roll_int(rng, 0, kMaxPlayers - 1)] = net::pack(controls);
        EXPECT_TRUE(within(net::unpack(seat).move, controls.move, 0.012f));
        EXPECT_TRUE(net::pack(net::unpack(seat)) == seat);
        EXPECT_TRUE(decoder.decode(encoder.encode(packed)) == packed);
    }
}

net::SeatControls pressing_fire() {
    net::SeatControls controls{};
    controls[0] = {.move = {63, 0}, .held = bit(Button::Fire), .pressed = bit(Button::Fire)};
    return controls;
}

TEST(InputQueue, APressUpToSixTicksLateCountsOnce) {
    for (const int late : {0, 6, 7}) {
        net::InputQueue queue;
        queue.add_controls(10, pressing_fire(), 10 + late);
        EXPECT_EQ(queue.take_controls(10 + late)[0].pressed != 0, late <= 6) << late;
        EXPECT_EQ(queue.take_controls(11 + late)[0].pressed, 0);
        EXPECT_EQ(queue.take_controls(12 + late)[0].held, bit(Button::Fire));
    }
}

TEST(InputQueue, TwoPressesThatArriveTogetherStayTwo) {
    net::InputQueue queue;
    queue.add_controls(10, pressing_fire(), 13);
    queue.add_controls(12, pressing_fire(), 13);
    int presses = 0;
    for (int frame = 13; frame < 20; ++frame) presses += queue.take_controls(frame)[0].pressed;
    EXPECT_EQ(presses, 2);
}

TEST(InputQueue, ASilentSeatGoesNeutralAfterFifteenTicks) {
    net::InputQueue queue;
    queue.add_controls(0, pressing_fire(), 0);
    for (int frame = 0; frame < 15; ++frame) EXPECT_EQ(queue.take_controls(frame)[0].move[0], 63);
    EXPECT_TRUE(queue.take_controls(15)[0] == net::PackedControls{});
}

TEST(Names, StayPlainText) {
    EXPECT_EQ(net::clean_name(" {count} %s <b> "), "{count} %s <b>");
    EXPECT_EQ(net::clean_name("a\x1b[2J\n\u202Eb\xff"), "a[2Jb\uFFFD");
    EXPECT_EQ(net::clean_name("ăăăăăăăăăăăăăăăăăăăă"), "ăăăăăăăăăăăăăăăă");
}

}  // namespace
}  // namespace gg::testing
