#include "online/guest_endpoint.hpp"

#include <utility>

#include "online/address_kind.hpp"
#include "online/raw_bytes.hpp"

namespace gg::online {
namespace {

// Most guests are answered sooner than this, and so never contact a STUN server.
constexpr double kSecondsBeforeStun = 3.0;

}  // namespace

GuestEndpoint::GuestEndpoint(const Invite& invite, std::string stun_server)
    : socket_(address_to_bind_for(invite.addresses)),
      secret_(invite.secret),
      stun_server_(std::move(stun_server)) {
    if (kind_of(socket_.local_address()) == AddressKind::Loopback) stun_server_.clear();
}

void GuestEndpoint::update(double now, bool is_unanswered) {
    if (!is_unanswered) {
        unanswered_since_.reset();
        return;
    }
    if (!unanswered_since_) unanswered_since_ = now;
    if (stun_server_.empty() || now - *unanswered_since_ < kSecondsBeforeStun) return;

    if (!stun_) stun_.emplace(stun_server_);
    stun_->update(now, socket_);
    if (const auto& address = stun_->public_address())
        reply_code_ = encode_reply_code(*address, secret_);
}

std::optional<net::Datagram> GuestEndpoint::receive() {
    for (int i = 0; i < kMaxDatagramsPerCall; ++i) {
        std::optional<UdpPacket> packet = socket_.receive(net::kMaxPacketBytes);
        if (!packet) break;
        if (has_type(packet->bytes, net::PacketType::Welcome) ||
            has_type(packet->bytes, net::PacketType::Sealed))
            return net::Datagram{packet->from, std::move(packet->bytes)};
        if (stun_) stun_->handle(*packet);
    }
    return std::nullopt;
}

}  // namespace gg::online
