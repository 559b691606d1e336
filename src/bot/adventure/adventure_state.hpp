#pragma once

#include <vector>

#include "content/bounds.hpp"
#include "sim/state/loot.hpp"

// What a bot remembers about a wired level, and about the maps that are linked to it.
namespace gg::bot {

enum class StepKind {
    None,
    Take,
    Open,
    Unlock,
    Smash,
    Kill,
    Talk,
    Enter,
    Pull,
    Volley,
    Stand,
    LayGold,
    RecallGold,
    PushBarrel,
    Rejoin,
    Leave,
};
inline constexpr Names<16> kStepKindNames{
    "none", "take",   "open",  "unlock",   "smash",       "kill",        "talk",   "enter",
    "pull", "volley", "stand", "lay_gold", "recall_gold", "push_barrel", "rejoin", "leave"};
constexpr const auto& names_of(StepKind /*any*/) {
    return kStepKindNames;
}

// A state that the bot wants a wire to be in.
struct WireRequest {
    WireIndex wire = kNoWire;
    bool on = false;

    GG_FIELDS(wire, on)
};

// One thing to do to one object.
struct PlanStep {
    StepKind kind = StepKind::None;
    Serial id = 0;    // of the object; an index for a trigger or an exit
    Vec2 place{};     // where the object is
    Vec2 spot{};      // where to stand
    bool on = false;  // the state to leave a switch in
    Serial barrel = 0;
    WireRequest request{};  // what the plan is for, if it is only to set a wire

    GG_FIELDS(kind, id, place, spot, on, barrel, request)

    bool is_same_as(const PlanStep& other) const { return kind == other.kind && id == other.id; }
};

// A step that took too long, and is left out of plans until a scene tick.
struct FailedStep {
    PlanStep step{};
    std::int32_t until = 0;

    GG_FIELDS(step, until)
};

// Below, a `map` is an index into Game::visited_maps, or 0 before the first map is left.
struct ExitUse {
    std::int32_t map = 0;
    std::int32_t exit = 0;
    std::int32_t idle_trips = 0;  // since the bot last achieved anything
    std::int32_t taken_at = 0;    // a tick of the game

    GG_FIELDS(map, exit, idle_trips, taken_at)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(idle_trips, 0, kMaxCount); }
};

// A wire that the bot has set on request. It is not set again until the bot has seen the effect.
struct GrantedRequest {
    std::int32_t map = 0;
    WireIndex wire = kNoWire;

    GG_FIELDS(map, wire)

    bool operator==(const GrantedRequest&) const = default;
};

// This part lasts from one linked map to the next.
struct TravelLog {
    std::vector<ExitUse> exits{};
    std::vector<GrantedRequest> granted{};

    GG_FIELDS(exits, granted)
};

struct AdventureState {
    std::int32_t map = 0;
    std::int32_t entered_at = 0;  // the Scene::entered_at that this state belongs to
    PlanStep step{};
    std::int32_t step_until = 0;  // when the bot gives the step up
    std::int32_t throws = 0;      // the volleys that this step has taken so far
    std::int32_t next_plan_at = 0;
    std::int32_t wait_until = 0;  // when the bot stops waiting for its teammates
    std::vector<FailedStep> failed{};
    TravelLog log{};

    GG_FIELDS(map, entered_at, step, step_until, throws, next_plan_at, wait_until, failed, log)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(throws, 0, kMaxCount); }
};

}  // namespace gg::bot
