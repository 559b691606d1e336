#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Decodes the parts of a zip entry that minizip leaves raw: its name and its extra field.
namespace gg {

std::uint64_t read_little_endian(std::string_view bytes);
// Returns the contents of the block with that id, or nothing.
std::string_view find_extra_block(std::string_view extra, std::uint16_t id);

// Converts an entry's name to UTF-8. `extra` is the entry's extra field.
std::string decode_zip_name(const std::string& name, std::string_view extra);

// Returns the same key for names that differ only in letter case, or in whether accents are
// separate characters, as macOS stores them.
std::string zip_name_key(std::string_view name);

}  // namespace gg
