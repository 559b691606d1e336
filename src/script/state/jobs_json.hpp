#pragma once

#include "content/rules/rules.hpp"
#include "script/json.hpp"
#include "sim/state/scene.hpp"

namespace gg::script {

// Each of these returns the key of the state that it is named after.
Json job_json(const Scene& scene, const Rules& rules);
Json jobs_json(const Scene& scene, const Rules& rules);
Json objective_json(const Scene& scene, const Rules& rules);
Json tombs_json(const Scene& scene, const Rules& rules);
Json curses_json(const Scene& scene, const Rules& rules);

}  // namespace gg::script
