#include "online/host_addresses.hpp"

#include <algorithm>

#include "online/address_kind.hpp"
#include "online/invite_code.hpp"

namespace gg::online {
namespace {

// One address of each family comes before any second one, since there is room for few.
std::vector<NetAddress> own_addresses(const HostAddresses& known) {
    std::vector<NetAddress> v4;
    std::optional<NetAddress> v6;
    for (const NetAddress& ip : known.interfaces) {
        const NetAddress address = with_port(ip, known.bound.port);
        const AddressKind kind = kind_of(address);
        if (address.is_v4()) {
            if (is_destination(address) && kind != AddressKind::Loopback) v4.push_back(address);
        } else if (!v6 && kind == AddressKind::Public && !known.bound.is_v4()) {
            v6 = address;
        }
    }
    // A server's public address may come after those of its containers.
    std::stable_partition(v4.begin(), v4.end(), [](const NetAddress& address) {
        return kind_of(address) == AddressKind::Public;
    });
    if (v6) v4.insert(v4.begin() + (v4.empty() ? 0 : 1), *v6);
    return v4;
}

}  // namespace

std::vector<NetAddress> addresses_to_invite_to(const HostAddresses& known) {
    if (kind_of(known.bound) != AddressKind::Unspecified) return {known.bound};

    std::vector<NetAddress> chosen;
    const auto add = [&chosen](const NetAddress& address) {
        const bool is_new = std::find(chosen.begin(), chosen.end(), address) == chosen.end();
        if (is_new && chosen.size() < kMaxInviteAddresses) chosen.push_back(address);
    };
    const RouterAnswer& router = known.router;
    if (router.external_port.has_value() && router.external_ip &&
        kind_of(*router.external_ip) == AddressKind::Public)
        add(with_port(*router.external_ip, *router.external_port));
    // Punching needs this one even beside a mapped port, which may not work.
    if (known.seen_by_stun) add(*known.seen_by_stun);
    for (const NetAddress& address : own_addresses(known)) add(address);
    if (chosen.empty()) add(with_port(kLoopbackV4, known.bound.port));
    return chosen;
}

bool is_behind_second_router(const HostAddresses& known) {
    const RouterAnswer& router = known.router;
    const NetAddress external = router.external_ip.value_or(NetAddress{});
    const std::optional<NetAddress>& seen = known.seen_by_stun;
    switch (kind_of(external)) {
        case AddressKind::Private:
        case AddressKind::Shared:
            return true;
        case AddressKind::Public:
            return seen && seen->is_v4() && seen->ip != external.ip;
        default:
            // miniupnpd hides a private address and opens no port, as if it were offline. An answer
            // from the STUN server shows that it is not.
            return router.has_router && !router.external_port.has_value() && seen.has_value();
    }
}

}  // namespace gg::online
