#pragma once

#include <functional>

#include "ui/list.hpp"

// Factory functions for the menu screens, and the rows that they share.
namespace gg::ui {

// An empty `level` means the mode's default level.
std::shared_ptr<Screen> setup_screen(Mode mode, const ShelfFile& level = {});
// Lets up to four players claim a device each, or exactly `needed` players if that is given.
std::shared_ptr<Screen> join_screen(std::optional<std::int32_t> needed,
                                    std::function<Requests(const Seats&)> on_done);
std::shared_ptr<Screen> seed_screen(std::uint64_t seed,
                                    std::function<void(std::uint64_t)> on_change);

std::shared_ptr<Screen> options_screen();
std::shared_ptr<Screen> topic_screen(settings::Topic topic);
std::shared_ptr<Screen> bindings_screen();
// Waits for a key or button press, and binds it.
std::shared_ptr<Screen> rebind_screen(settings::Action action, settings::Slot slot);

std::shared_ptr<Screen> custom_screen();
std::shared_ptr<Screen> levels_screen();
std::shared_ptr<Screen> mods_screen();
std::shared_ptr<Screen> replays_screen();
std::shared_ptr<Screen> replay_screen();
std::shared_ptr<Screen> credits_screen();
// Lists the relics that the players hold.
std::shared_ptr<Screen> relics_screen();

// Asks a yes-or-no question, with "No" selected. It uses the strings ID, ID.words and ID.yes, and
// `game` fills the {game} placeholder.
std::shared_ptr<Screen> question_screen(std::string id, Requests if_yes, std::string game = {});
// Shows the strings ID and ID.words, with `detail` below them.
std::shared_ptr<Screen> message_screen(std::string id, std::string detail = {});

// Returns the id of the string that names the mode.
std::string mode_id(Mode mode);
// Returns text such as "Night shift, night 3, 12:40".
std::string words_for(const GameCard& saved_game, const Strings& strings);
Row continue_row(const GameCard& saved_game, const Shown& ctx);
// A mode has several games when two machines or two copies have each saved one.
Rows continue_rows(Mode mode, const Shown& ctx);

}  // namespace gg::ui
