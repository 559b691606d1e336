#include "sim/commands.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/damage.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/placing.hpp"

namespace gg {
namespace {

void set_stat(Scene& scene, const Stage& stage, const SetStat& command, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    Player& player = scene.players.at(command.player);
    switch (command.stat) {
        case Stat::Hp:
            if (command.value == 0 && player.alive()) kill_player(player, events);
            player.hp = std::min(command.value, tuning.player.hp);
            break;
        case Stat::Coins:
            player.coins = std::min(command.value, tuning.taking.most_coins);
            break;
        case Stat::Slots:
            resize_bag(scene, stage, player, std::min(command.value, tuning.taking.bag_slots),
                       events);
            break;
    }
}

void teleport(Scene& scene, const Stage& stage, const Teleport& command) {
    Player& player = scene.players.at(command.player);
    player.position = player.last_position = standing_room(stage, command.position);
    player.knock = {};
    if (player.controls.aim) aim_at(player, player.aim_point);
    scene.trails = {};
}

void toss(Scene& scene, const Stage& stage, const Toss& command) {
    const Stack stack = fresh_stack(stage.rules, command.item, command.count);
    toss_loot(scene, stage, stack, {command.position, command.velocity, 0.0f, command.vz});
}

void clear_loot(Scene& scene, const ClearLoot& command) {
    for_each_loot(scene, [&](Loot& loot) {
        if (!command.id || loot.id == *command.id) remove_loot(scene, loot);
    });
}

}  // namespace

void carry_out(Scene& scene, Stage& stage, const Command& command, Events& events) {
    const auto player = [&](const auto& addressed) -> Player& {
        return scene.players.at(addressed.player);
    };
    std::visit(
        Overloaded{
            [&](const UseSlot& use) { use_slot(player(use), use.slot, stage.rules, events); },
            [&](const DropFromSlot& drop) {
                drop_from_slot(scene, stage, player(drop), drop.slot, drop.count, events);
            },
            [&](const Teleport& move) { teleport(scene, stage, move); },
            [&](const Turn& turn) { aim_at(player(turn), turn.toward); },
            [&](const SetStat& set) { set_stat(scene, stage, set, events); },
            [&](const Give& gift) { give(player(gift), gift.item, gift.count, stage.rules); },
            [&](const Place& place) { place_thing(scene, stage, place.thing); },
            [&](const Toss& thrown) { toss(scene, stage, thrown); },
            [&](const ClearLoot& clear) { clear_loot(scene, clear); },
        },
        command);
}

}  // namespace gg
