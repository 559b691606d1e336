#pragma once

#include <functional>
#include <iostream>

#include "cli/game_options.hpp"
#include "script/script.hpp"

namespace gg::cli {

// A signal is deferred if there is a file to write, or always if other machines must be told.
enum class HeadlessSignals { DeferredForFiles, AlwaysDeferred };

struct HeadlessOptions {
    std::ostream* output = &std::cout;    // for what the script prints
    std::ostream* messages = &std::cerr;  // for warnings
    HeadlessSignals signals = HeadlessSignals::DeferredForFiles;
    bool updates_pictures = false;
};

// Runs `play` on a new session with no display, and gives it a script on that session, which
// has no failure handler yet. The profile and the replay are written even if `play` throws or a
// signal stops it.
void run_headless(const GameOptions& options, const CommandContext& context,
                  const HeadlessOptions& headless,
                  const std::function<void(script::Script&)>& play);

}  // namespace gg::cli
