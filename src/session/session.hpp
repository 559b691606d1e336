#pragma once

#include <filesystem>
#include <functional>

#include "content/asset_paths.hpp"
#include "persistence/save/save.hpp"
#include "session/bot_input.hpp"
#include "session/game_loop.hpp"
#include "session/progress_tracker.hpp"
#include "session/script_input.hpp"

namespace gg {

// Steps a game that another machine decides.
class RemoteDriver {
public:
    virtual ~RemoteDriver() = default;

    virtual void step() = 0;
    virtual void execute(const Command& command) = 0;
};

// Thrown for what only the host of an online game may do.
struct HostOnlyError : std::runtime_error {
    HostOnlyError() : std::runtime_error("a guest in an online game cannot do this") {}
};

// A moment that a session can return to without loading anything.
struct RestartPoint {
    persistence::LoadedLevel level{};
    persistence::Snapshot snapshot{};
    persistence::Progress progress{};
};

// The games that one user plays, one after another. It loads their levels into a GameLoop, and owns
// the rest of what a save holds: the level's source files, the bots and the script's input.
//
// Autosaving, recording and drawing are listeners that its owner adds to loop().
class Session {
public:
    explicit Session(AssetPaths assets, Setup setup = {}, BotOptions bots = {});

    // These apply to the next game that starts. Its savings and persistent pickups come from the
    // progress.
    AssetPaths& assets() { return assets_; }
    const AssetPaths& assets() const { return assets_; }
    Setup& setup() { return setup_; }
    // Later games start with this in place of what the progress has.
    void set_carryover(std::optional<persistence::Carryover> carryover) {
        carryover_ = std::move(carryover);
    }

    // Each of these replaces the game, or throws InputError and leaves it as it was.
    // In the campaign mode, start_mode starts Setup::campaign, or the first if that is empty.
    void start_mode(const SourceLocation& named_at = {});
    void start_level(const std::filesystem::path& path, const SourceLocation& named_at = {});
    // Starts the level that find_level gives for this name, or the mode if the name is empty.
    void start_level_or_mode(std::string_view level);
    // Starts a new game on the level and rules that another game was loaded from. It reads no file.
    void start_from_sources(const persistence::GameSources& sources, const SourceLocation& where);
    void load(const std::filesystem::path& save);
    void load(persistence::LoadedSave save, const SourceLocation& where);
    // The progress goes back to that moment too.
    void restore(const RestartPoint& point);

    // For a guest: replaces the game with the host's, and moves it to the host's next level.
    void follow(persistence::LoadedLevel level, Game game);
    void follow_to_next_level(persistence::LoadedLevel level);
    // With a driver, step and execute go to it, and starting a game throws HostOnlyError.
    void set_remote_driver(RemoteDriver* driver) { driver_ = driver; }
    bool has_remote_driver() const { return driver_ != nullptr; }

    // Takes the players to one of the level's linked maps at once. Returns false if no map has this
    // map_key.
    bool go_to_map(const std::string& map, const std::string& start = {});

    void save(const std::filesystem::path& path) const;
    persistence::Snapshot snapshot() const;
    RestartPoint restart_point() const;
    const persistence::GameSources& sources() const { return sources_; }

    void step();
    void execute(Command command);

    GameLoop& loop() { return loop_; }
    bool has_game() const { return loop_.has_game(); }
    Game& game() { return loop_.simulation().game(); }
    const Game& game() const { return loop_.simulation().game(); }
    LevelContext& context() const { return loop_.simulation().context(); }

    // Makes `source` play the seats that have no bot, in place of script_input().
    void set_player_input(InputSource& source) { loop_.set_input_sources({&source, &bots_}); }
    Input& script_input() { return script_input_.next(); }
    BotInput& bots() { return bots_; }
    const BotInput& bots() const { return bots_; }
    ProgressTracker& progress() { return progress_; }
    const ProgressTracker& progress() const { return progress_; }

    // Receives problems that do not stop play. They are discarded by default.
    void on_warning(std::function<void(const std::string&)> warn) { warn_ = std::move(warn); }

private:
    persistence::LoadedLevel load_level(std::shared_ptr<const persistence::RulesSource> rules,
                                        const std::filesystem::path& path, std::uint64_t seed,
                                        const SourceLocation& named_at) const;
    std::filesystem::path choose_campaign(const Rules& rules, const SourceLocation& named_at);
    std::shared_ptr<LevelContext> load_linked_map(const std::string& map);
    std::filesystem::path find_next_level(const Destination& destination) const;
    std::shared_ptr<LevelContext> load_next_level(const Destination& destination);
    void start(persistence::LoadedLevel level);
    void resume(persistence::LoadedLevel level, persistence::Snapshot snapshot);
    persistence::Carryover carryover() const;

    // Entities of a missing mod stay with the save, but those of a finished level are dropped.
    struct Orphans final : GameListener {
        persistence::OrphanedEntities entities;

        std::size_t map = 0;  // the players' map, as an index into Game::visited_maps

        void on_game_started(const Simulation& simulation) override;
        void on_next_level(const Simulation& simulation) override;
    };

    AssetPaths assets_;
    Setup setup_;
    std::optional<persistence::Carryover> carryover_;
    std::function<void(const std::string&)> warn_ = [](const std::string& /*warning*/) {};

    persistence::GameSources sources_;
    Orphans orphans_;
    ScriptInput script_input_;
    BotInput bots_;
    ProgressTracker progress_{assets_};
    GameLoop loop_;
    RemoteDriver* driver_ = nullptr;
};

}  // namespace gg
