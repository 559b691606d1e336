#include "net/transport/reliable_stream.hpp"

#include <algorithm>
#include <limits>

#include "net/transport/wire.hpp"

namespace gg::net {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr std::size_t kMaxLengthBytes = 5;

}  // namespace

void StreamSender::add_message(std::string_view message) {
    buffer_ += to_bytes(std::uint64_t{message.size()});
    buffer_ += message;
}

void StreamSender::acknowledge(const StreamAck& ack) {
    if (ack.bytes < acked_ || ack.bytes > buffer_offset_ + buffer_.size()) return;
    acked_ = ack.bytes;
    // Erasing at every acknowledgement would make a long transfer quadratic.
    if (acked_ - buffer_offset_ >= backlog()) {
        buffer_.erase(0, acked_ - buffer_offset_);
        buffer_offset_ = acked_;
    }
    const std::uint64_t first = acked_ / kBlockBytes;
    due_at_.erase(due_at_.begin(), due_at_.lower_bound(first));
    for (auto& [block, due_at] : due_at_) {
        const bool has_arrived = block > first && (ack.blocks >> (block - first - 1)) % 2 == 1;
        if (has_arrived) due_at = kNever;
        // A full receiver may have dropped a block that it had reported.
        if (block == first && due_at == kNever) due_at = 0.0;
    }
}

StreamSlice StreamSender::oldest() const {
    return slice(acked_, acked_ + kBlockBytes);
}

std::optional<StreamSlice> StreamSender::next_block(double now, double resend_seconds) {
    // The last block is still growing, so it is repeated sooner.
    constexpr double kLastBlockSeconds = 0.04;
    const std::uint64_t end = buffer_offset_ + buffer_.size();
    const std::uint64_t first = acked_ / kBlockBytes;
    for (std::uint64_t block = first; block <= first + kWindowBlocks; ++block) {
        const std::uint64_t from = std::max(block * kBlockBytes, acked_);
        const std::uint64_t to = (block + 1) * kBlockBytes;
        if (from >= end) break;
        double& due_at = due_at_.try_emplace(block, now).first->second;
        if (due_at > now) continue;
        due_at = now + (to > end ? kLastBlockSeconds : resend_seconds);
        return slice(from, to);
    }
    return std::nullopt;
}

StreamSlice StreamSender::slice(std::uint64_t from, std::uint64_t to) const {
    return {from, std::string_view(buffer_).substr(from - buffer_offset_, to - from)};
}

void StreamReceiver::receive(const StreamSlice& slice) {
    if (inbox_.size() - taken_ > max_message_bytes_ + kMaxLengthBytes) return;
    if (slice.offset > received_) {
        const std::uint64_t block = slice.offset / kBlockBytes;
        if (slice.offset % kBlockBytes != 0 || block > received_ / kBlockBytes + kWindowBlocks)
            return;
        std::string& stored = early_[block];
        if (slice.bytes.size() > stored.size()) stored = slice.bytes;
        return;
    }
    append(slice);
    while (!early_.empty() && early_.begin()->first * kBlockBytes <= received_) {
        append({early_.begin()->first * kBlockBytes, early_.begin()->second});
        early_.erase(early_.begin());
    }
}

void StreamReceiver::append(const StreamSlice& slice) {
    const std::uint64_t known = received_ - slice.offset;
    if (known >= slice.bytes.size()) return;
    inbox_ += slice.bytes.substr(known);
    received_ += slice.bytes.size() - known;
}

StreamAck StreamReceiver::ack() const {
    StreamAck ack{.bytes = received_};
    for (const auto& [block, bytes] : early_) {
        if (bytes.size() >= kBlockBytes)
            ack.blocks |= std::uint64_t{1} << (block - received_ / kBlockBytes - 1);
    }
    return ack;
}

std::optional<std::string> StreamReceiver::take_message() {
    const std::string_view unread = std::string_view(inbox_).substr(taken_);
    const auto ends_length = [](char byte) { return static_cast<std::uint8_t>(byte) < 0x80; };
    if (unread.size() < kMaxLengthBytes && std::none_of(unread.begin(), unread.end(), ends_length))
        return std::nullopt;

    ByteReader reader(unread.substr(0, kMaxLengthBytes));
    const std::uint64_t length = reader.read_varint();
    if (length > max_message_bytes_) throw ProtocolError("a message is longer than the limit");
    const std::size_t start = std::min(unread.size(), kMaxLengthBytes) - reader.rest().size();
    if (unread.size() - start < length) {
        progress_ = static_cast<float>(unread.size() - start) / static_cast<float>(length);
        return std::nullopt;
    }
    std::string message(unread.substr(start, length));
    taken_ += start + length;
    if (taken_ >= inbox_.size() - taken_) inbox_.erase(0, std::exchange(taken_, 0));
    progress_ = 0.0f;
    return message;
}

}  // namespace gg::net
