#pragma once

#include "bot/perception.hpp"

// The items and the gold that the doors, plates, characters and quotas of the known maps ask for.
namespace gg::bot {

// Returns how many of each item are asked for, by its id.
std::vector<std::int64_t> count_needed_items(const Perception& perception);

// Returns true if a quota, a plate, a character or a volley at a switch needs more gold.
bool is_short_of_gold(const Perception& perception);

// Returns true if the party has what the line takes.
bool can_afford_line(const Perception& perception, const DialogueLine& line);

// Calls `visit` with the data and the wire of each line that the character has yet to say.
template <class Visit>
void for_each_unsaid_line(const Npc& npc, const Rules& rules, const Visit& visit) {
    const auto id = rules.dialogues.find(npc.def.dialogue);
    if (!id) return;
    const std::vector<DialogueLine>& lines = rules.dialogues[*id].lines;
    for (std::size_t index = 0; index < std::min(lines.size(), npc.lines.size()); ++index) {
        if (!npc.lines[index].said) visit(lines[index], npc.lines[index].wire);
    }
}

}  // namespace gg::bot
