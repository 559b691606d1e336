#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/geometry.hpp"

namespace gg {

// One mistake found in a level or a mod.
struct Fault {
    SourceLocation where{};
    std::string problem{};
    std::optional<Vec2> position{};  // the position on the map, if there is one
    bool is_fatal = false;
};
using Faults = std::vector<Fault>;

// Sorts by file and then by line, with the faults in `map_file` first.
void sort_faults(Faults& faults, const std::string& map_file);

// Returns the message of an error that was thrown at `where`, without the "file:line:" prefix.
std::string strip_location(const InputError& error, const SourceLocation& where);

}  // namespace gg
