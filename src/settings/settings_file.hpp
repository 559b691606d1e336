#pragma once

#include <filesystem>

#include "settings/settings.hpp"

// The settings as lines of "name = value". Each line stands alone, so damage costs only the
// lines that it touches.
namespace gg::settings {

struct Reading {
    Settings settings{};
    std::vector<std::string> faults{};  // "file:line: problem", one for each line skipped
};

// No file gives the usual settings, and one that cannot be read gives those and a fault.
Reading read_settings(const std::filesystem::path& path);

// Changes only the lines in which `settings` differ from `before`. So comments, lines that could
// not be read and another copy's changes all stay. A new file gets every line. Throws InputError,
// with the old file untouched, if it cannot.
void write_settings(const std::filesystem::path& path, const Settings& settings,
                    const Settings& before = {});

}  // namespace gg::settings
