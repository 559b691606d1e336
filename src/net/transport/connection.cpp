#include "net/transport/connection.hpp"

#include <algorithm>

#include "net/transport/wire.hpp"

namespace gg::net {
namespace {

// What a sealed packet holds.
struct PacketBody {
    std::array<std::uint8_t, 2> echo{};  // the low bytes of the newest sequence number received
    std::uint32_t held_ms = 0;           // how long ago that was
    StreamAck ack{};
    std::uint64_t offset = 0;
    TrailingBytes data{};

    GG_FIELDS(echo, held_ms, ack, offset, data)
};
constexpr std::size_t kMaxBodyHeaderBytes = 2 + 5 + 3 * 10;
static_assert(kSealOverheadBytes + kMaxBodyHeaderBytes + kBlockBytes <= kMaxPacketBytes);

}  // namespace

Connection::Connection(const Cipher& cipher, const NetAddress& peer, ConnectionLimits limits,
                       double now)
    : cipher_(cipher),
      peer_(peer),
      limits_(limits),
      receiver_(limits.max_message_bytes),
      heard_at_(now),
      flushed_at_(now) {}

bool Connection::receive(const Datagram& datagram, double now) {
    const std::optional<Cipher::Opened> opened = cipher_.open(datagram.bytes);
    if (!opened) return false;
    PacketBody body;
    try {
        body = from_bytes<PacketBody>(opened->bytes);
    } catch (const ProtocolError&) {
        return true;
    }
    if (opened->sequence > newest_heard_) {
        newest_heard_ = opened->sequence;
        heard_at_ = now;
        peer_ = datagram.from;  // a router may give the peer a new port at any time
        measure_round_trip(static_cast<std::uint16_t>(body.echo[0] | body.echo[1] << 8U),
                           body.held_ms, now);
    }
    sender_.acknowledge(body.ack);
    receiver_.receive({body.offset, body.data.bytes});
    owes_ack_ = owes_ack_ || !body.data.bytes.empty();
    return true;
}

void Connection::measure_round_trip(std::uint16_t echo, std::uint32_t held_ms, double now) {
    constexpr double kSmoothing = 0.05;
    // Packets that waited while one end was loading say nothing about the path.
    constexpr double kMaxRise = 0.1;
    const std::uint32_t newest = cipher_.next_sequence() - 1;
    const auto age = static_cast<std::uint16_t>(newest - echo);
    if (age >= kTimedPackets || age >= newest || newest - age <= newest_timed_) return;
    newest_timed_ = newest - age;
    const double sample =
        std::max(now - sent_at_[newest_timed_ % kTimedPackets] - held_ms / 1000.0, 0.0);
    least_round_trip_ = std::min(least_round_trip_, sample);
    const double before = round_trip_.value_or(sample);
    round_trip_ = before + std::min(sample - before, kMaxRise) * kSmoothing;
}

void Connection::send(std::string_view message) {
    sender_.add_message(message);
    has_news_ = true;
}

// A download slows as the round trip grows. Otherwise it would fill the queue of the host's router,
// and delay the other guests' frames.
double Connection::download_rate() const {
    constexpr double kFullRate = 240'000.0;
    constexpr double kToleratedQueueSeconds = 0.06;
    const double queued = std::max(round_trip() - least_round_trip_, kToleratedQueueSeconds);
    const double factor = kToleratedQueueSeconds / queued;
    return std::max(kFullRate * factor * factor, limits_.bytes_per_second);
}

void Connection::flush(Link& link, double now) {
    constexpr double kBurstSeconds = 0.05;
    constexpr double kRepeatSeconds = 0.025;  // longer than a tick, so that news is not delayed
    constexpr double kKeepAliveSeconds = 0.1;
    const bool is_download = sender_.backlog() > kBlockBytes;
    const double rate = is_download ? download_rate() : limits_.bytes_per_second;
    allowance_ =
        std::min(allowance_ + (now - std::exchange(flushed_at_, now)) * rate, kBurstSeconds * rate);

    while (is_download && allowance_ >= 0.0) {
        const auto block = sender_.next_block(now, round_trip() * 1.1 + 2 * kRepeatSeconds);
        if (!block) break;
        send_packet(link, *block, now);
    }
    const bool is_busy = owes_ack_ || (!is_download && sender_.backlog() > 0);
    const bool is_due = (has_news_ && !is_download) ||
                        now - last_sent_at_ >= (is_busy ? kRepeatSeconds : kKeepAliveSeconds);
    if (is_due && allowance_ >= 0.0)
        send_packet(link, is_download ? StreamSlice{} : sender_.oldest(), now);
}

void Connection::flush_and_forget(Link& link, double now) {
    constexpr int kCopies = 3;
    for (int copy = 0; copy < kCopies; ++copy) send_packet(link, sender_.oldest(), now);
}

void Connection::send_packet(Link& link, const StreamSlice& slice, double now) {
    sent_at_[cipher_.next_sequence() % kTimedPackets] = now;
    const std::string packet = cipher_.seal(to_bytes(PacketBody{
        .echo = {static_cast<std::uint8_t>(newest_heard_),
                 static_cast<std::uint8_t>(newest_heard_ >> 8U)},
        .held_ms = static_cast<std::uint32_t>(std::clamp(now - heard_at_, 0.0, 1000.0) * 1000.0),
        .ack = receiver_.ack(),
        .offset = slice.offset,
        .data = {std::string(slice.bytes)}}));
    link.send(peer_, packet);
    allowance_ -= static_cast<double>(packet.size() + kUdpOverheadBytes);
    last_sent_at_ = now;
    has_news_ = owes_ack_ = false;
}

}  // namespace gg::net
