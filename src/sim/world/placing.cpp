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

// After a wall or a pit is added.
void move_all_clear(Scene& scene, Stage& stage) {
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

void add_hazard(Scene& scene, const Stage& stage, const Thing& thing, const HazardPlan& plan) {
    const HazardKind& kind = stage.rules.hazards[plan.kind];
    if (kind.style == HazardStyle::Oil) {
        scene.slicks.push_back({scene.new_serial(), thing.position});
    } else {
        scene.hazards.push_back({scene.new_serial(), plan.kind, hazard_area(thing, kind),
                                 scene.tick + plan.delay_ticks});
    }
}

// The place in Scene::remainders for a save_id, which is added if it is new.
std::int32_t remainder_for(Scene& scene, const std::string& save_id) {
    const auto found = std::find_if(scene.remainders.begin(), scene.remainders.end(),
                                    [&](const Remainder& each) { return each.save_id == save_id; });
    const auto index = static_cast<std::int32_t>(found - scene.remainders.begin());
    if (found == scene.remainders.end()) scene.remainders.push_back({save_id});
    scene.remainders[index].in_level = true;
    return index;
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
        move_all_clear(scene, stage);
    }

    void operator()(const HazardPlan& plan) const {
        add_hazard(scene, stage, thing, plan);
        if (stage.rules.hazards[plan.kind].style == HazardStyle::Pit) move_all_clear(scene, stage);
    }

    void operator()(const LootPlan& plan) const {
        std::optional<std::int32_t> remainder;
        std::int32_t count = plan.count;
        if (!plan.save_id.empty() && !scene.terms.rivalry) {
            remainder = remainder_for(scene, plan.save_id);
            count = std::min(count, scene.remainders[*remainder].count.value_or(count));
        }
        if (count == 0) return;

        Loot& loot = lay(plan.item, count);
        loot.reach = plan.radius;
        loot.remainder = remainder;
        if (!stage.rules.items[plan.item].weapon) return;
        loot.stack.data.look = plan.look;
        loot.stack.data.upgrades = plan.upgrades;
    }

    void operator()(const CratePointPlan& /*plan*/) const {
        scene.crate_points.push_back({out_of_walls(stage, thing.position)});
    }

    void operator()(const BarrelPlan& /*plan*/) const {
        const Vec2 place = stage.terrain.walls.slide(out_of_walls(stage, thing.position), {},
                                                     stage.rules.tuning.barrel.radius);
        scene.barrels.add({.id = scene.new_serial(),
                           .position = place,
                           .last_position = place,
                           .hp = stage.rules.tuning.barrel.hp});
    }

    void operator()(const LootPointPlan& plan) const {
        const std::int32_t number = new_haul_number(scene, HaulSource::LootPoint);
        Random dice = haul_stream(scene, HaulSource::LootPoint, number);
        const std::optional<Drop> drop = roll_table(stage.rules.tables, plan.table, dice);
        if (drop) lay(drop->item, drop->count);
    }

    void operator()(const ChestPlan& plan) const {
        scene.chests.push_back(
            {scene.new_serial(), thing.position, plan.table, plan.rolls, plan.box, plan.refill});
    }

    void operator()(const BreakablePlan& plan) const {
        scene.breakables.add({scene.new_serial(), thing.position, plan.table, plan.rolls, plan.hp,
                              new_haul_number(scene, HaulSource::Urn)});
    }

    void operator()(const EnemyPlan& plan) const {
        Enemy& enemy = add_enemy(scene, stage, plan.kind, thing.position);
        enemy.table = plan.table;
        enemy.haul = new_haul_number(scene, HaulSource::Enemy);
        // A boss gives her a moment to look about, and to read its name.
        constexpr std::int32_t kIntroductionTicks = 150;
        if (stage.rules.enemies[plan.kind].boss && scene.terms.together)
            enemy.rest(kIntroductionTicks);
        if (plan.asleep) enemy.enter(EnemyState::Asleep);
    }

    // A head start of its own keeps the spawners of a level out of step.
    void operator()(const SpawnerPlan& plan) const {
        const float head_start =
            roll_between(scene.random, 0.0f, static_cast<float>(plan.every_ticks) / 2);
        scene.spawners.push_back({thing.position, plan, head_start});
    }

    void operator()(const ExitPlan& plan) const {
        scene.exits.push_back({thing.position, bounds_of(thing.outline.points), plan.look});
    }

    void operator()(const SurfacePlan& plan) const {
        scene.surfaces.push_back({thing.outline, plan.surface});
    }

    void operator()(const LightPlan& plan) const { scene.lights.push_back({thing.position, plan}); }

    void operator()(const FogPlan& plan) const {
        scene.fogs.push_back({bounds_of(thing.outline.points), plan.power});
    }

    void operator()(const SignPlan& plan) const {
        scene.signs.push_back({thing.position, plan.text, plan.control});
    }

    void operator()(const StallPlan& plan) const {
        scene.stalls.push_back({thing.position, plan.offers});
    }
    void operator()(const TraderPlan& /*plan*/) const { scene.traders.push_back(thing.position); }
    void operator()(const PlotPlan& /*plan*/) const {}

    // A designer may seal loot away on purpose, so this only keeps it out of walls and pits.
    Loot& lay(ItemId item, std::int32_t count) const {
        const Vec2 place = pit_at(scene, stage.rules, thing.position)
                               ? within_reach(scene, stage, thing.position)
                               : out_of_walls(stage, thing.position);
        Loot& loot =
            lay_loot(scene, stage.rules, make_stack(scene, stage.rules, item, count), place);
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

    // Hazards come first and together, so that all else is placed clear of every pit.
    for (const Thing& thing : stage.level.things) {
        if (const auto* const hazard = std::get_if<HazardPlan>(&thing.plan))
            add_hazard(scene, stage, thing, *hazard);
    }
    match_terrain(stage, scene);

    for (std::int32_t i = 0; i < players; ++i) add_player(scene, stage);
    for (const Thing& thing : stage.level.things) {
        if (!std::holds_alternative<HazardPlan>(thing.plan))
            std::visit(Placer{scene, stage, thing}, thing.plan);
    }
    stock_crates(scene, stage.level);
    stock_stalls(scene, stage.rules);
}

void place_thing(Scene& scene, Stage& stage, const Thing& thing) {
    std::visit(Placer{scene, stage, thing}, thing.plan);
    stock_crates(scene, stage.level);
    if (const auto* const stall = std::get_if<StallPlan>(&thing.plan))
        stock_stalls(scene, stage.rules, stall->offers);
}

}  // namespace gg
