#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/states/app_state.hpp"
#include "session/autosaver.hpp"
#include "session/checkpoint_keeper.hpp"
#include "session/recording.hpp"
#include "session/session.hpp"

namespace gg::app {

struct PlayOptions {
    persistence::ProfileStore* profile = nullptr;  // if null, nothing is saved
    Recording* recording = nullptr;  // if null, the replay goes in the profile's folder
    BotOptions bots{};
    bool is_watched = false;  // under --watch, the progress is saved but the game is not
    bool has_editor = false;  // the designer needs the pointer, to reach the editor
};

// A game that people play. It is empty until one of the five functions that load it is called, each
// of which may throw InputError.
class PlayState : public AppState {
public:
    PlayState(AssetPaths assets, const PlayOptions& options);

    // `default_seed` is used if the config has none. With neither, the seed is random.
    void start(const ui::GameConfig& config, std::optional<std::uint64_t> default_seed);
    // Starts `previous` again. A custom level that came from a save restarts from the save's copy.
    void restart(const PlayState& previous, std::optional<std::uint64_t> default_seed);
    // Returns to the checkpoint of `previous`, with the people who are playing that game now.
    void retry(const PlayState& previous);
    void resume(const persistence::GameSummary& game);
    void load(const std::filesystem::path& save);

    GameLoop& loop() override { return session_.loop(); }
    const AssetPaths& assets() const override { return session_.assets(); }
    const persistence::GameSources& sources() const override { return session_.sources(); }
    std::shared_ptr<ui::Screen> make_screen() override;

    bool is_running(const Frontend& frontend) const override {
        return frontend.players_have_control();
    }
    double speed(const Frontend& frontend) const override;

    void enter(Frontend& frontend) override;
    void leave() override;
    void update(Frontend& frontend) override;
    void execute(const ui::Request& request, Frontend& frontend) override;
    void fill_ui_context(ui::UiContext& ctx) const override;
    bool confines_pointer() const override;
    bool keeps_screen_on() const override { return is_in_progress(); }

    const ui::GameConfig& config() const { return config_; }
    const ProgressTracker& progress() { return session_.progress(); }
    bool has_checkpoint() const { return checkpoints_.get() != nullptr; }
    // Takes the players to where they stood in an earlier version of the level. `map` is the
    // map_key of the map that they were in. Returns false if the level no longer has that map.
    bool return_players(const std::string& map, const std::vector<Player>& players);
    bool is_watched() const { return options_.is_watched; }

    void save();
    // Sets the saved games that this one takes the place of.
    void set_replaced_games(persistence::RetiredGames games);
    // Returns those, and this game's own save.
    persistence::RetiredGames games_to_retire() const;
    // Returns true if the player can leave now and continue later.
    virtual bool is_being_saved() const;
    // See Autosaver::save_hosts_game.
    std::string save_hosts_game() { return autosaver_ ? autosaver_->save_hosts_game() : ""; }
    void mark_unsaveable() { is_unsaveable_ = true; }
    std::vector<persistence::StorageNotice> take_notices();

protected:
    Session& session() { return session_; }
    // Loads the checkpoint of `previous`, which may be this state, in place of its game.
    void load_checkpoint(const PlayState& previous);

private:
    void configure(const ui::GameConfig& config, std::optional<std::uint64_t> default_seed);
    void configure_from_game();
    // Returns the config that would start this game again, with the characters that it has now.
    ui::GameConfig restart_config() const;
    bool is_in_progress() const { return outcome_of(session_.game()) == Outcome::Playing; }
    void join(const ui::JoinGame& request, Frontend& frontend);
    void drop_out(PlayerIndex player, Frontend& frontend);

    PlayOptions options_;
    Session session_;
    CheckpointKeeper checkpoints_{session_};  // it must hear of a new map before the autosaver does
    std::optional<Autosaver> autosaver_;
    std::optional<AutoRecording> auto_recording_;

    ui::GameConfig config_;         // what would start this game again
    bool has_saved_level_ = false;  // its level has no file, only the copy that a save held
    bool is_unsaveable_ = false;    // it is too large to save
};

std::uint64_t random_seed();

}  // namespace gg::app
