#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// Guns, and things to throw. Each function returns the buttons that she presses.
namespace gg::bot {

// How far from the target she likes to be, with what she has to fight it.
float fighting_distance(const Outlook& seen, const Foe& target);

// Whether either of her guns could hurt it from here.
bool can_shoot(const Outlook& seen, const Foe& target);

// Draws the gun that suits, aims and fires.
Buttons shoot_at(Mind& mind, const Outlook& seen, const Foe& target);

// With nobody to shoot.
Buttons reload_at_leisure(const Outlook& seen);

// None if neither a power-up nor a grenade is called for.
std::optional<Buttons> throw_at(Mind& mind, const Outlook& seen, const Foe& target);

}  // namespace gg::bot
