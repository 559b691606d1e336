#include "net/host/guest_channel.hpp"

#include "platform/background_job.hpp"

namespace gg::net {

void GuestChannel::set_known_files(const std::vector<FileDigest>& digests) {
    worlds_ = std::make_shared<WorldEncoder>(digests);
}

void GuestChannel::send(const HostMessage& message) {
    if (waiting_.empty()) {
        connection_.send(encode_message(message));
    } else {
        waiting_.push_back({encode_message(message)});
    }
}

void GuestChannel::send_world(WorldMessage message, persistence::GameSources sources,
                              const Game* game) {
    if (!game && !is_following_) return;
    std::shared_ptr<const Game> snapshot;
    if (game) {
        snapshot = std::make_shared<const Game>(*game);
        controls_ = {};
        is_following_ = true;
    }
    waiting_.push_back({.encode = [worlds = worlds_, message = std::move(message),
                                   sources = std::move(sources), snapshot]() mutable {
        message.world = {worlds->encode(sources, snapshot.get())};
        std::string bytes = encode_message(message);
        if (bytes.size() <= kMaxHostMessageBytes) return bytes;
        return encode_message(
            Failure{FailureKind::BadData, "the level is larger than the limit of 16 MiB"});
    }});
}

void GuestChannel::send_frame(const Frame& frame) {
    if (!is_following_) return;
    for (const PlayerCommand& command : frame.commands) send(CommandMessage{command});
    if (frame.passes_time) {
        send(FrameMessage{frame.checksum, {controls_.encode(frame.controls)}});
    } else {
        send(PausedFrame{frame.checksum});
    }
}

void GuestChannel::flush(Link& link, double now) {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        WaitingMessage& next = waiting_.front();
        if (next.encode && uses_threads_) {
            if (!encoding_.valid()) encoding_ = run_in_background(next.encode);
            if (!is_finished(encoding_)) break;
            next.bytes = encoding_.get();
        } else if (next.encode) {
            next.bytes = next.encode();
        }
        connection_.send(next.bytes);
    }
    connection_.flush(link, now);
}

}  // namespace gg::net
