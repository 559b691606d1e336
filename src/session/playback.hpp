#pragma once

#include <optional>

#include "persistence/replay/replay.hpp"
#include "session/session.hpp"

namespace gg {

// The first step after which the game was not as it was recorded.
struct Divergence {
    std::int32_t tick = 0;             // of the game
    std::vector<std::string> parts{};  // such as "scene.players"
    std::string field{};  // a sentence on the field that differs at the next snapshot, once there
};

// Plays a replay in a session, in place of its game. The session's watcher follows it as it would
// any game, but nothing is saved, recorded or added to the progress. Damage throws InputError.
class Playback {
public:
    // The session must outlive this, and not be stepped meanwhile.
    Playback(Session& session, const std::filesystem::path& file);
    Playback(Session& session, std::string bytes, const SourceLocation& where);

    // Plays one tick. False at the end.
    bool step();
    // The watcher hears nothing of the ticks between.
    void seek(std::int64_t tick);

    // In ticks from the replay's start.
    std::int64_t position() const { return position_; }
    std::int64_t length() const { return replay_.ticks(); }

    // The game's code has changed since this was recorded. So the game drifts, and is put right at
    // each snapshot.
    bool approximate() const { return divergence_ || !rules_are_exact_; }
    const std::optional<Divergence>& divergence() const { return divergence_; }
    const persistence::RecordList& records() const { return replay_.records(); }

private:
    bool play_tick(bool is_watched);
    bool take_record();
    void go_to(const persistence::Keyframe& mark);
    void open_rules(std::size_t record);
    void pass_checkpoint(const persistence::Keyframe& mark);
    void compare(const std::string& recorded);
    std::string unpack(std::size_t record, std::string_view primer = {}) const;

    Session* session_;
    persistence::Replay replay_;

    std::optional<persistence::Keyframe> mark_;  // the last that the game was set from
    std::shared_ptr<const persistence::RulesSource> rules_;
    bool rules_are_exact_ = true;
    // For each byte of a recorded fingerprint, its place in one of today's, if it has one.
    std::vector<std::optional<std::size_t>> places_;

    std::size_t next_record_ = 0;
    persistence::Steps steps_;
    std::size_t next_step_ = 0;
    std::int64_t position_ = 0;

    bool has_drifted_ = false;  // since the last snapshot
    std::optional<Divergence> divergence_;
};

}  // namespace gg
