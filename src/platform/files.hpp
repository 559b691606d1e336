#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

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

// Resolves a path that appears in a file in `folder`. It accepts backslashes and ignores letter
// case, because the path may have been written on Windows or macOS.
std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string_view reference);

// Returns the same path for every path that leads to one file, or `path` if there is no such file.
std::filesystem::path canonical_path(const std::filesystem::path& path);

// Returns a folder's files that end in `extension` (".xml"), sorted. A missing folder has none.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& folder,
                                              std::string_view extension);
// Like list_files, but also searches subfolders, breadth first.
std::vector<std::filesystem::path> list_files_recursive(const std::filesystem::path& folder,
                                                        std::string_view extension);
// Returns the folders directly inside `folder`, sorted.
std::vector<std::filesystem::path> list_folders(const std::filesystem::path& folder);

}  // namespace gg
