#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gg::script {

// The words of one line of a script. Spaces part them, except between double quotes. A # starts
// a comment, except between quotes or straight after = (color=#6fbf4a).
std::vector<std::string> split_words(std::string_view line, const SourceLocation& where);

}  // namespace gg::script
