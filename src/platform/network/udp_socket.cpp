// Asio is slow to compile, so all that uses it is in this file.
#include "platform/network/udp_socket.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "core/error.hpp"
#include "core/text.hpp"

namespace gg {
namespace {

using asio::ip::udp;

// A download arrives in bursts, which must survive a slow frame. The system may grant less.
constexpr int kReceiveBufferBytes = 1 << 20;
constexpr std::size_t kMaxHostNameLength = 253;

NetAddress from_asio(const asio::ip::address& ip, std::uint16_t port) {
    if (ip.is_v4()) return NetAddress::from_v4(ip.to_v4().to_bytes(), port);
    return {ip.to_v6().to_bytes(), port, static_cast<std::uint32_t>(ip.to_v6().scope_id())};
}

// An IPv6 socket needs even IPv4 addresses in their IPv6 form.
udp::endpoint to_asio(const NetAddress& address, bool is_for_v4_socket) {
    const asio::ip::address_v6 ip(address.ip, address.scope);
    if (!is_for_v4_socket || !address.is_v4()) return {ip, address.port};
    return {asio::ip::make_address_v4(asio::ip::v4_mapped, ip), address.port};
}

[[noreturn]] void refuse_address(std::string_view text, std::string_view problem) {
    throw InputError({"gravegoods"}, fmt::format("the address \"{}\" {}", text, problem));
}

struct HostAndPort {
    std::string host{};
    std::uint16_t port = 0;
};

HostAndPort split_host_and_port(std::string_view text, std::uint16_t default_port) {
    std::string_view host = trimmed(text);
    std::string_view rest;
    if (host.starts_with('[')) {
        const std::size_t end = host.find(']');
        if (end == std::string_view::npos) refuse_address(text, "has no closing ]");
        rest = host.substr(end + 1);
        host = host.substr(1, end - 1);
    } else if (std::count(host.begin(), host.end(), ':') == 1) {
        rest = host.substr(host.find(':'));
        host.remove_suffix(rest.size());
    }
    if (host.empty()) refuse_address(text, "has no host; expected HOST or HOST:PORT");
    if (rest.empty()) return {std::string(host), default_port};

    std::uint16_t port = 0;
    const char* const end = rest.data() + rest.size();
    const auto [stop, error] = std::from_chars(rest.data() + 1, end, port);
    if (rest.front() != ':' || error != std::errc{} || stop != end)
        refuse_address(text, "has a bad port; expected a whole number from 0 to 65535");
    return {std::string(host), port};
}

// A mistyped IP address is not a name, and is not worth a question to a name server.
bool is_host_name(std::string_view host) {
    const std::string lower = trim_lower(host);
    return lower.size() <= kMaxHostNameLength &&
           lower.find_first_not_of("0123456789.") != std::string::npos &&
           lower.find_first_not_of("0123456789.-_abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

}  // namespace

struct UdpSocket::AsioSocket {
    asio::io_context context{1};
    udp::socket socket{context};
    NetAddress local{};
    std::string buffer{};

    void open(NetAddress address) {
        asio::error_code error;
        if (!address.is_v4()) {
            socket.open(udp::v6(), error);
            if (!error) socket.set_option(asio::ip::v6_only(false), error);
            if (error && address.ip == NetAddress{}.ip) {
                socket.close(error);
                address = NetAddress::from_v4({}, address.port);
            }
        }
        if (address.is_v4()) socket.open(udp::v4());
        socket.set_option(udp::socket::receive_buffer_size(kReceiveBufferBytes), error);
        socket.non_blocking(true);
        socket.bind(to_asio(address, address.is_v4()));
        local = address;
        local.port = socket.local_endpoint().port();
    }
};

UdpSocket::UdpSocket(const NetAddress& local) {
    try {
        asio_ = std::make_unique<AsioSocket>();
        asio_->open(local);
    } catch (const asio::system_error& error) {
        throw SocketError(
            fmt::format("cannot listen on {}: {}", format_address(local), error.code().message()));
    }
}

UdpSocket::UdpSocket(UdpSocket&& other) noexcept = default;
UdpSocket& UdpSocket::operator=(UdpSocket&& other) noexcept = default;
UdpSocket::~UdpSocket() = default;

const NetAddress& UdpSocket::local_address() const {
    return asio_->local;
}

void UdpSocket::allow_broadcast() {
    asio::error_code ignored;
    asio_->socket.set_option(udp::socket::broadcast(true), ignored);
}

void UdpSocket::send(const NetAddress& to, std::string_view bytes) {
    asio::error_code ignored;
    asio_->socket.send_to(asio::buffer(bytes.data(), bytes.size()),
                          to_asio(to, asio_->local.is_v4()), 0, ignored);
}

std::optional<UdpPacket> UdpSocket::receive(std::size_t max_bytes) {
    // The system cuts a long datagram to fit, so the spare byte is what reveals one.
    std::string& buffer = asio_->buffer;
    buffer.resize(max_bytes + 1);
    udp::endpoint from;
    asio::error_code error;
    const std::size_t size = asio_->socket.receive_from(asio::buffer(buffer), from, 0, error);
    if (error == asio::error::would_block) return std::nullopt;
    // Windows reports long datagrams and earlier failed sends here, and more may wait behind them.
    if (error || size > max_bytes) return UdpPacket{};
    return UdpPacket{from_asio(from.address(), from.port()), buffer.substr(0, size)};
}

void UdpSocket::wait(double seconds) {
    if (seconds <= 0.0) return;
    asio_->socket.async_wait(udp::socket::wait_read, [](const asio::error_code& /*error*/) {});
    asio_->context.restart();
    const auto time =
        std::chrono::ceil<std::chrono::microseconds>(std::chrono::duration<double>(seconds));
    if (asio_->context.run_one_for(time) > 0) return;

    asio::error_code ignored;
    asio_->socket.cancel(ignored);
    asio_->context.run();
}

std::optional<NetAddress> parse_address(std::string_view host_and_port,
                                        std::uint16_t default_port) {
    const auto [host, port] = split_host_and_port(host_and_port, default_port);
    asio::error_code error;
    const asio::ip::address ip = asio::ip::make_address(host, error);
    if (!error) return from_asio(ip, port);
    if (!is_host_name(host)) refuse_address(host_and_port, "is neither an IP address nor a name");
    return std::nullopt;
}

NetAddress resolve_address(std::string_view host_and_port, std::uint16_t default_port) {
    if (const auto address = parse_address(host_and_port, default_port)) return *address;

    const auto [host, port] = split_host_and_port(host_and_port, default_port);
    asio::io_context context(1);
    asio::error_code error;
    const auto found = udp::resolver(context).resolve(host, "", error);
    if (found.empty()) refuse_address(host_and_port, "cannot be looked up: " + error.message());
    for (const auto& entry : found) {
        if (entry.endpoint().address().is_v4()) return from_asio(entry.endpoint().address(), port);
    }
    return from_asio(found.begin()->endpoint().address(), port);
}

std::string format_address(const NetAddress& address) {
    const std::string ip = to_asio(address, true).address().to_string();
    return fmt::format("{}:{}", address.is_v4() ? ip : "[" + ip + "]", address.port);
}

}  // namespace gg
