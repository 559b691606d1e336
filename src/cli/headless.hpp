#pragma once

#include <functional>

#include "cli/game_options.hpp"
#include "script/script.hpp"

namespace gg::cli {

// A signal is deferred if there is a file to write, or always if other machines must be told.
enum class HeadlessSignals { DeferredForFiles, AlwaysDeferred };

// Runs `play` on a new session with no display, and gives it a script on that session. The profile
// and the replay are written even if `play` throws or a signal stops it.
void run_headless(const GameOptions& options, const CommandContext& context,
                  script::Script::FailureHandler on_failure,
                  const std::function<void(script::Script&)>& play,
                  HeadlessSignals signal_handling = HeadlessSignals::DeferredForFiles);

}  // namespace gg::cli
