#pragma once

#include <string>
#include <string_view>
#include <vector>

// The keys that the entries of lists can have. A filter needs them to tell a misspelt key from one
// that nothing has at the moment.
namespace gg::script {

// Returns the keys of the entries of the state's lists, of `look` and of every event.
const std::vector<std::string>& entry_keys();

// Returns true for a key that only some of the entries of one list have.
bool is_optional_key(std::string_view key);

}  // namespace gg::script
