#include "script/state/jobs_json.hpp"

#include "sim/jobs/objective.hpp"

namespace gg::script {
namespace {

Json prize_json(const Prize& prize, const Rules& rules) {
    return {{"item", prize.item ? Json(rules.items.name(*prize.item)) : Json{}},
            {"count", prize.count}};
}

}  // namespace

Json job_json(const Scene& scene, const Rules& rules) {
    const std::optional<JobOffer> job = job_in_hand(scene);
    return job ? Json(rules.jobs.name(job->job)) : Json{};
}

Json jobs_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const Stall& stall : scene.stalls) {
        if (stall.job) list.push_back(rules.jobs.name(stall.job->job));
    }
    return list;
}

Json objective_json(const Scene& scene, const Rules& rules) {
    if (!scene.job) return {};
    const ActiveJob& job = *scene.job;
    Json json{{"kind", kObjectiveNames[rules.jobs[job.offer.job].objective.index()]},
              {"status", name_in(kJobStatusNames, job.status)},
              {"prize", prize_json(job.offer.prize, rules)},
              {"alarm_ticks", job.alarm_ticks}};
    if (const auto position = objective_position(scene, rules, scene.players.front().position))
        add_place(json, *position);
    return json;
}

Json tombs_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const Tomb& tomb : scene.tombs) {
        list.push_back({{"id", tomb.id},
                        {"state", name_in(kTombStateNames, tomb.state)},
                        {"prize", prize_json(tomb.prize, rules)},
                        {"curse", rules.curses.name(tomb.curse)}});
        add_place(list.back(), tomb.position);
    }
    return list;
}

Json curses_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const ActiveCurse& active : scene.curses) list.push_back(rules.curses.name(active.curse));
    return list;
}

}  // namespace gg::script
