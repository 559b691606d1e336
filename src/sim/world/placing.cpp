#include "sim/world/placing.hpp"

#include "content/tables.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/hauls.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/world/crates.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// Call this after adding a wall or a pit.
void move_entities_out_of_walls(Scene& scene, Stage& stage) {
    match_terrain(stage, scene);
    scene.trails = {};
    for (Player& player : scene.players) set_down(player, standing_room(stage, player.position));
    for (Enemy& enemy : scene.enemies) {
        if (!stage.rules.enemies[enemy.kind].passes_walls)
            enemy.position = standing_room(stage, enemy.position);
    }
    for (Barrel& barrel : scene.barrels) barrel.position = standing_room(stage, barrel.position);
    for_each_loot(scene, [&](Loot& loot) {
        loot.position = loot.last_position = out_of_walls(stage, loot.position);
        if (loot.motion == LootMotion::Resting && !can_be_reached(scene, stage, loot.position))
            loot.as_written = true;
    });
}

void add_hazard(Scene& scene, const Stage& stage, const Thing& object, const HazardPlan& plan) {
    const HazardKind& kind = stage.rules.hazards[plan.kind];
    if (kind.style == HazardStyle::Oil) {
        scene.slicks.push_back({scene.new_serial(), object.position});
    } else {
        scene.hazards.push_back({scene.new_serial(), plan.kind, hazard_area(object, kind),
                                 scene.tick + plan.delay_ticks});
    }
}

// Returns the index of a save_id in Scene::persistent_pickups, adding it if it is new.
std::int32_t register_persistent_pickup(Scene& scene, const std::string& save_id) {
    const auto found =
        std::find_if(scene.remainders.begin(), scene.remainders.end(),
                     [&](const Remainder& pickup) { return pickup.save_id == save_id; });
    const auto index = static_cast<std::int32_t>(found - scene.remainders.begin());
    if (found == scene.remainders.end()) scene.remainders.push_back({save_id});
    scene.remainders[index].in_level = true;
    return index;
}

// Adds a level object to the scene, with one overload for each kind of plan.
struct ObjectPlacer {
    Scene& scene;
    Stage& stage;
    const Thing& object;

    // Players get their start positions when the level begins, so there is nothing to add.
    void operator()(const StartPlan& /*plan*/) const {}

    void operator()(const WallPlan& /*plan*/) const {
        scene.placed_walls.push_back(object.outline);
        move_entities_out_of_walls(scene, stage);
    }

    void operator()(const HazardPlan& plan) const {
        add_hazard(scene, stage, object, plan);
        if (stage.rules.hazards[plan.kind].style == HazardStyle::Pit)
            move_entities_out_of_walls(scene, stage);
    }

    void operator()(const LootPlan& plan) const {
        std::optional<std::int32_t> pickup_index;
        std::int32_t count = plan.count;
        if (!plan.save_id.empty() && !scene.terms.rivalry) {
            pickup_index = register_persistent_pickup(scene, plan.save_id);
            count = std::min(count, scene.remainders[*pickup_index].count.value_or(count));
        }
        if (count == 0) return;

        Loot& loot = place_loot(plan.item, count);
        loot.reach = plan.radius;
        loot.remainder = pickup_index;
        if (!stage.rules.items[plan.item].weapon) return;
        loot.stack.data.look = plan.look;
        loot.stack.data.upgrades = plan.upgrades;
    }

    void operator()(const CratePointPlan& /*plan*/) const {
        scene.crate_points.push_back({out_of_walls(stage, object.position)});
    }

    void operator()(const BarrelPlan& /*plan*/) const {
        const Vec2 position = stage.terrain.walls.slide(out_of_walls(stage, object.position), {},
                                                        stage.rules.tuning.barrel.radius);
        scene.barrels.add({.id = scene.new_serial(),
                           .position = position,
                           .last_position = position,
                           .hp = stage.rules.tuning.barrel.hp});
    }

    void operator()(const LootPointPlan& plan) const {
        const std::int32_t number = new_haul_number(scene, HaulSource::LootPoint);
        Random dice = haul_stream(scene, HaulSource::LootPoint, number);
        const std::optional<Drop> drop = roll_table(stage.rules.tables, plan.table, dice);
        if (drop) place_loot(drop->item, drop->count);
    }

    void operator()(const ChestPlan& plan) const {
        scene.chests.push_back(
            {scene.new_serial(), object.position, plan.table, plan.rolls, plan.box, plan.refill});
    }

    void operator()(const BreakablePlan& plan) const {
        scene.breakables.add({scene.new_serial(), object.position, plan.table, plan.rolls, plan.hp,
                              new_haul_number(scene, HaulSource::Urn)});
    }

    void operator()(const EnemyPlan& plan) const {
        Enemy& enemy = add_enemy(scene, stage, plan.kind, object.position);
        enemy.table = plan.table;
        enemy.haul = new_haul_number(scene, HaulSource::Enemy);
        // A boss waits at first, so that the player can look around and read its name.
        constexpr std::int32_t kIntroductionTicks = 150;
        if (stage.rules.enemies[plan.kind].boss && scene.terms.together)
            enemy.rest(kIntroductionTicks);
        if (plan.asleep) enemy.enter(EnemyState::Asleep);
    }

    // A random head start keeps a level's spawners from firing together.
    void operator()(const SpawnerPlan& plan) const {
        const float head_start =
            roll_between(scene.random, 0.0f, static_cast<float>(plan.every_ticks) / 2);
        scene.spawners.push_back({object.position, plan, head_start});
    }

    void operator()(const ExitPlan& plan) const {
        scene.exits.push_back({object.position, bounds_of(object.outline.points), plan.look});
    }

    void operator()(const SurfacePlan& plan) const {
        scene.surfaces.push_back({object.outline, plan.surface});
    }

    void operator()(const LightPlan& plan) const {
        scene.lights.push_back({object.position, plan});
    }

    void operator()(const FogPlan& plan) const {
        scene.fogs.push_back({bounds_of(object.outline.points), plan.power});
    }

    void operator()(const SignPlan& plan) const {
        scene.signs.push_back({object.position, plan.text, plan.control});
    }

    void operator()(const StallPlan& plan) const {
        scene.stalls.push_back({object.position, plan.offers});
    }
    void operator()(const TraderPlan& /*plan*/) const { scene.traders.push_back(object.position); }
    void operator()(const PlotPlan& /*plan*/) const {}

    // A designer may make loot unreachable on purpose, so this only keeps it out of walls and pits.
    Loot& place_loot(ItemId item, std::int32_t count) const {
        const Vec2 position = pit_at(scene, stage.rules, object.position)
                                  ? within_reach(scene, stage, object.position)
                                  : out_of_walls(stage, object.position);
        Loot& loot =
            lay_loot(scene, stage.rules, make_stack(scene, stage.rules, item, count), position);
        loot.as_written = true;
        return loot;
    }
};

}  // namespace

Player& add_player(Scene& scene, const Stage& stage) {
    const Tuning& tuning = stage.rules.tuning;
    const std::size_t index = scene.players.size();
    const Vec2 start = standing_room(stage, stage.level.starts[index % stage.level.starts.size()]);

    Player& player = scene.players.emplace_back(
        Player{.index = static_cast<PlayerIndex>(index),

               .hp = full_health(scene, stage.rules),
               .max_hp = full_health(scene, stage.rules),
               .bag = Bag(tuning.taking.bag_slots),
               .lodestone_charge = static_cast<float>(tuning.lodestone.charge_ticks)});
    set_down(player, start);
    player.aim_point = start + player.aim * tuning.interaction.reach;
    give(scene, stage.rules, player, tuning.supplies.first_weapon, 1);
    return player;
}

void lay_out_level(Scene& scene, Stage& stage, std::int32_t players) {
    for (const ItemId item : stage.rules.items.ids()) {
        scene.loot.emplace_back().grow(stage.rules.items[item].pool);
    }
    scene.tallies.resize(scene.loot.size());

    // Add all hazards first, so that everything else is placed clear of every pit.
    for (const Thing& object : stage.level.things) {
        if (const auto* const hazard = std::get_if<HazardPlan>(&object.plan))
            add_hazard(scene, stage, object, *hazard);
    }
    match_terrain(stage, scene);

    for (std::int32_t i = 0; i < players; ++i) add_player(scene, stage);
    for (const Thing& object : stage.level.things) {
        if (!std::holds_alternative<HazardPlan>(object.plan))
            std::visit(ObjectPlacer{scene, stage, object}, object.plan);
    }
    stock_crates(scene, stage.level);
    stock_stalls(scene, stage.rules);
}

void place_thing(Scene& scene, Stage& stage, const Thing& object) {
    std::visit(ObjectPlacer{scene, stage, object}, object.plan);
    stock_crates(scene, stage.level);
    if (const auto* const stall = std::get_if<StallPlan>(&object.plan))
        stock_stalls(scene, stage.rules, stall->offers);
}

}  // namespace gg
