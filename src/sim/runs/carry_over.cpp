#include "sim/runs/carry_over.hpp"

#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"

namespace gg {
namespace {

// Copies a stack into a new scene, and adds it to that scene's tallies.
void carry_over_stack(Scene& scene, Stack& target, const Stack& stack) {
    tally_created(scene, stack.item, stack.count);
    target = stack;
}

}  // namespace

void carry_over_shared(Scene& scene, const Scene& before) {
    scene.savings = before.savings;
    scene.relics = before.relics;
    scene.curses = before.curses;
    scene.next_job = before.next_job;
}

void carry_over_player(Scene& scene, Player& player, const Player& before, std::int32_t min_hp) {
    player.hp = std::min(std::max(before.hp, min_hp), player.max_hp);
    player.excess_hp = before.excess_hp;
    player.shield = before.shield;
    player.fuel = before.fuel;
    player.coins = before.coins;
    player.bag.resize(before.bag.size());
    for (std::size_t slot = 0; slot < before.bag.size(); ++slot)
        carry_over_stack(scene, player.bag[slot], before.bag[slot]);
    carry_over_stack(scene, player.powerup, before.powerup);
    for (std::size_t slot = 0; slot < before.goods.size(); ++slot)
        carry_over_stack(scene, player.goods[slot], before.goods[slot]);

    for (std::size_t slot = 0; slot < before.weapons.size(); ++slot) {
        const std::optional<Stack>& brought = before.weapons[slot];
        if (!brought) continue;
        std::optional<Stack>& gun = player.weapons[slot];
        if (gun) consume_items(scene, *gun, gun->count);
        carry_over_stack(scene, gun.emplace(), *brought);
    }
    if (before.weapon()) player.hand = before.hand;
}

void carry_over_owned_loot(Scene& scene, const Rules& rules, const Scene& before) {
    for_each_loot(before, [&](const Loot& loot) {
        if (!loot.owner) return;
        tally_created(scene, loot.stack.item, loot.stack.count);
        drop_at_player(scene, rules, scene.players[*loot.owner], loot.stack);
    });
}

void remove_party(Scene& scene) {
    const auto consume = [&](Stack stack) { consume_items(scene, stack, stack.count); };
    for (const Player& player : std::exchange(scene.players, {})) {
        std::for_each(player.bag.begin(), player.bag.end(), consume);
        std::for_each(player.goods.begin(), player.goods.end(), consume);
        consume(player.powerup);
        for (const std::optional<Stack>& gun : player.weapons) consume(gun.value_or(Stack{}));
    }
    for (const Relic& relic : std::exchange(scene.relics, {})) consume({relic.item, 1});
    for_each_loot(scene, [&](Loot& loot) {
        if (!loot.owner) return;
        consume(loot.stack);
        remove_loot(scene, loot);
    });
    for (Npc& npc : scene.npcs) npc.speech.reset();
}

}  // namespace gg
