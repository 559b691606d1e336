#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg {
namespace xml {
class Element;
}
struct Rules;

// A one-time purchase with banked gold. If `is_gift` is set, the item is given at the start of
// every night shift. Otherwise the item becomes available at stalls.
struct Unlock {
    ItemId item{};
    std::int32_t count = 1;
    std::int32_t price = 0;
    bool is_gift = false;
};

Unlock read_unlock(const xml::Element& element, const Rules& rules);

}  // namespace gg
