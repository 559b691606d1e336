#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/transport/link.hpp"
#include "online/invite_code.hpp"
#include "online/stun_client.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::online {

// A guest's socket. If the host does not answer, it makes a reply code, for which both `update` and
// `receive` must be called.
class GuestEndpoint final : public net::Link {
public:
    // An empty `stun_server` means none. If the invitation has only loopback addresses, nothing
    // leaves the machine. Throws SocketError.
    GuestEndpoint(const Invite& invite, std::string stun_server);

    // `now` is in seconds.
    void update(double now, bool is_unanswered);
    // It is empty until a STUN server has answered.
    const std::string& reply_code() const { return reply_code_; }
    // Returns when a datagram is waiting, or when the time has passed.
    void wait(double seconds) { socket_.wait(seconds); }

    void send(const NetAddress& to, std::string_view bytes) override { socket_.send(to, bytes); }
    // Returns only the game's packets.
    std::optional<net::Datagram> receive() override;

private:
    UdpSocket socket_;
    net::Secret secret_;
    std::string stun_server_;
    std::optional<StunClient> stun_;
    std::optional<double> unanswered_since_;
    std::string reply_code_;
};

}  // namespace gg::online
