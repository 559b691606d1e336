#pragma once

#include "script/script.hpp"

// Walks the selected player to a place by the movement stick alone, on the bot's routes. A walk
// that cannot be finished within `limit_ticks` is a failed expectation.
namespace gg::script {

Wait walk_to_point(Script& script, Vec2 point, std::int32_t limit_ticks);
// Throws InputError if the level has no such name.
Wait walk_to_object(Script& script, const Value& name, std::int32_t limit_ticks);

}  // namespace gg::script
