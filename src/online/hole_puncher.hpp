#pragma once

#include <optional>
#include <vector>

#include "online/invitation_status.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::online {

// Sends to guests who cannot get in. The host's router then takes their packets for replies, and
// lets them through.
class HolePuncher {
public:
    void start(const NetAddress& guest);
    void update(double now, UdpSocket& socket);
    void note_connection_from(const NetAddress& from);

    // Returns how it went for the latest guest.
    StepResult result() const;

private:
    struct PunchTarget {
        NetAddress address{};
        std::optional<double> started_at{};
        StepResult result = StepResult::Trying;
    };

    std::vector<PunchTarget> targets_;
    std::optional<double> sent_at_;
};

}  // namespace gg::online
