#pragma once

#include "content/asset_paths.hpp"
#include "persistence/profile/profile.hpp"
#include "session/achievement_tracker.hpp"
#include "session/game_listener.hpp"

namespace gg {

// Keeps the player's Progress up to date with the loot taken, the gold banked, the games finished
// and the achievements earned.
class ProgressTracker final : public GameListener {
public:
    // `assets` must outlive this object. Scores with mods go in a separate table.
    explicit ProgressTracker(const AssetPaths& assets) : assets_(&assets) {}

    const persistence::Progress& get() const { return progress_; }
    void set(persistence::Progress progress) { progress_ = std::move(progress); }
    bool changed_in_last_step() const { return changed_in_last_step_; }
    AchievementTracker& achievements() { return achievements_; }
    const AchievementTracker& achievements() const { return achievements_; }

    void on_game_started(const Simulation& simulation) override;
    void on_next_level(const Simulation& /*simulation*/) override { achievements_.begin_level(); }
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    void count_finished_game(const Game& game, const Rules& rules);

    const AssetPaths* assets_;
    persistence::Progress progress_;
    AchievementTracker achievements_{progress_};
    Savings counted_savings_;  // the game's savings, as they were last added to the progress
    bool has_counted_end_ = false;
    bool changed_in_last_step_ = false;
};

}  // namespace gg
