#pragma once

#include <string>
#include <string_view>

// Zip tools disagree on how to write a name that is not ASCII.
namespace gg {

// Converts an entry's name to UTF-8. `extra` is the entry's extra field.
std::string decode_zip_name(const std::string& name, std::string_view extra);

// Returns the same key for names that differ only in letter case, or in whether accents are
// separate characters, as macOS stores them.
std::string zip_name_key(std::string_view name);

}  // namespace gg
