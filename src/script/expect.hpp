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

// What was found, if the expectation fails. Throws if it makes no sense.
std::optional<std::string> check_expectation(const Script& script, const Expectation& expectation);

}  // namespace gg::script
