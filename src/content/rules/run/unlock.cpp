#include "content/rules/run/unlock.hpp"

#include "content/rules/rules.hpp"
#include "xml/document.hpp"

namespace gg {

Unlock read_unlock(const xml::Element& element, const Rules& rules) {
    return {.item = rules.items.require(element.find("item").value_or(element.require("id"))),
            .count = element.as_int("count", 1, 1),
            .price = element.require("price").as_int(),
            .is_gift = element.as_bool("gift", false)};
}

}  // namespace gg
