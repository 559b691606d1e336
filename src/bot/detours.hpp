#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

namespace gg::bot {

// Returns a goal for the best visible object that is worth a short walk: loot, a gun, a crate or an
// urn. Only objects within `radius` of `centre` are considered.
std::optional<Errand> choose_detour(const Mind& mind, const Outlook& seen, Vec2 centre,
                                    float radius);

}  // namespace gg::bot
