#include "sim/wiring/signals.hpp"

#include <algorithm>

#include "content/level/linked_levels.hpp"

namespace gg {
namespace {

using SignalKey = std::pair<std::string_view, std::string_view>;

SignalKey key_of(const Signal& signal) {
    return {signal.map, signal.name};
}

// Of several signals with one key, an off one comes first, and so is the one that counts.
void sort_signals(std::vector<Signal>& signals) {
    std::stable_sort(signals.begin(), signals.end(), [](const Signal& a, const Signal& b) {
        return std::pair(key_of(a), a.on) < std::pair(key_of(b), b.on);
    });
    const auto have_same_key = [](const Signal& a, const Signal& b) {
        return key_of(a) == key_of(b);
    };
    signals.erase(std::unique(signals.begin(), signals.end(), have_same_key), signals.end());
}

void read_living_enemy(const Scene& scene, const Enemy& enemy, std::vector<bool>& states) {
    if (!find_wire(scene, enemy.wire)) return;
    states[enemy.wire] = false;
    for (WireIndex index = enemy.wire + 1;
         index < std::ssize(scene.wires) && scene.wires[index].phase > 0; ++index)
        states[index] = enemy.phase >= scene.wires[index].phase;
}

void read_wire_states(const Scene& scene, std::vector<bool>& states) {
    states.clear();
    bool any_can_go = false;
    for (const Wire& wire : scene.wires) {
        // A phase is on if its enemy has appeared, unless that is found alive in an earlier one.
        const bool is_on = wire.phase > 0 && !states.empty() ? states.back() : wire.on_when_gone;
        states.push_back(is_on);
        any_can_go = any_can_go || wire.on_when_gone;
    }
    const auto set = [&](WireIndex wire, bool on) {
        if (find_wire(scene, wire)) states[wire] = on;
    };
    if (any_can_go) {
        for (const Enemy& enemy : scene.enemies) read_living_enemy(scene, enemy, states);
        for (const Breakable& breakable : scene.breakables) set(breakable.wire, false);
    }
    for (const Chest& chest : scene.chests) set(chest.wire, chest.times_opened > 0);
    for (const Grave& grave : scene.graves) set(grave.wire, grave.state != GraveState::Intact);
    for (const Switch& each : scene.switches) set(each.wire, each.on);
    for (const Plate& plate : scene.plates) set(plate.wire, plate.on);
    for (const TriggerArea& trigger : scene.trigger_areas) set(trigger.wire, trigger.on);
    for (const Door& door : scene.doors) set(door.wire, door.open);
    for (const Npc& npc : scene.npcs) {
        set(npc.wire, npc.talked_to);
        for (const NpcLine& line : npc.lines) set(line.wire, line.said);
    }
}

}  // namespace

WireIndex add_wire(Scene& scene, const Level& level, Wire wire) {
    for (ConditionTerm& term : wire.when.terms) {
        if (!term.map.empty()) term.map = map_key(level.file, term.map);
        if (term.map == map_key(level)) term.map.clear();
    }
    wire.holds = wire.when.empty();
    scene.wires.push_back(std::move(wire));
    return static_cast<WireIndex>(scene.wires.size()) - 1;
}

void rebuild_signals(Scene& scene) {
    std::erase_if(scene.signals, [](const Signal& signal) { return signal.map.empty(); });
    for (const Wire& wire : scene.wires) {
        if (!wire.has_signal) continue;
        if (!wire.name.empty()) scene.signals.push_back({{}, signal_key(wire.name), wire.on});
        if (wire.object_id != 0)
            scene.signals.push_back({{}, reference_key(wire.object_id), wire.on});
    }
    sort_signals(scene.signals);
    for (Wire& wire : scene.wires) {
        wire.holds = evaluate(wire.when, [&](const ConditionTerm& term) {
            return is_signal_on(scene, term.map, term.signal);
        });
    }
}

bool poll_signals(Scene& scene, LevelContext& context) {
    read_wire_states(scene, context.wire_states);
    bool has_changed = false;
    for (std::size_t index = 0; index < scene.wires.size(); ++index) {
        const bool on = context.wire_states[index];
        has_changed = std::exchange(scene.wires[index].on, on) != on || has_changed;
    }
    if (has_changed) rebuild_signals(scene);
    return has_changed;
}

void import_signals(Scene& scene, const std::string& map, const Scene& other) {
    std::erase_if(scene.signals, [&](const Signal& signal) { return signal.map == map; });
    for (const Signal& signal : other.signals) {
        if (signal.map.empty() && signal.on && !is_reference_key(signal.name))
            scene.signals.push_back({map, signal.name, true});
    }
    sort_signals(scene.signals);
}

bool is_signal_on(const Scene& scene, std::string_view map, std::string_view name) {
    const SignalKey key{map, name};
    const auto found = std::partition_point(scene.signals.begin(), scene.signals.end(),
                                            [&](const Signal& each) { return key_of(each) < key; });
    return found != scene.signals.end() && key_of(*found) == key && found->on;
}

}  // namespace gg
