#pragma once

#include "content/rules/rules.hpp"
#include "script/json.hpp"
#include "sim/state/scene.hpp"

// The part of the state that describes a level's wiring.
namespace gg::script {

// Adds the key `name`, if the thing came from a named object.
void add_name(Json& json, const Scene& scene, WireIndex wire);

// Adds the keys `signals`, `switches`, `plates`, `triggers`, `doors`, `npcs` and `exits`.
void add_wiring(Json& state, const Scene& scene, const Rules& rules);

}  // namespace gg::script
