#include "net/host/input_queue.hpp"

#include <algorithm>

namespace gg::net {
namespace {

constexpr std::int32_t kMaxEarlyTicks = 2 * kTicksPerSecond;
constexpr std::size_t kMaxWaitingCommands = 1024;

}  // namespace

void InputQueue::add_controls(FrameNumber frame, const SeatControls& controls,
                              FrameNumber next_frame) {
    if (frame <= newest_ || frame - next_frame > kMaxEarlyTicks) return;
    newest_ = frame;
    ++counts_.controls;
    if (frame < next_frame) ++counts_.late_controls;
    // Controls that waited out an outage are no longer what the player wants.
    if (next_frame - frame >= kNeutralAfterTicks) return;
    // Of those too late for their presses, only the newest matters.
    if (!controls_.empty() && next_frame - frame > kMaxLatePressTicks) controls_.clear();
    controls_.emplace_back(frame, controls);
}

void InputQueue::add_command(FrameNumber frame, PlayerCommand command, FrameNumber next_frame) {
    if (commands_.size() == kMaxWaitingCommands) throw ProtocolError("too many commands");
    ++counts_.commands;
    commands_.emplace_back(std::min(frame, next_frame + kMaxEarlyTicks), std::move(command));
}

const SeatControls& InputQueue::take_controls(FrameNumber frame) {
    std::array<Buttons, kMaxPlayers> pressed = std::exchange(deferred_, {});
    silent_ticks_ = std::min(silent_ticks_ + 1, kStandInAfterTicks);
    for (; !controls_.empty() && controls_.front().first <= frame; controls_.pop_front()) {
        current_ = controls_.front().second;
        silent_ticks_ = 0;
        if (frame - controls_.front().first > kMaxLatePressTicks) continue;
        for (std::size_t seat = 0; seat < current_.size(); ++seat) {
            deferred_[seat] |= static_cast<Buttons>(pressed[seat] & current_[seat].pressed);
            pressed[seat] |= current_[seat].pressed;
        }
    }
    for (std::size_t seat = 0; seat < current_.size(); ++seat) {
        PackedControls& controls = current_[seat];
        controls.pressed = pressed[seat];
        if (silent_ticks_ >= kNeutralAfterTicks)
            controls = {.aim = controls.aim, .has_aim = controls.has_aim};
    }
    return current_;
}

std::vector<PlayerCommand> InputQueue::take_commands(FrameNumber frame) {
    std::vector<PlayerCommand> due;
    for (; !commands_.empty() && commands_.front().first <= frame &&
           due.size() < kMaxCommandsPerFrame;
         commands_.pop_front())
        due.push_back(std::move(commands_.front().second));
    return due;
}

}  // namespace gg::net
