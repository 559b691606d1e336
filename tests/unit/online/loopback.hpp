#pragma once

#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "online/address_kind.hpp"
#include "online/raw_bytes.hpp"
#include "platform/network/udp_socket.hpp"
#include "support/eventually.hpp"

namespace gg::online {

inline constexpr net::Secret kCodeSecret{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
inline constexpr net::Secret kLanSecret{'l', 'a', 'n'};

// It never looks a name up.
inline NetAddress address(std::string_view text) {
    return parse_address(text, 27015).value();
}

inline std::string packet_of(net::PacketType type, std::string_view body = "") {
    return std::string(1, static_cast<char>(type)).append(body);
}

inline std::string random_bytes(std::mt19937& random, std::size_t count) {
    std::string bytes(count, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    return bytes;
}

// The other end of a test's conversation.
struct LoopbackPeer {
    UdpSocket socket{kLoopbackV4};
    NetAddress address = socket.local_address();

    UdpPacket next() {
        std::optional<UdpPacket> packet;
        EXPECT_TRUE(testing::eventually([&] {
            packet = socket.receive(net::kMaxPacketBytes);
            return packet.has_value();
        }));
        return packet.value_or(UdpPacket{});
    }

    // Returns all that has been sent to it. A marker shows where that ends, so nothing is timed.
    std::vector<UdpPacket> drain() {
        socket.send(address, "marker");
        std::vector<UdpPacket> packets;
        for (UdpPacket packet = next(); packet.bytes != "marker" && !packet.bytes.empty();
             packet = next())
            packets.push_back(packet);
        return packets;
    }
};

// Returns a STUN server's reply, which says that `request` came from 203.0.113.7:40000.
inline std::string stun_reply_to(const std::string& request) {
    using namespace std::string_literals;
    return "\x01\x01\x00\x0C"s + request.substr(4) +
           "\x00\x20\x00\x08\x00\x01\xBD\x52\xEA\x12\xD5\x45"s;
}

inline net::Datagram next_from(net::Link& link) {
    std::optional<net::Datagram> datagram;
    EXPECT_TRUE(testing::eventually([&] {
        datagram = link.receive();
        return datagram.has_value();
    }));
    return datagram.value_or(net::Datagram{});
}

}  // namespace gg::online
