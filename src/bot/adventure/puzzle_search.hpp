#pragma once

#include "bot/adventure/circuit.hpp"
#include "bot/adventure/zone_map.hpp"

// Simulates sequences of switches and plates, to learn where each would let the bot walk.
namespace gg::bot {

// What one plan is made from.
struct PlanContext {
    const AdventureState& state;
    const Perception& perception;
    const ZoneMap& zones;
    const Circuit& circuit;

    bool has_failed(const PlanStep& step) const;
};

enum class PlateLoad : std::uint8_t { None, Gold, Barrel };

// How the level would be after some steps.
struct PuzzleState {
    WireStates wires{};
    std::vector<PlateLoad> loads{};  // of each plate
    std::vector<bool> moved_barrels{};
    std::vector<bool> reach{};  // the zones that the bot could walk to
    bool reveals = false;       // the last step made something of use appear
    std::int64_t gold = 0;
    std::int32_t steps = 0;
    PlanStep first_step{};
};

// Returns the states that the bot can bring about, in order of their steps. The first is the
// present one. There are none if the bot is not on the ground.
std::vector<PuzzleState> explore_puzzle(const PlanContext& plan);

// Returns true for a plate that spans a doorway, and so holds the door for whoever walks through.
bool is_doorway_plate(const Scene& scene, const Plate& plate);

}  // namespace gg::bot
