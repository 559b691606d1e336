#pragma once

#include <optional>
#include <string>

#include "script/script.hpp"

// Finds the thing that a command's NAME means. That is the name that it has in Tiled or from
// `place`, or else a path to its entry in the state.
namespace gg::script {

// How a player who walks to a thing arrives at it.
enum class Approach { StandOn, StandBeside, PickUp, Enter };

struct ScriptTarget {
    Vec2 position{};
    Box area{};  // what a player touches; for most things, only the position
    Approach approach = Approach::StandOn;
    WireIndex wire = kNoWire;
    Serial id = 0;      // 0 for a thing that never moves or goes
    Outline outline{};  // for Approach::Enter
};

// Returns the thing that is nearest to the selected player, or nothing if none is in the level now.
// Throws InputError if the word is neither a name nor a path.
std::optional<ScriptTarget> find_target(Script& script, const Value& name);
// Returns why find_target has found nothing, as a sentence about the name.
std::string describe_absence(const Script& script, const Value& name);
// Like find_target, but it also throws if the thing is absent.
ScriptTarget require_target(Script& script, const Value& name);

// Returns a thing as it is now, or nothing if it has gone.
std::optional<ScriptTarget> find_target_by_id(const Scene& scene, Serial id);

// Returns the target's position, or for a solid thing a free place from which it can be used.
Vec2 standing_point_for(const ScriptTarget& target, const Scene& scene,
                        const LevelContext& context);

}  // namespace gg::script
