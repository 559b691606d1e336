#include <chrono>
#include <iostream>

#include "app/commands.hpp"
#include "cli/offscreen_renderer.hpp"
#include "editor/check/name_warnings.hpp"
#include "persistence/profile/profile_file.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "platform/files.hpp"
#include "platform/stop_signals.hpp"
#include "script/json.hpp"
#include "script/junit.hpp"
#include "script/script.hpp"
#include "session/saving.hpp"

namespace gg::app {
namespace {

persistence::Progress read_progress(const Options& options) {
    if (options.profile.empty()) return {};
    persistence::OpenedProfile opened = persistence::open_profile(options.profile);
    if (!opened.warning.empty()) std::cerr << opened.warning << '\n';
    persistence::ProfileCopies(persistence::profile_file(options.profile), {})
        .merge_into(opened.profile);
    return std::move(opened.profile.progress);
}

// The games in progress are the window's, and are left as they are.
void write_files(Session& session, const persistence::Progress& before, const Options& options) {
    close_game(session);
    if (!options.profile.empty()) {
        persistence::change_profile(options.profile, [&](persistence::Profile& profile) {
            persistence::add_contribution(profile, persistence::new_id(), before, session.progress);
        });
    }
    const std::vector<persistence::StorageNotice> failures = take_notices(session);
    if (!failures.empty()) throw std::runtime_error(failures.front().detail);
}

// Runs `play` on a new session. The profile and the replay are written even if `play` throws or a
// signal stops it, so that nothing is lost of what came before.
template <class Play>
void with_session(const Options& options, const Play& play) {
    const persistence::Progress before = read_progress(options);
    OffscreenRenderer offscreen;
    Session session{.assets = open_library(options),
                    .setup = setup_from(options),
                    .watcher = offscreen.watcher(),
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
    session.watcher.entered = [follow = session.watcher.entered, warnings = check::NameWarnings()](
                                  const AssetPaths& assets, const LevelContext& context,
                                  const Game& game) mutable {
        follow(assets, context, game);
        warnings.report(assets, context);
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

script::TestResult run_test(const Options& options, const std::string& file) {
    const auto start = std::chrono::steady_clock::now();
    script::TestResult result{.name = file};
    const auto report = [&](const std::string& failure) {
        std::cerr << failure << '\n';
        result.failures.push_back(failure);
    };
    try {
        with_session(options, [&](Session& session) {
            script::Script script{session, std::cout, report};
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

ExitStatus run_session(Session& session, const Options& options) {
    // With nothing else to stop it: a night that has no end by then will not get one by waiting.
    constexpr std::int32_t kLongestUnattended = 10 * 60 * kTicksPerSecond;

    if (!options.level.empty()) {
        enter_level(session, find_level(session.assets, options.level));
    } else if (options.mode != Mode::Level || options.script.empty()) {
        enter_mode(session);
    }

    ExitStatus status = Success;
    script::Script script{session, std::cout, [&](const std::string& failure) {
                              std::cerr << failure << '\n';
                              status = CheckFailed;
                          }};
    if (options.script == "-") {
        script::run_stream(script, std::cin, "<stdin>");
    } else if (!options.script.empty()) {
        script::run_file(script, options.script);
    }

    if (!session.context)
        throw InputError({options.script}, "no level was given, and the script enters none");
    for (std::int32_t left = options.ticks.value_or(0); left > 0; --left) step(session);
    if (!options.script.empty()) return status;

    const Scene& scene = session.game.scene;
    while (!options.ticks && outcome_of(session.game) == Outcome::Playing &&
           scene.tick < kLongestUnattended) {
        step(session);
    }
    std::cout << script::one_line(script::state_json(session.game, *session.context)) << '\n';
    return status;
}

}  // namespace

ExitStatus run_headless(const Options& options) {
    ExitStatus status = Success;
    with_session(options, [&](Session& session) { status = run_session(session, options); });
    return status;
}

ExitStatus run_tests(const Options& options) {
    require_replaceable(options.output, script::kJunitFile);
    std::vector<script::TestResult> results;
    ExitStatus status = Success;
    std::size_t passed = 0;
    for (const std::string& file : options.files) {
        const script::TestResult& result = results.emplace_back(run_test(options, file));
        std::cout << (result.passed() ? "ok      " : "FAILED  ") << file << '\n';
        if (result.passed()) {
            ++passed;
        } else {
            status = std::max(status, result.error.empty() ? CheckFailed : BadInput);
        }
    }
    std::cout << passed << " passed, " << results.size() - passed << " failed\n";
    require_replaceable(options.output, script::kJunitFile);  // a script may have written it
    if (!options.output.empty()) write_bytes(options.output, script::junit_report(results));
    return status;
}

}  // namespace gg::app
