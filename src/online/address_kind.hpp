#pragma once

#include <span>

#include "core/net_address.hpp"

namespace gg::online {

// Who can reach an IP address.
enum class AddressKind {
    Unspecified,  // 0.0.0.0 or ::, which a socket binds to mean every interface
    Unusable,     // multicast, broadcast or reserved
    Loopback,
    LinkLocal,
    Private,
    Shared,  // 100.64.0.0/10, which providers use behind their own NAT, and so do some VPNs
    Public,
};

inline constexpr NetAddress kLoopbackV4 = NetAddress::from_v4({127, 0, 0, 1}, 0);
inline constexpr NetAddress kLoopbackV6{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

AddressKind kind_of(const NetAddress& address);
// Returns true if it names one port of one machine.
bool is_destination(const NetAddress& address);
bool is_on_local_network(const NetAddress& address);

constexpr NetAddress with_port(NetAddress address, std::uint16_t port) {
    address.port = port;
    return address;
}

// Returns the address to bind in order to talk to `peers`. It is loopback if they all are, so that
// a game on one machine is closed to the network.
NetAddress address_to_bind_for(std::span<const NetAddress> peers);

}  // namespace gg::online
