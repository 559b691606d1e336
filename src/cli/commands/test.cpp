#include <iostream>

#include "cli/command_line.hpp"
#include "cli/testing/test_plan.hpp"
#include "cli/testing/test_runner.hpp"
#include "platform/background_job.hpp"
#include "platform/files.hpp"

namespace gg::cli {
namespace {

struct TestOptions {
    std::vector<std::string> paths{};
    std::string junit{};
    std::optional<std::int32_t> jobs{};
    bool updates_pictures = false;
};

ExitStatus run_tests(const TestOptions& options, const CommandContext& context) {
    constexpr std::size_t kScreenLines = 20;
    require_replaceable(options.junit, script::kJunitFile);
    const std::vector<std::string> scripts = find_test_scripts(options.paths);
    const bool has_folder = scripts != options.paths;
    // With a profile, each script starts from what the one before it left there.
    const std::int32_t jobs = context.options().profile.empty()
                                  ? options.jobs.value_or(has_folder ? core_count() : 1)
                                  : 1;
    const std::vector<script::TestResult> results = run_suite(
        scripts, context,
        {.jobs = jobs, .updates_pictures = options.updates_pictures, .shows_progress = has_folder});

    ExitStatus status = Success;
    std::size_t passed = 0;
    for (const script::TestResult& result : results) {
        if (result.passed()) {
            ++passed;
            continue;
        }
        status = std::max(status, result.error.empty() ? CheckFailed : BadInput);
        // In a long list, the failures have scrolled out of sight.
        if (has_folder && results.size() > kScreenLines)
            std::cout << "failed: " << result.name << '\n';
    }
    std::cout << passed << " passed, " << results.size() - passed << " failed\n";
    require_replaceable(options.junit, script::kJunitFile);  // a script may have written it
    if (!options.junit.empty()) write_bytes(options.junit, script::junit_report(results));
    return status;
}

}  // namespace

void add_test_command(CommandLine& command_line) {
    constexpr std::int32_t kMaxJobs = 256;
    const auto command = command_line.add("test", "Run scripts as tests", run_tests);
    command.parser.add_option("PATH", command.options.paths, "Scripts, or folders of them")
        ->required();
    command.parser.add_option("--junit", command.options.junit, "Also write a JUnit report")
        ->type_name("FILE");
    add_value(command.parser, "--jobs",
              "How many scripts run at once; for a folder, one on each core if left out",
              [command](const Value& value) { command.options.jobs = value.as_int(1, kMaxJobs); });
    command.parser.add_flag("--update-pictures", command.options.updates_pictures,
                            "Make each frame the picture that its script expects");
}

}  // namespace gg::cli
