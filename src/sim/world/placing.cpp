#include "sim/world/placing.hpp"

#include "content/tables.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/inventory.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

void add_player(Scene& scene, const Stage& stage) {
    const Tuning& tuning = stage.rules.tuning;
    const std::size_t index = scene.players.size();
    const Vec2 start = standing_room(stage, stage.level.starts[index % stage.level.starts.size()]);

    Player& player = scene.players.emplace_back(
        Player{.index = static_cast<PlayerIndex>(index),
               .position = start,
               .last_position = start,
               .hp = tuning.player.hp,
               .bag = Bag(tuning.taking.bag_slots),
               .lodestone_charge = static_cast<float>(tuning.lodestone.charge_ticks)});
    player.aim_point = start + player.aim * tuning.interaction.reach;
    give(player, tuning.supplies.first_weapon, 1, stage.rules);
}

// Turns each plan into its part of the scene.
struct Placer {
    Scene& scene;
    Stage& stage;
    const Thing& thing;

    // Players are given their starts as the level is entered, so a later one has no use.
    void operator()(const StartPlan& /*plan*/) const {}

    void operator()(const WallPlan& /*plan*/) const {
        scene.placed_walls.push_back(thing.outline);
        match_terrain(stage, scene);
        scene.trails = {};
        for (Player& player : scene.players)
            player.position = standing_room(stage, player.position);
        for (Enemy& enemy : scene.enemies) enemy.position = standing_room(stage, enemy.position);
        for_each_loot(scene, [&](Loot& loot) {
            loot.position = loot.last_position = out_of_walls(stage, loot.position);
        });
    }

    void operator()(const LootPlan& plan) const { lay(plan.item, plan.count).reach = plan.radius; }

    void operator()(const LootPointPlan& plan) const {
        const std::optional<Drop> drop = roll_table(stage.rules.tables, plan.table, scene.random);
        if (drop) lay(drop->item, drop->count);
    }

    void operator()(const ChestPlan& plan) const {
        scene.chests.push_back({scene.new_serial(), thing.position, plan.table, plan.rolls});
    }

    void operator()(const BreakablePlan& plan) const {
        scene.breakables.add({scene.new_serial(), thing.position, plan.table, plan.rolls, plan.hp});
    }

    void operator()(const EnemyPlan& plan) const {
        Enemy& enemy = add_enemy(scene, stage, plan.kind, thing.position);
        enemy.table = plan.table;
        if (plan.asleep) enemy.enter(EnemyState::Asleep);
    }

    // A head start of its own keeps the spawners of a level out of step.
    void operator()(const SpawnerPlan& plan) const {
        const float head_start =
            roll_between(scene.random, 0.0f, static_cast<float>(plan.every_ticks) / 2);
        scene.spawners.push_back({thing.position, plan, head_start});
    }

    void operator()(const ExitPlan& /*plan*/) const {
        scene.exits.push_back({thing.position, bounds_of(thing.outline.points)});
    }

    void operator()(const SurfacePlan& plan) const {
        scene.surfaces.push_back({thing.outline, plan.surface});
    }

    void operator()(const LightPlan& plan) const { scene.lights.push_back({thing.position, plan}); }

    void operator()(const FogPlan& plan) const {
        scene.fogs.push_back({bounds_of(thing.outline.points), plan.power});
    }

    void operator()(const SignPlan& plan) const {
        scene.signs.push_back({thing.position, plan.text});
    }

    // A designer may seal loot away on purpose, so this only keeps it out of solid walls.
    Loot& lay(ItemId item, std::int32_t count) const {
        return lay_loot(scene, stage.rules, fresh_stack(stage.rules, item, count),
                        out_of_walls(stage, thing.position));
    }
};

}  // namespace

void lay_out_level(Scene& scene, Stage& stage, std::int32_t players) {
    for (const ItemId item : stage.rules.items.ids()) {
        scene.loot.emplace_back().grow(stage.rules.items[item].pool);
    }
    for (std::int32_t i = 0; i < players; ++i) add_player(scene, stage);
    for (const Thing& thing : stage.level.things) place_thing(scene, stage, thing);
}

void place_thing(Scene& scene, Stage& stage, const Thing& thing) {
    std::visit(Placer{scene, stage, thing}, thing.plan);
}

}  // namespace gg
