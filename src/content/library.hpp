#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gg {

// Where the game's files are.
struct Library {
    std::filesystem::path home{};  // holds assets/ and levels/
    std::vector<std::filesystem::path> mods{};
};

// The folders of a mod that the game reads.
inline constexpr std::array<std::string_view, 6> kModParts{"data",  "text",   "sprites",
                                                           "fonts", "sounds", "levels"};
bool has_mod_part(const std::filesystem::path& folder);

// Throws unless `folder` looks like a mod.
void add_mod(Library& library, const std::filesystem::path& folder, const Where& named_at = {});

// The folders that hold data/, text/, sprites/, fonts/ and sounds/. Later ones win.
std::vector<std::filesystem::path> asset_roots(const Library& library);

// The level that `written` means. A relative path is tried in each mod from the last, in
// `folder` (that of the file that names it), in the working folder and in the game's own.
std::filesystem::path find_level(const Library& library, std::string_view written,
                                 const std::filesystem::path& folder = {});

}  // namespace gg
