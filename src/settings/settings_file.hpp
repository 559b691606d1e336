#pragma once

#include <filesystem>

#include "settings/settings.hpp"

// Reads and writes the settings file, which has lines of "name = value". Each line is parsed
// separately, so a damaged line loses only its own setting.
namespace gg::settings {

struct LoadedSettings {
    Settings settings{};
    std::vector<std::string> errors{};  // "file:line: problem", one for each line skipped
};

// A missing file gives the default settings. An unreadable file gives the defaults and an error.
LoadedSettings read_settings(const std::filesystem::path& path);

// Rewrites only the lines where `settings` differs from `before`, which preserves comments,
// unreadable lines and changes made by another running instance. A new file gets every line. On
// failure it throws InputError and leaves the old file untouched.
void write_settings(const std::filesystem::path& path, const Settings& settings,
                    const Settings& before = {});

}  // namespace gg::settings
