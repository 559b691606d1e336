#include "sim/world/placement.hpp"

#include "content/limits.hpp"
#include "content/rules/loot_tables.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/world/crates.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// Call this after adding a wall or a pit that covers `area`.
void move_entities_out_of_walls(Scene& scene, LevelContext& context, const Box& area) {
    sync_terrain(context, scene);
    const Box nearby = inflated(area, kMaxRadius + physics::Lattice::kSpacing);
    scene.path_targets = {};
    for (Player& player : scene.players)
        set_player_position(player, nearest_standing_point(context, player.position));
    for (Enemy& enemy : scene.enemies) {
        if (contains(nearby, enemy.position) && !context.rules.enemies[enemy.kind].passes_walls)
            enemy.position = nearest_standing_point(context, enemy.position);
    }
    for (Barrel& barrel : scene.barrels)
        barrel.position = nearest_standing_point(context, barrel.position);
    for_each_loot(scene, [&](Loot& loot) {
        loot.position = loot.last_position = nearest_open_point(context, loot.position);
        loot.cut_off =
            loot.motion == LootMotion::Resting && !is_reachable(scene, context, loot.position);
    });
}

void add_hazard(Scene& scene, const LevelContext& context, const LevelObject& object,
                const HazardDef& def) {
    context.index.invalidate_all();
    const HazardKind& kind = context.rules.hazards[def.kind];
    if (kind.style == HazardStyle::Oil) {
        scene.slicks.push_back({scene.new_serial(), object.position});
    } else {
        scene.hazards.push_back({scene.new_serial(), def.kind, hazard_area(object, kind),
                                 scene.tick + def.delay_ticks});
    }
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

    // Players get their start positions when the level begins, so there is nothing to add.
    void operator()(const StartDef& /*plan*/) const {}

    void operator()(const WallDef& /*plan*/) const {
        scene.placed_walls.push_back(object.outline);
        move_entities_out_of_walls(scene, context, bounds_of(object.outline.points));
    }

    void operator()(const HazardDef& def) const {
        add_hazard(scene, context, object, def);
        if (context.rules.hazards[def.kind].style == HazardStyle::Pit)
            move_entities_out_of_walls(scene, context, scene.hazards.back().area);
    }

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
        scene.crate_points.push_back({nearest_open_point(context, object.position)});
    }

    void operator()(const BarrelDef& /*plan*/) const {
        const Vec2 position = context.terrain.walls.slide(
            nearest_open_point(context, object.position), {}, context.rules.tuning.barrel.radius);
        scene.barrels.add({.id = scene.new_serial(),
                           .position = position,
                           .last_position = position,
                           .hp = context.rules.tuning.barrel.hp});
    }

    void operator()(const LootPointDef& def) const {
        const std::int32_t number = new_loot_stream(scene, LootSource::LootPoint);
        Random rng = loot_rng(scene, LootSource::LootPoint, number);
        const std::optional<Drop> drop = roll_table(context.rules.tables, def.table, rng);
        if (drop) place_loot(drop->item, drop->count);
    }

    void operator()(const ChestDef& def) const {
        scene.chests.push_back(
            {scene.new_serial(), object.position, def.table, def.rolls, def.box, def.refill});
    }

    void operator()(const BreakableDef& def) const {
        scene.breakables.add({scene.new_serial(), object.position, def.table, def.rolls, def.hp,
                              new_loot_stream(scene, LootSource::Urn)});
    }

    void operator()(const GraveDef& def) const {
        scene.graves.push_back({scene.new_serial(), object.position, def});
    }

    void operator()(const EnemyDef& def) const {
        Enemy& enemy = add_enemy(scene, context, def.kind, object.position);
        enemy.table = def.table;
        enemy.loot_stream = new_loot_stream(scene, LootSource::Enemy);
        // A boss waits at first, so that the player can look around and read its name.
        constexpr std::int32_t kIntroductionTicks = 150;
        if (context.rules.enemies[def.kind].boss && scene.modifiers.coop)
            enemy.rest(kIntroductionTicks);
        if (def.asleep) enemy.enter(EnemyState::Asleep);
    }

    // A random head start keeps a level's spawners from firing together.
    void operator()(const SpawnerDef& def) const {
        const float head_start =
            roll_between(scene.random, 0.0f, static_cast<float>(def.every_ticks) / 2);
        scene.spawners.push_back({object.position, def, head_start});
    }

    void operator()(const ExitDef& def) const {
        scene.exits.push_back({object.position, bounds_of(object.outline.points), def.look});
    }

    void operator()(const SurfaceDef& def) const {
        scene.surfaces.push_back({object.outline, def.surface});
    }

    void operator()(const LightDef& def) const { scene.lights.push_back({object.position, def}); }

    void operator()(const FogDef& def) const {
        scene.fogs.push_back({bounds_of(object.outline.points), def.power});
    }

    void operator()(const SignDef& def) const {
        scene.signs.push_back({object.position, def.text, def.control});
    }

    void operator()(const StallDef& def) const {
        scene.stalls.push_back({object.position, def.offers});
    }
    void operator()(const TraderDef& /*plan*/) const { scene.traders.push_back(object.position); }
    void operator()(const PlotDef& /*plan*/) const {}

    // A designer may make loot unreachable on purpose, so this only keeps it out of walls and pits.
    Loot& place_loot(ItemId item, std::int32_t count) const {
        const Vec2 position = pit_at(scene, context, object.position)
                                  ? nearest_reachable_point(scene, context, object.position)
                                  : nearest_open_point(context, object.position);
        Loot& loot = spawn_loot(scene, context.rules, make_stack(scene, context.rules, item, count),
                                position);
        loot.placed_by_level = true;
        return loot;
    }
};

}  // namespace

Player& add_player(Scene& scene, const LevelContext& context) {
    const Tuning& tuning = context.rules.tuning;
    const std::size_t index = scene.players.size();
    const Vec2 start =
        nearest_standing_point(context, context.level.starts[index % context.level.starts.size()]);

    Player& player = scene.players.emplace_back(
        Player{.index = static_cast<PlayerIndex>(index),

               .hp = player_max_health(scene, context.rules),
               .max_hp = player_max_health(scene, context.rules),
               .bag = Bag(tuning.taking.bag_slots),
               .lodestone_charge = static_cast<float>(tuning.lodestone.charge_ticks)});
    set_player_position(player, start);
    player.aim_point = start + player.aim * tuning.interaction.reach;
    give_item(scene, context.rules, player, tuning.supplies.first_weapon, 1);
    return player;
}

void populate_scene(Scene& scene, LevelContext& context, std::int32_t players) {
    for (const ItemId item : context.rules.items.ids()) {
        scene.loot.emplace_back().grow(context.rules.items[item].pool);
    }
    scene.tallies.resize(scene.loot.size());
    context.index.invalidate_all();

    // Add all hazards first, so that everything else is placed clear of every pit.
    for (const LevelObject& object : context.level.objects) {
        if (const auto* const hazard = std::get_if<HazardDef>(&object.def))
            add_hazard(scene, context, object, *hazard);
    }
    sync_terrain(context, scene);

    for (std::int32_t i = 0; i < players; ++i) add_player(scene, context);
    for (const LevelObject& object : context.level.objects) {
        if (!std::holds_alternative<HazardDef>(object.def))
            std::visit(ObjectPlacer{scene, context, object}, object.def);
    }
    stock_crates(scene, context.level);
    stock_stalls(scene, context.rules);
}

void remove_walls_at(Scene& scene, LevelContext& context, Vec2 point) {
    std::erase_if(scene.placed_walls,
                  [&](const Outline& wall) { return contains(bounds_of(wall.points), point); });
    sync_terrain(context, scene);
    for_each_loot(scene, [&](Loot& loot) {
        loot.cut_off = loot.cut_off && !is_reachable(scene, context, loot.position);
    });
}

void place_object(Scene& scene, LevelContext& context, const LevelObject& object) {
    std::visit(ObjectPlacer{scene, context, object}, object.def);
    stock_crates(scene, context.level);
    if (const auto* const stall = std::get_if<StallDef>(&object.def))
        stock_stalls(scene, context.rules, stall->offers);
}

}  // namespace gg
