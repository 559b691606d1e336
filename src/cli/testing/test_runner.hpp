#pragma once

#include <string>
#include <vector>

#include "cli/command_context.hpp"
#include "script/junit.hpp"

namespace gg::cli {

struct TestRun {
    script::TestResult result{};
    std::string output{};  // what the script printed
    std::string warnings{};
};

// Runs one script in a game of its own, and prints nothing. Several threads may call it at once.
TestRun run_test(const std::string& file, const CommandContext& context,
                 bool updates_pictures = false);

struct SuiteOptions {
    std::int32_t jobs = 1;
    bool updates_pictures = false;
    bool shows_progress = false;
};

// Runs the scripts, and prints what each one printed and its verdict, in the order of the list.
std::vector<script::TestResult> run_suite(const std::vector<std::string>& scripts,
                                          const CommandContext& context,
                                          const SuiteOptions& options);

}  // namespace gg::cli
