#pragma once

#include <stdexcept>
#include <string>

#include "core/fields.hpp"

namespace gg {

// A position in a user's file, for error messages.
struct SourceLocation {
    std::string file;
    int line = 0;  // 1-based; 0 refers to the whole file

    GG_FIELDS(file, line)
};

// Returns "file:line: problem", the format that editors can jump to.
std::string format_diagnostic(const SourceLocation& where, const std::string& problem);

// Thrown for invalid user input. The program prints the message and exits with status 2. A broken
// invariant is a bug in the game, and asserts instead.
struct InputError : std::runtime_error {
    InputError(const SourceLocation& where, const std::string& problem)
        : std::runtime_error(format_diagnostic(where, problem)) {}
    // Adds `note` to the end of another error's message.
    InputError(const InputError& error, const std::string& note)
        : std::runtime_error(error.what() + note) {}
};

}  // namespace gg
