#include "bot/adventure/steps.hpp"

#include <algorithm>

#include "bot/adventure/barrel_pushing.hpp"
#include "bot/adventure/needs.hpp"
#include "bot/adventure/puzzle_search.hpp"
#include "bot/adventure/switch_shots.hpp"
#include "bot/aiming.hpp"
#include "bot/routes.hpp"
#include "sim/combat/targets.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/wiring/npcs.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

constexpr float kAtSpotRadius = 8.0f;

template <class List>
auto find_by_id(const List& list, Serial id) -> decltype(&*list.begin()) {
    for (const auto& each : list) {
        if (each.id == id) return &each;
    }
    return nullptr;
}

template <class Element>
const Element* find_by_index(const std::vector<Element>& list, Serial index) {
    return index >= 0 && index < std::ssize(list) ? &list[index] : nullptr;
}

// Returns true if the object has gone, or is as the step would leave it.
template <class Object, class Predicate>
bool is_gone_or(const Object* object, const Predicate& predicate) {
    return !object || predicate(*object);
}

const Loot* find_loot_by_id(const Scene& scene, Serial id) {
    const Loot* found = nullptr;
    for_each_loot(scene, [&](const Loot& loot) {
        if (loot.id == id) found = &loot;
    });
    return found;
}

bool is_any_loot(const Scene& scene, LootMotion motion, PlayerIndex player) {
    bool found = false;
    for_each_awake_loot(scene, [&](const Loot& loot) {
        found = found || (loot.motion == motion && loot.trip.player == player);
    });
    return found;
}

bool is_plate_step_done(const PlanStep& step, const Perception& perception, const Plate& plate) {
    if (step.kind == StepKind::Stand) return plate.on;
    if (step.kind == StepKind::LayGold) return plate.missing_gold() == 0;
    if (step.kind == StepKind::RecallGold)
        return plate.gold < plate.def.gold && !perception.me.recalling;
    return is_gone_or(find_by_id(perception.scene.barrels, step.barrel), [&](const Barrel& barrel) {
        return barrel.hp == 0 || (contains(plate.area, barrel.position) &&
                                  within(barrel.velocity, {}, perception.tuning.barrel.friction));
    });
}

// Returns the point of the step's object to aim at.
Vec2 aim_point_of(const PlanStep& step, const Perception& perception) {
    const Scene& scene = perception.scene;
    const auto face_of = [&](const Box& box) {
        return clamped(perception.me.position, inflated(box, 1.0f));
    };
    if (const Door* const door = find_by_id(scene.doors, step.id)) return face_of(door->area);
    const Breakable* const breakable = find_by_id(scene.breakables, step.id);
    return breakable && breakable->solid ? face_of(*breakable->solid) : step.place;
}

bool is_at_spot(const PlanStep& step, const Perception& perception, float radius = kAtSpotRadius) {
    return within(perception.me.position, step.spot, radius) &&
           perception.has_line_of_sight(step.spot);
}

// A prop may stand on the spot, so it is enough to be near it.
std::optional<Vec2> volley_direction(const PlanStep& step, const Perception& perception) {
    const Switch* const target = find_by_id(perception.scene.switches, step.id);
    if (!target || !is_at_spot(step, perception, 2 * kAtSpotRadius)) return std::nullopt;
    return aim_at_switch(perception, *target);
}

bool is_in_position(const PlanStep& step, const Perception& perception) {
    constexpr float kArmsLength = 20.0f;
    switch (step.kind) {
        case StepKind::Unlock:
        case StepKind::Smash:
        case StepKind::Talk:
        case StepKind::Pull: {
            const Vec2 point = aim_point_of(step, perception);
            return perception.has_line_of_sight(point) &&
                   (perception.distance_to(point) < kArmsLength || is_at_spot(step, perception));
        }
        case StepKind::Volley:
            return volley_direction(step, perception).has_value();
        case StepKind::LayGold:
        case StepKind::RecallGold:
            return is_at_spot(step, perception);
        default:
            return false;
    }
}

// An exit that the players arrived on works only once they have all stepped off it.
Vec2 place_beside(const Exit& exit, const Perception& perception) {
    constexpr int kDirections = 8;
    constexpr float kClearance = 40.0f;
    const float reach = length(size_of(exit.area)) / 2 + kClearance;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 place =
            exit.position + fan_direction({0.0f, 1.0f}, 360.0f, index, kDirections) * reach;
        if (perception.context.terrain.node_at(place) && perception.has_line_of_sight(place) &&
            has_path_to(perception, place))
            return place;
    }
    return nearest_standing_point(perception.context, perception.context.level.starts.front());
}

// Returns the near end of the nearest plate that opens a door as it is walked over.
std::optional<Vec2> nearest_doorway_plate(const Perception& perception, Vec2 destination) {
    std::optional<Vec2> nearest;
    for (const Plate& plate : perception.scene.plates) {
        if (!is_doorway_plate(perception.scene, plate)) continue;
        const Vec2 place =
            nearest_reachable_point(perception.scene, perception.context, centre_of(plate.area));
        if (contains(plate.area, place) &&
            (!nearest || distance(place, destination) < distance(*nearest, destination)))
            nearest = place;
    }
    return nearest;
}

Goal goal_to_kill(const PlanStep& step, const Perception& perception) {
    const Enemy* const enemy = find_by_id(perception.scene.enemies, step.id);
    if (!enemy || !has_path_to(perception, enemy->position)) return {Task::Roam, step.spot};
    return {is_disguised(*enemy, perception.rules) ? Task::Use : Task::Roam,
            clamped(enemy->position, perception.context.level.bounds)};
}

// Drops the cheapest stack that nothing asks for, once the wanted item is underfoot.
void make_room(const PlanStep& step, const Perception& perception, std::vector<Command>& commands) {
    const Player& me = perception.me;
    const Rules& rules = perception.rules;
    const Loot* const loot = find_loot_by_id(perception.scene, step.id);
    if (!loot || !loot->is_free() || !loot->landed || me.gathering() ||
        !within(loot->position, me.position, loot->reach) || can_pick_up(me, loot->stack, rules))
        return;
    const std::vector<std::int64_t> needed = count_needed_items(perception);
    std::optional<std::int32_t> cheapest;
    const auto worth_of = [&](std::int32_t slot) {
        const Stack& stack = me.bag[slot];
        return std::pair{needed[stack.item.index] > 0,
                         std::int64_t{rules.items[stack.item].price} * stack.count};
    };
    for (std::int32_t slot = 0; slot < std::ssize(me.bag); ++slot) {
        if (me.bag[slot].count == 0 || rules.items[me.bag[slot].item].is_key) continue;
        if (!cheapest || worth_of(slot) < worth_of(*cheapest)) cheapest = slot;
    }
    if (cheapest) commands.emplace_back(DropFromSlot{me.index, *cheapest, me.bag[*cheapest].count});
}

// Points at the place, and presses the button no more than twice a second.
Buttons tap_at(BotState& state, const Perception& perception, Vec2 place, Button button) {
    if (!point_at(state, perception, place) || perception.scene.tick < state.next_use_at) return 0;
    state.next_use_at = perception.tick_after_seconds(0.5f);
    return bit(button);
}

Buttons strike(BotState& state, const Perception& perception, Vec2 place) {
    const bool is_close = perception.distance_to(place) < perception.tuning.shovel.reach;
    return tap_at(state, perception, place, is_close ? Button::Shovel : Button::Fire);
}

// A sleeper is not among the opponents, so the bot wakes it with a blow or a shot.
std::optional<Buttons> wake_target(BotState& state, const Perception& perception) {
    const PlanStep& step = state.adventure.step;
    const Enemy* const enemy = find_by_id(perception.scene.enemies, step.id);
    if (!enemy || enemy->state != EnemyState::Asleep || state.goal.task != Task::Roam ||
        !is_at_spot(step, perception, 3 * kAtSpotRadius) || perception.me.gathering())
        return std::nullopt;
    return strike(state, perception, enemy->position);
}

// Each miss makes the next pile larger, so that its fan has fewer gaps.
Buttons volley_switch(BotState& state, const Perception& perception, Vec2 direction) {
    constexpr float kPointerDistance = 60.0f;
    constexpr std::int32_t kFirstPieces = 5;
    constexpr std::int32_t kMaxPieces = 20;
    const Player& me = perception.me;
    point_at(state, perception, me.position + direction * kPointerDistance);
    if (!me.gathering() && (me.swing_ticks > 0 || perception.scene.tick < state.next_throw_at))
        return 0;
    const bool is_aimed = within(state.pointer, state.pointer_goal, 1.0f);
    const bool is_loaded =
        me.coins == 0 ||
        me.pile.pieces >= std::min(kFirstPieces * (state.adventure.throws + 1), kMaxPieces);
    if (me.gathering() && is_aimed && is_loaded) {
        ++state.adventure.throws;
        state.next_throw_at = perception.tick_after_seconds(1.5f);
    } else {
        state.held |= bit(Button::Shovel);
    }
    return 0;
}

Buttons recall_gold(BotState& state, const Perception& perception) {
    constexpr float kMinChargeFraction = 0.7f;
    const Player& me = perception.me;
    const auto full = static_cast<float>(perception.tuning.lodestone.charge_ticks);
    if (me.recalling ? is_any_loot(perception.scene, LootMotion::Recalled, me.index)
                     : me.lodestone_charge >= full * kMinChargeFraction)
        state.held |= bit(Button::Recall);
    return 0;
}

}  // namespace

bool is_step_done(const PlanStep& step, const Perception& perception) {
    const Scene& scene = perception.scene;
    switch (step.kind) {
        case StepKind::Take:
            return !find_loot_by_id(scene, step.id);
        case StepKind::Open:
            return is_gone_or(find_by_id(scene.chests, step.id),
                              [](const Chest& each) { return each.state != ChestState::Closed; }) &&
                   is_gone_or(find_by_id(scene.graves, step.id),
                              [](const Grave& each) { return each.state != GraveState::Intact; });
        case StepKind::Unlock:
            return is_gone_or(find_by_id(scene.doors, step.id), std::mem_fn(&Door::open));
        case StepKind::Smash:
            return !find_by_id(scene.breakables, step.id);
        case StepKind::Kill:
            return !find_by_id(scene.enemies, step.id);
        case StepKind::Talk:
            return is_gone_or(find_by_id(scene.npcs, step.id), [&](const Npc& npc) {
                return !npc.speech && !has_news(scene, perception.rules, npc, perception.me);
            });
        case StepKind::Enter:
            return is_gone_or(find_by_index(scene.trigger_areas, step.id),
                              std::mem_fn(&TriggerArea::on));
        case StepKind::Pull:
        case StepKind::Volley:
            return is_gone_or(find_by_id(scene.switches, step.id),
                              [&](const Switch& each) { return each.on == step.on; });
        case StepKind::Stand:
        case StepKind::LayGold:
        case StepKind::RecallGold:
        case StepKind::PushBarrel:
            return is_gone_or(find_by_id(scene.plates, step.id), [&](const Plate& plate) {
                return is_plate_step_done(step, perception, plate);
            });
        case StepKind::None:
        case StepKind::Rejoin:
        case StepKind::Leave:
            break;
    }
    return false;
}

bool is_gold_in_flight(const PlanStep& step, const Perception& perception) {
    const Player& me = perception.me;
    if (step.kind == StepKind::RecallGold) return me.recalling;
    return step.kind == StepKind::Volley &&
           (me.gathering() || is_any_loot(perception.scene, LootMotion::Launched, me.index));
}

std::optional<Goal> goal_of_step(const BotState& state, const Perception& perception) {
    const PlanStep& step = state.adventure.step;
    const Scene& scene = perception.scene;
    if (step.kind == StepKind::None) return std::nullopt;
    if (!has_path_to(perception, step.spot)) {
        if (const std::optional<Vec2> plate = nearest_doorway_plate(perception, step.spot))
            return Goal{Task::Work, *plate};
    }
    if (step.kind == StepKind::Open) return Goal{Task::Use, step.place};
    if (step.kind == StepKind::Kill) return goal_to_kill(step, perception);
    if (step.kind == StepKind::Leave) {
        const Exit* const exit = find_by_index(scene.exits, step.id);
        if (exit && exit->underfoot) return Goal{Task::Work, place_beside(*exit, perception)};
        return Goal{Task::Leave, step.place,
                    effective_health(perception) < perception.skill.retreat_health};
    }
    const Barrel* const barrel = find_by_id(scene.barrels, step.barrel);
    return Goal{Task::Work, barrel ? barrel->position : step.spot};
}

std::optional<Vec2> steer_for_step(const BotState& state, const Perception& perception,
                                   PathSearch& search) {
    const PlanStep& step = state.adventure.step;
    if (state.goal.task != Task::Work) return std::nullopt;
    if (const Barrel* const barrel = find_by_id(perception.scene.barrels, step.barrel))
        return steer_to_push(perception, *barrel, step.place, search);
    if (is_in_position(step, perception)) return Vec2{};
    // A route ends a little short of its goal, which may be short of a plate or a trigger.
    if (!within(perception.me.position, state.goal.place, kAtSpotRadius)) return std::nullopt;
    return normalized(state.goal.place - perception.me.position);
}

std::optional<Buttons> act_on_step(BotState& state, const Perception& perception,
                                   std::vector<Command>& commands) {
    constexpr float kSafeDistance = 40.0f;
    const PlanStep& step = state.adventure.step;
    const Player& me = perception.me;
    if (step.kind == StepKind::None) return std::nullopt;
    if (step.kind == StepKind::Take) make_room(step, perception, commands);
    if (count_opponents_near(perception, me.position, kSafeDistance) > 0) return std::nullopt;
    if (step.kind == StepKind::Kill) return wake_target(state, perception);
    if (step.kind == StepKind::RecallGold && me.recalling && is_at_spot(step, perception))
        return recall_gold(state, perception);
    if (state.goal.task != Task::Work) return std::nullopt;

    if (step.kind == StepKind::Volley) {
        const std::optional<Vec2> direction = volley_direction(step, perception);
        if (!direction || (me.coins == 0 && !me.gathering())) return std::nullopt;
        return volley_switch(state, perception, *direction);
    }
    if (me.gathering()) return std::nullopt;
    if (const Barrel* const barrel = find_by_id(perception.scene.barrels, step.barrel)) {
        if (perception.distance_to(barrel->position) < kSlowPushDistance)
            state.held |= bit(Button::Walk);
        const std::optional<Vec2> aim = aim_to_dislodge(perception, *barrel, step.place);
        if (!aim) return std::nullopt;
        return tap_at(state, perception, *aim, Button::Shovel);
    }
    if (!is_in_position(step, perception)) return std::nullopt;
    if (step.kind == StepKind::RecallGold) return recall_gold(state, perception);
    const Vec2 point = aim_point_of(step, perception);
    if (step.kind == StepKind::Smash) return strike(state, perception, point);
    return tap_at(state, perception, point, Button::Interact);
}

}  // namespace gg::bot
