#pragma once

#include <filesystem>
#include <string_view>

namespace gg::store {

// Replaces a file so that, whenever the power fails or the disk fills, it holds either all of
// the old bytes or all of the new. Throws InputError, with the old file untouched, if it cannot.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gg::store
