#pragma once

#include "content/asset_paths.hpp"
#include "persistence/profile/profile.hpp"
#include "session/achievement_tracker.hpp"
#include "session/game_listener.hpp"

namespace gg {

// This machine's part in an online run.
struct OnlineRun {
    std::string id{};
    std::int32_t machine = kHostMachine;

    bool is_guest() const { return machine != kHostMachine; }
};

// Keeps the player's Progress up to date with the loot taken, the gold banked, the games finished
// and the achievements earned. A guest in an online run gets only the last three, from when it
// first has a seat, and never twice.
class ProgressTracker final : public GameListener {
public:
    // `assets` must outlive this object. Scores with mods go in a separate table.
    explicit ProgressTracker(const AssetPaths& assets) : assets_(&assets) {}

    const persistence::Progress& get() const { return progress_; }
    void set(persistence::Progress progress) { progress_ = std::move(progress); }
    bool changed_in_last_step() const { return changed_in_last_step_; }
    // Call this before the game starts.
    void set_online_run(std::optional<OnlineRun> run) { online_run_ = std::move(run); }
    const std::optional<OnlineRun>& online_run() const { return online_run_; }
    AchievementTracker& achievements() { return achievements_; }
    const AchievementTracker& achievements() const { return achievements_; }

    void on_game_started(const Simulation& simulation) override;
    void on_next_level(const Simulation& /*simulation*/) override { achievements_.begin_level(); }
    void before_step(const Simulation& simulation, const Input& input) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    bool is_guest() const { return online_run_ && online_run_->is_guest(); }
    persistence::OnlineCredit* find_credit();
    void track_own_game(const Simulation& simulation, const Input& input, const Events& events);
    void track_hosts_game(const Simulation& simulation, const Input& input, const Events& events);
    void count_finished_game(const Game& game, const Rules& rules);

    const AssetPaths* assets_;
    persistence::Progress progress_;
    AchievementTracker achievements_{progress_};
    Savings counted_savings_;  // the game's savings, as they were last added to the progress
    std::int64_t counted_banked_ = 0;
    std::optional<OnlineRun> online_run_;
    std::string guest_log_run_;  // the run that a guest's log of statistics is for
    bool has_counted_end_ = false;
    bool changed_in_last_step_ = false;
};

}  // namespace gg
