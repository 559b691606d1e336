#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/geometry.hpp"

namespace gg {

// One mistake in a level.
struct Fault {
    Where where{};
    std::string problem{};
    std::optional<Vec2> position{};  // on the map, if it has a place there
    bool stops_play = false;
};
using Faults = std::vector<Fault>;

// By line: first those in the map's own file, then those in each file that it names.
void sort_faults(Faults& faults, const std::string& map_file);

// What an error thrown at `where` says, without the place.
std::string problem_in(const InputError& error, const Where& where);

}  // namespace gg
