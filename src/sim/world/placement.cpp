#include "sim/world/placement.hpp"

#include "content/level/linked_levels.hpp"
#include "content/level/resolve_references.hpp"
#include "content/limits.hpp"
#include "content/rules/loot_tables.hpp"
#include "sim/enemies/patrols.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/wiring/signals.hpp"
#include "sim/world/crates.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/walls_changed.hpp"

namespace gg {
namespace {

void add_hazard(Scene& scene, const LevelContext& context, const LevelObject& object,
                const HazardDef& def, WireIndex wire) {
    context.index.invalidate_all();
    const HazardKind& kind = context.rules.hazards[def.kind];
    if (kind.style == HazardStyle::Oil) {
        scene.slicks.push_back(
            {.id = scene.new_serial(), .position = object.position, .wire = wire});
    } else {
        scene.hazards.push_back({scene.new_serial(), def.kind, hazard_area(object, kind),
                                 scene.tick + def.delay_ticks, wire, object.when.empty(),
                                 def.delay_ticks});
    }
}

WireIndex add_wire_for(Scene& scene, const LevelContext& context, const LevelObject& object) {
    if (object.name.empty() && object.when.empty() && !object.is_referenced) return kNoWire;
    const WireIndex wire = add_wire(scene, context.level,
                                    {.name = object.name,
                                     .object_id = object.is_referenced ? object.id : 0,
                                     .when = object.when,
                                     .has_signal = has_signal(object.def)});
    std::int32_t phase = 0;
    for (const std::string& name : phase_signals(object, context.rules))
        add_wire(scene, context.level, {.name = name, .has_signal = true, .phase = ++phase});
    return wire;
}

// Returns the index of a save_id in Scene::persistent_pickups, adding it if it is new.
std::int32_t register_persistent_pickup(Scene& scene, const std::string& save_id) {
    const auto found =
        std::find_if(scene.persistent_pickups.begin(), scene.persistent_pickups.end(),
                     [&](const PersistentPickup& pickup) { return pickup.save_id == save_id; });
    const auto index = static_cast<std::int32_t>(found - scene.persistent_pickups.begin());
    if (found == scene.persistent_pickups.end()) scene.persistent_pickups.push_back({save_id});
    scene.persistent_pickups[index].in_level = true;
    return index;
}

// Adds a level object to the scene, with one overload for each kind of plan.
struct ObjectPlacer {
    Scene& scene;
    LevelContext& context;
    const LevelObject& object;
    WireIndex wire;

    // Players get their start positions when the level begins, so there is nothing to add.
    void operator()(const StartDef& /*plan*/) const {}

    void operator()(const WallDef& /*plan*/) const { scene.placed_walls.push_back(object.outline); }

    void operator()(const SceneryDef& def) const {
        scene.scenery_walls.insert(scene.scenery_walls.end(), def.walls.begin(), def.walls.end());
    }

    void operator()(const HazardDef& def) const { add_hazard(scene, context, object, def, wire); }

    void operator()(const LootDef& def) const {
        std::optional<std::int32_t> pickup_index;
        std::int32_t count = def.count;
        if (!def.save_id.empty() && !scene.modifiers.pvp) {
            pickup_index = register_persistent_pickup(scene, def.save_id);
            count = std::min(count, scene.persistent_pickups[*pickup_index].count.value_or(count));
        }
        if (count == 0) return;

        Loot& loot = place_loot(def.item, count);
        loot.reach = def.radius;
        loot.persistent_pickup = pickup_index;
        if (!context.rules.items[def.item].weapon) return;
        loot.stack.data.look = def.look;
        loot.stack.data.upgrades = def.upgrades;
    }

    void operator()(const CratePointDef& /*plan*/) const {
        scene.crate_points.push_back(
            {.position = nearest_open_point(context, object.position), .wire = wire});
    }

    void operator()(const BarrelDef& /*plan*/) const {
        const Vec2 position = context.terrain.walls.slide(
            nearest_open_point(context, object.position), {}, context.rules.tuning.barrel.radius);
        scene.barrels.add({.id = scene.new_serial(),
                           .position = position,
                           .last_position = position,
                           .hp = context.rules.tuning.barrel.hp,
                           .wire = wire});
    }

    void operator()(const LootPointDef& def) const {
        const std::int32_t number = new_loot_stream(scene, LootSource::LootPoint);
        Random rng = loot_rng(scene, LootSource::LootPoint, number);
        const std::optional<Drop> drop = roll_table(context.rules.tables, def.table, rng);
        if (drop) place_loot(drop->item, drop->count);
    }

    void operator()(const ChestDef& def) const {
        scene.chests.push_back({.id = scene.new_serial(),
                                .position = object.position,
                                .table = def.table,
                                .rolls = def.rolls,
                                .box = def.box,
                                .refill = def.refill,
                                .wire = wire});
    }

    void operator()(const BreakableDef& def) const {
        Breakable& breakable =
            scene.breakables.add({scene.new_serial(), object.position, def.table, def.rolls, def.hp,
                                  new_loot_stream(scene, LootSource::Urn), wire});
        watch_until_gone();
        if (!def.solid) return;
        breakable.solid = area_of(object);
        breakable.position = centre_of(*breakable.solid);
        breakable.look = def.look;
        breakable.max_hp = def.hp;
    }

    void operator()(const GraveDef& def) const {
        scene.graves.push_back(
            {.id = scene.new_serial(), .position = object.position, .def = def, .wire = wire});
    }

    void operator()(const EnemyDef& def) const { place_enemy(def); }

    Enemy& place_enemy(const EnemyDef& def) const {
        Enemy& enemy = add_enemy(scene, context, def.kind, object.position);
        enemy.table = def.table;
        enemy.loot_stream = new_loot_stream(scene, LootSource::Enemy);
        introduce(enemy);
        if (def.patrol) begin_patrol(scene, enemy, *def.patrol);
        if (def.asleep) enemy.enter(EnemyState::Asleep);
        enemy.wire = wire;
        watch_until_gone();
        return enemy;
    }

    // A boss waits at first, so that the player can look around and read its name. In a plain
    // level, one that a script places is ready at once.
    void introduce(Enemy& enemy) const {
        constexpr std::int32_t kIntroductionTicks = 150;
        const EnemyKind& kind = context.rules.enemies[enemy.kind];
        const bool is_from_map = object.id != 0;
        if (kind.entrance_ticks > 0 && (is_from_map || scene.modifiers.coop)) {
            enemy.enter(EnemyState::Entering);
        } else if (kind.boss && scene.modifiers.coop) {
            enemy.rest(kIntroductionTicks);
        }
    }

    // A random head start keeps a level's spawners from firing together.
    void operator()(const SpawnerDef& def) const {
        const float head_start =
            roll_between(scene.random, 0.0f, static_cast<float>(def.every_ticks) / 2);
        scene.spawners.push_back(
            {.position = object.position, .def = def, .waited_ticks = head_start, .wire = wire});
    }

    void operator()(const ExitDef& def) const {
        scene.exits.push_back({.position = object.position,
                               .area = bounds_of(object.outline.points),
                               .look = def.look,
                               .wire = wire,
                               .to = def.to.empty() ? "" : map_key(context.level.file, def.to),
                               .at = def.at,
                               .needs_quota = def.needs_quota});
    }

    void operator()(const SwitchDef& def) const {
        scene.switches.push_back({scene.new_serial(), object.position, def, wire});
    }

    void operator()(const PlateDef& def) const {
        scene.plates.push_back({scene.new_serial(), plate_area(object), def, wire});
    }

    void operator()(const TriggerDef& /*def*/) const {
        const Outline outline = trigger_outline(object);
        scene.trigger_areas.push_back({outline, bounds_of(outline.points), wire});
    }

    void operator()(const DoorDef& def) const {
        scene.doors.push_back(
            {scene.new_serial(), area_of(object), def, wire, !object.when.empty()});
    }

    void operator()(const NpcDef& def) const {
        Npc& npc = scene.npcs.emplace_back(Npc{scene.new_serial(), object.position, def, wire});
        const Dialogue* const dialogue = find_dialogue(object.def, context.rules);
        if (!dialogue) return;
        for (const DialogueLine& line : dialogue->lines) {
            npc.lines.push_back({add_wire(
                scene, context.level, {.name = line.sets, .when = line.when, .has_signal = true})});
        }
    }

    void operator()(const SurfaceDef& def) const {
        scene.surfaces.push_back({object.outline, def.surface});
    }

    void operator()(const LightDef& def) const {
        scene.lights.push_back({object.position, def, wire});
    }

    void operator()(const FogDef& def) const {
        scene.fogs.push_back({bounds_of(object.outline.points), def.power});
    }

    void operator()(const SignDef& def) const {
        scene.signs.push_back({object.position, def.text, def.control});
    }

    void operator()(const StallDef& def) const {
        scene.stalls.push_back({.position = object.position, .offers = def.offers, .wire = wire});
    }
    void operator()(const TraderDef& /*plan*/) const { scene.traders.push_back(object.position); }
    void operator()(const ShelfDef& /*def*/) const { scene.shelves.push_back(object.position); }

    void operator()(const PlotDef& /*plan*/) const {}

    void watch_until_gone() const {
        if (find_wire(scene, wire)) scene.wires[wire].on_when_gone = true;
    }

    // A designer may make loot unreachable on purpose, so this only keeps it out of walls and pits.
    Loot& place_loot(ItemId item, std::int32_t count) const {
        const Vec2 position = pit_at(scene, context, object.position)
                                  ? nearest_reachable_point(scene, context, object.position)
                                  : nearest_open_point(context, object.position);
        Loot& loot = spawn_loot(scene, context.rules, make_stack(scene, context.rules, item, count),
                                position);
        loot.placed_by_level = true;
        loot.wire = wire;
        return loot;
    }
};

void add_or_defer(Scene& scene, LevelContext& context, const LevelObject& object) {
    const WireIndex wire = add_wire_for(scene, context, object);
    if (!object.when.empty() && appears_on_condition(object.def, context.rules)) {
        scene.pending_objects.push_back({object, wire});
    } else {
        std::visit(ObjectPlacer{scene, context, object, wire}, object.def);
    }
}

void stock_placed(Scene& scene, const LevelContext& context, const LevelObject& object) {
    stock_crates(scene, context.level);
    if (const auto* const stall = std::get_if<StallDef>(&object.def))
        stock_stalls(scene, context.rules, stall->offers);
}

// An enemy that appears during play climbs out of the ground, which warns the players. A boss also
// shuts the gate.
void raise_enemy(Scene& scene, const LevelContext& context, Enemy& enemy, Events& events) {
    if (context.rules.enemies[enemy.kind].boss) scene.gate_opened_at.reset();
    if (enemy.state == EnemyState::Entering) return;
    if (enemy.state != EnemyState::Hunting || scene.tick == 0) {
        events.emplace_back(ObjectAppeared{enemy.position});
        return;
    }
    begin_rising(enemy, context.rules.enemies[enemy.kind], events);
}

}  // namespace

Player& add_player(Scene& scene, const LevelContext& context, const Character& character) {
    const Tuning& tuning = context.rules.tuning;
    const std::size_t index = scene.players.size();
    const Vec2 start =
        nearest_standing_point(context, context.level.starts[index % context.level.starts.size()]);

    Player& player = scene.players.emplace_back(
        Player{.index = static_cast<PlayerIndex>(index),

               .hp = player_max_health(scene, context.rules, character),
               .max_hp = player_max_health(scene, context.rules, character),
               .bag = Bag(tuning.taking.bag_slots),
               .lodestone_charge = static_cast<float>(tuning.lodestone.charge_ticks),
               .character = character});
    set_player_position(player, start);
    player.aim_point = start + player.aim * tuning.interaction.reach;
    give_item(scene, context.rules, player, character.gun.value_or(tuning.supplies.first_weapon),
              1);
    return player;
}

void populate_scene(Scene& scene, LevelContext& context, std::span<const Character> party) {
    for (const ItemId item : context.rules.items.ids()) {
        scene.loot.emplace_back().grow(context.rules.items[item].pool);
    }
    scene.tallies.resize(scene.loot.size());
    context.index.invalidate_all();

    // Add the fixed hazards first, so that everything else is placed clear of every pit.
    const auto is_fixed_hazard = [](const LevelObject& object) {
        return std::holds_alternative<HazardDef>(object.def) && object.when.empty();
    };
    for (const LevelObject& object : context.level.objects) {
        if (is_fixed_hazard(object)) add_or_defer(scene, context, object);
    }
    sync_terrain(context, scene);

    for (const Character& character : party) add_player(scene, context, character);
    for (const LevelObject& object : context.level.objects) {
        if (!is_fixed_hazard(object)) add_or_defer(scene, context, object);
    }
    stock_crates(scene, context.level);
    stock_stalls(scene, context.rules);
}

void remove_walls_at(Scene& scene, LevelContext& context, Vec2 point) {
    std::erase_if(scene.placed_walls,
                  [&](const Outline& wall) { return contains(bounds_of(wall.points), point); });
    apply_wall_changes(scene, context);
}

void place_object(Scene& scene, LevelContext& context, const LevelObject& object) {
    add_or_defer(scene, context, object);
    stock_placed(scene, context, object);
}

void reveal_pending_objects(Scene& scene, LevelContext& context,
                            std::span<const PendingObject> objects, Events& events) {
    for (const auto& [object, wire] : objects) {
        if (const auto* const def = std::get_if<EnemyDef>(&object.def)) {
            raise_enemy(scene, context,
                        ObjectPlacer{scene, context, object, wire}.place_enemy(*def), events);
            continue;
        }
        std::visit(ObjectPlacer{scene, context, object, wire}, object.def);
        stock_placed(scene, context, object);
        if (!std::holds_alternative<TriggerDef>(object.def) &&
            !std::holds_alternative<SurfaceDef>(object.def))
            events.emplace_back(ObjectAppeared{object.position});
    }
    context.index.invalidate_all();
}

}  // namespace gg
