#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/net_address.hpp"
#include "net/transport/secret.hpp"
#include "online/code_text.hpp"

// The two codes that players send each other.
namespace gg::online {

inline constexpr std::uint16_t kDefaultPort = 27015;
inline constexpr std::size_t kMaxInviteAddresses = 4;

// Where a host may be, and the proof of having been invited.
struct Invite {
    std::vector<NetAddress> addresses{};  // from 1 to kMaxInviteAddresses
    net::Secret secret{};

    bool operator==(const Invite&) const = default;
};

std::string encode_invite(const Invite& invite);
// Throws CodeError.
Invite decode_invite(std::string_view text);

// A reply code tells the host where a guest is, so that it can open its router to that address.
// `secret` is the invitation's.
std::string encode_reply_code(const NetAddress& guest, const net::Secret& secret);
// Throws CodeError.
NetAddress decode_reply_code(std::string_view text, const net::Secret& secret);

}  // namespace gg::online
