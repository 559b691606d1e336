#pragma once

#include <set>

#include "content/asset_paths.hpp"
#include "content/fault.hpp"
#include "content/rules/rules.hpp"

// Finds misspelt string ids and placeholders, which the game would otherwise display as typed.
namespace gg::check {

// A level may give either literal text or a string id, so only text that looks like an id is
// checked.
class StringIdChecker {
public:
    explicit StringIdChecker(const Strings& strings) : strings_(&strings), ids_(strings.ids()) {}

    std::optional<std::string> check_typo(const Value& text) const;

private:
    const Strings* strings_;
    std::vector<std::string> ids_;
};

// Checks the mods' text files for ids that the game never looks up and placeholders that it never
// fills.
Faults check_mod_text(const AssetPaths& assets, const Rules& rules,
                      const std::set<std::string>& sounds);

}  // namespace gg::check
