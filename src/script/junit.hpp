#pragma once

#include <span>
#include <string>
#include <vector>

#include "platform/output_file.hpp"

namespace gg::script {

inline constexpr OutputKind kJunitFile{
    "one of the game's JUnit reports",
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"gravegoods\""};

struct TestResult {
    std::string name{};
    std::vector<std::string> failures{};  // expectations that were not met
    std::string error{};                  // why the script stopped early, if it did
    double seconds = 0.0;

    bool passed() const { return failures.empty() && error.empty(); }
};

// Returns the results in the JUnit XML format, which CI services read.
std::string junit_report(std::span<const TestResult> results);

}  // namespace gg::script
