#include "platform/network/address_lookup.hpp"

#include <atomic>

#include "core/error.hpp"
#include "platform/network/udp_socket.hpp"
#include "platform/worker_thread.hpp"

namespace gg {

struct AddressLookup::LookupProgress {
    NetAddress address{};  // it may be read once is_found is set
    std::atomic<bool> is_found = false;
    std::atomic<bool> has_failed = false;

    void resolve(const std::string& host_and_port, std::uint16_t default_port) {
        try {
            address = resolve_address(host_and_port, default_port);
            is_found = true;
        } catch (const InputError&) {
            has_failed = true;
        }
    }
};

AddressLookup::AddressLookup(const std::string& host_and_port, std::uint16_t default_port)
    : progress_(std::make_shared<LookupProgress>()) {
    try {
        if (const auto address = parse_address(host_and_port, default_port)) {
            progress_->address = *address;
            progress_->is_found = true;
            return;
        }
        run_detached([progress = progress_, host_and_port, default_port] {
            progress->resolve(host_and_port, default_port);
        });
    } catch (const InputError&) {
        progress_->has_failed = true;
    }
}

std::optional<NetAddress> AddressLookup::address() const {
    if (!progress_->is_found) return std::nullopt;
    return progress_->address;
}

bool AddressLookup::has_failed() const {
    return progress_->has_failed;
}

}  // namespace gg
