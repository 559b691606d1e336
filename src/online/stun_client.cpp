#include "online/stun_client.hpp"

#include <sodium.h>

#include "net/transport/secret.hpp"
#include "online/address_kind.hpp"

namespace gg::online {
namespace {

constexpr std::uint16_t kStunPort = 3478;
constexpr int kStunTries = 6;
constexpr double kStunRetrySeconds = 0.5;
// Routers commonly forget an idle port after 30 s.
constexpr double kStunRefreshSeconds = 15.0;

}  // namespace

StunClient::StunClient(const std::string& server) : server_(server, kStunPort) {
    net::init_crypto();
}

void StunClient::update(double now, UdpSocket& socket) {
    const std::optional<NetAddress> server = server_.address();
    if (!server || !is_destination(*server)) return;

    if (!asked_at_ || now - *asked_at_ >= kStunRefreshSeconds) {
        randombytes_buf(transaction_.data(), transaction_.size());
        asked_at_ = now;
        tries_left_ = kStunTries;
    } else if (tries_left_ == 0 || now - sent_at_ < kStunRetrySeconds) {
        return;
    }
    socket.send(*server, encode_stun_request(transaction_));
    sent_at_ = now;
    --tries_left_;
}

void StunClient::handle(const UdpPacket& packet) {
    if (!asked_at_ || packet.from != server_.address()) return;
    if (const auto address = decode_stun_reply(packet.bytes, transaction_)) {
        public_address_ = address;
        tries_left_ = 0;
    }
}

}  // namespace gg::online
