#include "online/stun_message.hpp"

#include "online/address_kind.hpp"
#include "online/raw_bytes.hpp"

namespace gg::online {
namespace {

constexpr std::uint16_t kBindingRequest = 0x0001;
constexpr std::uint16_t kBindingSuccess = 0x0101;
constexpr std::uint16_t kXorMappedAddress = 0x0020;
constexpr std::uint16_t kFamilyV4 = 1;
constexpr std::uint16_t kFamilyV6 = 2;
constexpr std::string_view kMagicCookie = "\x21\x12\xA4\x42";

// These 16 bytes end the header, and also mask the address.
std::string cookie_and(const StunTransaction& transaction) {
    return std::string(kMagicCookie).append(transaction.begin(), transaction.end());
}

std::string unmasked(std::string_view bytes, std::string_view mask) {
    std::string result(bytes);
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = static_cast<char>(result[i] ^ mask[i]);
    return result;
}

std::optional<NetAddress> decode_xor_address(std::string_view value, std::string_view mask) {
    RawCursor cursor(value);
    const int family = cursor.take_u16() & 0xFF;
    if (family != kFamilyV4 && family != kFamilyV6) return std::nullopt;
    const std::string port = unmasked(cursor.take(2), mask);
    const std::string ip = unmasked(cursor.take(family == kFamilyV6 ? 16 : 4), mask);
    if (cursor.has_overrun() || cursor.left() > 0) return std::nullopt;

    const NetAddress address =
        with_port(RawCursor(ip).take_ip(family == kFamilyV6), RawCursor(port).take_u16());
    if (!is_destination(address)) return std::nullopt;
    return address;
}

}  // namespace

std::string encode_stun_request(const StunTransaction& transaction) {
    std::string packet;
    append_u16(packet, kBindingRequest);
    append_u16(packet, 0);  // the length of its attributes
    return packet + cookie_and(transaction);
}

std::optional<NetAddress> decode_stun_reply(std::string_view packet,
                                            const StunTransaction& transaction) {
    RawCursor cursor(packet);
    if (cursor.take_u16() != kBindingSuccess) return std::nullopt;
    const std::size_t length = cursor.take_u16();
    const std::string mask = cookie_and(transaction);
    if (cursor.take(mask.size()) != mask || cursor.left() != length) return std::nullopt;

    while (cursor.left() > 0) {
        const std::uint16_t type = cursor.take_u16();
        const std::string_view value = cursor.take(cursor.take_u16());
        if (cursor.has_overrun()) break;
        if (type == kXorMappedAddress) return decode_xor_address(value, mask);
        cursor.take((4 - value.size() % 4) % 4);  // the padding
    }
    return std::nullopt;
}

}  // namespace gg::online
