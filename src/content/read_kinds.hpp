#pragma once

#include "content/rules.hpp"
#include "xml/document.hpp"

// One element of a data file as one definition. `rules` need only have every id declared.
namespace gg {

ItemKind read_item(const xml::Element& in, const Rules& rules);
Table read_table(const xml::Element& in, const Rules& rules);
EnemyKind read_enemy(const xml::Element& in, const Rules& rules);
ProjectileKind read_projectile(const xml::Element& in);
HazardKind read_hazard(const xml::Element& in);

}  // namespace gg
