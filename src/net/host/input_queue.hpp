#pragma once

#include <deque>
#include <vector>

#include "net/protocol/messages.hpp"

namespace gg::net {

inline constexpr std::int32_t kMaxLatePressTicks = 6;
inline constexpr std::int32_t kNeutralAfterTicks = 15;
inline constexpr std::int32_t kStandInAfterTicks = 2 * kTicksPerSecond;

struct InputCounts {
    std::int64_t controls = 0;
    std::int64_t late_controls = 0;
    std::int64_t commands = 0;
};

// One machine's controls and commands, which wait for the frames that they are meant for.
class InputQueue {
public:
    // `next_frame` is the first frame that has not been taken.
    void add_controls(FrameNumber frame, const SeatControls& controls, FrameNumber next_frame);
    // Throws ProtocolError if far more are waiting than a player could give.
    void add_command(FrameNumber frame, PlayerCommand command, FrameNumber next_frame);
    void clear_commands() { commands_.clear(); }

    // Returns the controls for the frame. If they have not arrived, the last ones are held.
    const SeatControls& take_controls(FrameNumber frame);
    std::vector<PlayerCommand> take_commands(FrameNumber frame);

    // Returns how many frames have been taken since the last that had new controls.
    std::int32_t silent_ticks() const { return silent_ticks_; }
    const InputCounts& counts() const { return counts_; }

private:
    std::deque<std::pair<FrameNumber, SeatControls>> controls_;
    std::deque<std::pair<FrameNumber, PlayerCommand>> commands_;
    FrameNumber newest_ = -1;
    SeatControls current_{};
    // Presses that arrived together with another of the same button, and count on the next tick.
    std::array<Buttons, kMaxPlayers> deferred_{};
    std::int32_t silent_ticks_ = 1;
    InputCounts counts_;
};

}  // namespace gg::net
