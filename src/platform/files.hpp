#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/error.hpp"

// Reads and writes whole files on the disk, such as saves, settings and scripts. Loaders of levels
// and assets use the FileSystem that they are given instead.
namespace gg {

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;

// Reads a whole file. Throws InputError if it cannot. The error points at `named_at`, the line that
// refers to the file, if one is given.
std::string read_bytes(const std::filesystem::path& path, const SourceLocation& named_at = {});

// Like read_bytes, but requires UTF-8 and applies normalize_text.
std::string read_text(const std::filesystem::path& path, const SourceLocation& named_at = {});

// Removes a byte-order mark, and turns CRLF and CR line ends into "\n".
std::string normalize_text(std::string bytes);
// Throws at the first line of `text` that is not UTF-8. `start` is where the text begins.
void require_utf8(std::string_view text, SourceLocation start);

void write_bytes(const std::filesystem::path& path, std::string_view bytes);

[[noreturn]] void throw_read_error(const std::filesystem::path& path,
                                   const SourceLocation& named_at, std::string_view reason);

}  // namespace gg
