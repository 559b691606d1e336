#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/ids.hpp"

namespace gg {
namespace xml {
class Element;
}
struct Rules;

// One of the things that a job or a tomb may give: gold, a roll of a table, or a relic.
struct PrizeEntry {
    float weight = 1.0f;
    std::int32_t gold = 0;  // also what a table or a relic gives when it has nothing to offer
    std::optional<LootTableId> table{};
    bool relic = false;
    std::optional<Id<RelicFamily>> family{};
};

// Reads the element's <prize> children, of which there must be at least one.
std::vector<PrizeEntry> read_prizes(const xml::Element& element, const Rules& rules);

}  // namespace gg
