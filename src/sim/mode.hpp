#pragma once

#include "content/ids.hpp"

namespace gg {

// Level plays one map as it was designed. Sandbox does too, but also lets the player place objects.
// assets/data/modes.xml defines the other three.
enum class Mode { Level, Sandbox, Night, Endless, Arena };
inline constexpr Names<5> kModeNames{"level", "sandbox", "night", "endless", "arena"};
constexpr const auto& names_of(Mode /*any*/) {
    return kModeNames;
}

}  // namespace gg
