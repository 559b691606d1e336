#pragma once

#include <optional>
#include <vector>

#include "core/net_address.hpp"

namespace gg {

// The ports in it are 0.
struct InterfaceAddress {
    NetAddress address{};
    std::optional<NetAddress> broadcast{};  // only IPv4 has one, and a tunnel has none
};

// Returns the addresses of the interfaces that are connected, in the system's order. It sends
// nothing.
std::vector<InterfaceAddress> interface_addresses();

}  // namespace gg
