#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "net/protocol/messages.hpp"
#include "sim/simulation.hpp"

namespace gg::net {

// What this machine's players did in one frame.
struct LocalInput {
    FrameNumber frame = 0;
    SeatControls controls{};
    std::vector<PlayerCommand> commands{};
};

struct FrameEvent {
    FrameNumber frame = 0;
    Event event{};
};

// The game as the host's frames have made it.
struct ConfirmedGame {
    const Simulation& simulation;
    FrameNumber next_frame;
    SeatControls controls;  // of its last frame; other players are assumed to hold these
    bool is_paused;
};

// The serials above `after`, up to and including `last`.
struct SerialRange {
    Serial after = 0;
    Serial last = 0;
};

// Runs a copy of the confirmed game ahead, with the guest's own unconfirmed input. A rollback makes
// that copy again. If that is too slow for every tick, the copy is extended in between.
class Predictor {
public:
    using Stopwatch = std::function<double()>;  // returns seconds

    struct Pass {
        bool has_rolled_back = false;
        std::int32_t ticks_advanced = 0;  // since the last pass; it may be 0 or less
        std::vector<FrameEvent> events{};
    };

    // Without a stopwatch, it rolls back on every tick that has new frames.
    explicit Predictor(Stopwatch stopwatch) : stopwatch_(std::move(stopwatch)) {}

    void add_input(LocalInput input);
    // Call this when the confirmed game has been replaced, or has changed level.
    void invalidate() { is_valid_ = false; }
    // Brings the copy up to the start of frame `target`.
    const Pass& predict(const ConfirmedGame& confirmed, SeatSet own_seats, FrameNumber target);

    bool has_game() const { return predicted_.has_value(); }
    const Simulation& simulation() const { return *predicted_; }
    // Returns the loot that has come out of things opened in frames that are not confirmed.
    const std::vector<SerialRange>& unconfirmed_contents() const { return contents_; }
    // Returns the input delay that would bring a slow machine within its budget.
    std::int32_t delay_for_budget() const;

private:
    double rollback_seconds() const { return tick_seconds_ * depth_; }
    bool needs_rollback(const ConfirmedGame& confirmed, FrameNumber target) const;
    void roll_back(const ConfirmedGame& confirmed);
    void run_frame(const ConfirmedGame& confirmed, SeatSet own_seats);

    Stopwatch stopwatch_;
    std::deque<LocalInput> inputs_;
    // It has a LevelContext of its own, or each rollback would undo the other game's path caches.
    std::optional<Simulation> predicted_;
    std::shared_ptr<LevelContext> confirmed_context_;
    bool is_valid_ = false;
    FrameNumber base_frame_ = 0;
    FrameNumber next_frame_ = 0;
    std::int32_t passes_since_rollback_ = 0;
    double tick_seconds_ = 0.0;
    std::int32_t depth_ = 0;
    std::vector<SerialRange> contents_;
    Pass pass_;
};

}  // namespace gg::net
