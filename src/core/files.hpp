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

// The same as UTF-8 with "\n" line ends, whichever way an editor saved it: with a byte-order
// mark, with CRLF or CR, in UTF-16 or in Windows-1252.
std::string read_text(const std::filesystem::path& path, const Where& named_at = {});

void write_bytes(const std::filesystem::path& path, std::string_view bytes);

// The file that `written`, found in a file in `folder`, refers to. Backslashes and letter case
// are forgiven, as they are on the systems where such paths get written.
std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string_view written);

// The same for every path that leads to one file.
std::filesystem::path true_path(const std::filesystem::path& path);

// The files of a folder that end in `extension` (".xml"), sorted; none if there is no folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);

}  // namespace gg
