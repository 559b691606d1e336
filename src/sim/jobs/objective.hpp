#pragma once

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

// Queries about the objective of the night's job.
namespace gg {

// Returns null unless the job is still active and has this kind of objective.
template <class Kind>
const Kind* active_objective(const Scene& scene, const Rules& rules) {
    if (!scene.job || scene.job->status != JobStatus::Active) return nullptr;
    return std::get_if<Kind>(&rules.jobs[scene.job->offer.job].objective);
}

// Returns the job that is being done, or else the one that is chosen for the next night.
inline std::optional<JobOffer> job_in_hand(const Scene& scene) {
    return scene.job ? scene.job->offer : scene.next_job;
}

// Returns false while the job keeps the gate shut, whatever the quota.
bool is_objective_met(const Scene& scene, const Rules& rules);

// Returns where the coffin or the key is, while the job needs it. Until the key is dropped, that is
// the carrier or the decoy nearest to `from`.
std::optional<Vec2> objective_position(const Scene& scene, const Rules& rules, Vec2 from);

}  // namespace gg
