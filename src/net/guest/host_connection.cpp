#include "net/guest/host_connection.hpp"

#include <algorithm>

namespace gg::net {
namespace {

constexpr double kHelloGapSeconds = 0.25;
// This is longer than an outage that the connection should simply outlast.
constexpr double kRedialAfterSeconds = 3.0;
constexpr double kUploadRate = 7'600.0;
constexpr double kUploadRatePerExtraPlayer = 3'000.0;

}  // namespace

HostConnection::HostConnection(Link& link, std::vector<NetAddress> addresses, const Secret& secret,
                               double now)
    : link_(link),
      addresses_(std::move(addresses)),
      secrets_{secret},
      heard_at_(now),
      hello_sent_at_(now - 2 * kHelloGapSeconds) {}

bool HostConnection::receive(double now) {
    constexpr int kMaxPackets = 1024;
    bool is_new = false;
    for (int count = 0; count < kMaxPackets; ++count) {
        const std::optional<Datagram> datagram = link_.receive();
        if (!datagram) break;
        if (datagram->bytes.size() > kMaxPacketBytes) continue;
        if (connection_ && connection_->receive(*datagram, now)) {
            heard_at_ = now;
            handshakes_.clear();
        }
        for (const KeyExchange& handshake : handshakes_) {
            const std::optional<Cipher> cipher = handshake.finish(datagram->bytes);
            if (!cipher) continue;
            connection_.emplace(*cipher, datagram->from,
                                ConnectionLimits{kMaxHostMessageBytes, kUploadRate}, now);
            handshakes_.clear();
            is_new = true;
            break;
        }
    }
    return is_new;
}

std::optional<HostMessage> HostConnection::take_message() {
    const std::optional<std::string> bytes =
        connection_ ? connection_->take_message() : std::nullopt;
    if (!bytes) return std::nullopt;
    return decode_host_message(*bytes);
}

void HostConnection::send(const GuestMessage& message) {
    if (!connection_) return;
    // A host that answers but acknowledges nothing must not fill the guest's memory.
    constexpr std::size_t kMaxBacklogBytes = std::size_t{1024} * 1024;
    if (connection_->backlog() > kMaxBacklogBytes) {
        connection_.reset();
        return;
    }
    connection_->send(encode_message(message));
}

void HostConnection::set_player_count(std::size_t players) {
    const auto extra = static_cast<double>(std::max<std::size_t>(players, 1) - 1);
    if (connection_) connection_->set_send_rate(kUploadRate + extra * kUploadRatePerExtraPlayer);
}

void HostConnection::flush(double now) {
    if (connection_) connection_->flush(link_, now);
    const bool is_alive = connection_ && now - connection_->heard_at() < kRedialAfterSeconds;
    if (is_alive || now - hello_sent_at_ < kHelloGapSeconds) return;
    if (handshakes_.empty())
        handshakes_ = std::vector<KeyExchange>(secrets_.begin(), secrets_.end());
    hello_sent_at_ = now;
    for (const KeyExchange& handshake : handshakes_) {
        for (const NetAddress& address : addresses_) link_.send(address, handshake.hello());
    }
}

void HostConnection::flush_and_forget(double now) {
    if (connection_) connection_->flush_and_forget(link_, now);
}

}  // namespace gg::net
