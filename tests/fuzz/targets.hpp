#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"

// One target for each of our parsers. tools/fuzz gives them to libFuzzer, and the test suite runs
// their seeds, a few changes of each, and all that was ever found.
namespace gg::fuzz {

struct Target {
    std::string_view name;
    // Parses, and plays a little of what it got. It may throw InputError, and nothing else.
    void (*run)(std::string_view input);
    std::vector<std::string> (*seeds)();  // made from our own files, and all accepted
};

std::span<const Target> targets();

// False if the input was refused.
bool is_accepted(const Target& target, std::string_view input);

// Changing bytes at random seldom leaves a file that parses. This swaps one number in it for an
// edge case, which gets further.
std::string with_edge_case_number(std::string text, Random& random);
std::span<const std::string_view> edge_case_numbers();

}  // namespace gg::fuzz
