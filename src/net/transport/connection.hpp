#pragma once

#include <array>

#include "net/transport/cipher.hpp"
#include "net/transport/link.hpp"
#include "net/transport/reliable_stream.hpp"

namespace gg::net {

// What UDP and IPv4 add to each packet. Every count of bytes here includes it.
inline constexpr std::size_t kUdpOverheadBytes = 28;

struct ConnectionLimits {
    std::size_t max_message_bytes;  // of what it receives
    double bytes_per_second;        // of what it sends, except during a download
};

struct Traffic {
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
};

// An authenticated, reliable connection to one peer. Times are in seconds.
class Connection {
public:
    Connection(const Cipher& cipher, const NetAddress& peer, ConnectionLimits limits, double now);

    // Returns false if the datagram is not from the peer.
    bool receive(const Datagram& datagram, double now);
    std::optional<std::string> take_message() { return receiver_.take_message(); }

    void send(std::string_view message);
    // Sends the packets that are due.
    void flush(Link& link, double now);
    // Sends the backlog's start whatever the limits, for a last message that nobody will wait on.
    void flush_and_forget(Link& link, double now);

    void set_send_rate(double bytes_per_second) { limits_.bytes_per_second = bytes_per_second; }
    const NetAddress& peer() const { return peer_; }
    std::size_t backlog() const { return sender_.backlog(); }
    float download_progress() const { return receiver_.progress(); }
    double heard_at() const { return heard_at_; }
    double round_trip() const { return round_trip_.value_or(kAssumedRoundTrip); }

private:
    static constexpr double kAssumedRoundTrip = 0.15;
    static constexpr std::size_t kTimedPackets = 512;

    void measure_round_trip(std::uint16_t echo, std::uint32_t held_ms, double now);
    double download_rate() const;
    void send_packet(Link& link, const StreamSlice& slice, double now);

    Cipher cipher_;
    NetAddress peer_;
    ConnectionLimits limits_;
    StreamSender sender_;
    StreamReceiver receiver_;

    std::uint32_t newest_heard_ = 0;
    double heard_at_;
    std::array<double, kTimedPackets> sent_at_{};  // by sequence number
    std::uint32_t newest_timed_ = 0;
    std::optional<double> round_trip_;
    double least_round_trip_ = 1.0;

    double allowance_ = 0.0;  // the bytes that may be sent now; a packet may overdraw it
    double flushed_at_;
    double last_sent_at_ = -1.0;
    bool has_news_ = false;
    bool owes_ack_ = false;
};

}  // namespace gg::net
