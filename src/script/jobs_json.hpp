#pragma once

#include "content/rules/rules.hpp"
#include "script/json.hpp"
#include "sim/state/scene.hpp"

namespace gg::script {

// Adds the job, the jobs on offer, the tombs and the curses to the state.
void add_jobs(Json& state, const Scene& scene, const Rules& rules);

}  // namespace gg::script
