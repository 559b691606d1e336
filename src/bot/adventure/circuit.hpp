#pragma once

#include <map>
#include <string>
#include <vector>

#include "bot/adventure/adventure_state.hpp"
#include "bot/perception.hpp"

// The bot's reading of the wiring: which signals are worth turning on or off, and what would
// follow.
namespace gg::bot {

// A condition whose value matters to the players.
struct Demand {
    WireIndex wire = kNoWire;
    bool holds = true;       // the value that helps them
    bool is_danger = false;  // it only stops a trap or a spawner
};

std::vector<Demand> list_demands(const Scene& scene, const Rules& rules);

// Returns the value that a condition of a map that the players have left will have on their return.
bool holds_on_return(const Perception& perception, const Scene& other, const Wire& wire);

// Calls `visit` with the scene of the current map, and then with that of each map left earlier.
template <class Visit>
void for_each_known_scene(const Perception& perception, const Visit& visit) {
    visit(perception.scene);
    for (const VisitedMap& visited : perception.game.visited_maps) {
        if (visited.scene) visit(*visited.scene);
    }
}

// Whether each wire is on, by its index.
using WireStates = std::vector<bool>;

class Circuit {
public:
    explicit Circuit(const Perception& perception);

    // Returns true if something good may come of the wire being in that state.
    bool helps(WireIndex wire, bool on) const;
    // The changes that another map may be waiting for.
    const std::vector<WireRequest>& foreign_requests() const { return foreign_requests_; }
    // The changes that may stop a trap or a spawner.
    const std::vector<WireRequest>& safety_requests() const { return safety_requests_; }

    WireStates present_states() const;
    bool holds(WireIndex wire, const WireStates& states) const;
    bool is_open(const Door& door, const WireStates& states) const;
    // Brings the doors' own wires in line with the others.
    void settle(WireStates& states) const;
    // Returns true if something of use would appear.
    bool reveals(const WireStates& states) const;

private:
    std::vector<WireRequest> inputs_of(const Wire& wire, bool holds, std::string_view map) const;
    void mark_helpful(std::vector<WireRequest> pending);
    // Notes what `scene`, which is another map, needs of the map `here`.
    void add_foreign_requests(const Perception& perception, const Scene& scene,
                              const std::string& here);
    void read_other_maps(const Perception& perception);

    const Scene* scene_;
    std::map<std::string, std::vector<WireIndex>> wires_of_signal_;
    std::vector<std::array<bool, 2>> helps_;  // for each wire, when it is off and when it is on
    std::vector<WireIndex> useful_objects_;   // of those that have yet to appear
    std::vector<WireRequest> foreign_requests_;
    std::vector<WireRequest> safety_requests_;
};

}  // namespace gg::bot
