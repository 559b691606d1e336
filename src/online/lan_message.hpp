#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "online/invitation_status.hpp"

// The two packets that find games on the local network. A later version may add to the end of
// either, and still be listed.
namespace gg::online {

// A host takes the first free one of this many ports from kDefaultPort, and a browser asks them
// all.
inline constexpr int kLanPorts = 5;
// A query is padded to be longer than any listing, so that a forged sender gains nothing by it.
inline constexpr std::size_t kLanQueryBytes = 256;

// A listing repeats this from the query that it answers.
using LanNonce = std::array<std::uint8_t, 8>;

// What a host says about its game.
struct LanListing {
    std::string name{};
    std::string version{};
    Mode mode = Mode::Night;
    std::int32_t players = 0;
    bool has_started = false;

    bool operator==(const LanListing&) const = default;
};

std::string encode_lan_query(const LanNonce& nonce);
std::optional<LanNonce> decode_lan_query(std::string_view packet);

std::string encode_lan_listing(const LanListing& listing, const net::Secret& secret,
                               const LanNonce& nonce);
// Leaves the game's address empty, since that is where the packet came from.
std::optional<LanGame> decode_lan_listing(std::string_view packet, const LanNonce& nonce);

}  // namespace gg::online
