#pragma once

#include "content/rules/rules.hpp"
#include "script/json.hpp"
#include "sim/state/scene.hpp"

// The part of the state that describes a level's wiring.
namespace gg::script {

// Adds the key `name`, if the thing came from a named object.
void add_name(Json& json, const Scene& scene, WireIndex wire);

// Each of these returns the key of the state that it is named after.
Json signals_json(const Scene& scene);
Json switches_json(const Scene& scene);
Json plates_json(const Scene& scene);
Json triggers_json(const Scene& scene);
Json exits_json(const Scene& scene);
Json doors_json(const Scene& scene, const Rules& rules);
Json npcs_json(const Scene& scene, const Rules& rules);

}  // namespace gg::script
