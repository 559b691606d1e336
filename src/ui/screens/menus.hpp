#pragma once

#include <functional>

#include "ui/widgets/list.hpp"

// Factory functions for the menu screens, and the rows that they share.
namespace gg::ui {

// An empty `level` means the mode's default level.
std::shared_ptr<Screen> setup_screen(Mode mode, const MenuFile& level = {});
std::shared_ptr<Screen> setup_screen(const MenuCampaign& campaign);
// These open a lobby instead of starting the game.
std::shared_ptr<Screen> host_setup_screen(Mode mode);
std::shared_ptr<Screen> host_setup_screen(const MenuCampaign& campaign);
std::shared_ptr<Screen> campaigns_screen();
// Lets up to four players claim a device each, or exactly `needed` players if that is given.
std::shared_ptr<Screen> join_screen(std::optional<std::int32_t> needed,
                                    std::function<Requests(const Seats&)> on_done);
std::shared_ptr<Screen> seed_screen(std::uint64_t seed,
                                    std::function<void(std::uint64_t)> on_change);

std::shared_ptr<Screen> options_screen();
std::shared_ptr<Screen> option_topic_screen(settings::Topic topic);
std::shared_ptr<Screen> bindings_screen();
// Waits for a key or button press, and binds it.
std::shared_ptr<Screen> rebind_screen(settings::InputAction action, settings::Slot slot);

std::shared_ptr<Screen> custom_content_screen();
std::shared_ptr<Screen> levels_screen();
std::shared_ptr<Screen> mods_screen();
std::shared_ptr<Screen> replays_screen();
std::shared_ptr<Screen> replay_screen();
std::shared_ptr<Screen> credits_screen();
// Lists the relics that the players hold.
std::shared_ptr<Screen> relics_screen();

// Asks a yes-or-no question, with "No" selected. It uses the strings ID, ID.words and ID.yes, and
// `game` fills the {game} placeholder.
std::shared_ptr<Screen> confirm_screen(std::string id, Requests if_yes, std::string game = {});
// Shows the strings ID and ID.words, with `detail` below them.
std::shared_ptr<Screen> message_screen(std::string id, std::string detail = {});

// Returns the id of the string that names the mode.
std::string mode_text_id(Mode mode);
// Returns text such as "Night shift, night 3, 12:40".
std::string describe_saved_game(const SavedGameEntry& saved_game, const Strings& strings);
ListRow continue_row(const SavedGameEntry& saved_game, const UiContext& ctx);
// A mode or a campaign has several games when two machines or two copies have each saved one.
ListRows continue_rows(Mode mode, const UiContext& ctx, std::string_view campaign = {});

}  // namespace gg::ui
