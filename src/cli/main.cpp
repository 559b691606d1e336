
#include <iostream>

#include "app/commands.hpp"
#include "platform/process.hpp"

namespace gg::app {
namespace {

// Someone who tries a mod against a replay must not take a pass for an answer.
void warn_of_options_that_replays_ignore(const Options& options) {
    for (const std::string& mod : options.mods) {
        std::cerr << format_diagnostic(
                         {mod},
                         "this mod's data and levels are ignored, because a replay is played "
                         "by those that it was recorded with")
                  << '\n';
    }
    if (options.seed || options.players != 1)
        std::cerr << "gravegoods: --seed and --players are ignored; a replay has its own\n";
}

ExitStatus carry_out(const Options& options) {
    switch (options.command) {
        case Options::Command::Title:
        case Options::Command::Play:
            return play_on_desktop(options);
        case Options::Command::Run:
            return run_headless(options);
        case Options::Command::Test:
            return run_tests(options);
        case Options::Command::Replay:
            warn_of_options_that_replays_ignore(options);
            return options.verify ? verify_replay(options) : play_on_desktop(options);
        case Options::Command::Odds:
            return show_odds(options);
        case Options::Command::Check:
            return check_levels(options);
        case Options::Command::Balance:
            return measure_balance(options);
        case Options::Command::Bench:
            return run_benchmark(options);
        case Options::Command::Kit:
            return write_kit(options);
        case Options::Command::Inspect:
            return inspect_map(options);
        case Options::Command::Render:
            return render_map(options);
    }
    return BadInput;
}

ExitStatus run_program(int count, const char* const* arguments) {
    const std::variant<Options, ExitStatus> parsed = parse_options(count, arguments);
    if (const ExitStatus* const status = std::get_if<ExitStatus>(&parsed)) return *status;

    const ExitStatus status = carry_out(std::get<Options>(parsed));
    if (!std::cout.flush()) throw InputError({"standard output"}, "cannot write");
    return status;
}

}  // namespace
}  // namespace gg::app

int main(int count, char** arguments) {
    gg::prepare_process();
    try {
        return gg::app::run_program(count, arguments);
    } catch (const gg::InputError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "gravegoods: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "gravegoods: " << error.what() << '\n';
    }
    return gg::BadInput;
}
