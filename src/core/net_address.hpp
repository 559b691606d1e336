#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace gg {

// An IP address and a UDP port. An IPv4 address is held in its IPv6 form, ::ffff:a.b.c.d.
struct NetAddress {
    std::array<std::uint8_t, 16> ip{};
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  // the interface of a link-local IPv6 address

    auto operator<=>(const NetAddress&) const = default;  // NOLINT(modernize-use-nullptr)

    static constexpr NetAddress from_v4(std::array<std::uint8_t, 4> v4, std::uint16_t port) {
        return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, v4[0], v4[1], v4[2], v4[3]}, port};
    }
    bool is_v4() const {
        constexpr NetAddress kAny = from_v4({}, 0);
        return std::equal(ip.begin(), ip.end() - 4, kAny.ip.begin());
    }
};

}  // namespace gg
