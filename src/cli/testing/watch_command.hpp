#pragma once

#include <string>

#include "cli/game_options.hpp"
#include "script/script.hpp"

namespace gg::cli {

// Returns a line break and a line with the command that shows, in a window, the script in `file` up
// to where it is now. Returns an empty string if no game has started, so there is nothing to show.
std::string describe_how_to_watch(const script::Script& script, const std::string& file,
                                  const GameOptions& game, const CommandContext& context);

}  // namespace gg::cli
