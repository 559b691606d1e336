#include "script/json.hpp"
#include "script/state/jobs_json.hpp"
#include "script/state/wiring_json.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/combat/rally.hpp"
#include "sim/loot/bag.hpp"
#include "sim/loot/goods.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/object_info.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/seats.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/runs/unlocks.hpp"
#include "sim/world/hazards.hpp"
#include "sim/world/night.hpp"
#include "sim/world/receipt.hpp"

namespace gg::script {
namespace {

void add_stack(Json& json, const Stack& stack, const Rules& rules) {
    const ItemKind& kind = rules.items[stack.item];
    json["item"] = rules.items.name(stack.item);
    json["count"] = stack.count;
    if (kind.treasure) json["worth"] = stack.data.worth;
    if (kind.good) json["price"] = good_price(stack, rules);
    if (kind.weapon) {
        json["rounds"] = stack.data.rounds;
        json["spare"] = stack.data.spare;
        json["look"] = name_in(kGunFinishNames, stack.data.look);
        json["upgrades"] = stack.data.upgrades;
    }
}

Json slot_json(const std::optional<Stack>& stack, const Rules& rules) {
    Json json;
    if (stack && stack->count > 0) add_stack(json, *stack, rules);
    return json;
}

Json player_json(const Player& player, const Rules& rules) {
    // An ordered object copies all its values each time that it grows.
    constexpr std::size_t kPlayerKeys = 32;
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(kPlayerKeys);
    add_place(json, player.position);
    json["character"] = player.character.id;
    json["hp"] = player.hp;
    json["max_hp"] = player.max_hp;
    json["shield"] = player.shield;
    json["fuel"] = player.fuel;
    json["coins"] = player.coins;
    json["clips"] = count_in_bag(player.bag, rules.tuning.supplies.clip);
    json["weapon"] = slot_json(player.weapon(), rules);
    json["powerup"] = slot_json(player.powerup, rules);
    json["bag"] = Json::array();
    for (const Stack& slot : player.bag) json["bag"].push_back(slot_json(slot, rules));
    for (std::size_t slot = 0; slot < player.weapons.size(); ++slot)
        json["weapons"][std::string(kWeaponSlotNames[slot])] =
            slot_json(player.weapons[slot], rules);
    json["flying"] = player.flying();
    json["falling"] = player.falling;
    json["reloading"] = player.reload_ticks > 0;
    json["dodging"] = player.dodge_ticks > 0;
    json["gathering"] = player.gathering();
    json["recalling"] = player.recalling;
    json["lodestone"] = number_json(player.lodestone_charge);
    json["presence"] = name_in(kPresenceNames, player.presence);
    json["pile"] = player.pile.pieces;
    json["pile_gold"] = player.pile.gold;
    json["rally"] = player.rally.count;
    json["rally_multiplier"] = number_json(rally_multiplier(player, rules.tuning));
    json["keep"] = player.keep;
    json["digging"] = player.digging.has_value();
    json["goods"] = Json::array();
    for (std::size_t slot = 0; slot < player.goods.size(); ++slot) {
        if (player.goods[slot].count == 0) continue;
        json["goods"].push_back(slot_json(player.goods[slot], rules));
        json["goods"].back()["slot"] = slot;
    }
    return json;
}

Json enemy_json(const Enemy& enemy, const Scene& scene, const Rules& rules) {
    Json json{{"id", enemy.id}, {"kind", rules.enemies.name(enemy.kind)}};
    add_place(json, enemy.position);
    json["hp"] = enemy.hp;
    json["state"] = name_in(kEnemyStateNames, enemy.state);
    const EnemyKind& kind = rules.enemies[enemy.kind];
    json["max_hp"] = enemy.max_hp;
    json["bounty"] = bounty_of(enemy, scene, rules);
    json["status"] = enemy.status_ticks > 0 ? Json(name_in(kStatusNames, enemy.status)) : Json{};
    json["burning"] = enemy.burn_ticks > 0;
    if (kind.boss) json["phase"] = enemy.phase;
    if (!flinches(kind)) json["guard_down"] = enemy.guard_is_down;
    if (kind.armour) json["plates"] = enemy.plates;
    if (kind.burrows) json["buried"] = enemy.buried;
    if (!kind.greed && !kind.boss) return json;
    json["belly"] = Json::array();
    for (const Stack& stack : enemy.eaten_loot) json["belly"].push_back(slot_json(stack, rules));
    return json;
}

Json loot_json(const Loot& loot, const Rules& rules) {
    Json json{{"id", loot.id}};
    add_stack(json, loot.stack, rules);
    add_place(json, loot.position);
    json["z"] = number_json(loot.z);
    json["vx"] = number_json(loot.velocity.x);
    json["vy"] = number_json(loot.velocity.y);
    json["vz"] = number_json(loot.vz);
    json["motion"] = name_in(kLootMotionNames, loot.motion);
    if (rules.items[loot.stack.item].weapon) json["degrees"] = number_json(loot.gun_spin.degrees);
    return json;
}

Json chest_json(const Chest& chest, const Rules& /*rules*/) {
    Json json{{"id", chest.id}, {"class", chest.box ? "item_box" : "chest"}};
    add_place(json, chest.position);
    json["state"] = name_in(kChestStateNames, chest.state);
    return json;
}

Json grave_json(const Grave& grave, const Rules& /*rules*/) {
    Json json{{"id", grave.id}};
    add_place(json, grave.position);
    json["state"] = name_in(kGraveStateNames, grave.state);
    return json;
}

Json receipt_json(const Receipt& receipt) {
    return {{"dug_up", receipt.dug_up},
            {"earned", receipt.earned},
            {"left_behind", receipt.left_behind},
            {"spent", receipt.spent},
            {"gained", receipt.gained},
            {"best_volley", receipt.best_volley},
            {"longest_rally", receipt.longest_rally}};
}

template <class Prop>
Json prop_json(const Prop& prop, const Rules& /*rules*/) {
    Json json{{"id", prop.id}};
    add_place(json, prop.position);
    json["hp"] = prop.hp;
    return json;
}

Json slick_json(const Slick& slick, const Rules& /*rules*/) {
    Json json{{"id", slick.id}};
    add_place(json, slick.position);
    json["burning"] = slick.lit_at.has_value();
    return json;
}

Json crates_json(const Scene& scene) {
    Json list = Json::array();
    for (const CratePoint& point : scene.crate_points) {
        if (!point.crate) continue;
        list.push_back({{"id", *point.crate}});
        add_place(list.back(), point.position);
        add_name(list.back(), scene, point.wire);
    }
    return list;
}

Json hazards_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const Hazard& hazard : scene.hazards) {
        list.push_back({{"id", hazard.id}, {"kind", rules.hazards.name(hazard.kind)}});
        add_place(list.back(), centre_of(hazard.area));
        add_name(list.back(), scene, hazard.wire);
        list.back()["enabled"] = hazard.enabled;
        list.back()["state"] =
            name_in(kHazardPhaseNames,
                    hazard_cycle_at(hazard, rules.hazards[hazard.kind], scene.tick).phase);
    }
    return list;
}

Json projectile_json(const Projectile& shot, const Rules& rules) {
    Json json{{"id", shot.id}, {"kind", rules.projectiles.name(shot.kind)}};
    add_place(json, shot.position);
    json["bounces"] = shot.bounces;
    return json;
}

// Sorts entities oldest first. Pools reuse their slots, so slot order would surprise a script.
Json by_id(Json list) {
    std::sort(list.begin(), list.end(),
              [](const Json& a, const Json& b) { return a["id"] < b["id"]; });
    return list;
}

template <class Things, class Describe>
Json list_of(const Things& things, const Describe& describe, const Scene& scene,
             const Rules& rules) {
    Json list = Json::array();
    for (const auto& thing : things) {
        list.push_back(describe(thing, rules));
        if constexpr (requires { thing.wire; }) add_name(list.back(), scene, thing.wire);
    }
    return list;
}

// Lists the stalls in the order in which `choose` and `buy` number them.
Json stalls_json(const Scene& scene, const Rules& rules, StallList wanted) {
    Json list = Json::array();
    for (const Stall& stall : scene.stalls) {
        if (stall_list_of(stall) != wanted) continue;
        list.push_back({{"item", stall.item ? Json(rules.items.name(*stall.item)) : Json{}},
                        {"count", stall.count},
                        {"price", stall.price},
                        {"offers", name_in(kStallKindNames, stall.offers)}});
        add_place(list.back(), stall.position);
        add_name(list.back(), scene, stall.wire);
    }
    return list;
}

Json run_json(const Game& game, const Rules& rules) {
    const RunTotals totals = totals_of(game);
    Json json{{"seed", game.seed},
              {"difficulty", game.run.difficulty},
              {"writ", game.run.writ},
              {"stop", game.run.stop},
              {"level_tick", game.scene.tick},
              {"level_outcome", name_in(kOutcomeNames, game.scene.outcome)},
              {"kills", totals.kills},
              {"chests", totals.chests},
              {"spent", totals.spent},
              {"banked", totals.banked},
              {"bank", savings_of(game).bank},
              {"unlocked", savings_of(game).unlocked},
              {"achievements", savings_of(game).achievements},
              {"debt", debt_of(savings_of(game), rules).left()}};
    if (const auto score = game_mode(game.mode).score(game)) json["score"] = *score;
    if (traits_of(game.mode).level_flow != LevelFlow::Rounds) return json;
    for (const Player& player : game.scene.players) {
        const ArenaScore& score = game.run.scores[player.index];
        json["scores"].push_back({{"rounds", score.rounds}, {"slain", score.slain}});
    }
    return json;
}

Json relics_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for (const Relic& relic : scene.relics) list.push_back(rules.items.name(relic.item));
    return list;
}

Json relic_ranks_json(const Scene& scene, const Rules& rules) {
    Json ranks = Json::object();
    for (const Relic& relic : scene.relics) ranks[rules.items.name(relic.item)] = relic.rank;
    return ranks;
}

Json families_json(const Scene& scene, const Rules& rules) {
    Json families = Json::object();
    for (const Id<RelicFamily> family : rules.families.ids()) {
        families[rules.families.name(family)] = {{"held", family_count(scene, rules, family)},
                                                 {"bonus", has_family_bonus(scene, rules, family)}};
    }
    return families;
}

Json enemies_json(const Scene& scene, const Rules& rules) {
    const auto describe = [&](const Enemy& enemy, const Rules& /*same*/) {
        return enemy_json(enemy, scene, rules);
    };
    return by_id(list_of(scene.enemies, describe, scene, rules));
}

Json all_loot_json(const Scene& scene, const Rules& rules) {
    Json list = Json::array();
    for_each_loot(scene, [&](const Loot& each) {
        list.push_back(loot_json(each, rules));
        add_name(list.back(), scene, each.wire);
    });
    return by_id(std::move(list));
}

bool is_gate_open(const Scene& scene) {
    return std::any_of(scene.exits.begin(), scene.exits.end(),
                       [](const Exit& exit) { return exit.needs_quota && exit.opened_at; });
}

Json pools_json(const Scene& scene, const Rules& rules) {
    Json pools = Json::object();
    for (const ItemId item : rules.items.ids()) {
        const Pool<Loot>& pool = scene.loot[item.index];
        std::int64_t lying = 0;
        for (const Loot& loot : pool) lying += loot.stack.count;
        pools[rules.items.name(item)] = {
            {"size", pool.capacity()}, {"used", pool.size()}, {"count", lying}};
    }
    return pools;
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json{} : Json(text);
}

std::string file_name_of(const Level& level) {
    return std::filesystem::path(level.file).filename().string();
}

struct StateSource {
    StateSource(const Game& played, const LevelContext& context)
        : game(played), scene(played.scene), rules(context.rules), level(context.level) {}

    const Game& game;
    const Scene& scene;
    const Rules& rules;
    const Level& level;

    template <class Things, class Describe>
    Json list(const Things& things, const Describe& describe) const {
        return list_of(things, describe, scene, rules);
    }
};

// Each key is built on its own, so that a script pays only for what it reads.
struct StateKey {
    std::string_view name;
    Json (*build)(StateSource source);
};

// clang-format off
constexpr std::array kStateKeys{
    StateKey{"tick", [](StateSource s) -> Json { return s.game.tick; }},
    StateKey{"hash", [](StateSource s) -> Json { return fmt::format("{:016x}", hash_of(s.game)); }},
    StateKey{"outcome", [](StateSource s) -> Json { return name_in(kOutcomeNames, outcome_of(s.game)); }},
    StateKey{"mode", [](StateSource s) -> Json { return name_in(kModeNames, s.game.mode); }},
    StateKey{"campaign", [](StateSource s) -> Json { return text_or_null(s.game.run.campaign); }},
    StateKey{"level", [](StateSource s) -> Json { return file_name_of(s.level); }},
    StateKey{"night", [](StateSource s) -> Json { return s.game.night; }},
    StateKey{"quota", [](StateSource s) -> Json { return s.scene.modifiers.quota; }},
    StateKey{"gate_open", [](StateSource s) -> Json { return is_gate_open(s.scene); }},
    StateKey{"danger", [](StateSource s) -> Json { return number_json(danger(s.scene, s.rules.tuning)); }},
    StateKey{"kills", [](StateSource s) -> Json { return s.scene.kills; }},
    StateKey{"receipt", [](StateSource s) -> Json { return receipt_json(receipt_of(s.scene, s.rules)); }},
    StateKey{"run", [](StateSource s) -> Json { return run_json(s.game, s.rules); }},
    StateKey{"relics", [](StateSource s) -> Json { return relics_json(s.scene, s.rules); }},
    StateKey{"relic_ranks", [](StateSource s) -> Json { return relic_ranks_json(s.scene, s.rules); }},
    StateKey{"families", [](StateSource s) -> Json { return families_json(s.scene, s.rules); }},
    StateKey{"choices", [](StateSource s) -> Json { return stalls_json(s.scene, s.rules, StallList::Choices); }},
    StateKey{"shop", [](StateSource s) -> Json { return stalls_json(s.scene, s.rules, StallList::Shop); }},
    StateKey{"job", [](StateSource s) -> Json { return job_json(s.scene, s.rules); }},
    StateKey{"jobs", [](StateSource s) -> Json { return jobs_json(s.scene, s.rules); }},
    StateKey{"objective", [](StateSource s) -> Json { return objective_json(s.scene, s.rules); }},
    StateKey{"tombs", [](StateSource s) -> Json { return tombs_json(s.scene, s.rules); }},
    StateKey{"curses", [](StateSource s) -> Json { return curses_json(s.scene, s.rules); }},
    StateKey{"players", [](StateSource s) -> Json { return s.list(s.scene.players, player_json); }},
    StateKey{"people", [](StateSource s) -> Json { return humans_playing(s.game); }},
    StateKey{"enemies", [](StateSource s) -> Json { return enemies_json(s.scene, s.rules); }},
    StateKey{"loot", [](StateSource s) -> Json { return all_loot_json(s.scene, s.rules); }},
    StateKey{"chests", [](StateSource s) -> Json { return s.list(s.scene.chests, chest_json); }},
    StateKey{"graves", [](StateSource s) -> Json { return s.list(s.scene.graves, grave_json); }},
    StateKey{"breakables", [](StateSource s) -> Json { return by_id(s.list(s.scene.breakables, prop_json<Breakable>)); }},
    StateKey{"barrels", [](StateSource s) -> Json { return by_id(s.list(s.scene.barrels, prop_json<Barrel>)); }},
    StateKey{"crates", [](StateSource s) -> Json { return by_id(crates_json(s.scene)); }},
    StateKey{"hazards", [](StateSource s) -> Json { return hazards_json(s.scene, s.rules); }},
    StateKey{"slicks", [](StateSource s) -> Json { return s.list(s.scene.slicks, slick_json); }},
    StateKey{"projectiles", [](StateSource s) -> Json { return by_id(s.list(s.scene.projectiles, projectile_json)); }},
    StateKey{"signals", [](StateSource s) -> Json { return signals_json(s.scene); }},
    StateKey{"switches", [](StateSource s) -> Json { return switches_json(s.scene); }},
    StateKey{"plates", [](StateSource s) -> Json { return plates_json(s.scene); }},
    StateKey{"triggers", [](StateSource s) -> Json { return triggers_json(s.scene); }},
    StateKey{"doors", [](StateSource s) -> Json { return doors_json(s.scene, s.rules); }},
    StateKey{"npcs", [](StateSource s) -> Json { return npcs_json(s.scene, s.rules); }},
    StateKey{"exits", [](StateSource s) -> Json { return exits_json(s.scene); }},
    StateKey{"pools", [](StateSource s) -> Json { return pools_json(s.scene, s.rules); }},
    StateKey{"loot_left", [](StateSource s) -> Json { return pickup_counts_of(s.game); }},
};
// clang-format on

}  // namespace

Json state_json(const Game& game, const LevelContext& context) {
    Json state = Json::object();
    state.get_ref<Json::object_t&>().reserve(kStateKeys.size());
    for (const StateKey& key : kStateKeys)
        state[std::string(key.name)] = key.build({game, context});
    return state;
}

std::optional<Json> state_value(const Game& game, const LevelContext& context,
                                std::string_view key) {
    for (const StateKey& each : kStateKeys) {
        if (each.name == key) return each.build({game, context});
    }
    return std::nullopt;
}

std::vector<std::string> state_keys() {
    std::vector<std::string> names;
    names.reserve(kStateKeys.size());
    for (const StateKey& key : kStateKeys) names.emplace_back(key.name);
    return names;
}

Json look_json(const Scene& scene, const Rules& rules, const Player& player) {
    constexpr float kLookReach = 96.0f;
    Json list = Json::array();
    for (const ObjectInfo& sight : describe_nearby(scene, rules, player.position, kLookReach)) {
        list.push_back({{"label", sight.label}, {"action", sight.action}});
        add_place(list.back(), sight.position);
        if (!sight.description.empty()) list.back()["description"] = sight.description;
    }
    return list;
}

}  // namespace gg::script
