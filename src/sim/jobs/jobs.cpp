#include "sim/jobs/jobs.hpp"

#include "core/overloaded.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/jobs/coffin.hpp"
#include "sim/jobs/mutators.hpp"
#include "sim/jobs/open_ground.hpp"
#include "sim/jobs/prizes.hpp"
#include "sim/jobs/stealth.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg {
namespace {

const RunStop* next_job_stop(const Run& run) {
    for (auto stop = static_cast<std::size_t>(run.stop) + 1; stop < run.stops.size(); ++stop) {
        if (run.stops[stop].jobs) return &run.stops[stop];
    }
    return nullptr;
}

// The tutorial teaches the quota, so it takes no other objective.
bool suits(const Job& job, const RunStop& stop) {
    return job.from_night <= stop.night &&
           (!stop.is_tutorial || std::holds_alternative<QuotaObjective>(job.objective));
}

// Every job gets a random score, so excluding one changes the offer only if it would have won.
std::optional<JobId> roll_job(const Game& game, const Rules& rules, const RunStop& stop,
                              Random& rng) {
    constexpr float kRepeatedObjectiveFactor = 0.7f;
    const std::vector<JobId>& taken = game.run.jobs_taken;
    std::optional<JobId> best;
    std::pair<bool, float> best_rank;
    for (const JobId id : rules.jobs.ids()) {
        float score = roll_fraction(rng);
        bool is_offered = false;
        for (const Stall& stall : game.scene.stalls) {
            if (!stall.job) continue;
            is_offered = is_offered || stall.job->job == id;
            if (rules.jobs[stall.job->job].objective.index() == rules.jobs[id].objective.index())
                score *= kRepeatedObjectiveFactor;
        }
        if (is_offered || !suits(rules.jobs[id], stop) ||
            is_job_locked(game.scene.savings, rules, id))
            continue;
        const std::pair rank{std::find(taken.begin(), taken.end(), id) == taken.end(), score};
        if (best && rank <= best_rank) continue;
        best = id;
        best_rank = rank;
    }
    return best;
}

// The key is inside the first carrier, and comes out as eaten loot does.
void place_key_carriers(Scene& scene, const LevelContext& context, const KeyObjective& objective,
                        Random& rng) {
    constexpr float kMinDistance = 420.0f;
    for (std::int32_t number = 0; number <= objective.decoys; ++number) {
        std::optional<Vec2> position = roll_distant_ground(scene, context, rng, kMinDistance);
        if (!position) position = roll_distant_ground(scene, context, rng, 0.0f);
        Enemy& carrier = add_enemy(scene, context, objective.carrier,
                                   position.value_or(scene.players.front().position));
        if (number == 0)
            carrier.eaten_loot.push_back(make_stack(scene, context.rules, objective.key, 1));
    }
}

}  // namespace

void offer_jobs(Game& game, const Rules& rules) {
    Scene& scene = game.scene;
    const RunStop* const stop = next_job_stop(game.run);
    if (!stop) return;
    std::int32_t number = 0;
    for (Stall& stall : scene.stalls) {
        if (stall.offers != StallKind::Job) continue;
        Random rng = loot_rng(scene, LootSource::Job, ++number);
        Random prize_rng{roll_bits(rng)};
        if (const std::optional<JobId> job = roll_job(game, rules, *stop, rng))
            stall.job = {
                *job, roll_prize(scene, rules, rules.jobs[*job].prizes, stop->prizes, prize_rng)};
    }
}

void assign_job(Game& game, const Rules& rules, JobId job) {
    const RunStop* const stop = next_job_stop(game.run);
    if (!stop) return;
    Random rng = loot_rng(game.scene, LootSource::Job, 0, 1);
    game.scene.next_job = {
        job, roll_prize(game.scene, rules, rules.jobs[job].prizes, stop->prizes, rng)};
}

void activate_job(Game& game) {
    const std::optional<JobOffer> offer = std::exchange(game.scene.next_job, std::nullopt);
    if (!offer) return;
    game.scene.job = ActiveJob{*offer};
    game.run.jobs_taken.push_back(offer->job);
}

void set_up_job(Game& game, LevelContext& context) {
    Scene& scene = game.scene;
    Random rng = loot_rng(scene, LootSource::Job, 0);
    const auto apply = [&](const Mutator& mutator) {
        change_level(scene, context, mutator, scene.players.front().position, rng);
    };
    for_each_writ(game, context.rules, apply);
    if (!scene.job) return;

    const Job& job = context.rules.jobs[scene.job->offer.job];
    apply(job.mutator);
    std::visit(
        Overloaded{
            [](const QuotaObjective& /*quota*/) {},
            [&](const CoffinObjective& coffin) { place_coffin(scene, context, coffin, rng); },
            [&](const KeyObjective& key) { place_key_carriers(scene, context, key, rng); },
            [&](const StealthObjective& /*stealth*/) { begin_stealth(scene); }},
        job.objective);
}

void update_job(Scene& scene, const LevelContext& context, Events& events) {
    if (!scene.job || scene.job->status != JobStatus::Active) return;
    if (!scene.gate_opened_at) {
        update_stealth(scene, context.rules, events);
        return;
    }
    const JobOffer offer = scene.job->offer;
    scene.job->status = JobStatus::Done;
    events.emplace_back(JobEnded{offer.job, true});
    const auto alive =
        std::find_if(scene.players.begin(), scene.players.end(), std::mem_fn(&Player::alive));
    if (alive != scene.players.end())
        give_prize(scene, context, *alive, offer.prize, alive->position, events);
}

}  // namespace gg
