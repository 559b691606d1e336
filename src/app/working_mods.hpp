#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gg::app {

using ModList = std::vector<std::string>;

// Given a list of mods that does not load, returns as many of them as load together, in their
// order. Returns nothing if `loads` fails for every list, because then no mod is the cause.
std::optional<ModList> working_mods(const ModList& mods,
                                    const std::function<bool(const ModList&)>& loads);

}  // namespace gg::app
