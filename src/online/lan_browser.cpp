#include "online/lan_browser.hpp"

#include <sodium.h>

#include <algorithm>
#include <utility>

#include "online/address_kind.hpp"
#include "online/invite_code.hpp"
#include "online/raw_bytes.hpp"
#include "platform/network/network_interfaces.hpp"

namespace gg::online {
namespace {

constexpr double kLanQuerySeconds = 1.0;
// Wi-Fi loses many broadcasts, so a game stays listed through three that go unanswered.
constexpr double kLanExpirySeconds = 4.5;

LanNonce random_lan_nonce() {
    net::init_crypto();
    LanNonce nonce;
    randombytes_buf(nonce.data(), nonce.size());
    return nonce;
}

// A broadcast to 255.255.255.255 would leave by only one interface. Loopback finds a host on this
// machine when there is no network.
std::vector<NetAddress> lan_query_targets() {
    std::vector<NetAddress> networks{kLoopbackV4};
    for (const InterfaceAddress& own : interface_addresses()) {
        if (own.broadcast && is_on_local_network(own.address)) networks.push_back(*own.broadcast);
    }
    std::vector<NetAddress> targets;
    for (const NetAddress& network : networks) {
        for (int i = 0; i < kLanPorts; ++i)
            targets.push_back(with_port(network, static_cast<std::uint16_t>(kDefaultPort + i)));
    }
    return targets;
}

}  // namespace

LanBrowser::LanBrowser() : socket_(NetAddress::from_v4({}, 0)), nonce_(random_lan_nonce()) {
    socket_.allow_broadcast();
}

LanBrowser::LanBrowser(std::vector<NetAddress> hosts)
    : socket_(address_to_bind_for(hosts)), hosts_(std::move(hosts)), nonce_(random_lan_nonce()) {}

void LanBrowser::update(double now) {
    for (int i = 0; i < kMaxDatagramsPerCall; ++i) {
        const std::optional<UdpPacket> packet = socket_.receive(net::kMaxPacketBytes);
        if (!packet) break;
        std::optional<LanGame> game = decode_lan_listing(packet->bytes, nonce_);
        if (!game || !is_on_local_network(packet->from)) continue;
        game->address = packet->from;
        remember(*game, now);
    }
    forget_silent_games(now);
    if (asked_at_ && now - *asked_at_ < kLanQuerySeconds) return;
    asked_at_ = now;
    send_queries();
}

void LanBrowser::send_queries() {
    const std::string query = encode_lan_query(nonce_);
    for (const NetAddress& to : hosts_ ? *hosts_ : lan_query_targets()) socket_.send(to, query);
}

void LanBrowser::remember(const LanGame& game, double now) {
    // A host answers once on each network that it shares with us. Its first address is kept.
    const auto is_same_host_elsewhere = [&](const LanGame& known) {
        return known.secret == game.secret && known.address != game.address;
    };
    if (std::any_of(games_.begin(), games_.end(), is_same_host_elsewhere)) return;

    const auto known = std::find_if(games_.begin(), games_.end(), [&](const LanGame& other) {
        return other.address == game.address;
    });
    if (known != games_.end()) {
        *known = game;
    } else if (games_.size() < kMaxLanGames) {
        games_.push_back(game);
    } else {
        return;
    }
    heard_at_[game.address] = now;
}

void LanBrowser::forget_silent_games(double now) {
    std::erase_if(heard_at_,
                  [now](const auto& entry) { return now - entry.second > kLanExpirySeconds; });
    std::erase_if(games_,
                  [this](const LanGame& game) { return !heard_at_.contains(game.address); });
}

}  // namespace gg::online
