#pragma once

#include "ui/ui_context.hpp"

// Words for the online menus and the HUD. Text from another machine is only ever a placeholder's
// value, and never a string's id.
namespace gg::ui {

// Returns the member's own name, or else one such as "Player 2" or "Spectator".
std::string member_name(const net::Member& member, const Strings& strings);
// Returns the name for a seat of the online game. Returns nothing where its number serves better:
// offline, for a member with no name, and for players who share this screen.
std::optional<std::string> online_name(const UiContext& ctx, PlayerIndex seat);

// Makes text from another machine fit to show. If none is left, it gives a word for "unknown".
std::string remote_text(const UiContext& ctx, std::string_view text);
// Returns the name of a character that the local rules may not have.
std::string offered_character_name(const UiContext& ctx, const net::GameInfo& game,
                                   std::string_view id);

// Says whom hosting will contact.
std::string hosting_help(const UiContext& ctx);

}  // namespace gg::ui
