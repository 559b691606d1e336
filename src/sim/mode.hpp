#pragma once

#include "content/ids.hpp"

namespace gg {

// A level is played as its map says. The sandbox is one in which the player arranges things too.
// The other three are as assets/data/modes.xml describes them.
enum class Mode { Level, Sandbox, Night, Endless, Arena };
inline constexpr Names<5> kModeNames{"level", "sandbox", "night", "endless", "arena"};
constexpr const auto& names_of(Mode /*any*/) {
    return kModeNames;
}

}  // namespace gg
