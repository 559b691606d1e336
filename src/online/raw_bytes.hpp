#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/net_address.hpp"
#include "net/transport/link.hpp"

// Fields of a fixed size, in network byte order, which is what STUN requires.
namespace gg::online {

// How many datagrams one call may read, so that a flood cannot stall a frame.
inline constexpr int kMaxDatagramsPerCall = 256;

inline bool has_type(std::string_view packet, net::PacketType type) {
    return packet.starts_with(static_cast<char>(type));
}

inline void append_u16(std::string& bytes, std::uint16_t value) {
    bytes += static_cast<char>(value >> 8);
    bytes += static_cast<char>(value & 0xFF);
}

// Appends 4 bytes for IPv4, and 16 for IPv6.
inline void append_ip(std::string& bytes, const NetAddress& address) {
    bytes.append(address.ip.begin() + (address.is_v4() ? 12 : 0), address.ip.end());
}

// Past the end it gives zeros, so a decoder needs to check only once, when it has read everything.
class RawCursor {
public:
    explicit RawCursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) has_overrun_ = true;
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    template <std::size_t Count>
    std::array<std::uint8_t, Count> take_array() {
        std::array<std::uint8_t, Count> result{};
        const std::string_view taken = take(Count);
        std::copy(taken.begin(), taken.end(), result.begin());
        return result;
    }
    std::uint8_t take_u8() { return take_array<1>()[0]; }
    std::uint16_t take_u16() {
        const auto bytes = take_array<2>();
        return static_cast<std::uint16_t>(bytes[0] << 8 | bytes[1]);
    }
    NetAddress take_ip(bool is_v6) {
        return is_v6 ? NetAddress{take_array<16>()} : NetAddress::from_v4(take_array<4>(), 0);
    }

    std::size_t left() const { return rest_.size(); }
    bool has_overrun() const { return has_overrun_; }

private:
    std::string_view rest_;
    bool has_overrun_ = false;
};

}  // namespace gg::online
