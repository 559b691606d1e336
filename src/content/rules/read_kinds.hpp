#pragma once

#include <span>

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

// A <shift>, <endless> or <arena> replaces the previous one. A <company> overrides only the
// attributes that it sets. A <shift> that appends is left for append_to_shift.
void read_modes(Modes& modes, const xml::Element& content, const Rules& rules);

// Returns true if a <table> or a <shift> adds to the existing one, and does not replace it.
bool is_addition(const xml::Element& element);
void append_to_table(LootTable& table, const xml::Element& element, const Rules& rules);
// A <stop>'s `after` counts the stops that `shift` has before any of these additions.
void append_to_shift(Shift& shift, std::span<const xml::Element> additions, const Rules& rules);

}  // namespace gg
