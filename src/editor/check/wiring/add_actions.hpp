#pragma once

#include "editor/check/wiring/signal_table.hpp"

namespace gg::check {

// Adds all that a player can do with the objects, apart from walking and leaving by exits.
void add_actions(WiredGame& game, const SignalTable& signals);

// Returns what a character's gift adds to the wallet.
std::int64_t gift_gold(const ItemCount& gift, const Rules& rules);

}  // namespace gg::check
