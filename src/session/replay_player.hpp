#pragma once

#include <filesystem>
#include <optional>

#include "content/asset_paths.hpp"
#include "persistence/replay/replay.hpp"
#include "persistence/sources.hpp"
#include "session/game_loop.hpp"

namespace gg {

// The first step after which the game differed from the recording.
struct Divergence {
    std::int32_t tick = 0;             // the game's tick
    std::vector<std::string> parts{};  // such as "scene.players"
    std::string field{};  // describes the field that differs; empty until the next snapshot
};

// Plays a replay through a GameLoop, as its only input source. Listeners follow it as they would
// any game, except that they hear on_game_ending before each of its levels. A damaged file throws
// InputError.
class ReplayPlayer final : private InputSource {
public:
    ReplayPlayer(AssetPaths assets, const std::filesystem::path& file);
    ReplayPlayer(AssetPaths assets, std::string bytes, const SourceLocation& where);
    ReplayPlayer(const ReplayPlayer&) = delete;
    ReplayPlayer& operator=(const ReplayPlayer&) = delete;
    ~ReplayPlayer() override = default;

    // Plays one tick. Returns false at the end of the replay.
    bool step();
    // Listeners hear of the jump, but not of the ticks in between.
    void seek(std::int64_t tick);

    // These count ticks from the start of the replay.
    std::int64_t position() const { return position_; }
    std::int64_t length() const { return replay_.ticks(); }

    // Returns true if the game's rules have changed since the recording. The game then drifts, and
    // is corrected at each snapshot.
    bool approximate() const { return divergence_ || !rules_are_exact_; }
    const std::optional<Divergence>& divergence() const { return divergence_; }
    const persistence::RecordList& records() const { return replay_.records(); }

    GameLoop& loop() { return loop_; }
    const AssetPaths& assets() const { return assets_; }
    const persistence::GameSources& sources() const { return sources_; }
    const Game& game() const { return loop_.simulation().game(); }
    LevelContext& context() const { return loop_.simulation().context(); }

private:
    void poll(const Simulation& simulation, Input& input) override;
    bool play_tick(bool notifies);
    bool read_next_record();
    void go_to(const persistence::Keyframe& keyframe);
    void load_recorded_rules(std::size_t record);
    void resync(const persistence::Keyframe& keyframe);
    void compare(std::string_view recorded);
    std::string unpack(std::size_t record, std::string_view dictionary = {}) const;

    AssetPaths assets_;
    persistence::Replay replay_;
    GameLoop loop_;
    persistence::GameSources sources_;  // of the current level

    std::optional<persistence::Keyframe> keyframe_;  // the last one that the game was loaded from
    std::shared_ptr<const persistence::RulesSource> rules_;
    bool rules_are_exact_ = true;
    // For each byte of a recorded fingerprint, its index in a current fingerprint, if it has one.
    std::vector<std::optional<std::size_t>> fingerprint_map_;

    std::size_t next_record_ = 0;
    persistence::Steps steps_;
    std::size_t next_step_ = 0;
    std::int64_t position_ = 0;

    bool has_drifted_ = false;  // since the last snapshot
    std::optional<Divergence> divergence_;
};

}  // namespace gg
