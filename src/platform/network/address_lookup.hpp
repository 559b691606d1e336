#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/net_address.hpp"

namespace gg {

// Runs resolve_address in the background. Nothing waits for it, not even the destructor.
class AddressLookup {
public:
    // An IP address needs no lookup, and is ready at once.
    AddressLookup(const std::string& host_and_port, std::uint16_t default_port);

    // Returns nothing until the address is found.
    std::optional<NetAddress> address() const;
    bool has_failed() const;

private:
    struct LookupProgress;
    std::shared_ptr<LookupProgress> progress_;
};

}  // namespace gg
