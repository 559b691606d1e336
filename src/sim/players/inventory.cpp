#include "sim/players/inventory.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

void use_one_item(Scene& scene, const Rules& rules, Player& player, Stack* slot, Events& events) {
    if (!slot || !player.alive() || scene.outcome != Outcome::Playing) return;
    if (apply_effects(scene, rules, player, *slot, Trigger::Used, 1, events) == 0) return;
    events.emplace_back(ItemUsed{player.index, slot->item, player.position});
    if (slot->count == 0) *slot = {};
}

// Refills an empty jetpack from the bag in mid-air, because the player has no time to open the bag.
void refuel(Scene& scene, const Rules& rules, Player& player, Events& events) {
    const auto gives_fuel = [](const Effect& effect) {
        return effect.trigger == Trigger::Used && effect.action == Action::Fuel;
    };
    for (Stack& slot : player.bag) {
        if (!player.flying() || player.fuel > 0) return;
        const std::vector<Effect>& effects = rules.items[slot.item].effects;
        if (std::any_of(effects.begin(), effects.end(), gives_fuel))
            use_one_item(scene, rules, player, &slot, events);
    }
}

// Returns the farthest point ahead, up to the drop distance, that the player could walk to.
Vec2 find_drop_position(const Scene& scene, const LevelContext& context, const Player& player) {
    const Tuning& tuning = context.rules.tuning;
    for (auto ahead = static_cast<int>(std::ceil(tuning.taking.drop_distance)); ahead > 0;
         --ahead) {
        const float span = std::min(static_cast<float>(ahead), tuning.taking.drop_distance);
        const Vec2 point = player.position + player.aim * span;
        if (context.terrain.walls.is_path_clear(player.position, point, tuning.flight.radius) &&
            is_reachable(scene, context, point)) {
            return point;
        }
    }
    return nearest_reachable_point(scene, context, player.position);
}

}  // namespace

void drop_stack(Scene& scene, const LevelContext& context, const Player& player, const Stack& stack,
                Events& events) {
    Loot& loot =
        spawn_loot(scene, context.rules, stack, find_drop_position(scene, context, player));
    loot.dropped_by_player = true;
    loot.ignored_player = player.index;
    events.emplace_back(LootDropped{player.index, stack.item, stack.count, loot.position});
}

void use_slot(Scene& scene, const Rules& rules, Player& player, std::int32_t slot, Events& events) {
    use_one_item(scene, rules, player, filled_slot(player.bag, slot), events);
}

void use_items_on_press(Scene& scene, const Rules& rules, Player& player, Events& events) {
    const SupplyTuning& supplies = rules.tuning.supplies;
    refuel(scene, rules, player, events);
    if (player.controls.presses(Button::Potion))
        use_one_item(scene, rules, player, last_slot_of(player.bag, supplies.potion), events);
    if (player.controls.presses(Button::Grenade))
        use_one_item(scene, rules, player, last_slot_of(player.bag, supplies.grenade), events);
    if (player.controls.presses(Button::Powerup))
        use_one_item(scene, rules, player, &player.powerup, events);
}

void drop_from_slot(Scene& scene, const LevelContext& context, Player& player, std::int32_t slot,
                    std::int32_t count, Events& events) {
    Stack* const stack = filled_slot(player.bag, slot);
    if (!stack || !player.alive() || count < 1 || count > stack->count) return;
    drop_stack(scene, context, player, take_from_slot(*stack, count), events);
}

void resize_bag(Scene& scene, const LevelContext& context, Player& player, std::int32_t slots,
                Events& events) {
    const Bag old = player.bag;
    player.bag.resize(slots);
    for (std::size_t slot = player.bag.size(); slot < old.size(); ++slot) {
        Stack stack = old[slot];
        stack.count -= add_to_bag(player.bag, stack, context.rules);
        if (stack.count > 0) drop_stack(scene, context, player, stack, events);
    }
}

void drop_at_player(Scene& scene, const Rules& rules, const Player& owner, const Stack& stack) {
    const Player& beside = owner.absent() ? first_present_player(scene) : owner;
    spawn_loot(scene, rules, stack, beside.firm_ground).owner = owner.index;
}

void give_item(Scene& scene, const Rules& rules, Player& player, ItemId item, std::int32_t count) {
    const ItemKind& kind = rules.items[item];
    if (kind.weapon) {
        player.hand = kind.weapon->slot;
        player.reload_ticks = 0;
        std::optional<Stack>& gun = player.weapon();
        if (gun) consume_items(scene, *gun, 1);
        gun = make_stack(scene, rules, item, 1);
    } else if (kind.relic) {
        for (; count > 0 && can_take_relic(scene, rules, item); --count) {
            tally_created(scene, item, 1);
            add_relic(scene, rules, item);
        }
    } else if (kind.powerup) {
        consume_items(scene, player.powerup, player.powerup.count);
        player.powerup = make_stack(scene, rules, item, count);
    } else if (kind.good) {
        for (Stack& slot : player.goods) {
            if (slot.count == 0 && count-- > 0) slot = make_stack(scene, rules, item, 1);
        }
    } else if (kind.goes_in_bag) {
        const std::int32_t room = room_in_bag(player.bag, {item, count}, rules);
        add_to_bag(player.bag, make_stack(scene, rules, item, room), rules);
    } else {
        add_gold(player, std::int64_t{count} * gold_value(kind), rules.tuning);
    }
}

}  // namespace gg
