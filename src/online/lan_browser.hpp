#pragma once

#include <map>
#include <optional>
#include <vector>

#include "online/invitation_status.hpp"
#include "online/lan_message.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::online {

inline constexpr std::size_t kMaxLanGames = 16;

// Lists the games on the local network. Both constructors throw SocketError.
class LanBrowser {
public:
    // It broadcasts on every IPv4 network that the machine is on.
    LanBrowser();
    // It asks only these addresses.
    explicit LanBrowser(std::vector<NetAddress> hosts);

    void update(double now);
    // The games are in the order in which they were found, so that a menu's rows stay in place.
    const std::vector<LanGame>& games() const { return games_; }

private:
    void send_queries();
    void remember(const LanGame& game, double now);
    void forget_silent_games(double now);

    UdpSocket socket_;
    std::optional<std::vector<NetAddress>> hosts_;
    LanNonce nonce_;
    std::optional<double> asked_at_;
    std::vector<LanGame> games_;
    std::map<NetAddress, double> heard_at_;  // it has an entry for each game
};

}  // namespace gg::online
