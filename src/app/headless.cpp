#include <chrono>
#include <iostream>

#include "app/commands.hpp"
#include "app/photographer.hpp"
#include "autoplay/json.hpp"
#include "autoplay/junit.hpp"
#include "autoplay/script.hpp"
#include "core/files.hpp"
#include "store/profile.hpp"

namespace gg::app {
namespace {

// Runs `play` on a new session. With --profile, that is read before and written after, even if
// `play` throws, so that a fault late in a script loses nothing that was taken before it.
template <class Play>
void with_session(const Options& options, const Play& play) {
    Photographer photographer;
    autoplay::Session session{.library = open_library(options),
                              .setup = {options.seed.value_or(1), options.players, options.mode},
                              .watcher = photographer.watcher()};
    if (options.profile.empty()) {
        play(session);
        return;
    }
    session.setup.remainders = store::open_profile(options.profile).remainders;
    std::exception_ptr fault;
    try {
        play(session);
    } catch (const InputError&) {
        fault = std::current_exception();
    }
    store::save_profile(options.profile, {session.setup.remainders});
    if (fault) std::rethrow_exception(fault);
}

autoplay::TestResult run_test(const Options& options, const std::string& file) {
    const auto start = std::chrono::steady_clock::now();
    autoplay::TestResult result{.name = file};
    const auto report = [&](const std::string& failure) {
        std::cerr << failure << '\n';
        result.failures.push_back(failure);
    };
    try {
        with_session(options, [&](autoplay::Session& session) {
            autoplay::Script script{session, std::cout, report};
            autoplay::run_file(script, file);
        });
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        result.error = error.what();
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

ExitStatus run_session(autoplay::Session& session, const Options& options) {
    // With nothing else to stop it: a night that has no end by then will not get one by waiting.
    constexpr std::int32_t kLongestUnattended = 10 * 60 * kTicksPerSecond;

    if (!options.level.empty() || options.script.empty())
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

    if (!session.stage)
        throw InputError({options.script}, "no level was given, and the script enters none");
    for (std::int32_t left = options.ticks.value_or(0); left > 0; --left) autoplay::step(session);
    if (!options.script.empty()) return status;

    const Scene& scene = session.game.scene;
    while (!options.ticks && scene.outcome == Outcome::Playing && scene.tick < kLongestUnattended) {
        autoplay::step(session);
    }
    std::cout << autoplay::one_line(autoplay::state_json(session.game, *session.stage)) << '\n';
    return status;
}

}  // namespace

ExitStatus run_headless(const Options& options) {
    ExitStatus status = Fine;
    with_session(options,
                 [&](autoplay::Session& session) { status = run_session(session, options); });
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
