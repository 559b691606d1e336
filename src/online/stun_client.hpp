#pragma once

#include <optional>
#include <string>

#include "online/stun_message.hpp"
#include "platform/network/address_lookup.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::online {

// Learns the public address of a socket. It asks again now and then, because a router forgets a
// port that is idle.
class StunClient {
public:
    // `server` is HOST or HOST:PORT. Looking it up begins here.
    explicit StunClient(const std::string& server);

    void update(double now, UdpSocket& socket);
    // Ignores all but the server's reply.
    void handle(const UdpPacket& packet);

    const std::optional<NetAddress>& public_address() const { return public_address_; }
    bool has_no_server() const { return server_.has_failed(); }

private:
    AddressLookup server_;
    StunTransaction transaction_{};
    int tries_left_ = 0;
    std::optional<double> asked_at_;
    double sent_at_ = 0.0;
    std::optional<NetAddress> public_address_;
};

}  // namespace gg::online
