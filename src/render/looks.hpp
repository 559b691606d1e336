#pragma once

#include <array>
#include <string_view>

// The sprites that a level object's `look` must have. Each id is the look followed by one of these
// suffixes. The game draws the placeholder for any that is missing.
namespace gg::render {

template <std::size_t kCount>
using LookSuffixes = std::array<std::string_view, kCount>;

inline constexpr LookSuffixes<2> kSwitchSuffixes{".off", ".on"};
// For a switch with `bank_shot`.
inline constexpr LookSuffixes<2> kTargetSuffixes{".target.off", ".target.on"};
inline constexpr LookSuffixes<2> kPlateSuffixes{".up", ".down"};
// For a plate with `gold`.
inline constexpr LookSuffixes<2> kGoldPlateSuffixes{".gold.up", ".gold.down"};
inline constexpr LookSuffixes<9> kDoorSuffixes{".shut",      ".opening",   ".open",
                                               ".post",      ".side.shut", ".side.opening",
                                               ".side.open", ".side.post", ".sill"};
inline constexpr LookSuffixes<1> kBreakableSuffixes{""};
inline constexpr LookSuffixes<1> kNpcSuffixes{""};

}  // namespace gg::render
