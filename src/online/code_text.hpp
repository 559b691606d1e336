#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

// Bytes as text that survives a chat program, or being read aloud: Crockford's base 32, with a
// checksum. Every version must keep this outer form, so that it can recognise a newer code.
namespace gg::online {

// Its message is for the player.
struct CodeError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr const char* kMistypedCode = "the code is cut short or mistyped";

std::string to_code_text(std::string_view bytes);
// Ignores case, and all but letters and digits. Returns at least one byte, or throws CodeError.
std::string from_code_text(std::string_view text);

}  // namespace gg::online
