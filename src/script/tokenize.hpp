#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gg::script {

// Splits one line of a script into words, at spaces outside double quotes. A # starts a comment,
// except inside quotes or straight after = (color=#6fbf4a).
std::vector<std::string> split_words(std::string_view line, const SourceLocation& where);

}  // namespace gg::script
