#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace gg {

std::string encode_base64(std::string_view bytes);
// Skips white space. Throws InputError at `where` for any other character that is not base64.
std::string decode_base64(std::string_view text, const SourceLocation& where);

}  // namespace gg
