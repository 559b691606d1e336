#include "online/host_endpoint.hpp"

#include <fmt/format.h>

#include <utility>

#include "online/address_kind.hpp"
#include "online/raw_bytes.hpp"
#include "platform/network/network_interfaces.hpp"

namespace gg::online {
namespace {

// How long the code waits for the router and the STUN server.
constexpr double kStepSeconds = 3.0;
constexpr int kLanAnswersPerSecond = 32;

UdpSocket open_host_socket(const std::optional<NetAddress>& listen) {
    if (listen) {
        if (kind_of(*listen) == AddressKind::Unusable) {
            throw SocketError("cannot listen on " + format_address(*listen) +
                              ": it is not the address of one machine");
        }
        return UdpSocket(*listen);
    }
    for (int i = 0; i < kLanPorts; ++i) {
        try {
            return UdpSocket({.port = static_cast<std::uint16_t>(kDefaultPort + i)});
        } catch (const SocketError&) {
            // Another program has that port.
        }
    }
    return UdpSocket(NetAddress{});
}

bool hears_lan_queries(const NetAddress& bound) {
    return kind_of(bound) == AddressKind::Unspecified && bound.port >= kDefaultPort &&
           bound.port < kDefaultPort + kLanPorts;
}

StepResult step_result(bool has_worked, bool has_ended) {
    if (has_worked) return StepResult::Worked;
    return has_ended ? StepResult::Failed : StepResult::Trying;
}

}  // namespace

HostEndpoint::HostEndpoint(const HostEndpointOptions& options)
    : socket_(open_host_socket(options.listen)), addresses_{.bound = socket_.local_address()} {
    status_.port = addresses_.bound.port;
    for (const InterfaceAddress& own : interface_addresses())
        addresses_.interfaces.push_back(own.address);
    if (options.listen) return;

    port_mapping_.emplace(status_.port);
    status_.port_mapping = StepResult::Trying;
    if (options.stun_server.empty()) return;
    stun_.emplace(options.stun_server);
    status_.public_address = StepResult::Trying;
}

void HostEndpoint::set_secrets(const net::Secret& code, const net::Secret& lan) {
    invite_.secret = code;
    lan_secret_ = lan;
    if (!status_.code.empty()) status_.code = encode_invite(invite_);
}

void HostEndpoint::update(double now, const std::optional<LanListing>& listing) {
    listing_ = listing;
    status_.local_network =
        listing ? step_result(hears_lan_queries(addresses_.bound), true) : StepResult::Skipped;
    if (!lan_answers_renewed_at_ || now - *lan_answers_renewed_at_ >= 1.0) {
        lan_answers_renewed_at_ = now;
        lan_answers_left_ = kLanAnswersPerSecond;
    }
    update_steps(now);
    update_code();
    puncher_.update(now, socket_);
    status_.reply_code = puncher_.result();
}

void HostEndpoint::update_steps(double now) {
    if (!started_at_) started_at_ = now;
    const bool is_late = now - *started_at_ >= kStepSeconds;
    if (port_mapping_) {
        const std::optional<RouterAnswer> answer = port_mapping_->answer();
        if (answer) addresses_.router = *answer;
        status_.port_mapping =
            step_result(addresses_.router.external_port.has_value(), answer || is_late);
    }
    if (stun_) {
        stun_->update(now, socket_);
        addresses_.seen_by_stun = stun_->public_address();
        status_.public_address =
            step_result(addresses_.seen_by_stun.has_value(), stun_->has_no_server() || is_late);
    }
    status_.is_behind_strict_nat = is_behind_second_router(addresses_);
}

void HostEndpoint::update_code() {
    if (status_.port_mapping == StepResult::Trying || status_.public_address == StepResult::Trying)
        return;
    std::vector<NetAddress> addresses = addresses_to_invite_to(addresses_);
    if (addresses == invite_.addresses) return;
    invite_.addresses = std::move(addresses);
    status_.code = encode_invite(invite_);
}

void HostEndpoint::accept_reply_code(std::string_view text) {
    puncher_.start(decode_reply_code(text, invite_.secret));
    status_.reply_code = puncher_.result();
}

std::optional<net::Datagram> HostEndpoint::receive() {
    for (int i = 0; i < kMaxDatagramsPerCall; ++i) {
        std::optional<UdpPacket> packet = socket_.receive(net::kMaxPacketBytes);
        if (!packet) break;
        const bool is_sealed = has_type(packet->bytes, net::PacketType::Sealed);
        if (is_sealed) puncher_.note_connection_from(packet->from);
        if (is_sealed || has_type(packet->bytes, net::PacketType::Hello))
            return net::Datagram{packet->from, std::move(packet->bytes)};

        if (has_type(packet->bytes, net::PacketType::LanQuery)) {
            answer_lan_query(*packet);
        } else if (stun_) {
            stun_->handle(*packet);
        }
    }
    return std::nullopt;
}

void HostEndpoint::answer_lan_query(const UdpPacket& query) {
    if (!listing_ || lan_answers_left_ == 0 || !is_on_local_network(query.from)) return;
    const std::optional<LanNonce> nonce = decode_lan_query(query.bytes);
    if (!nonce) return;
    --lan_answers_left_;
    socket_.send(query.from, encode_lan_listing(*listing_, lan_secret_, *nonce));
}

std::string code_line(const InvitationStatus& status) {
    return fmt::format(R"({{"code": "{}", "port": {}}})", status.code, status.port);
}

}  // namespace gg::online
