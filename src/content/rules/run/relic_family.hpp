#pragma once

#include <string>
#include <vector>

#include "content/rules/effect.hpp"
#include "core/color.hpp"

namespace gg {

// A group of relics that work together.
struct RelicFamily {
    std::int32_t needs = 1;  // how many of its relics earn the bonus; a second rank adds none
    Color color{};
    std::string sprite{};
    std::vector<Effect> effects{};  // the bonus
};

RelicFamily read_relic_family(const xml::Element& element, const Rules& rules);

}  // namespace gg
