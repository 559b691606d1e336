#include <gmock/gmock.h>

#include "online/host_endpoint.hpp"
#include "online/lan_browser.hpp"
#include "unit/online/loopback.hpp"

namespace gg::online {
namespace {

constexpr LanNonce kNonce{8, 7, 6, 5, 4, 3, 2, 1};

LanListing arena_listing() {
    return {"Mort", "0.1.0", Mode::Arena, 3, true};
}

struct ListedHost {
    HostEndpoint endpoint{{.listen = kLoopbackV4}};
    NetAddress address = with_port(kLoopbackV4, endpoint.status().port);

    explicit ListedHost(const std::optional<LanListing>& listing) {
        endpoint.set_secrets(kCodeSecret, kLanSecret);
        endpoint.update(0.0, listing);
    }

    std::vector<UdpPacket> answers_to(const std::string& query, int times = 1) {
        LoopbackPeer asker;
        for (int i = 0; i < times; ++i) asker.socket.send(address, query);
        asker.socket.send(address, packet_of(net::PacketType::Hello));
        next_from(endpoint);
        return asker.drain();
    }
};

TEST(Lan, AGameIsListedUntilItFallsSilent) {
    ListedHost host(arena_listing());
    LanBrowser browser({host.address});
    ASSERT_TRUE(testing::eventually([&] {
        browser.update(0.0);
        host.endpoint.receive();
        return !browser.games().empty();
    }));
    const LanGame game = browser.games().front();
    EXPECT_EQ(game.address, host.address);
    EXPECT_EQ(game.secret, kLanSecret);
    EXPECT_EQ((LanListing{game.name, game.version, game.mode, game.players, game.has_started}),
              arena_listing());

    browser.update(3.0);
    EXPECT_EQ(browser.games().size(), 1U);
    browser.update(5.0);
    EXPECT_THAT(browser.games(), ::testing::IsEmpty());
}

TEST(Lan, AHostWithNoListingIsSilent) {
    EXPECT_THAT(ListedHost(std::nullopt).answers_to(encode_lan_query(kNonce)),
                ::testing::IsEmpty());
}

TEST(Lan, AnAnswerIsNeverLongerThanItsQuery) {
    std::string long_text;
    for (int i = 0; i < 300; ++i) long_text += "\U0001F480";
    ListedHost host(LanListing{long_text, long_text});
    const std::string query = encode_lan_query(kNonce);
    EXPECT_LE(host.answers_to(query).at(0).bytes.size(), query.size());
    EXPECT_THAT(host.answers_to(query.substr(0, query.size() - 1)), ::testing::IsEmpty());
}

TEST(Lan, AnswersAreLimitedEachSecond) {
    ListedHost host(arena_listing());
    EXPECT_EQ(host.answers_to(encode_lan_query(kNonce), 50).size(), 32U);
    host.endpoint.update(0.5, arena_listing());
    EXPECT_EQ(host.answers_to(encode_lan_query(kNonce)).size(), 0U);
    host.endpoint.update(1.0, arena_listing());
    EXPECT_EQ(host.answers_to(encode_lan_query(kNonce)).size(), 1U);
}

TEST(Lan, TheListHasOneEntryForEachHostAndIsBounded) {
    std::array<LoopbackPeer, kMaxLanGames + 5> hosts;
    LanBrowser browser({hosts[0].address});
    browser.update(0.0);
    const UdpPacket query = hosts[0].next();
    const auto answer = [&](std::size_t host, std::size_t secret) {
        hosts[host].socket.send(
            query.from, encode_lan_listing(arena_listing(), {static_cast<std::uint8_t>(secret)},
                                           decode_lan_query(query.bytes).value()));
    };
    answer(0, 100);
    answer(0, 101);  // the same host, with a new secret
    answer(1, 101);  // the same host, on another network
    for (std::size_t i = 2; i < hosts.size(); ++i) answer(i, i);

    ASSERT_TRUE(testing::eventually([&] {
        browser.update(0.1);
        return browser.games().size() >= kMaxLanGames;
    }));
    EXPECT_EQ(browser.games().size(), kMaxLanGames);
    EXPECT_EQ(browser.games()[0].secret, net::Secret{101});
    EXPECT_EQ(browser.games()[1].address, hosts[2].address);
}

TEST(Lan, ABrokenListingIsIgnoredOrMadeSafe) {
    const std::string listing = encode_lan_listing(arena_listing(), kLanSecret, kNonce);
    EXPECT_FALSE(decode_lan_listing(listing, LanNonce{}));
    for (std::size_t size = 0; size < listing.size(); ++size)
        EXPECT_FALSE(decode_lan_listing(listing.substr(0, size), kNonce));

    std::string hostile = listing;
    hostile[hostile.find("Mort") + 1] = '\x1B';
    EXPECT_EQ(decode_lan_listing(hostile, kNonce).value().name, "Mrt");

    std::mt19937 random(4);
    for (int round = 0; round < 2000; ++round) {
        const std::string garbage = random_bytes(random, random() % 400);
        EXPECT_FALSE(decode_lan_query(garbage));
        const auto game = decode_lan_listing(listing.substr(0, 20) + garbage, kNonce);
        if (!game) continue;
        EXPECT_LT(static_cast<std::size_t>(game->mode), kModeNames.size());
        EXPECT_LE(game->players, 4);
    }
}

}  // namespace
}  // namespace gg::online
