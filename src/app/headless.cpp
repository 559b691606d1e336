#include <chrono>
#include <iostream>

#include "app/commands.hpp"
#include "app/photographer.hpp"
#include "autoplay/json.hpp"
#include "autoplay/junit.hpp"
#include "autoplay/script.hpp"
#include "core/files.hpp"

namespace gg::app {
namespace {

autoplay::Session new_session(const Options& options, Photographer& photographer) {
    return {.library = open_library(options),
            .setup = {options.seed.value_or(1), options.players},
            .watcher = photographer.watcher()};
}

autoplay::TestResult run_test(const Options& options, const std::string& file) {
    const auto start = std::chrono::steady_clock::now();
    autoplay::TestResult result{.name = file};
    Photographer photographer;
    autoplay::Session session = new_session(options, photographer);
    autoplay::Script script{session, std::cout, [&](const std::string& failure) {
                                std::cerr << failure << '\n';
                                result.failures.push_back(failure);
                            }};
    try {
        autoplay::run_file(script, file);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        result.error = error.what();
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

}  // namespace

ExitStatus run_headless(const Options& options) {
    // With nothing else to stop it: a night that has no end by then will not get one by waiting.
    constexpr std::int32_t kLongestUnattended = 10 * 60 * kTicksPerSecond;

    Photographer photographer;
    autoplay::Session session = new_session(options, photographer);
    autoplay::enter_level(session, find_level(session.library, options.level));

    ExitStatus status = Fine;
    autoplay::Script script{session, std::cout, [&](const std::string& failure) {
                                std::cerr << failure << '\n';
                                status = CheckFailed;
                            }};
    if (options.script == "-") {
        autoplay::run_stream(script, std::cin, "<stdin>");
    } else if (!options.script.empty()) {
        autoplay::run_file(script, options.script);
    }

    for (std::int32_t left = options.ticks.value_or(0); left > 0; --left) autoplay::step(session);
    if (!options.script.empty()) return status;

    const Scene& scene = session.game.scene;
    while (!options.ticks && scene.outcome == Outcome::Playing && scene.tick < kLongestUnattended) {
        autoplay::step(session);
    }
    std::cout << autoplay::one_line(autoplay::state_json(session.game, *session.stage)) << '\n';
    return status;
}

ExitStatus run_tests(const Options& options) {
    std::vector<autoplay::TestResult> results;
    ExitStatus status = Fine;
    std::size_t passed = 0;
    for (const std::string& file : options.files) {
        const autoplay::TestResult& result = results.emplace_back(run_test(options, file));
        std::cout << (result.passed() ? "ok      " : "FAILED  ") << file << '\n';
        if (result.passed()) {
            ++passed;
        } else {
            status = std::max(status, result.error.empty() ? CheckFailed : BadInput);
        }
    }
    std::cout << passed << " passed, " << results.size() - passed << " failed\n";
    if (!options.output.empty()) write_bytes(options.output, autoplay::junit_report(results));
    return status;
}

}  // namespace gg::app
