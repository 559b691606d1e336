#include "content/rules/run/relic_family.hpp"

#include "content/rules/read_attributes.hpp"

namespace gg {

RelicFamily read_relic_family(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kDefaultNeeds = 3;
    RelicFamily family{
        .needs = element.as_int("needs", kDefaultNeeds, 1),
        .color = element.as_color("color", Color{}),
        .sprite = trim_lower(element.text("sprite", "family." + element.require("id").text))};
    for (const xml::Element& effect : element.children("effect"))
        family.effects.push_back(read_effect(effect, rules, EffectOwner::Family));
    return family;
}

}  // namespace gg
