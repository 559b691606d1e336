#pragma once

#include "net/fake/fake_network.hpp"
#include "net/host/acceptor.hpp"
#include "net/protocol/messages.hpp"

namespace gg::testing {

// One end of a connection that knows the secret and sends whatever it likes.
class RawPeer {
public:
    RawPeer(net::FakeNetwork& network, const net::Secret& secret)
        : link(network.add_link()), network_(&network), secret_(secret), exchange_(secret) {}

    void dial(const NetAddress& host) { link.send(host, exchange_.hello()); }

    // Makes its half of the handshake, as a guest after dial and otherwise as a host.
    void update() {
        constexpr net::ConnectionLimits kLimits{net::kMaxHostMessageBytes, 1e9};
        const double now = network_->now();
        while (const std::optional<net::Datagram> datagram = link.receive()) {
            if (connection && connection->receive(*datagram, now)) continue;
            if (const auto cipher = exchange_.finish(datagram->bytes))
                connection.emplace(*cipher, datagram->from, kLimits, now);
            acceptor_.on_hello(*datagram, {&secret_, 1}, link, now);
            if (auto accepted = acceptor_.on_sealed(*datagram, now))
                connection = std::move(accepted->connection);
        }
        if (!connection) return;
        while (std::optional<std::string> message = connection->take_message())
            received.push_back(std::move(*message));
        connection->flush(link, now);
    }

    void send(const net::GuestMessage& message) { connection->send(net::encode_message(message)); }
    void send_as_host(const net::HostMessage& message) {
        connection->send(net::encode_message(message));
    }

    net::FakeLink& link;
    std::optional<net::Connection> connection;
    std::vector<std::string> received;

private:
    net::FakeNetwork* network_;
    net::Secret secret_;
    net::KeyExchange exchange_;
    net::Acceptor acceptor_;
};

}  // namespace gg::testing
