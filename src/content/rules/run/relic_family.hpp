#pragma once

namespace gg {
namespace xml {
class Element;
}
struct Rules;

// A group of relics that work together.
struct RelicFamily {};

RelicFamily read_relic_family(const xml::Element& element, const Rules& rules);

}  // namespace gg
