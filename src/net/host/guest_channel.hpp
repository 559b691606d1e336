#pragma once

#include <deque>
#include <future>
#include <memory>

#include "net/protocol/world_transfer.hpp"
#include "net/transport/connection.hpp"

namespace gg::net {

// What one frame tells every guest.
struct Frame {
    SeatControls controls{};
    std::vector<PlayerCommand> commands{};
    bool passes_time = true;
    GameChecksum checksum{};
};

// The host's end of one connection: it turns frames and worlds into messages, in order. A world
// takes longer than a tick to encode, so that can be done on another thread.
class GuestChannel {
public:
    GuestChannel(Connection connection, bool uses_threads)
        : connection_(std::move(connection)), uses_threads_(uses_threads) {}

    Connection& connection() { return connection_; }
    const Connection& connection() const { return connection_; }

    void set_known_files(const std::vector<FileDigest>& digests);
    void send(const HostMessage& message);
    // `game` is null for the next level. From its first snapshot on, the guest is sent frames.
    void send_world(WorldMessage message, persistence::GameSources sources, const Game* game);
    void send_frame(const Frame& frame);
    void stop_frames() { is_following_ = false; }
    void flush(Link& link, double now);

    bool is_following() const { return is_following_; }
    // Destroying the channel would wait while this is true.
    bool is_encoding() const { return encoding_.valid(); }
    bool has_delivered_all() const { return waiting_.empty() && connection_.backlog() == 0; }

private:
    struct WaitingMessage {
        std::string bytes{};
        std::function<std::string()> encode{};  // set in place of `bytes`
    };

    Connection connection_;
    bool uses_threads_;
    std::shared_ptr<WorldEncoder> worlds_;
    ControlsCodec controls_;
    bool is_following_ = false;
    std::deque<WaitingMessage> waiting_;  // the first is a world, and the rest are behind it
    std::future<std::string> encoding_;
};

}  // namespace gg::net
