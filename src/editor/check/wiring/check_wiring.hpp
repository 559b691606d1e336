#pragma once

#include "editor/check/linked_maps.hpp"
#include "editor/check/solver/search.hpp"

namespace gg::check {

// What has been proved of a game that has no faults.
enum class Verdict : std::uint8_t {
    NoEnding,         // no exit ends it
    Finishable,       // in whatever order its keys are spent
    KeyOrderUnknown,  // it can be finished, but the search stopped before trying every order
    ObjectsUnknown,   // it can be finished, but the search stopped before reaching every object
    Unknown,          // the search stopped before finding an ending
};

// Follows the keys, doors, conditions and exits from the first map's start, and adds each fault to
// the report of its map. Each map must have a start.
Verdict check_wiring(LinkedMaps& linked, const SearchLimits& limits = {});

}  // namespace gg::check
