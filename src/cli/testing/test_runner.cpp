#include "cli/testing/test_runner.hpp"

#include <fmt/format.h>

#include <iostream>
#include <mutex>
#include <set>
#include <sstream>

#include "cli/headless.hpp"
#include "cli/progress_line.hpp"
#include "cli/testing/test_plan.hpp"
#include "cli/testing/watch_command.hpp"
#include "core/text.hpp"
#include "platform/background_job.hpp"
#include "platform/network/steady_clock.hpp"

namespace gg::cli {
namespace {

// Takes the scripts' results as they finish, on any thread, and prints them in order.
class SuiteReporter {
public:
    SuiteReporter(std::size_t scripts, bool shows_progress) : waiting_(scripts) {
        if (shows_progress)
            progress_.emplace(static_cast<std::int64_t>(scripts)).show(0, " scripts");
    }

    void add(std::size_t index, TestRun run) {
        const std::scoped_lock lock(mutex_);
        ++finished_;
        failed_ += run.result.passed() ? 0 : 1;
        waiting_[index] = std::move(run);
        while (printed_.size() < waiting_.size() && waiting_[printed_.size()])
            print(*std::exchange(waiting_[printed_.size()], std::nullopt));
        if (progress_)
            progress_->show(
                finished_, failed_ == 0 ? " scripts" : fmt::format(" scripts, {} failed", failed_));
    }

    std::vector<script::TestResult> take_results() { return std::move(printed_); }

private:
    void print(const TestRun& run) {
        if (progress_) progress_->erase();
        std::cout << run.output;
        // Each script that loads a faulty file warns of it.
        for (const std::string_view warning : split_lines(run.warnings)) {
            if (warned_.insert(std::filesystem::path(warning).lexically_normal()).second)
                std::cerr << warning << '\n';
        }
        for (const std::string& failure : run.result.failures) std::cerr << failure << '\n';
        if (!run.result.error.empty()) std::cerr << run.result.error << '\n';
        std::cout << (run.result.passed() ? "ok      " : "FAILED  ") << run.result.name
                  << std::endl;
        printed_.push_back(run.result);
    }

    std::mutex mutex_;
    std::optional<ProgressLine> progress_;
    std::vector<std::optional<TestRun>> waiting_;
    std::vector<script::TestResult> printed_;
    std::set<std::filesystem::path> warned_;  // each begins with a path, which may have a ".."
    std::int64_t finished_ = 0;
    std::int64_t failed_ = 0;
};

}  // namespace

TestRun run_test(const std::string& file, const CommandContext& context, bool updates_pictures) {
    const double start = steady_seconds();
    script::TestResult result{.name = file};
    std::ostringstream output;
    std::ostringstream warnings;
    const auto play = [&](script::Script& script) {
        script.report_failure = [&](const std::string& failure) {
            result.failures.push_back(failure + describe_how_to_watch(script, file, {}, context));
        };
        try {
            script::run_file(script, file);
        } catch (const InputError& error) {
            throw InputError(error, describe_how_to_watch(script, file, {}, context));
        }
        if (script.commands_run == 0)
            throw InputError({file, 1}, "the script has no commands, so it tests nothing");
    };
    try {
        run_headless(
            {}, context,
            {.output = &output, .messages = &warnings, .updates_pictures = updates_pictures}, play);
    } catch (const InputError& error) {
        result.error = error.what();
    }
    result.seconds = steady_seconds() - start;
    return {std::move(result), output.str(), warnings.str()};
}

std::vector<script::TestResult> run_suite(const std::vector<std::string>& scripts,
                                          const CommandContext& context,
                                          const SuiteOptions& options) {
    SuiteReporter reporter(scripts.size(), options.shows_progress);
    const auto run = [&](std::size_t index) {
        reporter.add(index, run_test(scripts[index], context, options.updates_pictures));
    };
    if (options.jobs == 1) {
        for (std::size_t index = 0; index < scripts.size(); ++index) run(index);
    } else {
        const std::vector<std::vector<std::size_t>> batches = plan_batches(scripts);
        run_in_parallel(batches.size(), options.jobs,
                        [&](std::size_t batch, std::size_t /*worker*/) {
                            for (const std::size_t index : batches[batch]) run(index);
                        });
    }
    return reporter.take_results();
}

}  // namespace gg::cli
