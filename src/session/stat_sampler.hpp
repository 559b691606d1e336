#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/rules/run/statistics.hpp"
#include "sim/game.hpp"

namespace gg {

// An amount to add to a sum, or a value that may raise a peak.
struct StatSample {
    Statistic statistic;
    std::int64_t amount = 1;
    const std::string* subject = nullptr;  // an id in the rules or the game
};

// Translates a step's events and state into statistics. They are the whole party's.
class StatSampler {
public:
    // The result is valid until the next call.
    std::span<const StatSample> sample(const Game& game, const Rules& rules, const Events& events);

private:
    void add(Statistic statistic, std::int64_t amount = 1) {
        samples_.push_back({statistic, amount});
    }
    void count(Statistic statistic, const std::string& subject) {
        samples_.push_back({statistic, 1, &subject});
    }

    void sample_event(const Game& game, const Rules& rules, const Event& event);
    void sample_kill(const Rules& rules, const EnemyDied& died);
    void sample_death(const Player& player, const Rules& rules);
    void sample_grave(const Scene& scene, Serial id);
    void sample_escape(const Game& game, const Rules& rules);
    void sample_win(const Game& game);
    void sample_debt(const Scene& scene, const Rules& rules);
    void sample_state(const Game& game);

    std::vector<StatSample> samples_;
    std::array<std::int32_t, kMaxPlayers> kills_since_volley_{};
    std::optional<std::int64_t> banked_;  // the run's total at the last step
};

}  // namespace gg
