#pragma once

#include <optional>
#include <string>

#include "script/script.hpp"

// Finds things by the names that they have in Tiled, or that `place` gave them.
namespace gg::script {

// How a player who walks to a thing arrives at it.
enum class Approach { StandOn, StandBeside, PickUp, Leave };

struct NamedObject {
    Vec2 position{};
    Box area{};  // what a player touches; for most things, only the position
    Approach approach = Approach::StandOn;
    WireIndex wire = kNoWire;  // none if it never moves or goes
};

// Returns the thing of this name that is nearest to the selected player, or nothing if none is in
// the level now. Throws InputError if the level has no such name.
std::optional<NamedObject> find_named_object(const Script& script, const Value& name);
// Returns why find_named_object has found nothing, as a sentence about the name.
std::string describe_absence(const Script& script, const Value& name);
// Like find_named_object, but it also throws if the thing is absent.
NamedObject require_named_object(const Script& script, const Value& name);

// Returns a thing as it is now, or nothing if it has gone.
std::optional<NamedObject> find_wired_object(const Scene& scene, WireIndex wire);

}  // namespace gg::script
