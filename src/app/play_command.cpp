
#include <iostream>

#include "app/app.hpp"
#include "app/commands.hpp"
#include "app/error_box.hpp"
#include "platform/display_loss.hpp"
#include "platform/process.hpp"
#include "platform/stop_signals.hpp"

namespace gg::app {
namespace {

// However the loop ends, the game is saved.
ExitStatus play_until_stopped(const Options& options) {
    // An editor that started the game may close its pipes, and that is no reason to stop.
    ignore_broken_pipes();
    const StopSignals signals;
    App desktop(options, open_library(options));
    const DisplayLossHandler display_loss([&] { desktop.close(); });
    try {
        desktop.run();
    } catch (const std::runtime_error&) {
        desktop.close();
        throw;
    }
    return desktop.close() ? Success : BadInput;
}

}  // namespace

ExitStatus play_on_desktop(const Options& options) {
    const auto fail = [](const std::string& message) {
        std::cerr << message << '\n';
        show_error_box(message);
        return BadInput;
    };
    try {
        return play_until_stopped(options);
    } catch (const InputError& error) {
        return fail(error.what());
    } catch (const std::runtime_error& error) {
        return fail(std::string("gravegoods: ") + error.what());
    }
}

}  // namespace gg::app
