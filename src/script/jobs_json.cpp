#include "script/jobs_json.hpp"

#include "sim/jobs/objective.hpp"

namespace gg::script {
namespace {

Json prize_json(const Prize& prize, const Rules& rules) {
    return {{"item", prize.item ? Json(rules.items.name(*prize.item)) : Json{}},
            {"count", prize.count}};
}

Json objective_json(const ActiveJob& job, const Scene& scene, const Rules& rules) {
    Json json{{"kind", kObjectiveNames[rules.jobs[job.offer.job].objective.index()]},
              {"status", name_in(kJobStatusNames, job.status)},
              {"prize", prize_json(job.offer.prize, rules)},
              {"alarm_ticks", job.alarm_ticks}};
    if (const auto position = objective_position(scene, rules, scene.players.front().position))
        add_place(json, *position);
    return json;
}

}  // namespace

void add_jobs(Json& state, const Scene& scene, const Rules& rules) {
    const std::optional<JobOffer> job = job_in_hand(scene);
    state["job"] = job ? Json(rules.jobs.name(job->job)) : Json{};
    state["jobs"] = Json::array();
    for (const Stall& stall : scene.stalls) {
        if (stall.job) state["jobs"].push_back(rules.jobs.name(stall.job->job));
    }
    state["objective"] = scene.job ? objective_json(*scene.job, scene, rules) : Json{};
    state["tombs"] = Json::array();
    for (const Tomb& tomb : scene.tombs) {
        state["tombs"].push_back({{"id", tomb.id},
                                  {"state", name_in(kTombStateNames, tomb.state)},
                                  {"prize", prize_json(tomb.prize, rules)},
                                  {"curse", rules.curses.name(tomb.curse)}});
        add_place(state["tombs"].back(), tomb.position);
    }
    state["curses"] = Json::array();
    for (const ActiveCurse& active : scene.curses)
        state["curses"].push_back(rules.curses.name(active.curse));
}

}  // namespace gg::script
