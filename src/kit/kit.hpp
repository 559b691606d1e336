#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/library.hpp"
#include "content/rules.hpp"

// What a designer opens in Tiled: a project, templates and their pictures. All of it is made from
// the game's own definitions, so the editor and the game cannot disagree.
namespace gg::kit {

struct Sources {
    Library library{};
    Rules rules{};
    std::vector<std::string> surfaces{};  // those that have footsteps
    std::vector<std::string> music{};
};

// Replaces the kit's files in `folder`, which it makes if need be, and leaves all others alone.
// Returns the folder that holds the files that it replaced; empty if it replaced none.
std::filesystem::path write_kit(const Sources& sources, const std::filesystem::path& folder);

}  // namespace gg::kit
