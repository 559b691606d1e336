#include "bot/adventure/needs.hpp"

#include "bot/adventure/circuit.hpp"
#include "sim/players/coop.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {

std::vector<std::int64_t> count_needed_items(const Perception& perception) {
    std::vector<std::int64_t> needed(perception.scene.loot.size());
    const auto add_price = [&](const DialogueLine& line, WireIndex /*wire*/) {
        if (line.takes) needed[line.takes->item.index] += line.takes->count;
    };
    for_each_known_scene(perception, [&](const Scene& scene) {
        for (const Door& door : scene.doors) {
            if (door.def.key && !door.unlocked) ++needed[door.def.key->index];
        }
        for (const Npc& npc : scene.npcs) for_each_unsaid_line(npc, perception.rules, add_price);
    });
    return needed;
}

bool is_short_of_gold(const Perception& perception) {
    const std::int64_t gold = gold_to_spend(perception.scene, perception.me);
    bool is_short = gold < count_needed_items(perception)[perception.tuning.supplies.coin.index];
    for_each_known_scene(perception, [&](const Scene& scene) {
        is_short = is_short || (gold == 0 && !scene.switches.empty()) ||
                   (!scene.gate_opened_at && gold_gained(perception.scene) < scene.modifiers.quota);
        for (const Plate& plate : scene.plates) is_short = is_short || gold < plate.missing_gold();
    });
    return is_short;
}

}  // namespace gg::bot
