#pragma once

#include <cstdint>
#include <vector>

namespace gg::app {

// A shake of a gamepad's two motors, each from 0 to 1.
struct Rumble {
    float heavy = 0.0f;
    float light = 0.0f;
    std::int32_t ms = 0;
};

// The rumbles that are going on in one gamepad. SDL plays only the last that it was given.
class RumbleMixer {
public:
    void add(const Rumble& rumble);
    // Returns whether one has ended.
    bool let_pass(double seconds);
    // Each motor at the most that any of them asks for, until the last ends.
    Rumble mix() const;

private:
    struct Playing {
        Rumble rumble;
        double ms_left;
    };

    std::vector<Playing> playing_;
};

}  // namespace gg::app
