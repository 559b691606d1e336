#include "online/host_addresses.hpp"

#include <gmock/gmock.h>

#include "unit/online/loopback.hpp"

namespace gg::online {
namespace {

using ::testing::ElementsAre;

HostAddresses home_host() {
    return {.bound = address("::"),
            .interfaces = {address("127.0.0.1:0"), address("192.168.1.20:0"), address("10.8.0.2:0"),
                           address("[::1]:0"), address("[fe80::1]:0"), address("[2001:db8::5]:0")},
            .router = {address("203.0.113.7:0"), 27015},
            .seen_by_stun = address("203.0.113.7")};
}

std::vector<std::string> invited_to(const HostAddresses& known) {
    std::vector<std::string> texts;
    for (const NetAddress& chosen : addresses_to_invite_to(known))
        texts.push_back(format_address(chosen));
    return texts;
}

TEST(HostAddresses, ThePublicOneComesFirstAndOnlyOnce) {
    EXPECT_THAT(invited_to(home_host()), ElementsAre("203.0.113.7:27015", "192.168.1.20:27015",
                                                     "[2001:db8::5]:27015", "10.8.0.2:27015"));
    EXPECT_FALSE(is_behind_second_router(home_host()));
}

TEST(HostAddresses, AMappedPortDoesNotReplaceTheOneForPunching) {
    HostAddresses known = home_host();
    known.router.external_port = 27016;
    EXPECT_THAT(invited_to(known), ElementsAre("203.0.113.7:27016", "203.0.113.7:27015",
                                               "192.168.1.20:27015", "[2001:db8::5]:27015"));
}

TEST(HostAddresses, AnIpv4SocketOffersNoIpv6AndLoopbackIsTheLastResort) {
    HostAddresses known{.bound = address("0.0.0.0:5"), .interfaces = home_host().interfaces};
    EXPECT_THAT(invited_to(known), ElementsAre("192.168.1.20:5", "10.8.0.2:5"));
    known.interfaces.resize(1);
    EXPECT_THAT(invited_to(known), ElementsAre("127.0.0.1:5"));
}

TEST(HostAddresses, ASecondRouterIsNoticed) {
    HostAddresses known = home_host();
    for (const char* external : {"198.51.100.1:0", "192.168.0.2:0", "100.64.0.9:0"}) {
        known.router.external_ip = address(external);
        EXPECT_TRUE(is_behind_second_router(known)) << external;
    }
    EXPECT_EQ(invited_to(known).front(), "203.0.113.7:27015");
}

TEST(HostAddresses, ARouterThatHidesItsAddressWhileOnlineIsBehindAnother) {
    HostAddresses known = home_host();
    known.router = {};
    EXPECT_FALSE(is_behind_second_router(known));
    known.router.has_router = true;
    EXPECT_TRUE(is_behind_second_router(known));
    known.seen_by_stun.reset();
    EXPECT_FALSE(is_behind_second_router(known));
}

TEST(AddressKind, OnlyNearbyAddressesAreOnTheLocalNetwork) {
    for (const char* text : {"127.0.0.1", "10.1.2.3", "172.16.0.1", "172.31.0.1", "192.168.0.1",
                             "169.254.7.7", "::1", "fe80::1", "fd00::1"})
        EXPECT_TRUE(is_on_local_network(address(text))) << text;
    for (const char* text : {"172.15.0.1", "172.32.0.1", "100.64.0.1", "203.0.113.7", "0.0.0.0",
                             "224.0.0.1", "2001:db8::5", "ff02::1"})
        EXPECT_FALSE(is_on_local_network(address(text))) << text;
}

}  // namespace
}  // namespace gg::online
