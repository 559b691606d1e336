#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "content/bounds.hpp"
#include "core/fields.hpp"
#include "sim/state/loot.hpp"

namespace gg {

struct UseSlot {
    PlayerIndex player;
    std::int32_t slot;

    GG_TAGGED("use", player, slot)
};
struct DropFromSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;

    GG_TAGGED("drop", player, slot, count)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 0, kMaxTotal); }
};

// Merges into a matching stack as far as there is room, and swaps with any other stack.
struct MoveSlot {
    PlayerIndex player;
    std::int32_t from;
    std::int32_t to;

    GG_TAGGED("shift", player, from, to)
};
// Moves `count` items into the first empty slot.
struct SplitSlot {
    PlayerIndex player;
    std::int32_t slot;
    std::int32_t count;

    GG_TAGGED("split", player, slot, count)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(count, 0, kMaxTotal); }
};

// Sets how much gold the player keeps, and does not bank, on leaving this market.
struct KeepGold {
    PlayerIndex player;
    std::int32_t amount;

    GG_TAGGED("keep", player, amount)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(amount, 0, kMaxTotal); }
};

// Sells the grave good in one of Player::goods. It does nothing unless can_sell_goods is true.
struct SellGood {
    PlayerIndex player;
    std::int32_t slot;

    GG_TAGGED("sell", player, slot)
};

// Ends the wind-up without a swing. The player takes what they can carry of the pile.
struct PickUpPile {
    PlayerIndex player;

    GG_TAGGED("pick_up_pile", player)
};

// A player leaves, and the game continues for the others. It emits PlayerLeft, or does nothing if
// can_drop_out is false. sim/runs/seats.hpp has the rules, and the queries that menus need.
struct DropOut {
    PlayerIndex player;

    GG_TAGGED("drop_out", player)
};

// A human joins in the seat that seat_for_drop_in returns. It emits PlayerJoined, or does nothing
// if there is no such seat. The seat's entry in Input::controls applies from the same tick.
struct DropIn {
    std::optional<PlayerIndex> seat{};  // the seat to return to; none for the first free seat

    std::string character{};  // for a new seat; the default if it is empty or unknown
    GG_TAGGED("drop_in", seat, character)
};

// Points a place out to the other players. It only emits SpotMarked.
struct MarkSpot {
    PlayerIndex player;
    Vec2 position;

    GG_TAGGED("mark", player, position)

    void clamp_to(const Bounds& bounds) { bounds.clamp_position(position); }
};

// Records which machine of an online game plays a seat. Only the host sends it.
struct SetMachine {
    PlayerIndex player;
    std::int32_t machine;

    GG_TAGGED("set_machine", player, machine)
};

// What a player may ask for in any game, apart from the sticks and buttons. None of these cheats.
using PlayerCommand = std::variant<UseSlot, DropFromSlot, MoveSlot, SplitSlot, DropOut, DropIn,
                                   KeepGold, SellGood, PickUpPile, MarkSpot, SetMachine>;

}  // namespace gg
