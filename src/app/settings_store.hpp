#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "settings/settings_file.hpp"

namespace gg::app {

// Holds the settings, and writes them to their file when asked.
class SettingsStore {
public:
    // With an empty path, the settings are the defaults and are never written.
    explicit SettingsStore(std::filesystem::path file);

    // The reference stays valid, and always shows the current settings.
    const settings::Settings& get() const { return current_; }
    void set(settings::Settings settings);
    void set_mods(std::vector<std::string> mods);
    // Returns a message for each line of the file that could not be read.
    const std::vector<std::string>& load_errors() const { return stored_.errors; }

    // Writes the settings if they have changed since the last attempt. Returns the error, if any.
    std::optional<std::string> save();
    // Makes the next save try again after a failure.
    void retry_unsaved() { has_changed_ = current_ != stored_.settings; }

private:
    std::filesystem::path file_;
    settings::LoadedSettings stored_;  // as this instance last read or wrote them
    settings::Settings current_;
    bool has_changed_ = false;
};

}  // namespace gg::app
