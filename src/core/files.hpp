#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gg {

inline constexpr std::size_t kLargestFileBytes = std::size_t{64} << 20;

// The whole file. When it cannot be read, the error points at `named_at`, the line that asked
// for it, if there is one.
std::string read_bytes(const std::filesystem::path& path, const Where& named_at = {});

// The same for a text file, which must be UTF-8. The result is as `plain_text` gives it.
std::string read_text(const std::filesystem::path& path, const Where& named_at = {});

// Removes a byte-order mark, and turns CRLF and CR line ends into "\n".
std::string plain_text(std::string bytes);
// Throws at the first line of `text` that is not UTF-8. `start` is where the text begins.
void require_utf8(std::string_view text, Where start);

void write_bytes(const std::filesystem::path& path, std::string_view bytes);

// The file that `written`, found in a file in `folder`, refers to. Backslashes and letter case
// are forgiven, as they are on the systems where such paths get written.
std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string_view written);

// The same for every path that leads to one file.
std::filesystem::path true_path(const std::filesystem::path& path);

// The files of a folder that end in `extension` (".xml"), sorted; none if there is no folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);
// The same at any depth: first the folder's own files, then those one folder down, and so on.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension);
// The folders directly inside a folder, sorted.
std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

}  // namespace gg
