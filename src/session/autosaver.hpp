#pragma once

#include <optional>
#include <string>

#include "persistence/profile/profile_store.hpp"
#include "session/checkpoint_keeper.hpp"
#include "session/session.hpp"

namespace gg {

inline constexpr std::int32_t kAutosaveTicks = 30 * kTicksPerSecond;

// Saves a session's game and progress in the profile: every kAutosaveTicks, between levels, when
// the progress changes, and when the game ends or is replaced. A campaign that is lost leaves its
// checkpoint as its save.
class Autosaver final : public GameListener {
public:
    // Gives the session the profile's progress, and starts listening. The arguments must outlive
    // this object. Without `checkpoints`, a defeat ends a campaign.
    Autosaver(Session& session, persistence::ProfileStore& profile,
              CheckpointKeeper* checkpoints = nullptr);
    ~Autosaver() override { session_->loop().remove_listener(*this); }

    // Queues the game for writing if it has changed. It does not wait for the disk.
    void save();
    // A guest's game is saved only by this call, so that the guest can host it. Returns its id.
    std::string save_hosts_game();
    // Loads one of the profile's games into the session, or throws InputError.
    void resume(persistence::GameSummary game);

    // Saves only the progress from here on, as for a level under --watch. That earns no
    // achievement.
    void skip_game() {
        skips_game_ = true;
        session_->progress().achievements().set_enabled(false);
    }
    // Whether a restart uses the same seed. It is stored with the game.
    bool keeps_seed() const { return keeps_seed_; }
    void set_keeps_seed(bool keeps) { keeps_seed_ = keeps; }
    // Sets the saved games that leave the profile once the current game is saved or over.
    void set_replaced_games(persistence::RetiredGames games) { game_.replaces = std::move(games); }
    // Returns those, and the current game's own save. They all leave if the game ends or restarts.
    persistence::RetiredGames games_to_retire() const;

    void on_game_started(const Simulation& simulation) override;
    void on_game_ending(const Simulation& /*simulation*/) override { save(); }
    void on_next_level(const Simulation& simulation) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    struct GameStatus {
        std::string id{};
        std::int64_t revision = 0;  // how often it has been saved
        persistence::RetiredGames replaces{};
        bool has_begun = false;  // a game is not worth saving before its first tick
        bool has_changed = false;
        std::int32_t unsaved_ticks = 0;
        persistence::SavedCampaign campaign{};
    };

    // Returns nothing if the game is over for good.
    std::optional<persistence::ProfileUpdate::GameInProgress> game_to_save() const;
    void submit(std::optional<persistence::ProfileUpdate::GameInProgress> game);
    bool is_guest() const;
    persistence::GameSummary summary_of(const Game& game) const;

    Session* session_;
    persistence::ProfileStore* profile_;
    CheckpointKeeper* checkpoints_;
    persistence::Progress saved_progress_;
    GameStatus game_;
    bool skips_game_ = false;
    bool keeps_seed_ = false;
};

}  // namespace gg
