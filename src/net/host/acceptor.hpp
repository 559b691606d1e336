#pragma once

#include <deque>
#include <span>

#include "net/transport/connection.hpp"

namespace gg::net {

// Answers Hellos. Anyone who has seen one can repeat it from a false address, so a handshake gets
// only its Welcome, and becomes a connection once a sealed packet has followed.
class Acceptor {
public:
    struct Accepted {
        Connection connection;
        Secret secret;  // the one that the guest knew
    };

    void on_hello(const Datagram& hello, std::span<const Secret> secrets, Link& link, double now);
    // Returns the connection that the datagram is the first sealed packet of, if there is one.
    std::optional<Accepted> on_sealed(const Datagram& datagram, double now);

private:
    struct PendingHandshake {
        std::string hello;
        std::string welcome;
        Accepted accepted;
    };

    std::deque<PendingHandshake> pending_;
};

}  // namespace gg::net
