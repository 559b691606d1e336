#pragma once

#include "content/rules/rules.hpp"
#include "xml/document.hpp"

// Each function parses one element of a data file into a definition. `rules` must have every id
// declared, but need not have them defined.
namespace gg {

ItemKind read_item(const xml::Element& element, const Rules& rules);
LootTable read_table(const xml::Element& element, const Rules& rules);
EnemyKind read_enemy(const xml::Element& element, const Rules& rules,
                     BehaviourReader read_behaviours);
ProjectileKind read_projectile(const xml::Element& element, const Rules& rules);
HazardKind read_hazard_kind(const xml::Element& element);
Difficulty read_difficulty(const xml::Element& element);
Unlock read_unlock(const xml::Element& element, const Rules& rules);

// A <shift>, <endless> or <arena> replaces the previous one. A <company> overrides only the
// attributes that it sets.
void read_modes(Modes& modes, const xml::Element& content, const Rules& rules);

}  // namespace gg
