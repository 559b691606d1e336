#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gg::script {

// Returns the keys that the entries of a list can have. `list` is the list's own key, or an event's
// type. A filter needs them to tell a misspelt key from one that nothing has at the moment. A key
// inside another has its whole path, as "weapon.item" does.
std::vector<std::string> entry_keys(std::string_view list);

}  // namespace gg::script
