#pragma once

#include "net/guest/predictor.hpp"
#include "net/protocol/world_transfer.hpp"
#include "session/session.hpp"

namespace gg::net {

// Two snapshots of one frame, as JSON.
struct DesyncReport {
    std::int32_t tick = 0;  // on which the games first differed
    std::string guest{};
    std::string host{};
};

// Returns a sentence that names the first value that differs.
std::string describe_desync(const DesyncReport& report);

// Keeps a guest's confirmed game, which only the host's worlds and frames change. It is the one
// that the session's listeners hear of, so only it reaches saves, replays and the profile.
class Follower final : private GameListener {
public:
    enum class WorldChange { None, SameLevel, NewLevel };

    // The session must outlive this object.
    explicit Follower(Session& session);
    ~Follower() override { session_->loop().remove_listener(*this); }

    std::vector<FileDigest> known_files() const { return worlds_.known_files(); }

    // These throw ProtocolError or InputError.
    WorldChange load(const WorldMessage& message, std::int32_t machine);
    void add_command(PlayerCommand command);
    // Runs a frame, which is paused if it has no controls. Returns its events.
    const Events& run_frame(GameChecksum checksum, const std::string* controls);

    // Ignores frames until the next snapshot.
    void stop() { is_following_ = false; }
    bool is_following() const { return is_following_; }
    ConfirmedGame confirmed() const;
    FrameNumber next_frame() const { return next_frame_; }
    bool is_out_of_sync() const { return desync_tick_.has_value(); }
    std::int32_t resyncs() const { return resyncs_; }
    std::optional<DesyncReport> take_report() { return std::exchange(report_, std::nullopt); }

private:
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

    Session* session_;
    WorldDecoder worlds_;
    ControlsCodec controls_;
    Input input_;
    Events events_;
    FrameNumber next_frame_ = 0;
    bool is_following_ = false;
    bool is_paused_ = true;
    std::optional<std::int32_t> desync_tick_;
    std::int32_t resyncs_ = 0;
    std::optional<DesyncReport> report_;
};

}  // namespace gg::net
