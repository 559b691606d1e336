#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/transport/link.hpp"
#include "online/hole_puncher.hpp"
#include "online/host_addresses.hpp"
#include "online/invitation_status.hpp"
#include "online/invite_code.hpp"
#include "online/lan_message.hpp"
#include "online/stun_client.hpp"
#include "platform/network/port_mapping.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::online {

struct HostEndpointOptions {
    // With this, the host binds exactly that address, and contacts no router or server.
    std::optional<NetAddress> listen{};
    std::string stun_server{};  // HOST or HOST:PORT; empty for none
};

// The host's socket, and the steps that let friends reach it. They make progress only while both
// `update` and `receive` are called.
class HostEndpoint final : public net::Link {
public:
    // Throws SocketError.
    explicit HostEndpoint(const HostEndpointOptions& options);

    // Call this before the first update. `lan` is given to anyone on the local network.
    void set_secrets(const net::Secret& code, const net::Secret& lan);
    // `now` is in seconds. Without a listing, the game does not show on the local network.
    void update(double now, const std::optional<LanListing>& listing);
    // An answer that comes late, or a new public address, changes the code but not its secret.
    const InvitationStatus& status() const { return status_; }
    // Throws CodeError.
    void accept_reply_code(std::string_view text);
    // Returns when a datagram is waiting, or when the time has passed.
    void wait(double seconds) { socket_.wait(seconds); }

    void send(const NetAddress& to, std::string_view bytes) override { socket_.send(to, bytes); }
    // Returns only the game's packets, and deals with the others.
    std::optional<net::Datagram> receive() override;

private:
    void update_steps(double now);
    void update_code();
    void answer_lan_query(const UdpPacket& query);

    UdpSocket socket_;
    HostAddresses addresses_;
    std::optional<PortMapping> port_mapping_;
    std::optional<StunClient> stun_;
    HolePuncher puncher_;
    std::optional<double> started_at_;

    Invite invite_;
    InvitationStatus status_;

    net::Secret lan_secret_{};
    std::optional<LanListing> listing_;
    int lan_answers_left_ = 0;
    std::optional<double> lan_answers_renewed_at_;
};

// Returns the line of JSON that tells a program the code and the port.
std::string code_line(const InvitationStatus& status);

}  // namespace gg::online
