#pragma once

#include <list>
#include <map>

#include "core/random.hpp"
#include "net/transport/link.hpp"

namespace gg::net {

// The path between one machine and the rest. Each applies in both directions. Times are in seconds.
struct LinkConditions {
    double round_trip = 0.0;
    double jitter = 0.0;  // each packet's delay is off by up to this much, either way
    float loss = 0.0f;
    double bytes_per_second = 0.0;  // 0 for no limit; a packet that would queue for 0.25 s is lost
    bool is_down = false;
};

class FakeNetwork;

class FakeLink final : public Link {
public:
    FakeLink(FakeNetwork& network, const NetAddress& address, const LinkConditions& initial)
        : conditions(initial), network_(&network), address_(address) {}

    void send(const NetAddress& to, std::string_view bytes) override;
    std::optional<Datagram> receive() override;
    const NetAddress& address() const { return address_; }
    // Changes the port, as a router may.
    void rebind() { ++address_.port; }

    LinkConditions conditions;

private:
    FakeNetwork* network_;
    NetAddress address_;
    std::multimap<double, Datagram> arriving_;
    double upload_free_at_ = 0.0;
    double download_free_at_ = 0.0;
};

// A network in memory, with seeded delay, loss and reordering, for tests and benchmarks.
class FakeNetwork {
public:
    explicit FakeNetwork(std::uint64_t seed) : rng_{seed} {}
    FakeNetwork(const FakeNetwork&) = delete;
    FakeNetwork& operator=(const FakeNetwork&) = delete;

    FakeLink& add_link(const LinkConditions& conditions = {});
    double now() const { return now_; }
    void advance(double seconds) { now_ += seconds; }

private:
    friend FakeLink;

    // Returns when a packet that sets out at `time` has crossed the path, or nothing if it is lost.
    std::optional<double> cross(const LinkConditions& path, double& free_at, std::size_t bytes,
                                double time);

    Random rng_;
    double now_ = 0.0;
    std::list<FakeLink> links_;
};

}  // namespace gg::net
