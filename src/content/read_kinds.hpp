#pragma once

#include "content/rules.hpp"
#include "xml/document.hpp"

// One element of a data file as one definition. `rules` need only have every id declared.
namespace gg {

ItemKind read_item(const xml::Element& in, const Rules& rules);
Table read_table(const xml::Element& in, const Rules& rules);
EnemyKind read_enemy(const xml::Element& in, const Rules& rules);
ProjectileKind read_projectile(const xml::Element& in, const Rules& rules);
HazardKind read_hazard_kind(const xml::Element& in);
Difficulty read_difficulty(const xml::Element& in);
Unlock read_unlock(const xml::Element& in, const Rules& rules);

// A <shift>, <endless> or <arena> replaces the one before. A <company> changes what it names.
void read_modes(Modes& modes, const xml::Element& content, const Rules& rules);

}  // namespace gg
