#pragma once

#include "editor/check/wiring/blockers.hpp"

// Puts the solver's findings into words.
namespace gg::check {

// Returns the fault of a blocker. It belongs to the map of the blocker's first object.
Fault explain_blocker(const WiredGame& game, const Blocker& blocker,
                      const PuzzleSolution& solution);

// Returns the fault of an action that spends a key and can leave no way to an ending.
Fault explain_dead_end(const WiredGame& game, std::int32_t action);

Fault fault_of(const WiredGame& game, const WiredObject& wired, std::string_view problem);

// Returns the key of a door that stays shut although the player can find such keys.
std::optional<ResourceId> find_key_shortage(const WiredGame& game, const Blocker& blocker,
                                            const PuzzleSolution& solution);

}  // namespace gg::check
