#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "bot/bot.hpp"
#include "persistence/snapshot.hpp"
#include "session/game_listener.hpp"
#include "sim/input_source.hpp"

namespace gg {

struct BotOptions {
    bot::Skill skill = bot::Skill::Expert;
    bot::Habit habit = bot::Habit::Usual;
    bool plays_all_seats = false;  // if false, bots play only the rivals of a versus mode
};

// The bots, one for each seat that has one. They take over from rivals who leave, and make way for
// people who join.
class BotInput final : public InputSource, public GameListener {
public:
    explicit BotInput(BotOptions options) : options_(options) {}

    // Replaces the bots with those of a new game.
    void reset(const Game& game);
    // Replaces the bots with those of a loaded game.
    void restore(const Game& game, const persistence::SavedBots& saved);
    // Gives a bot to each seat that should have one and has none.
    void add_missing(const Game& game);
    persistence::SavedBots save() const;
    // Online, bots play only the seats for which this machine answers.
    void limit_to(std::bitset<kMaxPlayers> seats) { seats_ = seats; }

    BotOptions& options() { return options_; }
    const BotOptions& options() const { return options_; }
    bot::Bot make_bot() const { return {.skill = options_.skill, .habit = options_.habit}; }
    std::optional<bot::Bot>& at(PlayerIndex seat) { return bots_[seat]; }
    const std::optional<bot::Bot>& at(PlayerIndex seat) const { return bots_[seat]; }

    void poll(const Simulation& simulation, Input& input) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    void reset_seat(const Game& game, PlayerIndex seat);

    BotOptions options_;
    std::array<std::optional<bot::Bot>, kMaxPlayers> bots_;
    std::bitset<kMaxPlayers> seats_{~0ULL};
};

}  // namespace gg
