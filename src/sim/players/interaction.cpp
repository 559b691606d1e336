#include "sim/players/interaction.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/targets.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/jobs/tombs.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/goods.hpp"
#include "sim/players/weapon_slots.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/wiring/doors.hpp"
#include "sim/wiring/npcs.hpp"
#include "sim/wiring/plates.hpp"
#include "sim/wiring/switches.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/graves.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

// The interactable with the lowest rank is used. Those that the player aims at come first, ordered
// by distance from the aim point. The rest follow, ordered by distance from the player.
struct InteractionRank {
    bool is_unaimed = false;
    float distance_px = 0.0f;

    bool beats(const InteractionRank& other) const {
        return is_unaimed == other.is_unaimed ? distance_px < other.distance_px : other.is_unaimed;
    }
};

// Returns nothing if the player cannot interact with an object at `point`.
std::optional<InteractionRank> rank_interactable(const LevelContext& context, const Player& player,
                                                 Vec2 point) {
    const InteractionTuning& tuning = context.rules.tuning.interaction;
    if (!within(point, player.position, tuning.reach)) return std::nullopt;

    const float alignment = dot(normalized(point - player.position, player.aim), player.aim);
    const bool in_cone = alignment >= unit_vector(tuning.cone_degrees / 2).x;
    const bool underfoot = within(point, player.position, context.rules.tuning.player.radius);
    const bool aimed =
        in_cone || underfoot || within(point, player.aim_point, tuning.pointer_reach);
    if (!aimed && !within(point, player.position, tuning.touch_reach)) return std::nullopt;
    if (!context.terrain.walls.is_line_clear(player.position, point)) return std::nullopt;
    if (!aimed) return InteractionRank{true, distance(point, player.position)};
    return InteractionRank{
        false, distance(point, player.position +
                                   clamp_length(player.aim_point - player.position, tuning.reach))};
}

void use_interactable(Scene& scene, const LevelContext& context, Player& player,
                      const Interactable& interactable, Events& events) {
    std::visit(
        Overloaded{
            [&](ChestRef chest) {
                open_chest(scene, context, scene.chests[chest.index], player, events);
            },
            [&](const GunRef& gun) {
                pick_up_weapon(scene, context, player, *scene.loot[gun.item.index].find(gun.loot),
                               events);
            },
            [&](StallRef stall) {
                use_stall(scene, context, player, scene.stalls[stall.index], events);
            },
            [&](Handle<Enemy> mimic) {
                wake_enemy(*scene.enemies.find(mimic), context.rules.tuning, events);
            },
            [&](const GoodRef& good) {
                swap_good(scene, context, player, *scene.loot[good.item.index].find(good.loot),
                          events);
            },
            [&](TraderRef trader) {
                events.emplace_back(TraderGreeted{player.index, scene.traders[trader.index]});
            },
            [&](SwitchRef each) { use_switch(scene, scene.switches[each.index], events); },
            [&](PlateRef plate) {
                lay_gold(scene, context, scene.plates[plate.index], player, events);
            },
            [&](DoorRef door) { use_door(scene, scene.doors[door.index], player, events); },
            [&](NpcRef npc) { talk_to(scene, context, scene.npcs[npc.index], player, events); },
            [&](TombRef tomb) { open_tomb(scene.tombs[tomb.index], player); },
            [](GraveRef /*needs_a_hold*/) {},
        },
        interactable);
}

// Calls `consider` with each gun on the ground, and each grave good that needs a swap to be taken.
template <class Callback>
void for_each_usable_loot(const Scene& scene, const Rules& rules, const Player& player,
                          const Callback& consider) {
    if (!free_good_slot(player)) {
        for_each_loose_good(scene, rules, [&](const Loot& good) {
            if (!good.landed || !can_grab_loot(good)) return;
            const ItemId item = good.stack.item;
            consider(GoodRef{item, scene.loot[item.index].handle_of(good)}, good.position);
        });
    }
    for_each_loose_gun(scene, rules, [&](const Loot& gun) {
        if (!gun.landed || gun.motion == LootMotion::Gathered) return;
        const ItemId item = gun.stack.item;
        consider(GunRef{item, scene.loot[item.index].handle_of(gun)}, gun.position);
    });
}

template <class Callback>
void for_each_usable_prop(const Scene& scene, const Player& player, const Callback& consider) {
    for (std::size_t index = 0; index < scene.chests.size(); ++index) {
        if (scene.chests[index].state == ChestState::Closed)
            consider(ChestRef{index}, scene.chests[index].position);
    }
    for (std::size_t index = 0; index < scene.stalls.size(); ++index) {
        if (scene.stalls[index].is_stocked())
            consider(StallRef{index}, scene.stalls[index].position);
    }
    for (std::size_t index = 0; index < scene.graves.size(); ++index) {
        if (scene.graves[index].state == GraveState::Intact)
            consider(GraveRef{index}, scene.graves[index].position);
    }
    if (holds_goods(player)) {
        for (std::size_t index = 0; index < scene.traders.size(); ++index)
            consider(TraderRef{index}, scene.traders[index]);
    }
    for (std::size_t index = 0; index < scene.tombs.size(); ++index) {
        if (scene.tombs[index].state == TombState::Sealed)
            consider(TombRef{index}, scene.tombs[index].position);
    }
}

// A door is a wall, so it is used at the point on its face that the player aims at or is nearest
// to.
Vec2 point_on_door(const Door& door, const Player& player, float reach) {
    const Box face = inflated(door.area, 1.0f);
    const Segment gaze{player.position, player.position + player.aim * reach};
    const std::optional<float> fraction = intersect_box(gaze, face);
    return fraction ? lerp(gaze.from, gaze.to, *fraction) : clamped(player.position, face);
}

template <class Callback>
void for_each_usable_wiring(const Scene& scene, const Rules& rules, const Player& player,
                            const Callback& consider) {
    for (std::size_t index = 0; index < scene.switches.size(); ++index) {
        if (can_use_by_hand(scene.switches[index]))
            consider(SwitchRef{index}, scene.switches[index].position);
    }
    for (std::size_t index = 0; index < scene.plates.size(); ++index) {
        if (scene.plates[index].missing_gold() > 0)
            consider(PlateRef{index}, centre_of(scene.plates[index].area));
    }
    for (std::size_t index = 0; index < scene.doors.size(); ++index) {
        const Door& door = scene.doors[index];
        // The bars of a boss's room would take the button all through the fight.
        const bool bars_a_fight = door.has_when && !door.def.key && living_boss(scene, rules);
        if (!door.open && !bars_a_fight)
            consider(DoorRef{index}, point_on_door(door, player, rules.tuning.interaction.reach));
    }
    for (std::size_t index = 0; index < scene.npcs.size(); ++index)
        consider(NpcRef{index}, scene.npcs[index].position);
}

// Returns the grave that a hold of interact would dig.
std::optional<Serial> find_grave_to_dig(const Scene& scene, const LevelContext& context,
                                        const Player& player) {
    const std::optional<Interactable> target = find_interactable(scene, context, player);
    const GraveRef* const grave = target ? std::get_if<GraveRef>(&*target) : nullptr;
    return grave ? std::optional(scene.graves[grave->index].id) : std::nullopt;
}

// A player who holds interact a step short of a grave means to dig, and not to drop the gun.
bool is_near_intact_grave(const Scene& scene, const Player& player, const Tuning& tuning) {
    constexpr float kReachFactor = 1.6f;
    return std::any_of(scene.graves.begin(), scene.graves.end(), [&](const Grave& grave) {
        return grave.state == GraveState::Intact &&
               within(grave.position, player.position, tuning.interaction.reach * kReachFactor);
    });
}

}  // namespace

std::optional<Interactable> find_interactable(const Scene& scene, const LevelContext& context,
                                              const Player& player) {
    // A player who is listening turns the page, wherever they aim.
    for (std::size_t index = 0; index < scene.npcs.size(); ++index) {
        const std::optional<Speech>& speech = scene.npcs[index].speech;
        if (speech && speech->player == player.index) return NpcRef{index};
    }

    const Rules& rules = context.rules;
    std::optional<Interactable> best;
    InteractionRank best_rank;
    const auto consider = [&](const Interactable& interactable, Vec2 position) {
        const std::optional<InteractionRank> rank = rank_interactable(context, player, position);
        if (!rank || (best && !rank->beats(best_rank))) return;
        best = interactable;
        best_rank = *rank;
    };

    for_each_usable_prop(scene, player, consider);
    for_each_usable_loot(scene, rules, player, consider);
    for_each_usable_wiring(scene, rules, player, consider);
    for (const Enemy& enemy : scene.enemies) {
        if (is_disguised(enemy, rules)) {
            consider(scene.enemies.handle_of(enemy), enemy.position);
        }
    }
    return best;
}

void update_interaction(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    const std::int32_t long_hold = context.rules.tuning.guns.drop_hold_ticks;
    if (player.controls.holds(Button::Interact)) {
        if (!player.digging) player.digging = find_grave_to_dig(scene, context, player);
        if (player.digging) {
            // The hold is used up, so that it neither drops the gun nor ends as a tap.
            player.interact_ticks = long_hold;
            if (!player.gathering()) dig_grave(scene, context, player, events);
        } else if (player.interact_ticks < long_hold && ++player.interact_ticks == long_hold &&
                   !is_near_intact_grave(scene, player, context.rules.tuning)) {
            drop_weapon_in_hand(scene, context, player, events);
        }
        return;
    }

    player.digging.reset();

    // A tap can be told from a long hold only when the button is released.
    const std::int32_t held_ticks = std::exchange(player.interact_ticks, 0);
    const bool tapped =
        player.controls.presses(Button::Interact) || (held_ticks > 0 && held_ticks < long_hold);
    if (!tapped) return;
    if (const std::optional<Interactable> interactable = find_interactable(scene, context, player))
        use_interactable(scene, context, player, *interactable, events);
}

}  // namespace gg
