#pragma once

#include <array>
#include <optional>
#include <string>

#include "sim/game.hpp"

namespace gg::script {

// Writes the text of a script. It follows what the script will hold and select when it runs, and
// writes only what changes.
class ScriptWriter {
public:
    void write_line(std::string_view line);
    // Any text is safe here.
    void write_comment(std::string_view text);
    void select_player(PlayerIndex player);
    // Call this after a line that starts or loads a game, which releases all input.
    void begin_game();
    // Writes the lines that give the game exactly this input. `game` and `events` are its result.
    void write_input(const Input& input, const Game& game, const Events& events,
                     const Rules& rules);

    std::size_t size() const { return text_.size(); }
    std::string finish();

private:
    void write_commands(const Input& input, const Game& game, const Rules& rules);
    void write_controls(PlayerIndex player, const Controls& wanted);
    void write_for(PlayerIndex player, std::string_view line);
    void write_steps();

    std::string text_;
    std::int32_t unwritten_ticks_ = 0;
    PlayerIndex selected_ = 0;
    std::array<Controls, kMaxPlayers> held_{};
};

}  // namespace gg::script
