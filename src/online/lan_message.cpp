#include "online/lan_message.hpp"

#include <algorithm>
#include <cassert>

#include "net/roster.hpp"
#include "online/raw_bytes.hpp"

namespace gg::online {
namespace {

// Other games use the same ports.
constexpr std::string_view kLanSignature = "gravegoods";
constexpr std::size_t kMaxVersionLength = 24;  // in characters

std::string lan_header(net::PacketType type) {
    return std::string(1, static_cast<char>(type)).append(kLanSignature);
}

bool take_lan_header(RawCursor& cursor, net::PacketType type) {
    const std::string header = lan_header(type);
    return cursor.take(header.size()) == header;
}

void append_short_text(std::string& packet, const std::string& text) {
    packet += static_cast<char>(text.size());
    packet += text;
}

}  // namespace

std::string encode_lan_query(const LanNonce& nonce) {
    std::string packet = lan_header(net::PacketType::LanQuery);
    packet.append(nonce.begin(), nonce.end());
    packet.resize(kLanQueryBytes);
    return packet;
}

std::optional<LanNonce> decode_lan_query(std::string_view packet) {
    RawCursor cursor(packet);
    if (packet.size() < kLanQueryBytes || !take_lan_header(cursor, net::PacketType::LanQuery))
        return std::nullopt;
    return cursor.take_array<sizeof(LanNonce)>();
}

std::string encode_lan_listing(const LanListing& listing, const net::Secret& secret,
                               const LanNonce& nonce) {
    std::string packet = lan_header(net::PacketType::LanListing);
    packet.append(nonce.begin(), nonce.end());
    packet.append(secret.begin(), secret.end());
    packet += static_cast<char>(listing.mode);
    packet += static_cast<char>(listing.players);
    packet += static_cast<char>(listing.has_started);
    append_short_text(packet, net::clean_name(listing.name));
    append_short_text(packet, net::clean_name(listing.version, kMaxVersionLength));
    assert(packet.size() <= kLanQueryBytes);
    return packet;
}

std::optional<LanGame> decode_lan_listing(std::string_view packet, const LanNonce& nonce) {
    RawCursor cursor(packet);
    if (!take_lan_header(cursor, net::PacketType::LanListing)) return std::nullopt;
    if (cursor.take_array<sizeof(LanNonce)>() != nonce) return std::nullopt;

    LanGame game{.secret = cursor.take_array<sizeof(net::Secret)>()};
    // A newer version's mode is still listed, so that the player learns why joining fails.
    const std::size_t mode = cursor.take_u8();
    game.mode = mode < kModeNames.size() ? static_cast<Mode>(mode) : Mode::Level;
    game.players = std::min<std::int32_t>(cursor.take_u8(), kMaxPlayers);
    game.has_started = cursor.take_u8() != 0;
    game.name = net::clean_name(cursor.take(cursor.take_u8()));
    game.version = net::clean_name(cursor.take(cursor.take_u8()), kMaxVersionLength);
    if (cursor.has_overrun()) return std::nullopt;
    return game;
}

}  // namespace gg::online
