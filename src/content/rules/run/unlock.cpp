#include "content/rules/run/unlock.hpp"

#include "content/rules/rules.hpp"
#include "xml/document.hpp"

namespace gg {

ItemReward read_item_reward(const xml::Element& element, const Value& item, const Rules& rules) {
    return {.item = rules.items.require(item),
            .count = element.as_int("count", 1, 1),
            .is_gift = element.as_bool("gift", false)};
}

Unlock read_unlock(const xml::Element& element, const Rules& rules) {
    const Value item = element.find("item").value_or(element.require("id"));
    Unlock unlock{read_item_reward(element, item, rules), element.require("price").as_int(),
                  element.as_bool("debt", false)};
    if (element.children("prize").empty()) return unlock;
    if (!unlock.is_gift)
        throw InputError(element.where(), R"(an <unlock> with a <prize> needs gift="true")");
    unlock.prizes = read_prizes(element, rules);
    return unlock;
}

}  // namespace gg
