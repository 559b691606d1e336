#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gg::script {

// Splits one line of a script into words, at spaces outside double quotes. A # starts a comment,
// except inside quotes or straight after = (color=#6fbf4a). A JSON object that ends the line is
// one word, as it is written.
std::vector<std::string> split_words(std::string_view line, const SourceLocation& where);

// Returns the text as split_words would read it back as one word. Returns nothing if no line can
// hold it, because it has a quotation mark or a control character, or is not UTF-8.
std::optional<std::string> quote_word(std::string_view text);

}  // namespace gg::script
