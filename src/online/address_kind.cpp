#include "online/address_kind.hpp"

#include <algorithm>

namespace gg::online {
namespace {

AddressKind kind_of_v4(std::uint8_t first, std::uint8_t second) {
    if (first == 0 || first >= 224) return AddressKind::Unusable;
    if (first == 127) return AddressKind::Loopback;
    if (first == 169 && second == 254) return AddressKind::LinkLocal;
    if (first == 10 || (first == 172 && (second & 0xF0) == 16) || (first == 192 && second == 168))
        return AddressKind::Private;
    if (first == 100 && (second & 0xC0) == 64) return AddressKind::Shared;
    return AddressKind::Public;
}

AddressKind kind_of_v6(std::uint8_t first, std::uint8_t second) {
    if (first == 0xFE && (second & 0xC0) == 0x80) return AddressKind::LinkLocal;
    if ((first & 0xFE) == 0xFC) return AddressKind::Private;
    return (first & 0xE0) == 0x20 ? AddressKind::Public : AddressKind::Unusable;
}

}  // namespace

AddressKind kind_of(const NetAddress& address) {
    const auto& ip = address.ip;
    if (ip == NetAddress{}.ip || ip == NetAddress::from_v4({}, 0).ip)
        return AddressKind::Unspecified;
    if (ip == kLoopbackV6.ip) return AddressKind::Loopback;
    return address.is_v4() ? kind_of_v4(ip[12], ip[13]) : kind_of_v6(ip[0], ip[1]);
}

bool is_destination(const NetAddress& address) {
    const AddressKind kind = kind_of(address);
    return address.port != 0 && kind != AddressKind::Unspecified && kind != AddressKind::Unusable;
}

bool is_on_local_network(const NetAddress& address) {
    const AddressKind kind = kind_of(address);
    return kind == AddressKind::Loopback || kind == AddressKind::LinkLocal ||
           kind == AddressKind::Private;
}

NetAddress address_to_bind_for(std::span<const NetAddress> peers) {
    const auto is_loopback = [](const NetAddress& peer) {
        return kind_of(peer) == AddressKind::Loopback;
    };
    if (!std::all_of(peers.begin(), peers.end(), is_loopback)) return {};
    const auto is_v6 = [](const NetAddress& peer) { return !peer.is_v4(); };
    return !peers.empty() && std::all_of(peers.begin(), peers.end(), is_v6) ? kLoopbackV6
                                                                            : kLoopbackV4;
}

}  // namespace gg::online
