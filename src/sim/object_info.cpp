#include "sim/object_info.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/targets.hpp"
#include "sim/relics/relics.hpp"
#include "sim/wiring/npcs.hpp"

namespace gg {
namespace {

// Reads the strings sight.ID.name, sight.ID.action and the optional sight.ID.description.
ObjectInfo info_from_strings(const Rules& rules, std::string_view id, Vec2 position) {
    const auto part = [&](std::string_view name) {
        return rules.strings.get_or(fmt::format("sight.{}.{}", id, name), "");
    };
    return {part("name"), part("action"), part("description"), position};
}

bool is_rank_offer(const Scene& scene, const Rules& rules, ItemId item) {
    return has_relic(scene, item) && can_take_relic(scene, rules, item);
}

ObjectInfo loot_info(const Loot& loot, const Rules& rules) {
    const ItemKind& item = rules.items[loot.stack.item];
    const bool takeable = item.goes_in_bag || item.powerup || item.weapon || item.relic ||
                          item.good || !item.effects.empty();
    return {stack_label(loot.stack, rules),
            rules.strings.get(takeable ? "action.take" : "action.volley"),
            item_description(rules, loot.stack.item), loot.position};
}

ObjectInfo chest_info(const Chest& chest, const Rules& rules) {
    const std::string_view kind = chest.box ? "item_box" : "chest";
    if (chest.state == ChestState::Closed) return info_from_strings(rules, kind, chest.position);
    return info_from_strings(
        rules, fmt::format("{}.{}", kind, name_in(kChestStateNames, chest.state)), chest.position);
}

// The epitaph is the description.
ObjectInfo grave_info(const Grave& grave, const Rules& rules) {
    ObjectInfo info = info_from_strings(
        rules, fmt::format("grave.{}", name_in(kGraveStateNames, grave.state)), grave.position);
    if (grave.state == GraveState::Intact) info.description = rules.strings.get(grave.def.epitaph);
    return info;
}

ObjectInfo tomb_info(const Tomb& tomb, const Rules& rules) {
    if (tomb.state != TombState::Sealed)
        return info_from_strings(rules, "tomb.open", tomb.position);
    ObjectInfo info = info_from_strings(rules, "tomb", tomb.position);
    const std::string& curse = rules.curses.name(tomb.curse);
    info.description = rules.strings.get("sight.tomb.description",
                                         {{"prize", prize_label(tomb.prize, rules)},
                                          {"curse", display_name(rules, "curse", curse)},
                                          {"description", description_of(rules, "curse", curse)}});
    return info;
}

ObjectInfo job_info(const JobOffer& offer, const Rules& rules, Vec2 position) {
    const std::string& job = rules.jobs.name(offer.job);
    return {display_name(rules, "job", job), rules.strings.get("action.job"),
            rules.strings.get("sight.job.description",
                              {{"description", description_of(rules, "job", job)},
                               {"prize", prize_label(offer.prize, rules)}}),
            position};
}

ObjectInfo stall_info(const Stall& stall, const Scene& scene, const Rules& rules) {
    if (stall.job) return job_info(*stall.job, rules, stall.position);
    if (!stall.item && stall.is_stocked()) {
        const std::string_view kind = name_in(kStallKindNames, stall.offers);
        ObjectInfo info = info_from_strings(rules, kind, stall.position);
        info.action = rules.strings.get(fmt::format("action.{}", kind),
                                        {{"count", std::to_string(stall.price)}});
        return info;
    }
    if (!stall.item) return info_from_strings(rules, "stall", stall.position);
    std::string description = offer_description(scene, rules, *stall.item);
    if (const auto unlock = rules.unlocks.find(stall.unlock)) {
        description =
            rules.strings.get(rules.unlocks[*unlock].is_gift ? "unlock.gift" : "unlock.offer",
                              {{"description", description}});
    }
    const std::string action = fmt::format("action.{}", name_in(kStallKindNames, stall.offers));
    std::string label = stack_label({*stall.item, stall.count}, rules);
    if (is_rank_offer(scene, rules, *stall.item)) label = ranked_name(rules, *stall.item, 2);
    return {label, rules.strings.get(action, {{"count", std::to_string(stall.price)}}), description,
            stall.position};
}

ObjectInfo enemy_info(const Enemy& enemy, const Rules& rules) {
    const bool asleep = enemy.state == EnemyState::Asleep;
    if (is_disguised(enemy, rules)) return info_from_strings(rules, "chest", enemy.position);
    return {display_name(rules, "enemy", rules.enemies.name(enemy.kind)),
            rules.strings.get(asleep ? "action.sneak" : "action.fight"),
            {},
            enemy.position};
}

ObjectInfo switch_info(const Switch& target, const Rules& rules) {
    return info_from_strings(rules, target.def.bank_shot ? "switch.bank_shot" : "switch",
                             target.position);
}

ObjectInfo plate_info(const Plate& plate, const Rules& rules) {
    const bool wants_gold = plate.missing_gold() > 0;
    ObjectInfo info =
        info_from_strings(rules, wants_gold ? "plate.gold" : "plate", centre_of(plate.area));
    if (wants_gold) {
        info.action = rules.strings.get("sight.plate.gold.action",
                                        {{"count", std::to_string(plate.missing_gold())}});
    }
    return info;
}

ObjectInfo door_info(const Door& door, const Rules& rules) {
    const Vec2 position = centre_of(door.area);
    if (door.open) return info_from_strings(rules, "door.open", position);
    if (!door.def.key)
        return info_from_strings(rules, door.has_when ? "door.barred" : "door", position);
    ObjectInfo info = info_from_strings(rules, "door.locked", position);
    info.description = rules.strings.get("sight.door.locked.description",
                                         {{"name", item_name(rules, *door.def.key)}});
    return info;
}

ObjectInfo npc_info(const Npc& npc, const Rules& rules) {
    return {npc_name(npc, rules), rules.strings.get("action.talk"), {}, npc.position};
}

// A trap is described as the crate that it pretends to be.
void describe_crates(const Scene& scene, const Rules& rules, std::vector<ObjectInfo>& infos) {
    for (const CratePoint& point : scene.crate_points) {
        if (point.crate) infos.push_back(info_from_strings(rules, "crate", point.position));
    }
    for (const Projectile& shot : scene.projectiles) {
        if (rules.projectiles[shot.kind].trap)
            infos.push_back(info_from_strings(rules, "crate", shot.position));
    }
}

void describe_hazards(const Scene& scene, const Rules& rules, std::vector<ObjectInfo>& infos) {
    for (const Hazard& hazard : scene.hazards) {
        if (!hazard.enabled) continue;
        infos.push_back({display_name(rules, "hazard", rules.hazards.name(hazard.kind)),
                         rules.strings.get("action.avoid"),
                         {},
                         centre_of(hazard.area)});
    }
}

void describe_wiring(const Scene& scene, const Rules& rules, std::vector<ObjectInfo>& infos) {
    for (const Switch& each : scene.switches) infos.push_back(switch_info(each, rules));
    for (const Plate& plate : scene.plates) infos.push_back(plate_info(plate, rules));
    for (const Door& door : scene.doors) infos.push_back(door_info(door, rules));
    for (const Npc& npc : scene.npcs) infos.push_back(npc_info(npc, rules));
}

}  // namespace

std::string stack_label(const Stack& stack, const Rules& rules) {
    std::string label = item_name(rules, stack.item);
    const auto wrap = [&](std::string_view text_id, std::int32_t count) {
        label = rules.strings.get(text_id, {{"name", label}, {"count", std::to_string(count)}});
    };
    if (stack.data.look != GunFinish::Plain)
        wrap(fmt::format("label.{}", name_in(kGunFinishNames, stack.data.look)), 0);
    if (stack.data.upgrades > 0) wrap("label.upgraded", stack.data.upgrades);
    if (stack.count > 1) wrap("label.several", stack.count);
    return label;
}

std::string ranked_name(const Rules& rules, ItemId relic, std::int32_t rank) {
    const std::string name = item_name(rules, relic);
    return rank > 1 ? rules.strings.get("relic.rank2", {{"name", name}}) : name;
}

std::string prize_label(const Prize& prize, const Rules& rules) {
    return prize.item ? stack_label({*prize.item, prize.count}, rules)
                      : rules.strings.get("label.gold", {{"count", std::to_string(prize.count)}});
}

std::string rank_description(const Rules& rules, ItemId item) {
    return rules.strings.get_or(fmt::format("item.{}.rank2", rules.items.name(item)), "");
}

std::string offer_description(const Scene& scene, const Rules& rules, ItemId item) {
    return is_rank_offer(scene, rules, item) ? rank_description(rules, item)
                                             : item_description(rules, item);
}

ObjectInfo describe_interactable(const Interactable& target, const Scene& scene,
                                 const Rules& rules) {
    return std::visit(
        Overloaded{
            [&](ChestRef chest) { return chest_info(scene.chests[chest.index], rules); },
            [&](StallRef stall) { return stall_info(scene.stalls[stall.index], scene, rules); },
            [&](Handle<Enemy> mimic) { return enemy_info(*scene.enemies.find(mimic), rules); },
            [&](GraveRef grave) { return grave_info(scene.graves[grave.index], rules); },
            [&](TombRef tomb) { return tomb_info(scene.tombs[tomb.index], rules); },
            [&](SwitchRef each) { return switch_info(scene.switches[each.index], rules); },
            [&](PlateRef plate) { return plate_info(scene.plates[plate.index], rules); },
            [&](DoorRef door) { return door_info(scene.doors[door.index], rules); },
            [&](NpcRef npc) { return npc_info(scene.npcs[npc.index], rules); },
            [&](TraderRef trader) {
                return info_from_strings(rules, "trader", scene.traders[trader.index]);
            },
            [&](const GoodRef& good) {
                ObjectInfo info = loot_info(*scene.loot[good.item.index].find(good.loot), rules);
                info.action = rules.strings.get("action.swap_good");
                return info;
            },
            [&](const GunRef& gun) {
                return loot_info(*scene.loot[gun.item.index].find(gun.loot), rules);
            }},
        target);
}

std::vector<ObjectInfo> describe_nearby(const Scene& scene, const Rules& rules, Vec2 point,
                                        float reach) {
    std::vector<ObjectInfo> infos;
    const auto add = [&](std::string_view id, Vec2 position) {
        infos.push_back(info_from_strings(rules, id, position));
    };

    for_each_loot(scene, [&](const Loot& loot) {
        if (within(loot.position, point, reach)) infos.push_back(loot_info(loot, rules));
    });
    for (const Chest& chest : scene.chests) infos.push_back(chest_info(chest, rules));
    for (const Grave& grave : scene.graves) infos.push_back(grave_info(grave, rules));
    for (const Tomb& tomb : scene.tombs) infos.push_back(tomb_info(tomb, rules));
    if (scene.job && scene.job->coffin) add("coffin", scene.job->coffin->position);
    for (const Stall& stall : scene.stalls) infos.push_back(stall_info(stall, scene, rules));
    for (const Enemy& enemy : scene.enemies) infos.push_back(enemy_info(enemy, rules));
    for (const Breakable& urn : scene.breakables)
        add(urn.solid ? "barricade" : "urn", urn.position);
    describe_wiring(scene, rules, infos);
    for (const Barrel& barrel : scene.barrels) add("barrel", barrel.position);
    for (const Slick& slick : scene.slicks) add(slick.lit_at ? "fire" : "oil", slick.position);
    for (const Exit& exit : scene.exits) add(exit.opened_at ? "gate.open" : "gate", exit.position);
    describe_crates(scene, rules, infos);
    describe_hazards(scene, rules, infos);
    for (const Sign& sign : scene.signs) {
        add("sign", sign.position);
        infos.back().description = rules.strings.get(sign.text);
    }

    std::erase_if(infos,
                  [&](const ObjectInfo& info) { return !within(info.position, point, reach); });
    std::stable_sort(infos.begin(), infos.end(), [&](const ObjectInfo& a, const ObjectInfo& b) {
        return length_squared(a.position - point) < length_squared(b.position - point);
    });
    return infos;
}

}  // namespace gg
