#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/bounds.hpp"
#include "content/level/level_object.hpp"
#include "sim/state/loot.hpp"

// The state of a level's wiring: what is on or off, and the objects that set or obey it.
namespace gg {

// The name and the `when` of one level object, or of one line of dialogue.
struct Wire {
    std::string name{};
    std::int32_t object_id = 0;  // its id in Tiled, if some `when` is a reference to it
    SignalCondition when{};      // the `map` of each term is a map_key
    bool has_signal = false;     // it is of a class that is on or off
    bool on_when_gone = false;   // an enemy or a breakable, once it has appeared
    bool on = false;
    bool holds = true;  // the value of `when`
    // The wires of an enemy's phases follow its own. Each is on once it has reached that phase.
    std::int32_t phase = 0;

    GG_FIELDS(name, object_id, when, has_signal, on_when_gone, on, holds, phase)
};

// What a `when` reads. It is on when every wire with its name is.
struct Signal {
    std::string map{};   // the map_key of a map that the players have left; empty for this map
    std::string name{};  // from signal_key or reference_key
    bool on = false;

    GG_FIELDS(map, name, on)
};

// An object that appears when its `when` first holds.
struct PendingObject {
    LevelObject object{};
    WireIndex wire = kNoWire;

    GG_FIELDS(object, wire)
};

struct Switch {
    Serial id = 0;
    Vec2 position{};
    SwitchDef def{};
    WireIndex wire = kNoWire;
    bool on = false;
    std::optional<std::int32_t> changed_at{};
    std::int32_t cooldown_ticks = 0;  // it ignores loot while above 0, so a volley counts once

    GG_FIELDS(id, position, def, wire, on, changed_at, cooldown_ticks)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_timestamps(changed_at);
        clamp_durations(cooldown_ticks);
    }
};

struct Plate {
    Serial id = 0;
    Box area{};
    PlateDef def{};
    WireIndex wire = kNoWire;
    bool on = false;
    std::int32_t gold = 0;  // what lies on it, if gold presses it
    bool paid = false;      // an enemy with scales has taken its gold

    GG_FIELDS(id, area, def, wire, on, gold, paid)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(gold, 0, kMaxTotal); }

    std::int32_t missing_gold() const {
        return paid || (def.latch && on) ? 0 : std::max(0, def.gold - gold);
    }
};

struct TriggerArea {
    Outline outline{};
    Box area{};  // the outline's bounding box
    WireIndex wire = kNoWire;
    bool on = false;

    GG_FIELDS(outline, area, wire, on)
};

struct Door {
    Serial id = 0;
    Box area{};
    DoorDef def{};
    WireIndex wire = kNoWire;
    bool has_when = false;
    bool unlocked = false;  // a player has opened it, for good
    bool open = false;
    std::optional<std::int32_t> changed_at{};  // unset if it is as the level began

    GG_FIELDS(id, area, def, wire, has_when, unlocked, open, changed_at)

    void clamp_to(const Bounds& /*bounds*/) { clamp_timestamps(changed_at); }
};

// The page that a character is saying.
struct Speech {
    PlayerIndex player = 0;
    std::int32_t line = 0;  // an index into Dialogue::lines
    std::int32_t page = 0;
    std::int32_t began_at = 0;  // the tick on which this page appeared

    GG_FIELDS(player, line, page, began_at)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_player(player);
        clamp_range(line, 0, kMaxCount);
        clamp_range(page, 0, kMaxCount);
        clamp_timestamps(began_at);
    }
};

struct NpcLine {
    WireIndex wire = kNoWire;  // it has the line's `when`, and the name that the line sets
    bool said = false;

    GG_FIELDS(wire, said)
};

struct Npc {
    Serial id = 0;
    Vec2 position{};
    NpcDef def{};
    WireIndex wire = kNoWire;
    bool talked_to = false;
    std::vector<NpcLine> lines{};  // one for each line of its dialogue
    std::optional<Speech> speech{};

    GG_FIELDS(id, position, def, wire, talked_to, lines, speech)
};

// One enemy's progress along its route. It goes round a closed route, and to and fro on an open
// one.
struct Patrol {
    Outline route{};
    std::int32_t next = 0;  // an index into the route's points
    bool reversed = false;

    GG_FIELDS(route, next, reversed)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(next, 0, static_cast<std::int32_t>(route.points.size()) - 1);
    }
};

// The players are on their way to another map, while the picture fades.
struct Departure {
    std::string map{};  // a map_key
    std::string start{};
    std::int32_t ticks_left = 0;

    GG_FIELDS(map, start, ticks_left)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(ticks_left); }
};

inline constexpr std::int32_t kDepartureTicks = 20;

}  // namespace gg
