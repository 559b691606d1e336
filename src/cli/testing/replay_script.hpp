#pragma once

#include "cli/command_context.hpp"
#include "script/from_replay/replay_to_script.hpp"

namespace gg::cli {

// Writes a replay as a script, runs that once, and says on standard error whether it passes today.
void write_replay_script(script::ConversionOptions options, const CommandContext& context);

}  // namespace gg::cli
