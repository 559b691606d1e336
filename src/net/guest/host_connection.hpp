#pragma once

#include <vector>

#include "net/protocol/messages.hpp"
#include "net/transport/counting_link.hpp"

namespace gg::net {

// A guest's connection to its host. It makes the handshake, and makes it again whenever the host
// has been silent for a while. Times are in seconds.
class HostConnection {
public:
    // The link must outlive this object.
    HostConnection(Link& link, std::vector<NetAddress> addresses, const Secret& secret, double now);

    // Returns true if a new connection has begun, on which the guest must introduce itself.
    bool receive(double now);
    // Throws ProtocolError.
    std::optional<HostMessage> take_message();
    // With no connection, the message is dropped.
    void send(const GuestMessage& message);
    void flush(double now);
    void flush_and_forget(double now);

    void drop() { connection_.reset(); }
    // Later handshakes try the token too. The code may have changed by then, or the host may have
    // forgotten the token.
    void set_token(const Secret& token) { secrets_ = {token, secrets_.back()}; }
    void set_player_count(std::size_t players);

    // Returns when the host was last heard, or else when this object was made.
    double heard_at() const { return heard_at_; }
    double round_trip() const { return connection_ ? connection_->round_trip() : 0.0; }
    float download_progress() const {
        return connection_ ? connection_->download_progress() : 0.0f;
    }
    const Traffic& traffic() const { return link_.traffic(); }

private:
    CountingLink link_;
    std::vector<NetAddress> addresses_;
    std::vector<Secret> secrets_;
    std::vector<KeyExchange> handshakes_;  // one for each secret, while it is dialling
    std::optional<Connection> connection_;
    double heard_at_;
    double hello_sent_at_;
};

}  // namespace gg::net
