#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/net_address.hpp"

// The binding request of RFC 5389, which asks a server what address a packet came from.
namespace gg::online {

using StunTransaction = std::array<std::uint8_t, 12>;

std::string encode_stun_request(const StunTransaction& transaction);
// Returns nothing unless this is a successful reply to that transaction, with a usable address.
std::optional<NetAddress> decode_stun_reply(std::string_view packet,
                                            const StunTransaction& transaction);

}  // namespace gg::online
