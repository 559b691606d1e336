#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/net_address.hpp"

namespace gg {

// What the router said. It may claim to have opened a port that stays shut.
struct RouterAnswer {
    std::optional<NetAddress> external_ip{};       // its port is 0
    std::optional<std::uint16_t> external_port{};  // nothing if no port was opened
    bool has_router = false;
};

// Asks the router, by UPnP, to forward a UDP port to this machine, and renews the lease for as long
// as it lives. All of that happens in the background.
class PortMapping {
public:
    // After a crash, the port stays open until the lease ends.
    explicit PortMapping(std::uint16_t port, std::int32_t lease_seconds = 1200);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    ~PortMapping();  // waits up to a second for the router to close the port

    // Returns nothing while it is still asking. With no router, the answer is empty.
    std::optional<RouterAnswer> answer() const;

private:
    struct MappingJob;
    std::shared_ptr<MappingJob> job_;
};

}  // namespace gg
