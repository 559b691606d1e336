#pragma once

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

// Converts between an amount of gold and pieces of treasure.
namespace gg {

// Returns the gold that one item pays when picked up, before its worth multiplier.
std::int32_t gold_value(const ItemKind& item);

// Returns the gold that the whole stack pays.
std::int32_t gold_value(const Stack& stack, const Rules& rules);

// Adds to the wallet as far as it has room, and returns how much it added.
std::int32_t add_gold(Player& player, std::int64_t gold, const Tuning& tuning);

// Returns the most valuable item that the draw rules give as piece `number` of a pile, counting
// from 1, for a player with `wealth` gold. It is worth no more than `budget`.
std::optional<ItemId> piece_to_draw(const Rules& rules, std::int32_t number, std::int64_t wealth,
                                    std::int32_t budget);

// Returns the most valuable item that a wallet can supply and that is worth no more than `budget`.
std::optional<ItemId> largest_piece(const Rules& rules, std::int32_t budget);

}  // namespace gg
