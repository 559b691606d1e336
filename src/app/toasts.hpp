#pragma once

#include <deque>
#include <string>

#include "ui/hud/notice.hpp"

namespace gg::app {

// The queue of short messages for the player. One shows at a time.
class Toasts {
public:
    // Queues a message, unless the same one is already waiting.
    void show(std::string text);
    // Shows a message at once, in place of the last such message. It is for players who have just
    // joined, left or lost a gamepad.
    void show_status(std::string text);
    void clear() { queue_.clear(); }

    // Ages the visible message. Returns true if the queue has changed since the last call.
    bool update(double seconds);
    // Returns null if there is no message.
    const ui::Toast* visible() const { return queue_.empty() ? nullptr : &queue_.front(); }

private:
    std::deque<ui::Toast> queue_;
    bool has_changed_ = false;
};

}  // namespace gg::app
