#include "bot/adventure/puzzle_search.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "bot/adventure/switch_shots.hpp"
#include "sim/players/coop.hpp"

namespace gg::bot {
namespace {

// A step that the bot can take whenever it can reach the footing.
struct PuzzleMove {
    PlanStep step{};
    Footing footing{};
    std::size_t index = 0;                // of the switch or the plate
    std::vector<int> barriers{};          // these must be open for a volley
    WireIndex plate_underfoot = kNoWire;  // it is pressed during a volley
    std::size_t barrel = 0;               // an index into the list of barrels
    int barrel_zone = 0;
    std::optional<std::size_t> vacated{};  // the plate that the barrel leaves
};

class PuzzleSearch {
public:
    explicit PuzzleSearch(const PlanContext& plan)
        : plan_(plan), perception_(plan.perception), scene_(plan.perception.scene) {}

    std::vector<PuzzleState> run() {
        // This is enough for a lock of ten levers, and bounds the work of one tick.
        constexpr std::size_t kMaxStates = 1100;
        const std::optional<Footing> start = footing_near(perception_.me.position);
        if (!start) return {};
        for (std::size_t index = 0; index < scene_.switches.size(); ++index) list_switch(index);
        for (std::size_t index = 0; index < scene_.plates.size(); ++index) list_plate(index);
        sort_moves();

        add(present_state(), start->zone);
        for (std::size_t next = 0; next < states_.size() && states_.size() < kMaxStates; ++next) {
            const PuzzleState from = states_[next];
            for (const PuzzleMove& move : moves_) {
                if (from.reach[move.footing.zone] && is_allowed(move, from)) take(move, from);
            }
        }
        if (states_.size() >= kMaxStates) turn_everything_on();
        return std::move(states_);
    }

private:
    // A door may wait on more switches than the search can combine. Turning one on can do no harm
    // if nothing wants it off, so this follows one sequence of all of those.
    void turn_everything_on() {
        PuzzleState state = states_.front();
        for (;;) {
            const auto move = std::find_if(moves_.begin(), moves_.end(), [&](const auto& each) {
                return is_harmless(each) && state.reach[each.footing.zone] &&
                       is_allowed(each, state);
            });
            if (move == moves_.end()) return;
            tried_.clear();
            take(*move, state);
            state = states_.back();
        }
    }

    bool is_harmless(const PuzzleMove& move) const {
        if (move.step.kind == StepKind::Pull || move.step.kind == StepKind::Volley)
            return !plan_.circuit.helps(scene_.switches[move.index].wire, false);
        const Plate& plate = scene_.plates[move.index];
        return move.step.kind == StepKind::Stand && plate.def.latch &&
               !plan_.circuit.helps(plate.wire, false);
    }

    // Each plate that could be emptied doubles the states, so the search empties one only for a
    // reason.
    bool has_reason_to_recall(const Plate& plate, const PuzzleState& state) const {
        if (plan_.circuit.helps(plate.wire, false) || state.gold <= 0 ||
            (!scene_.gate_opened_at && scene_.modifiers.quota > 0))
            return true;
        return std::any_of(scene_.plates.begin(), scene_.plates.end(), [&](const Plate& other) {
            return find_wire(scene_, other.wire) && !state.wires[other.wire] &&
                   state.gold < other.def.gold && &other != &plate;
        });
    }

    std::optional<Footing> footing_near(Vec2 place) const {
        constexpr float kReachFraction = 0.8f;
        return plan_.zones.footing_near(perception_, place,
                                        perception_.tuning.interaction.reach * kReachFraction);
    }

    bool matters(WireIndex wire) const {
        return plan_.circuit.helps(wire, true) || plan_.circuit.helps(wire, false);
    }

    void list(PuzzleMove move) {
        move.step.spot = move.footing.spot;
        if (!plan_.has_failed(move.step)) moves_.push_back(std::move(move));
    }

    void list_switch(std::size_t index) {
        const Switch& target = scene_.switches[index];
        if (!matters(target.wire) || (target.def.latch && target.on)) return;
        const std::optional<Footing> beside = footing_near(target.position);
        if (beside && !target.def.bank_shot)
            list({{StepKind::Pull, target.id, target.position}, *beside, index});

        const PlanStep volley{StepKind::Volley, target.id, target.position};
        std::vector<SwitchShot> shots = shots_at(perception_, plan_.zones, target);
        // After two misses the bot tries the next place.
        if (!shots.empty() && plan_.state.step.is_same_as(volley)) {
            std::rotate(shots.begin(), shots.begin() + plan_.state.throws / 2 % std::ssize(shots),
                        shots.end());
        }
        for (const SwitchShot& shot : shots) list({volley, shot.footing, index, shot.barriers});
        for (const Plate& plate : scene_.plates) {
            if (!plan_.circuit.helps(plate.wire, true)) continue;
            if (const auto shot =
                    straight_shot_at(perception_, plan_.zones, target, centre_of(plate.area)))
                list({volley, shot->footing, index, shot->barriers, plate.wire});
        }
    }

    void list_plate(std::size_t index) {
        constexpr float kRecallFraction = 0.9f;
        const Plate& plate = scene_.plates[index];
        const Vec2 centre = centre_of(plate.area);
        const std::optional<Footing> footing = footing_near(centre);
        if (plate.def.gold > 0 && find_wire(scene_, plate.wire)) {
            const float reach = perception_.tuning.lodestone.reach * kRecallFraction;
            for (const Footing& each : plan_.zones.footings_around(centre, reach))
                list({{StepKind::RecallGold, plate.id, centre}, each, index});
        }
        if (!footing || !plan_.circuit.helps(plate.wire, true)) return;
        list({{StepKind::Stand, plate.id, centre}, *footing, index});
        if (plate.def.latch) return;
        if (plate.def.gold > 0) list({{StepKind::LayGold, plate.id, centre}, *footing, index});
        list_barrels({{StepKind::PushBarrel, plate.id, centre}, *footing, index});
    }

    // Only the nearest few barrels are tried, because each multiplies the states.
    void list_barrels(PuzzleMove move) {
        constexpr std::size_t kMaxBarrels = 4;
        std::vector<std::pair<float, PuzzleMove>> pushes;
        std::size_t count = 0;
        for (const Barrel& barrel : scene_.barrels) {
            move.barrel = count++;
            const std::optional<Footing> footing = footing_near(barrel.position);
            if (!footing || barrel.hp == 0) continue;
            move.step.barrel = barrel.id;
            move.barrel_zone = footing->zone;
            move.vacated = plate_under(barrel);
            const bool is_current = barrel.id == plan_.state.step.barrel;
            pushes.emplace_back(is_current ? 0.0f : distance(barrel.position, move.step.place),
                                move);
        }
        std::stable_sort(pushes.begin(), pushes.end(),
                         [](const auto& a, const auto& b) { return a.first < b.first; });
        pushes.resize(std::min(pushes.size(), kMaxBarrels));
        for (const auto& push : pushes) list(push.second);
    }

    std::optional<std::size_t> plate_under(const Barrel& barrel) const {
        for (std::size_t index = 0; index < scene_.plates.size(); ++index) {
            if (contains(scene_.plates[index].area, barrel.position)) return index;
        }
        return std::nullopt;
    }

    // Among plans of one length, the first that is found wins. That is one which goes on with the
    // present step, or else one with the easiest and nearest first step.
    void sort_moves() {
        const auto rank = [&](const PuzzleMove& move) {
            return std::tuple{!move.step.is_same_as(plan_.state.step), move.step.kind,
                              perception_.distance_to(move.step.place)};
        };
        std::stable_sort(
            moves_.begin(), moves_.end(),
            [&](const PuzzleMove& a, const PuzzleMove& b) { return rank(a) < rank(b); });
    }

    PuzzleState present_state() const {
        PuzzleState state{.wires = plan_.circuit.present_states(),
                          .moved_barrels = std::vector<bool>(scene_.barrels.size()),
                          .gold = gold_to_spend(scene_, perception_.me) + perception_.me.pile.gold};
        for (const Plate& plate : scene_.plates) {
            const bool has_gold = plate.def.gold > 0 && plate.gold >= plate.def.gold;
            state.loads.push_back(has_gold ? PlateLoad::Gold : PlateLoad::None);
        }
        for (const Barrel& barrel : scene_.barrels) {
            const std::optional<std::size_t> plate = plate_under(barrel);
            if (plate && state.loads[*plate] == PlateLoad::None)
                state.loads[*plate] = PlateLoad::Barrel;
        }
        weigh_plates(state);
        return state;
    }

    // Players and enemies move on, so only a load keeps a plate down.
    void weigh_plates(PuzzleState& state) const {
        for (std::size_t index = 0; index < scene_.plates.size(); ++index) {
            const Plate& plate = scene_.plates[index];
            if (!find_wire(scene_, plate.wire) || plate.def.latch) continue;
            state.wires[plate.wire] =
                state.loads[index] != PlateLoad::None || is_doorway_plate(scene_, plate);
        }
        plan_.circuit.settle(state.wires);
    }

    bool is_open(int barrier, const WireStates& wires) const {
        const Barrier& found = plan_.zones.barriers()[barrier];
        if (found.kind == BarrierKind::Door)
            return plan_.circuit.is_open(scene_.doors[barrier], wires);
        return found.kind == BarrierKind::Pit && !plan_.circuit.holds(found.wire, wires);
    }

    bool are_open(const std::vector<int>& barriers, const WireStates& wires) const {
        return std::all_of(barriers.begin(), barriers.end(),
                           [&](int barrier) { return is_open(barrier, wires); });
    }

    bool can_turn(const PuzzleMove& move, const PuzzleState& state) const {
        const Switch& target = scene_.switches[move.index];
        const bool on = state.wires[target.wire];
        if ((on && target.def.latch) || !plan_.circuit.helps(target.wire, !on)) return false;
        if (move.step.kind == StepKind::Pull) return true;
        if (state.gold <= 0) return false;
        if (move.plate_underfoot == kNoWire) return are_open(move.barriers, state.wires);
        WireStates wires = state.wires;
        wires[move.plate_underfoot] = true;
        plan_.circuit.settle(wires);
        return are_open(move.barriers, wires);
    }

    bool is_allowed(const PuzzleMove& move, const PuzzleState& state) const {
        if (move.step.kind == StepKind::Pull || move.step.kind == StepKind::Volley)
            return can_turn(move, state);
        const Plate& plate = scene_.plates[move.index];
        if (move.step.kind == StepKind::RecallGold)
            return state.loads[move.index] == PlateLoad::Gold && has_reason_to_recall(plate, state);
        if (state.wires[plate.wire]) return false;
        if (move.step.kind == StepKind::LayGold) return state.gold >= price_of(plate);
        return move.step.kind == StepKind::Stand || can_push(move, state);
    }

    // A barrel cannot pass through a door that it was holding open.
    bool can_push(const PuzzleMove& move, const PuzzleState& state) const {
        if (!state.reach[move.barrel_zone] || state.moved_barrels[move.barrel]) return false;
        if (!move.vacated) return true;
        PuzzleState lifted = state;
        lifted.loads[*move.vacated] = PlateLoad::None;
        weigh_plates(lifted);
        return reach_from(move.barrel_zone, lifted.wires)[move.footing.zone];
    }

    static std::int32_t price_of(const Plate& plate) {
        return plate.gold < plate.def.gold ? plate.def.gold - plate.gold : plate.def.gold;
    }

    void press_plate(const PuzzleMove& move, PuzzleState& state) const {
        const Plate& plate = scene_.plates[move.index];
        if (move.step.kind == StepKind::RecallGold) {
            state.loads[move.index] = PlateLoad::None;
            state.gold += plate.def.gold;
            return;
        }
        state.wires[plate.wire] = true;
        if (move.step.kind == StepKind::LayGold) {
            state.loads[move.index] = PlateLoad::Gold;
            state.gold -= price_of(plate);
        } else if (move.step.kind == StepKind::PushBarrel) {
            if (move.vacated) state.loads[*move.vacated] = PlateLoad::None;
            state.loads[move.index] = PlateLoad::Barrel;
            state.moved_barrels[move.barrel] = true;
        }
    }

    void take(const PuzzleMove& move, PuzzleState state) {
        if (state.steps++ == 0) state.first_step = move.step;
        if (move.step.kind == StepKind::Pull || move.step.kind == StepKind::Volley) {
            const WireIndex wire = scene_.switches[move.index].wire;
            state.wires[wire].flip();
            if (state.steps == 1) state.first_step.on = state.wires[wire];
        } else {
            press_plate(move, state);
        }
        plan_.circuit.settle(state.wires);
        state.reveals = plan_.circuit.reveals(state.wires);
        weigh_plates(state);
        state.reveals = state.reveals || plan_.circuit.reveals(state.wires);
        add(std::move(state), move.footing.zone);
    }

    std::vector<bool> reach_from(int zone, const WireStates& wires) const {
        const std::vector<Zone>& zones = plan_.zones.zones();
        std::vector<bool> reach(zones.size());
        reach[zone] = true;
        for (std::vector<int> pending{zone}; !pending.empty();) {
            const int from = pending.back();
            pending.pop_back();
            for (const int next : zones[from].neighbours) {
                if (reach[next] || !are_open(zones[next].barriers, wires)) continue;
                reach[next] = true;
                pending.push_back(next);
            }
        }
        return reach;
    }

    void add(PuzzleState state, int zone) {
        if (!tried_.emplace(state.wires, state.loads, state.reveals, zone).second) return;
        state.reach = reach_from(zone, state.wires);
        for (int each = 0; each < std::ssize(state.reach); ++each) {
            if (state.reach[each]) tried_.emplace(state.wires, state.loads, state.reveals, each);
        }
        states_.push_back(std::move(state));
    }

    const PlanContext& plan_;
    const Perception& perception_;
    const Scene& scene_;
    std::vector<PuzzleMove> moves_;
    std::vector<PuzzleState> states_;
    std::set<std::tuple<WireStates, std::vector<PlateLoad>, bool, int>> tried_;
};

}  // namespace

bool PlanContext::has_failed(const PlanStep& step) const {
    return std::any_of(state.failed.begin(), state.failed.end(),
                       [&](const FailedStep& each) { return each.step.is_same_as(step); });
}

std::vector<PuzzleState> explore_puzzle(const PlanContext& plan) {
    return PuzzleSearch(plan).run();
}

bool is_doorway_plate(const Scene& scene, const Plate& plate) {
    return std::any_of(scene.doors.begin(), scene.doors.end(), [&](const Door& door) {
        return door.has_when && contains(plate.area, centre_of(door.area));
    });
}

}  // namespace gg::bot
