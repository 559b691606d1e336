#pragma once

#include <optional>
#include <string>

#include "script/script.hpp"

namespace gg::script {

struct Expectation {
    Value path;
    Value comparison;
    Value value;
    std::optional<Value> tolerance;
};

// Returns a description of what was found if the expectation fails, and nothing if it holds. Throws
// InputError if it is malformed.
std::optional<std::string> check_expectation(const Script& script, const Expectation& expectation);

}  // namespace gg::script
