#include "bot/adventure/planner.hpp"

#include <algorithm>

#include "bot/adventure/needs.hpp"
#include "bot/adventure/objectives.hpp"
#include "bot/adventure/steps.hpp"
#include "bot/adventure/travel.hpp"
#include "bot/goals.hpp"
#include "bot/routes.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

// Each of its functions returns the first step toward one kind of end, if the bot can reach it.
class StepChooser {
public:
    StepChooser(const PlanContext& plan, std::vector<PuzzleState> states)
        : plan_(plan), perception_(plan.perception), states_(std::move(states)) {}

    std::optional<PlanStep> rejoin(const Player& leader) const {
        Objective objective{.step = {StepKind::Rejoin, leader.index, leader.position}};
        if (const auto footing = plan_.zones.footing_near(perception_, leader.position,
                                                          perception_.tuning.taking.reach))
            objective.footings = {*footing};
        return nearest(std::array{objective}, [](const Objective&) { return true; });
    }

    std::optional<PlanStep> lead() {
        objectives_ = list_objectives(plan_, states_.front());
        if (const auto step = make_safe()) return step;
        if (const auto finish = nearest_for(Purpose::Finish))
            return step_before_leaving().value_or(*finish);
        if (const auto step = make_progress()) return step;
        if (is_healthy() && !ticks_to_dawn(perception_.scene)) {
            if (const auto step = nearest_for(Purpose::Treasure)) return step;
        }
        if (is_short_of_gold(perception_)) {
            if (const auto step = gather_gold()) return step;
        }
        if (const auto step = grant_foreign_request()) return step;

        const Objective* const exit = best_exit();
        if (!exit || idle_trips_through(plan_.state, exit->step.id) > 1) {
            if (const auto step = try_anything()) return step;
        }
        return exit ? first_step_to(*exit) : std::nullopt;
    }

private:
    bool is_healthy() const {
        return effective_health(perception_) >= perception_.skill.retreat_health;
    }

    const Footing* footing_for(const Objective& objective, const PuzzleState& state) const {
        const auto found =
            std::find_if(objective.footings.begin(), objective.footings.end(),
                         [&](const Footing& footing) { return state.reach[footing.zone]; });
        if (found == objective.footings.end() || plan_.has_failed(objective.step) ||
            !plan_.circuit.holds(objective.condition, state.wires))
            return nullptr;
        return &*found;
    }

    // The fewest steps count first, and then the distance. The bot keeps to what it is doing.
    template <class Filter>
    std::optional<PlanStep> nearest(std::span<const Objective> objectives,
                                    const Filter& filter) const {
        for (const PuzzleState& state : states_) {
            std::optional<PlanStep> best;
            std::pair<bool, float> best_rank;
            for (const Objective& objective : objectives) {
                const Footing* const footing =
                    filter(objective) ? footing_for(objective, state) : nullptr;
                if (!footing) continue;
                const std::pair rank{!objective.step.is_same_as(plan_.state.step),
                                     perception_.distance_to(footing->spot) + objective.penalty};
                if (best && rank >= best_rank) continue;
                best = objective.step;
                best->spot = footing->spot;
                best_rank = rank;
            }
            if (best) return state.steps == 0 ? *best : state.first_step;
        }
        return std::nullopt;
    }

    std::optional<PlanStep> nearest_for(Purpose purpose) const {
        return nearest(objectives_, [&](const Objective& each) { return each.purpose == purpose; });
    }

    std::optional<PlanStep> first_step_to(const Objective& objective) const {
        return nearest({&objective, 1}, [](const Objective&) { return true; });
    }

    bool is_treasure_at_hand(const Objective& objective) const {
        return objective.purpose == Purpose::Treasure && is_healthy() &&
               (perception_.is_on_screen(objective.step.place) ||
                objective.step.is_same_as(plan_.state.step)) &&
               footing_for(objective, states_.front());
    }

    // Before it ends the level, the bot hears any news and opens the chests that it passes.
    std::optional<PlanStep> step_before_leaving() const {
        return nearest(objectives_, [&](const Objective& each) {
            return is_treasure_at_hand(each) ||
                   (each.step.kind == StepKind::Talk && each.purpose == Purpose::Progress &&
                    footing_for(each, states_.front()));
        });
    }

    std::optional<PlanStep> make_progress() const {
        const std::optional<PlanStep> step = nearest(objectives_, [&](const Objective& each) {
            return each.purpose == Purpose::Progress || is_treasure_at_hand(each);
        });
        if (step) return step;
        const Scene& scene = perception_.scene;
        const std::int64_t lacking = scene.modifiers.quota - gold_gained(scene);
        const bool waits_for_gold =
            !scene.gate_opened_at && lacking > 0 && !living_boss(scene, perception_.rules);
        for (const PuzzleState& state : states_) {
            const bool meets_quota = waits_for_gold && state.gold - states_.front().gold >= lacking;
            if (state.reveals || meets_quota) return state.first_step;
        }
        return std::nullopt;
    }

    std::optional<PlanStep> grant(const WireRequest& request, const PuzzleState& state) const {
        const std::vector<GrantedRequest>& granted = plan_.state.log.granted;
        if (states_.front().wires[request.wire] == request.on ||
            state.wires[request.wire] != request.on ||
            std::count(granted.begin(), granted.end(),
                       GrantedRequest{plan_.state.map, request.wire}) > 0)
            return std::nullopt;
        PlanStep step = state.first_step;
        step.request = request;
        return step;
    }

    // Stops a trap or a spawner, if one step does it and shuts no way.
    std::optional<PlanStep> make_safe() const {
        const std::vector<bool>& reach = states_.front().reach;
        for (const PuzzleState& state : states_) {
            if (state.steps > 1) break;
            if (!std::equal(reach.begin(), reach.end(), state.reach.begin(), std::less_equal{}))
                continue;
            for (const WireRequest& request : plan_.circuit.safety_requests()) {
                if (const auto step = grant(request, state)) return step;
            }
        }
        return std::nullopt;
    }

    std::optional<PlanStep> grant_foreign_request() const {
        for (const PuzzleState& state : states_) {
            for (const WireRequest& request : plan_.circuit.foreign_requests()) {
                if (const auto step = grant(request, state)) return step;
            }
        }
        return std::nullopt;
    }

    std::optional<PlanStep> gather_gold() const {
        return nearest(list_gold_objectives(plan_), [](const Objective&) { return true; });
    }

    std::optional<PlanStep> try_anything() const {
        if (const auto step = nearest_for(Purpose::Treasure)) return step;
        if (const auto step = gather_gold()) return step;
        return nearest_for(Purpose::LongShot);
    }

    const Objective* best_exit() const {
        const Objective* best = nullptr;
        std::pair<std::int32_t, std::int32_t> best_rank;
        for (const Objective& objective : objectives_) {
            if (objective.purpose != Purpose::Travel || !first_step_to(objective)) continue;
            const auto rank = rank_exit(plan_.state, perception_, objective.step.id);
            if (best && rank >= best_rank) continue;
            best = &objective;
            best_rank = rank;
        }
        return best;
    }

    const PlanContext& plan_;
    const Perception& perception_;
    std::vector<PuzzleState> states_;
    std::vector<Objective> objectives_;
};

// These steps cannot be undone, so a bot that goes on taking them is not going round in circles.
bool is_achievement(StepKind kind) {
    return kind == StepKind::Open || kind == StepKind::Unlock || kind == StepKind::Talk ||
           kind == StepKind::Enter || kind == StepKind::Smash;
}

void review_step(AdventureState& state, const Perception& perception, bool is_done) {
    constexpr float kRetrySeconds = 15.0f;
    const Scene& scene = perception.scene;
    std::erase_if(state.failed, [&](const FailedStep& each) { return scene.tick >= each.until; });
    const WireRequest& request = state.step.request;
    if (const Wire* const wire = find_wire(scene, request.wire); wire && wire->on == request.on)
        state.log.granted.push_back({state.map, request.wire});

    if (is_done && is_achievement(state.step.kind)) {
        for (ExitUse& use : state.log.exits) use.idle_trips = 0;
    }
    const bool has_failed = state.step.kind != StepKind::None && scene.tick >= state.step_until;
    if (has_failed && !is_done)
        state.failed.push_back({state.step, perception.tick_after_seconds(kRetrySeconds)});
    if (has_failed || is_done) state.step = {};
}

std::optional<PlanStep> choose_step(const AdventureState& state, const Perception& perception,
                                    std::shared_ptr<ZoneMap>& zones) {
    const Player& leader = leader_of(perception);
    const bool follows = &leader != &perception.me;
    if (follows && has_path_to(perception, leader.position)) return std::nullopt;

    if (!zones) zones = std::make_shared<ZoneMap>(perception.context);
    zones->update(perception);
    const Circuit circuit(perception);
    const PlanContext plan{state, perception, *zones, circuit};
    std::vector<PuzzleState> states = explore_puzzle(plan);
    if (states.empty()) return state.step;
    StepChooser chooser(plan, std::move(states));
    return follows ? chooser.rejoin(leader) : chooser.lead();
}

}  // namespace

void update_plan(BotState& state, const Perception& perception, std::shared_ptr<ZoneMap>& zones) {
    constexpr float kStepSeconds = 90.0f;
    AdventureState& adventure = state.adventure;
    const bool is_done = is_step_done(adventure.step, perception);
    if (!is_done && (perception.scene.tick < adventure.next_plan_at ||
                     is_gold_in_flight(adventure.step, perception)))
        return;
    adventure.next_plan_at = perception.tick_after_seconds(1.0f);
    review_step(adventure, perception, is_done);

    const PlanStep step = choose_step(adventure, perception, zones).value_or(PlanStep{});
    if (is_done || !step.is_same_as(adventure.step)) {
        adventure.step_until = perception.tick_after_seconds(kStepSeconds);
        adventure.throws = 0;
        state.next_plan_at = std::min(state.next_plan_at, perception.scene.tick);
    }
    adventure.step = step;
}

}  // namespace gg::bot
