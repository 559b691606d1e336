#pragma once

#include <string>
#include <vector>

#include "script/script.hpp"
#include "script/state/comparison.hpp"

namespace gg::script {

struct Lookup {
    Json value{};
    std::string problem{};      // empty if the path was found
    bool is_permanent = false;  // the path cannot be found at any later tick either
};

// A key such as [kind=bat], which keeps some of a list's entries.
struct ListFilter {
    std::string key;  // it may have dots, as weapon.item does
    Comparison comparison;
};

struct PathKey {
    std::string text{};
    std::optional<ListFilter> filter{};
};

// A path into the state, the events or the player's view, such as enemies.[kind=bat].length.
class StatePath {
public:
    // Throws InputError if a filter is malformed.
    explicit StatePath(const Value& path);

    Lookup look_up(Script& script) const;

private:
    std::vector<PathKey> keys_;  // never empty
};

}  // namespace gg::script
