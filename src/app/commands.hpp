#pragma once

#include "app/options.hpp"
#include "content/asset_paths.hpp"
#include "gfx/images.hpp"
#include "platform/logging_file_system.hpp"

// One function for each command of the command line. Bad input throws InputError.
namespace gg::app {

// The game's own files, found from where the program is, and the mods that the options name.
AssetPaths open_library(const Options& options);

// Logs the files that the command reads, so that no output replaces one of them.
LoggingFileSystem& command_inputs();
void require_replaceable_png(const std::filesystem::path& path);
void save_png(SDL_Surface& surface, const std::filesystem::path& path);

ExitStatus play_on_desktop(const Options& options);
ExitStatus run_headless(const Options& options);
ExitStatus run_tests(const Options& options);
ExitStatus verify_replay(const Options& options);
ExitStatus show_odds(const Options& options);
ExitStatus check_levels(const Options& options);
ExitStatus measure_balance(const Options& options);
ExitStatus run_benchmark(const Options& options);
ExitStatus write_kit(const Options& options);
ExitStatus inspect_map(const Options& options);
ExitStatus render_map(const Options& options);

}  // namespace gg::app
