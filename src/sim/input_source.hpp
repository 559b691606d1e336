#pragma once

#include "sim/simulation.hpp"

namespace gg {

// Plays one or more seats: devices, a bot, a script or a replay.
class InputSource {
public:
    virtual ~InputSource() = default;

    // Sets the controls of this source's seats for the next step, and adds its commands.
    virtual void poll(const Simulation& simulation, Input& input) = 0;
};

}  // namespace gg
