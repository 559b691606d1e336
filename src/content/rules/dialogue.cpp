#include "content/rules/dialogue.hpp"

#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"
#include "xml/document.hpp"

namespace gg {
namespace {

std::optional<ItemCount> read_item_count(const xml::Element& line, const std::string& attribute,
                                         const Rules& rules) {
    const std::optional<ItemId> item = find_id(line, attribute, rules.items);
    if (!item) return std::nullopt;
    return ItemCount{*item, line.as_int(attribute + "_count", 1, 1)};
}

DialogueLine read_dialogue_line(const xml::Element& element, const Rules& rules) {
    DialogueLine line{.takes = read_item_count(element, "takes", rules),
                      .gives = read_item_count(element, "gives", rules),
                      .sets = std::string(trimmed(element.text("sets"))),
                      .where = element.where()};
    const std::optional<Value> when = element.find("when");
    if (when && !trimmed(when->text).empty()) line.when = parse_condition(*when);
    line.once = element.as_bool("once", line.takes || line.gives || !line.sets.empty());
    for (const xml::Element& page : element.require_children("page", "text=\"...\""))
        line.pages.push_back(page.require("text").text);
    return line;
}

}  // namespace

Dialogue read_dialogue(const xml::Element& element, const Rules& rules) {
    Dialogue dialogue{.speaker = element.text("speaker"), .where = element.where()};
    for (const xml::Element& line : element.require_children("line"))
        dialogue.lines.push_back(read_dialogue_line(line, rules));
    return dialogue;
}

}  // namespace gg
