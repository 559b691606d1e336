#include "online/invite_code.hpp"

#include <cassert>

#include "online/address_kind.hpp"
#include "online/raw_bytes.hpp"

namespace gg::online {
namespace {

// A code's first byte. These make an invitation begin with G, and a reply code with R. A new layout
// takes a new value.
constexpr char kInviteFormat = '\x80';
constexpr char kReplyFormat = '\xC0';

// A forger would have to get each guess pasted by the host, so a short tag is enough.
constexpr std::size_t kReplyTagBytes = 5;

// An invitation is its format, its secret, a byte of these flags, and its addresses. An address
// without a port has that of the one before, or the default.
constexpr int v6_flag(std::size_t index) {
    return 1 << index;
}
constexpr int port_flag(std::size_t index) {
    return 1 << (kMaxInviteAddresses + index);
}

void require_format(char found, char expected) {
    if (found == expected) return;
    if (found == kReplyFormat) throw CodeError("this is a reply code; the host must paste it");
    if (found == kInviteFormat) throw CodeError("this is an invitation, not a reply code");
    throw CodeError("the code is from a newer version of the game");
}

void require_destination(const NetAddress& address) {
    if (!is_destination(address)) throw CodeError("the code holds an address that cannot be used");
}

std::string reply_bytes(const NetAddress& guest, const net::Secret& secret) {
    std::string bytes(1, kReplyFormat);
    append_ip(bytes, guest);
    append_u16(bytes, guest.port);
    return net::with_tag(bytes, secret, "reply code").substr(0, bytes.size() + kReplyTagBytes);
}

}  // namespace

std::string encode_invite(const Invite& invite) {
    assert(!invite.addresses.empty() && invite.addresses.size() <= kMaxInviteAddresses);
    int flags = 0;
    std::string addresses;
    std::uint16_t port = kDefaultPort;
    for (std::size_t i = 0; i < invite.addresses.size(); ++i) {
        const NetAddress& address = invite.addresses[i];
        append_ip(addresses, address);
        if (!address.is_v4()) flags |= v6_flag(i);
        if (address.port == port) continue;
        port = address.port;
        append_u16(addresses, port);
        flags |= port_flag(i);
    }
    std::string bytes(1, kInviteFormat);
    bytes.append(invite.secret.begin(), invite.secret.end());
    bytes += static_cast<char>(flags);
    return to_code_text(bytes + addresses);
}

Invite decode_invite(std::string_view text) {
    const std::string bytes = from_code_text(text);
    RawCursor cursor(bytes);
    require_format(cursor.take(1).front(), kInviteFormat);

    Invite invite{.secret = cursor.take_array<sizeof(net::Secret)>()};
    const int flags = cursor.take_u8();
    std::uint16_t port = kDefaultPort;
    for (std::size_t i = 0; i < kMaxInviteAddresses && cursor.left() > 0; ++i) {
        const NetAddress ip = cursor.take_ip((flags & v6_flag(i)) != 0);
        if ((flags & port_flag(i)) != 0) port = cursor.take_u16();
        invite.addresses.push_back(with_port(ip, port));
    }
    if (cursor.has_overrun() || cursor.left() > 0 || invite.addresses.empty())
        throw CodeError(kMistypedCode);
    for (const NetAddress& address : invite.addresses) require_destination(address);
    return invite;
}

std::string encode_reply_code(const NetAddress& guest, const net::Secret& secret) {
    return to_code_text(reply_bytes(guest, secret));
}

NetAddress decode_reply_code(std::string_view text, const net::Secret& secret) {
    const std::string bytes = from_code_text(text);
    RawCursor cursor(bytes);
    require_format(cursor.take(1).front(), kReplyFormat);

    NetAddress guest = cursor.take_ip(cursor.left() > sizeof(NetAddress::ip));
    guest.port = cursor.take_u16();
    if (cursor.left() != kReplyTagBytes) throw CodeError(kMistypedCode);
    if (reply_bytes(guest, secret) != bytes)
        throw CodeError("this reply code answers a different invitation");
    require_destination(guest);
    return guest;
}

}  // namespace gg::online
