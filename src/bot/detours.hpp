#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

namespace gg::bot {

// Returns a goal for the best visible object that is worth a short walk: loot, a gun, a crate or an
// urn. Only objects within `radius` of `centre` are considered.
std::optional<Goal> choose_detour(const BotState& state, const Perception& perception, Vec2 centre,
                                  float radius);

}  // namespace gg::bot
