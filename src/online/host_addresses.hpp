#pragma once

#include <optional>
#include <vector>

#include "core/net_address.hpp"
#include "platform/network/port_mapping.hpp"

namespace gg::online {

// All that a host has learnt about where it is.
struct HostAddresses {
    NetAddress bound{};                    // its socket's
    std::vector<NetAddress> interfaces{};  // its machine's
    RouterAnswer router{};
    std::optional<NetAddress> seen_by_stun{};
};

// Returns those worth a place in an invitation. There is always one.
std::vector<NetAddress> addresses_to_invite_to(const HostAddresses& known);
// Returns true if there is another router beyond the host's own, which it cannot ask for a port.
bool is_behind_second_router(const HostAddresses& known);

}  // namespace gg::online
