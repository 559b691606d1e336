#include "cli/run_window.hpp"

#include <iostream>

#include "app/app.hpp"
#include "app/error_box.hpp"
#include "platform/display_loss.hpp"
#include "platform/process.hpp"
#include "platform/stop_signals.hpp"

namespace gg::cli {
namespace {

// The game is saved however the loop ends.
ExitStatus run_until_stopped(app::LaunchOptions options, const CommandContext& context) {
    // An editor that started the game may close its pipes, which is no reason to stop.
    ignore_broken_pipes();
    const StopSignals signals;
    app::App game(std::move(options), context.assets());
    const DisplayLossHandler display_loss([&] { game.close(); });
    try {
        game.run();
    } catch (const std::runtime_error&) {
        game.close();
        throw;
    }
    return game.close() ? Success : BadInput;
}

}  // namespace

ExitStatus run_window(app::LaunchOptions options, const CommandContext& context) {
    options.seed = context.options().seed;
    options.players = context.options().players;
    options.profile = context.options().profile;

    const auto fail = [](const std::string& message) {
        std::cerr << message << '\n';
        app::show_error_box(message);
        return BadInput;
    };
    try {
        return run_until_stopped(std::move(options), context);
    } catch (const InputError& error) {
        return fail(error.what());
    } catch (const std::runtime_error& error) {
        return fail(std::string("gravegoods: ") + error.what());
    }
}

}  // namespace gg::cli
