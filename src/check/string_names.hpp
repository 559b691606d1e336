#pragma once

#include <set>

#include "content/fault.hpp"
#include "content/library.hpp"
#include "content/rules.hpp"

// Finds misspelt string ids and placeholders, which would otherwise show as they were typed.
namespace gg::check {

// A level may give either words or a string's id, so only text that looks like an id is judged.
class StringIdChecker {
public:
    explicit StringIdChecker(const Strings& strings) : strings_(&strings), ids_(strings.ids()) {}

    std::optional<std::string> misspelt(const Value& text) const;

private:
    const Strings* strings_;
    std::vector<std::string> ids_;
};

// In the text files of the mods: ids that nothing will look up, and placeholders that nothing
// fills.
Faults text_faults(const Library& library, const Rules& rules, const std::set<std::string>& sounds);

}  // namespace gg::check
