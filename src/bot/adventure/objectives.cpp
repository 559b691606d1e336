#include "bot/adventure/objectives.hpp"

#include <algorithm>
#include <map>

#include "bot/adventure/needs.hpp"
#include "bot/adventure/safeguards.hpp"
#include "content/rules/loot_tables.hpp"
#include "sim/combat/targets.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/players/coop.hpp"
#include "sim/wiring/doors.hpp"
#include "sim/wiring/npcs.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// A trigger or a boss may shut the way back, so the bot does the other things first.
constexpr float kLastPenalty = 5000.0f;

struct ObjectiveList {
    const PlanContext& plan;
    const Perception& perception = plan.perception;
    const Scene& scene = plan.perception.scene;
    std::vector<Objective> all{};
    std::map<std::int32_t, bool> table_gives{};  // the results of may_give

    Objective& add_near(Purpose purpose, const PlanStep& step) {
        const float reach = step.kind == StepKind::Take ? perception.tuning.taking.reach
                                                        : perception.tuning.shovel.reach;
        Objective& objective = all.emplace_back(Objective{purpose, step});
        if (const auto footing = plan.zones.footing_near(perception, step.place, reach))
            objective.footings = {*footing};
        return objective;
    }

    Objective& add_in_view(Purpose purpose, const PlanStep& step) {
        return all.emplace_back(
            Objective{purpose, step, plan.zones.footings_in_view(perception, step.place)});
    }

    bool helps(WireIndex wire) const { return plan.circuit.helps(wire, true); }
    bool only_harms(WireIndex wire) const {
        return plan.circuit.helps(wire, false) && !helps(wire);
    }

    // Returns true if a roll on the table may give a key, or an item that is asked for.
    bool may_give(LootTableId table, const std::vector<bool>& wanted) {
        const auto [known, is_new] = table_gives.try_emplace(table.index);
        if (!is_new) return known->second;
        const std::vector<double> odds = exact_odds(perception.rules.tables, table, wanted.size());
        for (std::size_t item = 0; item < odds.size(); ++item)
            known->second = known->second || (wanted[item] && odds[item] > 0.0);
        return known->second;
    }
};

std::vector<bool> find_wanted_items(const Perception& perception) {
    const std::vector<std::int64_t> needed = count_needed_items(perception);
    std::vector<bool> wanted(needed.size());
    for (const ItemId id : perception.rules.items.ids()) {
        const ItemKind& item = perception.rules.items[id];
        wanted[id.index] =
            item.is_key || (item.goes_in_bag &&
                            needed[id.index] > items_to_spend(perception.scene, perception.me, id));
    }
    return wanted;
}

void add_items(ObjectiveList& list, const std::vector<bool>& wanted) {
    // A key on the ground could be scooped up and thrown, so it comes before things that are
    // nearer.
    constexpr float kKeyPenalty = -150.0f;
    for_each_loot(list.scene, [&](const Loot& loot) {
        if (wanted[loot.stack.item.index] && !list.perception.me.bag.empty())
            list.add_near(Purpose::Progress, {StepKind::Take, loot.id, loot.position}).penalty =
                kKeyPenalty;
    });
}

void add_containers(ObjectiveList& list, const std::vector<bool>& wanted) {
    const auto matters = [&](WireIndex wire, LootTableId table) {
        return list.helps(wire) || list.may_give(table, wanted);
    };
    for (const Chest& chest : list.scene.chests) {
        if (chest.state != ChestState::Closed || chest.times_opened > 0) continue;
        const Purpose other = list.only_harms(chest.wire) ? Purpose::LongShot : Purpose::Treasure;
        list.add_near(matters(chest.wire, chest.table) ? Purpose::Progress : other,
                      {StepKind::Open, chest.id, chest.position});
    }
    for (const Grave& grave : list.scene.graves) {
        if (grave.state == GraveState::Intact && matters(grave.wire, grave.def.table))
            list.add_near(Purpose::Progress, {StepKind::Open, grave.id, grave.position});
    }
    for (const Breakable& urn : list.scene.breakables) {
        if (!urn.solid && matters(urn.wire, urn.table))
            list.add_in_view(Purpose::Progress, {StepKind::Smash, urn.id, urn.position});
    }
}

void add_enemies(ObjectiveList& list, const std::vector<bool>& wanted) {
    const Rules& rules = list.perception.rules;
    for (const Enemy& enemy : list.scene.enemies) {
        const PlanStep step{StepKind::Kill, enemy.id, enemy.position};
        if (rules.enemies[enemy.kind].boss) {
            list.add_in_view(Purpose::Progress, step).penalty = 2 * kLastPenalty;
        } else if (list.helps(enemy.wire) || (enemy.table && list.may_give(*enemy.table, wanted))) {
            list.add_in_view(Purpose::Progress, step);
        } else if (is_disguised(enemy, rules)) {
            list.add_near(Purpose::Treasure, step);
        }
    }
}

void add_characters(ObjectiveList& list) {
    const Perception& perception = list.perception;
    for (const Npc& npc : list.scene.npcs) {
        const PlanStep step{StepKind::Talk, npc.id, npc.position};
        const bool is_talking = npc.speech && npc.speech->player == perception.me.index;
        if (is_talking || has_news(list.scene, perception.rules, npc, perception.me)) {
            list.add_near(list.only_harms(npc.wire) ? Purpose::LongShot : Purpose::Progress, step);
            continue;
        }
        for_each_unsaid_line(npc, perception.rules, [&](const DialogueLine& line, WireIndex wire) {
            if ((line.gives || !line.sets.empty()) && !condition_holds(list.scene, wire) &&
                can_pay(perception.scene, perception.rules, perception.me, line))
                list.add_near(Purpose::Progress, step).condition = wire;
        });
    }
}

// A trigger that is too thin to stand in is crossed, so its footings are on the far side.
std::vector<Footing> footings_in(const PlanContext& plan, const TriggerArea& trigger) {
    constexpr float kOvershoot = 12.0f;
    const Vec2 centre = centre_of(trigger.area);
    std::vector<Footing> footings;
    plan.zones.for_each_footing(trigger.area, [&](const Footing& footing) {
        if (contains(trigger.outline, footing.spot)) footings.push_back(footing);
    });
    std::stable_sort(footings.begin(), footings.end(), [&](const Footing& a, const Footing& b) {
        return distance(a.spot, centre) < distance(b.spot, centre);
    });
    std::vector<Segment> edges = edges_of(trigger.outline);
    std::stable_sort(edges.begin(), edges.end(), [](const Segment& a, const Segment& b) {
        return distance(a.from, a.to) > distance(b.from, b.to);
    });
    for (const Segment& edge : edges) {
        for (const float along : {0.5f, 0.25f, 0.75f}) {
            const Vec2 point = lerp(edge.from, edge.to, along);
            const Vec2 normal = normalized(perpendicular(edge.to - edge.from));
            const float side = dot(normal, point - plan.perception.me.position) < 0 ? -1.0f : 1.0f;
            if (const auto footing = plan.zones.footing_at(point + normal * (side * kOvershoot)))
                footings.push_back(*footing);
        }
    }
    return footings;
}

void add_triggers_and_exits(ObjectiveList& list) {
    const Scene& scene = list.scene;
    for (Serial index = 0; index < std::ssize(scene.trigger_areas); ++index) {
        const TriggerArea& trigger = scene.trigger_areas[index];
        if (trigger.on || !list.helps(trigger.wire)) continue;
        list.all.push_back({Purpose::Progress,
                            {StepKind::Enter, index, centre_of(trigger.area)},
                            footings_in(list.plan, trigger),
                            kNoWire,
                            kLastPenalty});
    }
    for (Serial index = 0; index < std::ssize(scene.exits); ++index) {
        const Exit& exit = scene.exits[index];
        if (exit.needs_quota && !scene.gate_opened_at) continue;
        const Vec2 place = nearest_standing_point(list.perception.context, exit.position);
        list.add_near(exit.to.empty() ? Purpose::Finish : Purpose::Travel,
                      {StepKind::Leave, index, place})
            .condition = exit.wire;
    }
}

// Returns the zones that hold anything which the way on may depend on.
std::vector<bool> find_zones_of_interest(const ObjectiveList& list) {
    const ZoneMap& zones = list.plan.zones;
    std::vector<bool> marked(zones.zones().size());
    const auto mark = [&](Vec2 place) {
        const float reach = list.perception.tuning.interaction.reach;
        if (const auto footing = zones.footing_near(list.perception, place, reach))
            marked[footing->zone] = true;
    };
    for (const Objective& objective : list.all) {
        if (objective.purpose == Purpose::Progress && !objective.footings.empty())
            marked[objective.footings.front().zone] = true;
    }
    for (const Exit& exit : list.scene.exits)
        mark(nearest_standing_point(list.perception.context, exit.position));
    for (const Switch& each : list.scene.switches) mark(each.position);
    for (const Plate& plate : list.scene.plates) mark(centre_of(plate.area));
    for (const PendingObject& pending : list.scene.pending_objects) mark(pending.object.position);
    return marked;
}

// Returns true if one of the marked zones lies beyond the barrier, and out of reach for now.
bool leads_to(const ZoneMap& map, int barrier, const std::vector<bool>& marked,
              std::vector<bool> seen) {
    std::vector<int> pending;
    const auto visit = [&](int zone) {
        if (!seen[zone]) pending.push_back(zone);
        seen[zone] = true;
    };
    for (const Footing& footing : map.footings_at(barrier)) visit(footing.zone);
    while (!pending.empty()) {
        const int zone = pending.back();
        pending.pop_back();
        if (marked[zone]) return true;
        for (const int next : map.zones()[zone].neighbours) visit(next);
    }
    return false;
}

void add_barriers(ObjectiveList& list, const PuzzleState& present) {
    const ZoneMap& zones = list.plan.zones;
    const Perception& perception = list.perception;
    const std::vector<bool> of_interest = find_zones_of_interest(list);
    const std::vector<std::int64_t> needed = count_needed_items(perception);
    for (int index = 0; index < std::ssize(zones.barriers()); ++index) {
        const Barrier& barrier = zones.barriers()[index];
        if (barrier.kind == BarrierKind::Pit) continue;
        PlanStep step{StepKind::Smash, barrier.id, centre_of(barrier.area)};
        bool is_free = true;
        if (barrier.kind == BarrierKind::Door) {
            const Door& door = list.scene.doors[index];
            if (door.open || !can_open_door(list.scene, door, perception.me)) continue;
            step.kind = StepKind::Unlock;
            is_free = !door.def.key || items_to_spend(list.scene, perception.me, *door.def.key) >=
                                           needed[door.def.key->index];
        }
        // A key that may be needed elsewhere is not spent on a side room.
        Purpose purpose = Purpose::LongShot;
        if (list.helps(barrier.wire) || leads_to(zones, index, of_interest, present.reach)) {
            purpose = Purpose::Progress;
        } else if (is_free && !list.only_harms(barrier.wire) &&
                   leads_to(zones, index, std::vector<bool>(of_interest.size(), true),
                            present.reach)) {
            purpose = Purpose::Treasure;
        }
        list.all.push_back({purpose, step, zones.footings_at(index)});
    }
}

}  // namespace

std::vector<Objective> list_objectives(const PlanContext& plan, const PuzzleState& present) {
    ObjectiveList list{plan};
    const std::vector<bool> wanted = find_wanted_items(plan.perception);
    add_items(list, wanted);
    add_containers(list, wanted);
    add_enemies(list, wanted);
    add_characters(list);
    add_triggers_and_exits(list);
    add_barriers(list, present);
    return std::move(list.all);
}

std::vector<Objective> list_gold_objectives(const PlanContext& plan) {
    ObjectiveList list{plan};
    const Perception& perception = plan.perception;
    for_each_loot(list.scene, [&](const Loot& loot) {
        if (loot.motion == LootMotion::Resting && gold_value(loot.stack, perception.rules) > 0 &&
            can_pick_up(perception.me, loot.stack, perception.rules) &&
            !is_near_laid_gold(perception, loot.position))
            list.add_near(Purpose::Gold, {StepKind::Take, loot.id, loot.position});
    });
    for (const Chest& chest : list.scene.chests) {
        // A chest that fills again would otherwise keep the bot here for ever.
        if (chest.state == ChestState::Closed && !list.only_harms(chest.wire) &&
            (chest.times_opened == 0 || is_short_of_gold(perception)))
            list.add_near(Purpose::Gold, {StepKind::Open, chest.id, chest.position});
    }
    for (const Grave& grave : list.scene.graves) {
        if (grave.state == GraveState::Intact && !list.only_harms(grave.wire))
            list.add_near(Purpose::Gold, {StepKind::Open, grave.id, grave.position});
    }
    for (const Breakable& urn : list.scene.breakables) {
        if (!urn.solid && !list.only_harms(urn.wire))
            list.add_near(Purpose::Gold, {StepKind::Smash, urn.id, urn.position});
    }
    for (const Enemy& enemy : list.scene.enemies) {
        // The others come by themselves, and a spawner may never run out of them.
        if ((enemy.is_unaware() || !enemy.eaten_loot.empty()) && !list.only_harms(enemy.wire))
            list.add_near(Purpose::Gold, {StepKind::Kill, enemy.id, enemy.position}).penalty =
                kLastPenalty;
    }
    return std::move(list.all);
}

}  // namespace gg::bot
