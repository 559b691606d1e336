#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.hpp"

// Delivers messages in order and exactly once, as one stream of bytes in each direction.
//
// In play, all that is unacknowledged fits in a packet, and every packet repeats it, so a loss
// costs no round trip. A longer backlog, such as a level, goes in blocks that are repeated on a
// timer.
namespace gg::net {

inline constexpr std::size_t kBlockBytes = 1120;
inline constexpr std::uint64_t kWindowBlocks = 64;

struct StreamAck {
    std::uint64_t bytes = 0;   // every byte before this has arrived
    std::uint64_t blocks = 0;  // bit N: so has the Nth block after the one with that byte

    GG_FIELDS(bytes, blocks)
};

struct StreamSlice {
    std::uint64_t offset = 0;
    std::string_view bytes{};
};

class StreamSender {
public:
    void add_message(std::string_view message);
    void acknowledge(const StreamAck& ack);

    std::size_t backlog() const { return buffer_.size() - (acked_ - buffer_offset_); }
    std::uint64_t acknowledged() const { return acked_; }
    // Returns the start of the backlog, up to kBlockBytes.
    StreamSlice oldest() const;
    // Returns the first block of the backlog that is due, and counts it as sent.
    std::optional<StreamSlice> next_block(double now, double resend_seconds);

private:
    StreamSlice slice(std::uint64_t from, std::uint64_t to) const;

    std::string buffer_;
    std::uint64_t buffer_offset_ = 0;
    std::uint64_t acked_ = 0;
    std::map<std::uint64_t, double> due_at_;  // for each block in the window that has been sent
};

class StreamReceiver {
public:
    explicit StreamReceiver(std::size_t max_message_bytes)
        : max_message_bytes_(max_message_bytes) {}

    // While messages are not being taken, it ignores new bytes, so its memory is bounded.
    void receive(const StreamSlice& slice);
    StreamAck ack() const;
    // Throws ProtocolError if the next message would be too long.
    std::optional<std::string> take_message();
    // Returns how much of the next message has arrived, from 0 to 1.
    float progress() const { return progress_; }

private:
    void append(const StreamSlice& slice);

    std::size_t max_message_bytes_;
    std::uint64_t received_ = 0;
    std::string inbox_;
    std::size_t taken_ = 0;                       // from the start of the inbox
    std::map<std::uint64_t, std::string> early_;  // blocks beyond a gap, by number
    float progress_ = 0.0f;
};

}  // namespace gg::net
