#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/launch_options.hpp"
#include "app/settings_store.hpp"
#include "persistence/profile/profile_store.hpp"
#include "session/recording.hpp"
#include "ui/menu_data.hpp"

namespace gg::app {

// Fills in the bank, the locks and all that the ledger shows.
void fill_progress_data(ui::MenuData& data, const persistence::Progress& progress,
                        const Rules& rules);

// Everything that the window stores for the user: the settings, the profile and the replay of
// --record. None of it calls SDL's video, so it can be saved after the display is lost.
class UserData {
public:
    explicit UserData(const LaunchOptions& options);

    // It is empty if the user has no home.
    const std::filesystem::path& folder() const { return folder_; }
    SettingsStore& settings() { return settings_; }
    const SettingsStore& settings() const { return settings_; }
    // These two return null if there is no user folder, and if there is no --record.
    persistence::ProfileStore* profile() { return profile_ ? &*profile_ : nullptr; }
    Recording* recording() { return recording_ ? &*recording_ : nullptr; }

    // Returns false once the player has been told that the profile cannot be written.
    bool can_save() const { return can_save_; }
    // Waits for the profile to be written, and merges what other instances have written. Returns
    // true if everything is on disk.
    bool flush() { return !profile_ || profile_->flush(); }
    // Writes the settings. Returns false if that failed and the player has not yet been told.
    bool save_settings();

    // Adds this object's notices to `notices`, and returns those that the player should see.
    std::vector<persistence::StorageNotice> collect_notices(
        std::vector<persistence::StorageNotice> notices);
    // Fills in the progress, the best scores and the games in progress, as they are with these
    // mods.
    void fill_menu_data(ui::MenuData& data, const AssetPaths& assets, const Rules& rules) const;

private:
    std::filesystem::path folder_;
    SettingsStore settings_;
    std::optional<persistence::ProfileStore> profile_;
    std::optional<Recording> recording_;

    bool can_save_;
    bool has_warned_of_settings_ = false;
    bool has_warned_of_replays_ = false;
};

}  // namespace gg::app
