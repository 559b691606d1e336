#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

namespace gg::bot {

// The best of the things in plain sight that are worth a few steps: loot, a gun, a crate or an
// urn. Only those within `leash` of `centre` count.
std::optional<Errand> choose_detour(const Mind& mind, const Outlook& seen, Vec2 centre,
                                    float leash);

}  // namespace gg::bot
