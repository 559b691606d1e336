#pragma once

#include <string>
#include <vector>

#include "script/script.hpp"
#include "script/state/comparison.hpp"

namespace gg::script {

struct Lookup {
    const Json* value = nullptr;  // valid until the path is looked up again or destroyed
    std::string problem{};        // empty if the path was found
    bool is_permanent = false;    // the path cannot be found at any later tick either
};

// A key such as [kind=bat], which keeps some of a list's entries.
struct ListFilter {
    std::string key;  // it may have dots, as weapon.item does
    Comparison comparison;
};

// Filters that follow one another are one key.
struct PathKey {
    std::string text{};
    std::vector<ListFilter> filters{};

    // What the filters kept at the last look-up, and from how many entries.
    Json kept = Json::array();
    std::size_t filtered = 0;
};

// A path into the state, the events or the player's view, such as enemies.[kind=bat].length.
class StatePath {
public:
    // Throws InputError if a filter is malformed.
    explicit StatePath(const Value& path);

    Lookup look_up(Script& script);
    bool ends_in_filter() const { return !keys_.back().filters.empty(); }

private:
    std::vector<PathKey> keys_;  // never empty
    Json root_;                  // the key of the state that was last built
    Json length_;
    std::int64_t history_restarts_ = 0;
};

}  // namespace gg::script
