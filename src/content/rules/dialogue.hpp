#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/condition.hpp"
#include "content/ids.hpp"

// What characters say. docs/modding/dialogue.md describes the format.
namespace gg {

struct Rules;
namespace xml {
class Element;
}

struct ItemCount {
    ItemId item{};
    std::int32_t count = 1;
};

struct DialogueLine {
    SignalCondition when{};
    std::optional<ItemCount> takes{};  // the line applies only to a player who has these
    std::optional<ItemCount> gives{};
    std::string sets{};  // the name of a signal that turns on once the line has been said
    bool once = false;
    std::vector<std::string> pages{};  // each is text or a string id; there is at least one
    SourceLocation where{};
};

struct Dialogue {
    std::string speaker{};              // text, or a string id
    std::vector<DialogueLine> lines{};  // the first that applies is said
    SourceLocation where{};
};

Dialogue read_dialogue(const xml::Element& element, const Rules& rules);

}  // namespace gg
