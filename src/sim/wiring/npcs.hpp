#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Conversations. The world carries on during one, so that it holds up no other player.
namespace gg {

// Returns null for plain text, and for a line that a change of mods has removed.
const DialogueLine* line_of(const Npc& npc, const Rules& rules, std::int32_t index);

// Returns true if the player's side has what the line takes.
bool can_pay(const Scene& scene, const Rules& rules, const Player& player,
             const DialogueLine& line);

// Returns the index of the line that the character would say to the player now. It is 0 for a
// character whose dialogue is plain text.
std::optional<std::int32_t> choose_line(const Scene& scene, const Rules& rules, const Npc& npc,
                                        const Player& player);

// Returns true if the character has something to say to the player that has not been said yet.
bool has_news(const Scene& scene, const Rules& rules, const Npc& npc, const Player& player);

// What the HUD shows. The text is already translated.
struct SpokenPage {
    std::string speaker{};
    std::string text{};
    bool is_last = true;
};

std::string npc_name(const Npc& npc, const Rules& rules);
std::optional<SpokenPage> spoken_page(const Npc& npc, const Rules& rules);

// Begins a line, turns its page, or ends it. A line takes effect when its last page shows.
void talk_to(Scene& scene, const LevelContext& context, Npc& npc, Player& player, Events& events);

// Ends each conversation whose player has walked away.
void update_npcs(Scene& scene, const Rules& rules);

}  // namespace gg
