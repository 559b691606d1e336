#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gg::net {

// A key that both ends know before they connect: that of a code, of a listing on the local network,
// or of a guest's token.
using Secret = std::array<std::uint8_t, 16>;

inline constexpr std::size_t kTagBytes = 16;

// Every use of libsodium must come after this. It may be called any number of times.
void init_crypto();

Secret random_secret();

// Returns `bytes` followed by a tag that only a holder of the secret can make. The tag also covers
// `context`, which is not sent.
std::string with_tag(std::string_view bytes, const Secret& secret, std::string_view context = {});
// Returns true if `packet` came from with_tag with the same secret and context.
bool has_valid_tag(std::string_view packet, const Secret& secret, std::string_view context = {});

}  // namespace gg::net
