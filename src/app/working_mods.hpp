#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gg::app {

using ModList = std::vector<std::string>;

// For a list of mods that does not load: as many of them as do load together, in their order. It
// gives nothing if `loads` fails for every list that it tries, since then no mod is to blame.
std::optional<ModList> working_mods(const ModList& mods,
                                    const std::function<bool(const ModList&)>& loads);

}  // namespace gg::app
