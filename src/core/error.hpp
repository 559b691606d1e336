#pragma once

#include <stdexcept>
#include <string>

#include "core/fields.hpp"

namespace gg {

// A place in a file that a user wrote.
struct Where {
    std::string file;
    int line = 0;  // from 1; 0 when the fault is the file as a whole

    GG_FIELDS(file, line)
};

// "file:line: problem", the form that editors can jump to.
std::string located(const Where& where, const std::string& problem);

// Something a user gave us is unusable. The program prints it and exits with status 2.
// A broken invariant is our own bug, and asserts instead.
struct InputError : std::runtime_error {
    InputError(const Where& where, const std::string& problem)
        : std::runtime_error(located(where, problem)) {}
};

}  // namespace gg
