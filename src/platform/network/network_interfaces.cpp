#include "platform/network/network_interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <cstring>
#include <memory>

namespace gg {
namespace {

std::optional<NetAddress> ip_of(const sockaddr* address) {
    if (address && address->sa_family == AF_INET) {
        std::array<std::uint8_t, 4> ip{};
        std::memcpy(ip.data(), &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, ip.size());
        return NetAddress::from_v4(ip, 0);
    }
    if (address && address->sa_family == AF_INET6) {
        const auto* v6 = reinterpret_cast<const sockaddr_in6*>(address);
        NetAddress result{.scope = v6->sin6_scope_id};
        std::memcpy(result.ip.data(), &v6->sin6_addr, result.ip.size());
        return result;
    }
    return std::nullopt;
}

// The system reports a broadcast address only if one was configured, but the mask always gives it.
std::optional<NetAddress> broadcast_of(NetAddress address, const ifaddrs& entry) {
    const std::optional<NetAddress> mask = ip_of(entry.ifa_netmask);
    if (!address.is_v4() || !mask || (entry.ifa_flags & IFF_BROADCAST) == 0) return std::nullopt;
    for (std::size_t i = address.ip.size() - 4; i < address.ip.size(); ++i)
        address.ip[i] |= static_cast<std::uint8_t>(~mask->ip[i]);
    return address;
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

    std::vector<InterfaceAddress> addresses;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        if ((entry->ifa_flags & IFF_RUNNING) == 0) continue;
        if (const auto address = ip_of(entry->ifa_addr))
            addresses.push_back({*address, broadcast_of(*address, *entry)});
    }
    return addresses;
}

}  // namespace gg
