#pragma once

namespace gg {
namespace xml {
class Element;
}
struct Rules;

// A goal that the profile records once it is met.
struct Achievement {};

Achievement read_achievement(const xml::Element& element, const Rules& rules);

}  // namespace gg
