#include "bot/adventure/circuit.hpp"

#include <algorithm>
#include <set>

#include "content/level/linked_levels.hpp"
#include "sim/wiring/signals.hpp"

namespace gg::bot {
namespace {

// The other objects are of use only if something waits on their signals.
bool is_useful_in_itself(const ObjectDef& def, const Rules& rules) {
    if (const auto* const enemy = std::get_if<EnemyDef>(&def))
        return enemy->table || rules.enemies[enemy->kind].boss;
    if (const auto* const breakable = std::get_if<BreakableDef>(&def)) return !breakable->solid;
    return std::holds_alternative<LootDef>(def) || std::holds_alternative<LootPointDef>(def) ||
           std::holds_alternative<ChestDef>(def) || std::holds_alternative<GraveDef>(def) ||
           std::holds_alternative<NpcDef>(def) || std::holds_alternative<BarrelDef>(def);
}

// Calls `visit` with each term that names a signal, and the state that pushes the condition toward
// `value`.
template <class Visit>
void for_each_input(const SignalCondition& condition, bool value, const Visit& visit) {
    std::vector<bool> wanted{value};
    for (auto term = condition.terms.rbegin(); term != condition.terms.rend() && !wanted.empty();
         ++term) {
        const bool top = wanted.back();
        if (term->op == ConditionOp::Signal) {
            visit(*term, top);
            wanted.pop_back();
        } else if (term->op == ConditionOp::Not) {
            wanted.back() = !top;
        } else {
            wanted.push_back(top);
        }
    }
}

bool has_way_to_unseen_maps(const Perception& perception) {
    const std::vector<VisitedMap>& visited = perception.game.visited_maps;
    bool found = false;
    for_each_known_scene(perception, [&](const Scene& scene) {
        for (const Exit& exit : scene.exits) {
            const auto is_destination = [&](const VisitedMap& each) { return each.map == exit.to; };
            found = found || (!exit.to.empty() &&
                              std::none_of(visited.begin(), visited.end(), is_destination));
        }
    });
    return found;
}

}  // namespace

std::vector<Demand> list_demands(const Scene& scene, const Rules& rules) {
    std::vector<Demand> demands;
    for (const Door& door : scene.doors) {
        if (!door.unlocked) demands.push_back({door.wire});
    }
    for (const Exit& exit : scene.exits) demands.push_back({exit.wire});
    for (const Hazard& hazard : scene.hazards)
        demands.push_back(
            {hazard.wire, false, rules.hazards[hazard.kind].style != HazardStyle::Pit});
    for (const Spawner& spawner : scene.spawners) demands.push_back({spawner.wire, false, true});
    for (const PendingObject& pending : scene.pending_objects) {
        if (is_useful_in_itself(pending.object.def, rules)) demands.push_back({pending.wire});
    }
    for (const Npc& npc : scene.npcs) {
        for (const NpcLine& line : npc.lines) {
            if (!line.said) demands.push_back({line.wire});
        }
    }
    std::erase_if(demands, [&](const Demand& demand) {
        const Wire* const wire = find_wire(scene, demand.wire);
        return !wire || wire->when.empty();
    });
    return demands;
}

bool holds_on_return(const Perception& perception, const Scene& other, const Wire& wire) {
    const std::string here = map_key(perception.context.level);
    return evaluate(wire.when, [&](const ConditionTerm& term) {
        if (term.map.empty()) return is_signal_on(other, {}, term.signal);
        return is_signal_on(perception.scene, term.map == here ? "" : term.map, term.signal);
    });
}

Circuit::Circuit(const Perception& perception)
    : scene_(&perception.scene), helps_(scene_->wires.size()) {
    for (WireIndex index = 0; index < std::ssize(scene_->wires); ++index) {
        const Wire& wire = scene_->wires[index];
        if (!wire.has_signal) continue;
        if (!wire.name.empty()) wires_of_signal_[signal_key(wire.name)].push_back(index);
        if (wire.object_id != 0) wires_of_signal_[reference_key(wire.object_id)].push_back(index);
    }
    for (const Demand& demand : list_demands(*scene_, perception.rules)) {
        const Wire& wire = scene_->wires[demand.wire];
        const std::vector<WireRequest> inputs = inputs_of(wire, demand.holds, {});
        if (demand.is_danger && wire.holds)
            safety_requests_.insert(safety_requests_.end(), inputs.begin(), inputs.end());
        mark_helpful(inputs);
    }
    read_other_maps(perception);
    mark_helpful(foreign_requests_);
    for (const PendingObject& pending : scene_->pending_objects) {
        if (helps(pending.wire, true) || is_useful_in_itself(pending.object.def, perception.rules))
            useful_objects_.push_back(pending.wire);
    }
}

// Returns the wires of this map that the condition reads, where `map` is its name for this map.
std::vector<WireRequest> Circuit::inputs_of(const Wire& wire, bool holds,
                                            std::string_view map) const {
    std::vector<WireRequest> inputs;
    for_each_input(wire.when, holds, [&](const ConditionTerm& term, bool on) {
        const auto found = wires_of_signal_.find(term.signal);
        if (term.map != map || found == wires_of_signal_.end()) return;
        for (const WireIndex input : found->second) inputs.push_back({input, on});
    });
    return inputs;
}

void Circuit::mark_helpful(std::vector<WireRequest> pending) {
    while (!pending.empty()) {
        const WireRequest request = pending.back();
        pending.pop_back();
        if (std::exchange(helps_[request.wire][request.on ? 1 : 0], true)) continue;
        for (const WireRequest& input : inputs_of(scene_->wires[request.wire], request.on, {}))
            pending.push_back(input);
    }
}

void Circuit::add_foreign_requests(const Perception& perception, const Scene& scene,
                                   const std::string& here) {
    std::vector<Demand> demands = list_demands(scene, perception.rules);
    for (const PendingObject& pending : scene.pending_objects) {
        const Wire* const wire = find_wire(scene, pending.wire);
        if (wire && wire->has_signal) demands.push_back({pending.wire});
    }
    for (const Demand& demand : demands) {
        const Wire& wire = scene.wires[demand.wire];
        if (holds_on_return(perception, scene, wire) == demand.holds) continue;
        for (const WireRequest& input : inputs_of(wire, demand.holds, here))
            foreign_requests_.push_back(input);
    }
}

void Circuit::read_other_maps(const Perception& perception) {
    const std::string here = map_key(perception.context.level);
    std::set<WireIndex> read;
    for_each_known_scene(perception, [&](const Scene& scene) {
        const bool is_here = &scene == scene_;
        for (const Wire& wire : scene.wires) {
            for (const WireRequest& input : inputs_of(wire, true, is_here ? "" : here))
                read.insert(input.wire);
        }
        if (!is_here) add_foreign_requests(perception, scene, here);
    });

    // A switch that works nothing that the bot has seen is likely to work something further on.
    if (!has_way_to_unseen_maps(perception)) return;
    for (const Switch& each : scene_->switches) {
        if (find_wire(*scene_, each.wire) && !read.contains(each.wire))
            foreign_requests_.push_back({each.wire, true});
    }
}

bool Circuit::helps(WireIndex wire, bool on) const {
    return find_wire(*scene_, wire) && helps_[wire][on ? 1 : 0];
}

WireStates Circuit::present_states() const {
    WireStates states;
    for (const Wire& wire : scene_->wires) states.push_back(wire.on);
    return states;
}

bool Circuit::holds(WireIndex wire, const WireStates& states) const {
    const Wire* const found = find_wire(*scene_, wire);
    return !found || evaluate(found->when, [&](const ConditionTerm& term) {
        if (!term.map.empty()) return is_signal_on(*scene_, term.map, term.signal);
        const auto signal = wires_of_signal_.find(term.signal);
        return signal != wires_of_signal_.end() &&
               std::all_of(signal->second.begin(), signal->second.end(),
                           [&](WireIndex input) { return states[input]; });
    });
}

bool Circuit::is_open(const Door& door, const WireStates& states) const {
    return door.unlocked || (door.has_when && holds(door.wire, states));
}

void Circuit::settle(WireStates& states) const {
    constexpr int kMaxPasses = 16;  // doors may be wired in a loop
    bool has_changed = true;
    for (int pass = 0; has_changed && pass < kMaxPasses; ++pass) {
        has_changed = false;
        for (const Door& door : scene_->doors) {
            if (!find_wire(*scene_, door.wire) || states[door.wire] == is_open(door, states))
                continue;
            states[door.wire].flip();
            has_changed = true;
        }
    }
}

bool Circuit::reveals(const WireStates& states) const {
    return std::any_of(useful_objects_.begin(), useful_objects_.end(),
                       [&](WireIndex wire) { return holds(wire, states); });
}

}  // namespace gg::bot
