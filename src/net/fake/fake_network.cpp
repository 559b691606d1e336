#include "net/fake/fake_network.hpp"

#include <algorithm>

#include "net/transport/connection.hpp"

namespace gg::net {

void FakeLink::send(const NetAddress& to, std::string_view bytes) {
    std::optional<double> time =
        network_->cross(conditions, upload_free_at_, bytes.size(), network_->now());
    for (FakeLink& other : network_->links_) {
        if (!time || other.address_ != to) continue;
        time = network_->cross(other.conditions, other.download_free_at_, bytes.size(), *time);
        if (time) other.arriving_.emplace(*time, Datagram{address_, std::string(bytes)});
    }
}

std::optional<Datagram> FakeLink::receive() {
    if (arriving_.empty() || arriving_.begin()->first > network_->now()) return std::nullopt;
    return std::move(arriving_.extract(arriving_.begin()).mapped());
}

FakeLink& FakeNetwork::add_link(const LinkConditions& conditions) {
    const auto number = static_cast<std::uint8_t>(links_.size() + 1);
    return links_.emplace_back(*this, NetAddress::from_v4({192, 0, 2, number}, 1000), conditions);
}

std::optional<double> FakeNetwork::cross(const LinkConditions& path, double& free_at,
                                         std::size_t bytes, double time) {
    constexpr double kMaxQueueSeconds = 0.25;
    if (path.is_down || roll_chance(rng_, path.loss)) return std::nullopt;
    if (path.bytes_per_second > 0.0) {
        if (free_at - time > kMaxQueueSeconds) return std::nullopt;
        time = free_at = std::max(free_at, time) +
                         static_cast<double>(bytes + kUdpOverheadBytes) / path.bytes_per_second;
    }
    return time + std::max(path.round_trip / 2 + path.jitter * roll_between(rng_, -1, 1), 0.0);
}

}  // namespace gg::net
