#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/net_address.hpp"

namespace gg::net {

// The largest datagram that is sent or accepted. Every path that carries IPv6 can carry it whole.
inline constexpr std::size_t kMaxPacketBytes = 1200;

// A packet's first byte. No value is below 4, because STUN's replies arrive on the same port and
// begin with one of those.
enum class PacketType : std::uint8_t { Hello = 0x41, Welcome, Sealed, LanQuery, LanListing, Punch };

struct Datagram {
    NetAddress from{};
    std::string bytes{};
};

// Carries datagrams, which it may lose, delay, repeat or reorder. Neither function waits.
class Link {
public:
    virtual ~Link() = default;

    virtual void send(const NetAddress& to, std::string_view bytes) = 0;
    virtual std::optional<Datagram> receive() = 0;
};

}  // namespace gg::net
