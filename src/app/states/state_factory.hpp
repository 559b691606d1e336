#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "app/hot_reload.hpp"
#include "app/launch_options.hpp"
#include "app/states/play_state.hpp"
#include "app/states/replay_state.hpp"
#include "app/states/title_state.hpp"
#include "app/user_data.hpp"
#include "app/working_mods.hpp"

namespace gg::app {

// Loads AppStates, with the mods of the settings and the options of the command line. Each function
// that makes one may throw InputError.
class StateFactory {
public:
    // `assets` has the mods of the command line, which go after those of the settings. The
    // references must outlive this object.
    StateFactory(const LaunchOptions& options, AssetPaths assets, UserData& user,
                 const HotReload& hot_reload);

    // Makes the state that the command line asks for, and passes it to `prepare`. If either throws
    // because of mods in the settings, it switches those off and tries again.
    std::unique_ptr<AppState> make_first(const std::function<void(AppState&)>& prepare = {});
    // Describes the mods that make_first switched off. It is empty if there were none.
    const std::string& mod_errors() const { return mod_errors_; }
    // Returns the game that the command line describes.
    ui::GameConfig launch_config() const;

    // These are what a state that people play is made with.
    AssetPaths assets_for_play() const { return assets_with(enabled_mods()); }
    PlayOptions play_options() const { return play_options_with(options_->bots, false); }

    std::unique_ptr<TitleState> make_title(const ModList& mods, std::uint64_t seed) const;
    std::unique_ptr<PlayState> make_new_game(const ui::GameConfig& config, bool is_watched) const;
    std::unique_ptr<PlayState> make_restarted(const PlayState& previous) const;
    std::unique_ptr<PlayState> make_retried(const PlayState& previous) const;
    std::unique_ptr<PlayState> make_resumed(const persistence::GameSummary& game) const;
    std::unique_ptr<PlayState> make_loaded(const std::filesystem::path& save) const;
    std::unique_ptr<ReplayState> make_replay(const std::filesystem::path& file) const;

private:
    std::unique_ptr<AppState> make_script() const;
    AssetPaths assets_with(const ModList& mods, const FileSystem& files = disk()) const;
    const ModList& enabled_mods() const { return user_->settings().get().mods; }
    PlayOptions play_options_with(BotOptions bots, bool is_watched) const;
    std::unique_ptr<PlayState> make_empty_game(const ModList& mods, bool is_watched,
                                               BotOptions bots) const;
    std::unique_ptr<AppState> make_first_with(const ModList& mods) const;
    bool would_replace_saved_game(PlayState& state) const;

    const LaunchOptions* options_;
    AssetPaths assets_;
    UserData* user_;
    const HotReload* hot_reload_;
    std::string mod_errors_;
};

}  // namespace gg::app
