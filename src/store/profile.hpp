#pragma once

#include <filesystem>

#include "sim/game.hpp"

namespace gg::store {

// Every format that was ever released. The list only grows, and each stays readable.
enum class ProfileFormat { First = 1, Latest = First };

// What lasts from one game to the next.
struct Profile {
    Remainders remainders{};
};

// Makes the folder if it is not there, and then gives an empty profile. A damaged one, or one
// from a newer version, is refused and left as it is.
Profile open_profile(const std::filesystem::path& folder);

void save_profile(const std::filesystem::path& folder, const Profile& profile);

}  // namespace gg::store
