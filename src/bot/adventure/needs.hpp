#pragma once

#include "bot/perception.hpp"
#include "sim/wiring/npcs.hpp"

// The items and the gold that the doors, plates, characters and quotas of the known maps ask for.
namespace gg::bot {

// Returns how many of each item are asked for, by its id.
std::vector<std::int64_t> count_needed_items(const Perception& perception);

// Returns true if a quota, a plate, a character or a volley at a switch needs more gold.
bool is_short_of_gold(const Perception& perception);

// Calls `visit` with the data and the wire of each line that the character has yet to say.
template <class Visit>
void for_each_unsaid_line(const Npc& npc, const Rules& rules, const Visit& visit) {
    for (std::int32_t index = 0; const DialogueLine* line = line_of(npc, rules, index); ++index) {
        if (!npc.lines[index].said) visit(*line, npc.lines[index].wire);
    }
}

}  // namespace gg::bot
