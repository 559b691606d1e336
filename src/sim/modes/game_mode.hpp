#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/game.hpp"

namespace gg {

// How the players of a mode relate to each other.
enum class Party {
    Independent,  // they share the level and the quota, and nothing else
    Coop,         // they stay in one frame and revive each other, and the level scales with them
    Versus,       // they can hurt each other, as <arena> tunes it, and bots fill the other seats
};

// How a mode moves from level to level.
enum class LevelFlow {
    SingleLevel,
    Stops,   // it follows Run::stops, and the players keep what they carry
    Rounds,  // it cycles through its levels with a scoreboard between them, and nothing is kept
};

// What the menus, the HUD and the profile need to know about a mode. No member has a default, so
// the compiler reports one that a mode leaves out.
struct ModeTraits {
    Party party;
    LevelFlow level_flow;
    int menu_position;       // its row in the title menu, from 1; 0 if it is not listed
    bool offers_difficulty;  // its setup screen has a row for the difficulty
    bool allows_editing;     // the player has the sandbox's tools, and no progress to lose
    bool uses_bank;          // it spends and fills the profile's bank, and counts runs and wins
    bool has_epilogue;       // a win shows the morning after the night shift
    bool keeps_best_scores;  // its scores go in the profile's table, which only one mode may use
};

// A string from the string table, with the number that it shows.
struct CountedText {
    std::string_view text_id;
    std::int64_t count = 0;
};

// What the HUD's goal panel shows, in a mode whose goal is a score.
struct ScorePanel {
    float progress = 0.0f;  // fills the bar, from 0 to 1
    std::int32_t clock_ticks = 0;
    CountedText beside_clock{};
    CountedText below{};
};

// The rules of one mode. A mode has no state of its own: everything that changes is in the Game.
// To add one, write a file like level.cpp and register it in mode.hpp.
class GameMode {
public:
    virtual ~GameMode() = default;

    virtual ModeTraits traits() const = 0;
    // Returns the names of its maps, in order, for find_level. There is at least one.
    virtual std::vector<Value> levels(const Rules& rules) const = 0;
    // The win rule. It runs at the end of each tick until it returns Won or Lost for the level.
    virtual Outcome level_outcome(const Game& game, const Rules& rules) const = 0;
    // Runs once when a level ends. It sets game.run.outcome if the whole run is over.
    virtual void finish_level(Game& game, const Rules& rules, Events& events) const = 0;

    // Runs before the first level is set up.
    virtual void start_run(Game& /*game*/, const Rules& /*rules*/) const {}
    // Adjusts a level's modifiers, which already have the difficulty and the party applied.
    virtual void adjust_modifiers(LevelModifiers& /*modifiers*/, const Game& /*game*/,
                                  const Rules& /*rules*/) const {}
    // Gives a player the mode's starting items, apart from the first gun.
    virtual void give_starting_kit(Scene& /*scene*/, const Rules& /*rules*/,
                                   Player& /*player*/) const {}
    // Runs late in each tick while the level is being played. It may add to any pool.
    virtual void update(Game& /*game*/, const LevelContext& /*context*/, Events& /*events*/) const {
    }
    // Returns the ticks for which the players must still wait at the start of a level.
    virtual std::int32_t countdown_left(const Game& /*game*/, const Rules& /*rules*/) const {
        return 0;
    }

    // A mode with rounds overrides this, for its scoreboard.
    virtual std::int32_t rounds_to_win(const Rules& /*rules*/) const { return 1; }

    // A mode with a score overrides both of these.
    virtual std::optional<std::int64_t> score(const Game& /*game*/) const { return std::nullopt; }
    virtual ScorePanel score_panel(const Game& /*game*/, const Rules& /*rules*/) const {
        return {};
    }
};

#define GG_MODE_DECLARATION(enumerator, name) const GameMode& name##_mode();
GG_MODES(GG_MODE_DECLARATION)

const GameMode& game_mode(Mode mode);

inline ModeTraits traits_of(Mode mode) {
    return game_mode(mode).traits();
}

// Returns the modes of the title menu, in its order.
std::vector<Mode> listed_modes();

}  // namespace gg
