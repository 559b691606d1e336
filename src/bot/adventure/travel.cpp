#include "bot/adventure/travel.hpp"

#include <algorithm>

#include "bot/adventure/circuit.hpp"
#include "bot/adventure/needs.hpp"
#include "sim/runs/linked_maps.hpp"
#include "sim/wiring/doors.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

const VisitedMap* find_visited(const Game& game, std::string_view map) {
    const auto found = std::find_if(game.visited_maps.begin(), game.visited_maps.end(),
                                    [&](const VisitedMap& each) { return each.map == map; });
    return found == game.visited_maps.end() ? nullptr : &*found;
}

template <class Log>
auto find_use(Log& log, std::int32_t map, std::int32_t exit) {
    return std::find_if(log.exits.begin(), log.exits.end(),
                        [&](const ExitUse& use) { return use.map == map && use.exit == exit; });
}

bool reads_map(const Wire& wire, std::string_view map) {
    return std::any_of(wire.when.terms.begin(), wire.when.terms.end(),
                       [&](const ConditionTerm& term) { return term.map == map; });
}

// Returns true if the party now has something that the map was waiting for.
bool has_new_opening(const Perception& perception, const Scene& other) {
    bool found = !other.gate_opened_at && other.modifiers.quota > 0 &&
                 gold_gained(perception.scene) >= other.modifiers.quota;
    for (const Door& door : other.doors) {
        found = found || (!door.open && door.def.key &&
                          can_open_door(perception.scene, door, perception.me));
    }
    for (const Npc& npc : other.npcs) {
        for_each_unsaid_line(npc, perception.rules, [&](const DialogueLine& line, WireIndex wire) {
            found = found || (line.takes && condition_holds(other, wire) &&
                              can_pay(perception.scene, perception.rules, perception.me, line));
        });
    }
    for (const Demand& demand : list_demands(other, perception.rules)) {
        const Wire& wire = other.wires[demand.wire];
        found = found || (wire.holds != demand.holds &&
                          holds_on_return(perception, other, wire) == demand.holds);
    }
    return found;
}

// Returns true if something in this map waits on a signal of the other.
bool is_waited_on(const Perception& perception, std::string_view map) {
    const std::vector<Demand> demands = list_demands(perception.scene, perception.rules);
    return std::any_of(demands.begin(), demands.end(), [&](const Demand& demand) {
        const Wire& wire = perception.scene.wires[demand.wire];
        return wire.holds != demand.holds && reads_map(wire, map);
    });
}

// The ranks of what an exit may lead to, in idle trips.
constexpr std::int32_t kRankOfNews = 0;
constexpr std::int32_t kRankOfClue = 1;
constexpr std::int32_t kRankOfNothing = 2;

// Returns the best rank among the maps that lie that way, and how many maps away it is.
std::pair<std::int32_t, std::int32_t> rank_way(const Perception& perception,
                                               std::string_view first) {
    std::pair best{kRankOfNothing, 0};
    std::vector<std::pair<std::string_view, std::int32_t>> maps{{first, 0}};
    for (std::size_t next = 0; next < maps.size(); ++next) {
        const auto [map, depth] = maps[next];
        const VisitedMap* const visited = find_visited(perception.game, map);
        if (!visited) return {kRankOfNews, depth};
        if (!visited->scene) continue;
        if (has_new_opening(perception, *visited->scene)) return {kRankOfNews, depth + 1};
        if (is_waited_on(perception, map)) best = std::min(best, {kRankOfClue, depth});
        for (const Exit& exit : visited->scene->exits) {
            const auto is_listed = [&](const auto& each) { return each.first == exit.to; };
            if (exit.opened_at && !exit.to.empty() &&
                std::none_of(maps.begin(), maps.end(), is_listed))
                maps.emplace_back(exit.to, depth + 1);
        }
    }
    return best;
}

}  // namespace

std::pair<std::int32_t, std::int32_t> rank_exit(const AdventureState& state,
                                                const Perception& perception, std::int32_t exit) {
    const auto [rank, depth] = rank_way(perception, perception.scene.exits[exit].to);
    const auto use = find_use(state.log, state.map, exit);
    const std::int32_t taken_at = use == state.log.exits.end() ? 0 : use->taken_at;
    // With nothing to go by, the bot takes the exits in turn, which brings it to every map.
    return {rank + idle_trips_through(state, exit), rank == kRankOfNothing ? taken_at : depth};
}

std::int32_t idle_trips_through(const AdventureState& state, std::int32_t exit) {
    const auto use = find_use(state.log, state.map, exit);
    return use == state.log.exits.end() ? 0 : use->idle_trips;
}

AdventureState arrive(const AdventureState& before, const Game& game) {
    AdventureState state{
        .map = map_number(game), .entered_at = game.scene.entered_at, .log = before.log};
    TravelLog& log = state.log;
    if (before.step.kind == StepKind::Leave) {
        auto use = find_use(log, before.map, before.step.id);
        if (use == log.exits.end()) use = log.exits.insert(use, {before.map, before.step.id});
        ++use->idle_trips;
        use->taken_at = game.tick;
    }
    std::erase_if(log.granted, [&](const GrantedRequest& granted) {
        if (granted.map < 0 || granted.map >= std::ssize(game.visited_maps)) return true;
        return std::any_of(game.scene.wires.begin(), game.scene.wires.end(), [&](const Wire& wire) {
            return reads_map(wire, game.visited_maps[granted.map].map);
        });
    });
    return state;
}

std::int32_t map_number(const Game& game) {
    return static_cast<std::int32_t>(current_map_index(game).value_or(0));
}

}  // namespace gg::bot
