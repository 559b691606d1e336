#pragma once

#include "app/launch_options.hpp"
#include "cli/command_context.hpp"
#include "core/exit_status.hpp"

namespace gg::cli {

// Runs the game in a window until the player quits. It fills in the common options. Errors are also
// shown in a dialog.
ExitStatus run_window(app::LaunchOptions options, const CommandContext& context);

}  // namespace gg::cli
