#pragma once

#include "sim/level_context.hpp"

// Works out what is on, and which conditions hold. It changes nothing but wires and signals.
namespace gg {

// `wire.when` is as the level has it. Call rebuild_signals once all wires have been added.
WireIndex add_wire(Scene& scene, const Level& level, Wire wire);

// Lists this map's signals again from its wires, and evaluates every condition.
void rebuild_signals(Scene& scene);

// Reads every object's state. Returns true, after evaluating every condition, if any has changed.
bool poll_signals(Scene& scene, LevelContext& context);

// Replaces what `scene` knows of a map with the named signals of `other`, which is that map.
void import_signals(Scene& scene, const std::string& map, const Scene& other);

// An unknown signal is off.
bool is_signal_on(const Scene& scene, std::string_view map, std::string_view name);

}  // namespace gg
