#include <chrono>
#include <iostream>

#include "cli/headless.hpp"
#include "platform/files.hpp"
#include "script/junit.hpp"

namespace gg::cli {
namespace {

struct TestOptions {
    std::vector<std::string> files{};
    std::string junit{};
};

script::TestResult run_test(const std::string& file, const CommandContext& context) {
    const auto start = std::chrono::steady_clock::now();
    script::TestResult result{.name = file};
    const auto on_failure = [&](const std::string& failure) {
        std::cerr << failure << '\n';
        result.failures.push_back(failure);
    };
    try {
        run_headless({}, context, on_failure, [&](script::Script& script) {
            script::run_file(script, file);
            if (script.commands_run == 0)
                throw InputError({file, 1}, "the script has no commands, so it tests nothing");
        });
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        result.error = error.what();
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

ExitStatus run_tests(const TestOptions& options, const CommandContext& context) {
    require_replaceable(options.junit, script::kJunitFile);
    std::vector<script::TestResult> results;
    ExitStatus status = Success;
    std::size_t passed = 0;
    for (const std::string& file : options.files) {
        const script::TestResult& result = results.emplace_back(run_test(file, context));
        std::cout << (result.passed() ? "ok      " : "FAILED  ") << file << '\n';
        if (result.passed()) {
            ++passed;
        } else {
            status = std::max(status, result.error.empty() ? CheckFailed : BadInput);
        }
    }
    std::cout << passed << " passed, " << results.size() - passed << " failed\n";
    require_replaceable(options.junit, script::kJunitFile);  // a script may have written it
    if (!options.junit.empty()) write_bytes(options.junit, script::junit_report(results));
    return status;
}

}  // namespace

void add_test_command(CommandLine& command_line) {
    const auto command = command_line.add("test", "Run scripts as tests", run_tests);
    command.parser.add_option("FILE", command.options.files, "Scripts")->required();
    command.parser.add_option("--junit", command.options.junit, "Also write a JUnit report")
        ->type_name("FILE");
}

}  // namespace gg::cli
