#pragma once

#include "content/kinds.hpp"

namespace gg {

// A level is played as its map says. The sandbox is one in which the player arranges things too.
enum class Mode { Level, Sandbox };
inline constexpr Names<2> kModeNames{"level", "sandbox"};

// The level on which a mode is played when none is named.
constexpr std::string_view usual_level(Mode mode) {
    return mode == Mode::Sandbox ? "levels/sandbox.tmx" : "levels/graveyard.tmx";
}

}  // namespace gg
