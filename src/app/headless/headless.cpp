#include <chrono>
#include <iostream>

#include "app/commands.hpp"
#include "app/headless/photographer.hpp"
#include "app/name_warnings.hpp"
#include "app/stop_signals.hpp"
#include "autoplay/json.hpp"
#include "autoplay/junit.hpp"
#include "autoplay/saving.hpp"
#include "autoplay/script.hpp"
#include "core/files.hpp"
#include "store/profile_file.hpp"
#include "store/profile_merge.hpp"

namespace gg::app {
namespace {

store::Progress read_progress(const Options& options) {
    if (options.profile.empty()) return {};
    store::OpenedProfile opened = store::open_profile(options.profile);
    if (!opened.warning.empty()) std::cerr << opened.warning << '\n';
    store::ProfileCopies(store::profile_file(options.profile), {}).merge_into(opened.profile);
    return std::move(opened.profile.progress);
}

// The games in progress are the window's, and are left as they are.
void write_files(autoplay::Session& session, const store::Progress& before,
                 const Options& options) {
    autoplay::close_game(session);
    if (!options.profile.empty()) {
        store::change_profile(options.profile, [&](store::Profile& profile) {
            store::contribute(profile, store::new_id(), before, session.progress);
        });
    }
    const std::vector<store::Notice> failures = autoplay::take_notices(session);
    if (!failures.empty()) throw std::runtime_error(failures.front().detail);
}

// Runs `play` on a new session. The profile and the replay are written even if `play` throws or a
// signal stops it, so that nothing is lost of what came before.
template <class Play>
void with_session(const Options& options, const Play& play) {
    const store::Progress before = read_progress(options);
    Photographer photographer;
    autoplay::Session session{.library = open_library(options),
                              .setup = setup_from(options),
                              .watcher = photographer.watcher(),
                              .progress = before,
                              .record_to = options.record,
                              .skill = options.skill,
                              .bots_play_all = options.bot};
    std::optional<StopSignals> signals;
    if (!options.profile.empty() || !options.record.empty()) signals.emplace();
    session.watcher.ticked = [follow = session.watcher.ticked] {
        follow();
        if (StopSignals::caught()) throw std::runtime_error("stopped by a signal");
    };
    session.watcher.entered = [follow = session.watcher.entered, warnings = NameWarnings()](
                                  const Library& library, const Stage& stage,
                                  const Game& game) mutable {
        follow(library, stage, game);
        warnings.report(library, stage);
    };

    std::exception_ptr fault;
    try {
        play(session);
    } catch (...) {
        fault = std::current_exception();
    }
    write_files(session, before, options);
    if (signals) signals->release();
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

ExitStatus run_session(autoplay::Session& session, const Options& options) {
    // With nothing else to stop it: a night that has no end by then will not get one by waiting.
    constexpr std::int32_t kLongestUnattended = 10 * 60 * kTicksPerSecond;

    if (!options.level.empty()) {
        autoplay::enter_level(session, find_level(session.library, options.level));
    } else if (options.mode != Mode::Level || options.script.empty()) {
        autoplay::enter_mode(session);
    }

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
    while (!options.ticks && outcome_of(session.game) == Outcome::Playing &&
           scene.tick < kLongestUnattended) {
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
    require_replaceable(options.output, autoplay::kJunitFile);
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
    require_replaceable(options.output, autoplay::kJunitFile);  // a script may have written it
    if (!options.output.empty()) write_bytes(options.output, autoplay::junit_report(results));
    return status;
}

}  // namespace gg::app
