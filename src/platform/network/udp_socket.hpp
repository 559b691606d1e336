#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/net_address.hpp"

namespace gg {

struct SocketError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct UdpPacket {
    NetAddress from{};
    std::string bytes{};
};

// A UDP socket in which only `wait` blocks.
class UdpSocket {
public:
    // Port 0 picks a free port. The address :: takes both IPv6 and IPv4, or only IPv4 on a machine
    // that has no IPv6. Throws SocketError.
    explicit UdpSocket(const NetAddress& local);
    UdpSocket(UdpSocket&& other) noexcept;
    UdpSocket& operator=(UdpSocket&& other) noexcept;
    ~UdpSocket();

    // Returns the address that it is bound to, with the port that it was given.
    const NetAddress& local_address() const;
    void allow_broadcast();

    // Errors are ignored, because any datagram may be lost anyway.
    void send(const NetAddress& to, std::string_view bytes);
    // Returns nothing if no datagram is waiting. One that is longer than `max_bytes` is returned
    // without its bytes, so that a caller who bounds its work can count it.
    std::optional<UdpPacket> receive(std::size_t max_bytes);
    // Returns when a datagram is waiting, or when the time has passed.
    void wait(double seconds);

private:
    struct AsioSocket;
    std::unique_ptr<AsioSocket> asio_;
};

// Reads HOST, HOST:PORT, [IPV6]:PORT or a bare IPv6 address. A name is looked up, which can take
// seconds, and its IPv4 address is preferred. Throws InputError.
NetAddress resolve_address(std::string_view host_and_port, std::uint16_t default_port);
// Like resolve_address, but it returns nothing for a name, and so never waits.
std::optional<NetAddress> parse_address(std::string_view host_and_port, std::uint16_t default_port);
// Returns "1.2.3.4:27015" or "[::1]:27015".
std::string format_address(const NetAddress& address);

}  // namespace gg
