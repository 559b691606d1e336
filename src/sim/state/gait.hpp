#pragma once

namespace gg {

// A gait (walk cycle) runs from 0 to this value and wraps, and a foot lands at each whole number.
// The animation uses the same value, so footstep sounds match it.
inline constexpr float kGaitCycle = 2.0f;

}  // namespace gg
