#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace gg {

std::string encode_base64(std::string_view bytes);
// White space is skipped.
std::string decode_base64(std::string_view text, const Where& where);

}  // namespace gg
