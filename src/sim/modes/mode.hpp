#pragma once

#include <array>
#include <string_view>

// Registers every mode, with its enumerator and its name in commands and saves. X(Arena, arena)
// requires a function arena_mode(), which arena.cpp defines. Game hashes depend on this order, so a
// new mode goes last.
// clang-format off
#define GG_MODES(X)      \
    X(Level, level)      \
    X(Sandbox, sandbox)  \
    X(Night, night)      \
    X(Endless, endless)  \
    X(Arena, arena)      \
    X(Campaign, campaign)
// clang-format on

namespace gg {

#define GG_MODE_ENUMERATOR(enumerator, name) enumerator,
enum class Mode { GG_MODES(GG_MODE_ENUMERATOR) };

#define GG_MODE_NAME(enumerator, name) std::string_view{#name},
inline constexpr std::array kModeNames{GG_MODES(GG_MODE_NAME)};
constexpr const auto& names_of(Mode /*any*/) {
    return kModeNames;
}

}  // namespace gg
