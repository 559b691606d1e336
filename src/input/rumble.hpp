#pragma once

#include <cstdint>
#include <vector>

namespace gg::input {

// A vibration of a gamepad's two motors. Each strength is from 0 to 1.
struct Rumble {
    float heavy = 0.0f;
    float light = 0.0f;
    std::int32_t ms = 0;
};

// Mixes the overlapping rumbles of one gamepad, because SDL plays only the latest one.
class RumbleMixer {
public:
    void add(const Rumble& rumble);
    // Advances the time. Returns true if a rumble has ended.
    bool update(double seconds);
    // Returns the highest strength for each motor, and the longest remaining duration.
    Rumble mix() const;

private:
    struct ActiveRumble {
        Rumble rumble;
        double ms_left;
    };

    std::vector<ActiveRumble> active_;
};

}  // namespace gg::input
