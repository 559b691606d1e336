#include "net/host/acceptor.hpp"

#include "net/protocol/messages.hpp"

namespace gg::net {

void Acceptor::on_hello(const Datagram& hello, std::span<const Secret> secrets, Link& link,
                        double now) {
    constexpr std::size_t kMaxPending = 32;
    constexpr ConnectionLimits kLimits{kMaxGuestMessageBytes, 15'000.0};
    for (const PendingHandshake& handshake : pending_) {
        if (handshake.hello != hello.bytes) continue;
        link.send(hello.from, handshake.welcome);
        return;
    }
    for (const Secret& secret : secrets) {
        const std::optional<AnsweredHello> answer = answer_hello(hello.bytes, secret);
        if (!answer) continue;
        if (pending_.size() == kMaxPending) pending_.pop_front();
        pending_.push_back({hello.bytes,
                            answer->welcome,
                            {Connection(answer->cipher, hello.from, kLimits, now), secret}});
        link.send(hello.from, answer->welcome);
        return;
    }
}

std::optional<Acceptor::Accepted> Acceptor::on_sealed(const Datagram& datagram, double now) {
    for (auto handshake = pending_.begin(); handshake != pending_.end(); ++handshake) {
        if (!handshake->accepted.connection.receive(datagram, now)) continue;
        Accepted accepted = std::move(handshake->accepted);
        pending_.erase(handshake);
        return accepted;
    }
    return std::nullopt;
}

}  // namespace gg::net
