#include "sim/players/inventory.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/spill.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

Stack* filled_slot(Player& player, std::int32_t slot) {
    const bool exists = slot >= 0 && slot < std::ssize(player.bag);
    return player.alive() && exists && player.bag[slot].count > 0 ? &player.bag[slot] : nullptr;
}

void use_one(Player& player, Stack& slot, const Rules& rules, Events& events) {
    const Stack one{slot.item, 1, slot.data};
    if (apply_effects(player, one, Trigger::Used, rules, events) == 0) return;
    take_from(slot, 1);
    events.emplace_back(ItemUsed{player.index, one.item, player.position});
}

// As far ahead as she can put something and still walk to it.
Vec2 place_ahead(const Scene& scene, const Stage& stage, const Player& player) {
    const Tuning& tuning = stage.rules.tuning;
    for (auto ahead = static_cast<int>(std::ceil(tuning.taking.drop_distance)); ahead > 0;
         --ahead) {
        const float span = std::min(static_cast<float>(ahead), tuning.taking.drop_distance);
        const Vec2 point = player.position + player.aim * span;
        if (stage.terrain.walls.clear_path(player.position, point, tuning.flight.radius) &&
            can_be_reached(scene, stage, point)) {
            return point;
        }
    }
    return within_reach(scene, stage, player.position);
}

void put_down(Scene& scene, const Stage& stage, const Player& player, const Stack& stack,
              Events& events) {
    Loot& loot = lay_loot(scene, stage.rules, stack, place_ahead(scene, stage, player));
    loot.put_down = true;
    loot.shuns = player.index;
    events.emplace_back(LootDropped{player.index, stack.item, stack.count, loot.position});
}

}  // namespace

void use_slot(Player& player, std::int32_t slot, const Rules& rules, Events& events) {
    if (Stack* const stack = filled_slot(player, slot)) use_one(player, *stack, rules, events);
}

void drink_on_press(Player& player, const Rules& rules, Events& events) {
    if (!player.controls.presses(Button::Potion)) return;
    if (Stack* const potions = last_slot_of(player.bag, rules.tuning.supplies.potion)) {
        use_one(player, *potions, rules, events);
    }
}

void drop_from_slot(Scene& scene, const Stage& stage, Player& player, std::int32_t slot,
                    std::int32_t count, Events& events) {
    Stack* const stack = filled_slot(player, slot);
    if (!stack || count < 1 || count > stack->count) return;
    put_down(scene, stage, player, take_from(*stack, count), events);
}

void resize_bag(Scene& scene, const Stage& stage, Player& player, std::int32_t slots,
                Events& events) {
    const Bag old = player.bag;
    player.bag.resize(slots);
    for (std::size_t slot = player.bag.size(); slot < old.size(); ++slot) {
        Stack stack = old[slot];
        stack.count -= add_to_bag(player.bag, stack, stage.rules);
        if (stack.count > 0) put_down(scene, stage, player, stack, events);
    }
}

void give(Player& player, ItemId item, std::int32_t count, const Rules& rules) {
    const ItemKind& kind = rules.items[item];
    if (kind.weapon) {
        player.hand = kind.weapon->slot;
        player.weapon() = fresh_stack(rules, item, 1);
        player.reload_ticks = 0;
    } else if (kind.goes_in_bag) {
        add_to_bag(player.bag, fresh_stack(rules, item, count), rules);
    } else {
        const std::int64_t coins = player.coins + std::int64_t{count} * gold_value(kind);
        player.coins = static_cast<std::int32_t>(
            std::min<std::int64_t>(coins, rules.tuning.taking.most_coins));
    }
}

}  // namespace gg
