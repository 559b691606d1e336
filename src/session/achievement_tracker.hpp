#pragma once

#include "persistence/profile/profile.hpp"
#include "session/stat_sampler.hpp"
#include "sim/simulation.hpp"

namespace gg {

// Adds a game's statistics and finds to the progress, and awards the achievements that they meet.
// Only a whole night shift, or Endless on its own map, counts, and only until someone cheats.
class AchievementTracker {
public:
    // `progress` must outlive this object.
    explicit AchievementTracker(persistence::Progress& progress) : progress_(&progress) {}

    void set_enabled(bool is_enabled) { is_enabled_ = is_enabled; }
    bool is_enabled() const { return is_enabled_; }
    // The log of the current game, which is stored with it.
    const persistence::RunLog& log() const { return log_; }
    void restore(persistence::RunLog log) { log_ = std::move(log); }

    void begin_game(const Game& game);
    // Begins as a guest, or goes on after a gap if it is the run that the log is for.
    void join_game(const Game& game, bool is_same_run);
    void begin_level() { log_.level = {}; }
    // Returns true if an achievement was earned.
    bool after_step(const Simulation& simulation, const Input& input, const Events& events);

private:
    // These return true if they changed anything.

    bool record(const StatSample& sample);
    bool record_finds(const Scene& scene, const Rules& rules);
    bool award_achievements(const Rules& rules);
    const Stats& stats_in(StatScope scope) const;

    persistence::Progress* progress_;
    persistence::RunLog log_;
    StatSampler sampler_;
    bool is_enabled_ = true;
    bool is_guest_ = false;
};

}  // namespace gg
