#include "content/rules/run/prize.hpp"

#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"

namespace gg {

std::vector<PrizeEntry> read_prizes(const xml::Element& element, const Rules& rules) {
    constexpr float kMinWeight = 0.001f;
    constexpr std::int32_t kDefaultGold = 100;
    std::vector<PrizeEntry> entries;
    for (const xml::Element& prize : element.require_children("prize")) {
        PrizeEntry entry{.weight = prize.as_float("weight", 1.0f, kMinWeight, kMaxNumber),
                         .gold = prize.as_int("gold", kDefaultGold, 1),
                         .table = find_id(prize, "table", rules.tables),
                         .family = find_id(prize, "family", rules.families)};
        entry.relic = prize.as_bool("relic", false) || entry.family;
        if (entry.relic && entry.table)
            throw InputError(prize.where(), "a <prize> is a relic or a roll of a table, not both");
        entries.push_back(entry);
    }
    return entries;
}

}  // namespace gg
