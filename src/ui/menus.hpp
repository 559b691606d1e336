#pragma once

#include <functional>

#include "ui/list.hpp"

// The screens that lead to a game, and those that set it up.
namespace gg::ui {

// `level` is empty for the mode's own.
std::shared_ptr<Screen> setup_screen(Mode mode, const ShelfFile& level = {});
// Up to four players take their devices; exactly `needed` if that is given.
std::shared_ptr<Screen> join_screen(std::optional<std::int32_t> needed,
                                    std::function<Requests(const Seats&)> done);
std::shared_ptr<Screen> seed_screen(std::uint64_t seed, std::function<void(std::uint64_t)> changed);

std::shared_ptr<Screen> options_screen();
std::shared_ptr<Screen> topic_screen(settings::Topic topic);
std::shared_ptr<Screen> bindings_screen();
// Waits for the press to bind.
std::shared_ptr<Screen> rebind_screen(settings::Action action, settings::Slot slot);

std::shared_ptr<Screen> custom_screen();
std::shared_ptr<Screen> levels_screen();
std::shared_ptr<Screen> mods_screen();
std::shared_ptr<Screen> replays_screen();
std::shared_ptr<Screen> replay_screen();
std::shared_ptr<Screen> credits_screen();
// Those that the players hold.
std::shared_ptr<Screen> relics_screen();

// Its words are ID, ID.words and ID.yes, and `game` fills their {game}. "No" is selected.
std::shared_ptr<Screen> question_screen(std::string id, Requests if_yes, std::string game = {});
// Its words are ID and ID.words, with `detail` under them.
std::shared_ptr<Screen> message_screen(std::string id, std::string detail = {});

// Of the string that names it.
std::string mode_id(Mode mode);
// Such as "Night shift, night 3, 12:40".
std::string words_for(const GameCard& card, const Strings& strings);
Row continue_row(const GameCard& card, const Shown& shown);
// A mode has several games when two machines or two copies have each saved one.
Rows continue_rows(Mode mode, const Shown& shown);

}  // namespace gg::ui
