#include "content/rules/run/character.hpp"

#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"

namespace gg {
namespace {

float read_character_factor(const xml::Element& element, std::string_view attribute) {
    return element.as_float(attribute, 1.0f, kMinCharacterFactor, kMaxCharacterFactor);
}

Tool read_tool(const xml::Element& element) {
    Tool tool{.look = trim_lower(element.text("look", Tool{}.look)),
              .shape = read_enum(element, "shape", kPileShapeNames, PileShape::Heap),
              .launch = read_enum(element, "launch", kLaunchStyleNames, LaunchStyle::Fan),
              .damage = read_character_factor(element, "damage"),
              .range = read_character_factor(element, "range"),
              .shockwaves = read_character_factor(element, "shockwaves"),
              .blade = read_character_factor(element, "blade"),
              .gather_reach = read_character_factor(element, "gather_reach"),
              .draw_rate = read_character_factor(element, "draw_rate"),
              .wave_arc = read_character_factor(element, "wave_arc")};
    if (const std::optional<Value> flight = element.find("flight"))
        tool.flight = static_cast<VolleyStyle>(flight->as_choice(kVolleyStyleNames));
    return tool;
}

}  // namespace

Character read_character(const xml::Element& element, const Rules& rules) {
    Character character{.id = trim_lower(element.require("id").text),
                        .look = trim_lower(element.text("look", Character{}.look)),
                        .gun = find_id(element, "gun", rules.items),
                        .hp = read_character_factor(element, "hp"),
                        .run_speed = read_character_factor(element, "run_speed"),
                        .gold_armour = element.as_float("gold_armour", 0.0f, 0.0f, 1.0f)};
    if (character.gun && !rules.items[*character.gun].weapon)
        element.require("gun").throw_expected("an item that has a <weapon>");
    if (const auto tool = element.child("tool")) character.tool = read_tool(*tool);
    return character;
}

const Character& require_character(const Rules& rules, std::string_view id) {
    return rules.characters[rules.characters.require(
        {"character", std::string(id.empty() ? kDefaultCharacter : id), {"gravegoods"}})];
}

}  // namespace gg
