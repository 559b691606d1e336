#include "sim/game.hpp"

#include "sim/combat/deaths.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/commands.hpp"
#include "sim/enemies/behaviour.hpp"
#include "sim/enemies/crowd.hpp"
#include "sim/enemies/paths.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/lodestone.hpp"
#include "sim/loot/taking.hpp"
#include "sim/loot/volley.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/interaction.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/players/shovel.hpp"
#include "sim/players/weapons.hpp"
#include "sim/world/barrels.hpp"
#include "sim/world/bodies.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/crates.hpp"
#include "sim/world/hazards.hpp"
#include "sim/world/night.hpp"
#include "sim/world/oil.hpp"
#include "sim/world/pits.hpp"
#include "sim/world/placing.hpp"

namespace gg {
namespace {

void let_players_act(Scene& scene, const Stage& stage, Events& events) {
    for (Player& player : scene.players) {
        if (!player.alive()) continue;
        interact(scene, stage, player, events);
        use_items_on_press(scene, stage.rules, player, events);
        swap_on_press(player, events);
        work_lodestone(player, stage.rules.tuning, events);
        work_shovel(scene, stage, player, events);
        work_gun(scene, stage, player, events);
    }
}

}  // namespace

Game new_game(Stage& stage, const Setup& setup) {
    Game game{.seed = setup.seed, .mode = setup.mode, .scene = {.random = {setup.seed}}};
    for (const auto& [save_id, count] : setup.remainders)
        game.scene.remainders.push_back({save_id, count});
    lay_out_level(game.scene, stage, setup.players);
    return game;
}

Remainders remainders_of(const Game& game) {
    Remainders remainders;
    for (const Remainder& remainder : game.scene.remainders) {
        if (remainder.count) remainders[remainder.save_id] = *remainder.count;
    }
    return remainders;
}

bool changes_remainders(const Events& events) {
    return std::any_of(events.begin(), events.end(), [](const Event& event) {
        const auto* const collected = std::get_if<LootCollected>(&event);
        return collected && collected->stays_taken;
    });
}

void tick(Game& game, Stage& stage, const Input& input, Events& events) {
    Scene& scene = game.scene;
    match_terrain(stage, scene);
    for (const Command& command : input.commands) carry_out(scene, stage, command, events);
    if (!input.passes_time) return;

    ++scene.tick;
    remember_loot_places(scene);

    // Players move first, so that they act from where this tick's picture will show them.
    take_controls(scene, input, stage.rules.tuning);
    steer_players(scene, stage, events);
    move_bodies(scene, stage);
    settle_players(scene, stage, events);
    let_players_act(scene, stage, events);

    renew_paths(scene, stage.terrain);
    direct_enemies(scene, stage, events);
    move_crowd(scene, stage, events);

    fly_projectiles(scene, stage, events);
    recall_loot(scene, stage, events);
    gather_loot(scene, stage);
    fly_volleys(scene, stage, events);
    fly_loose_loot(scene, stage, events);

    run_barrels(scene, stage, events);
    run_hazards(scene, stage, events);
    run_pits(scene, stage, events);
    run_oil(scene, stage, events);

    // Blows only lower hit points. The dead drop their loot here, where no loop is walking it.
    clear_away_dead(scene, stage, events);
    take_loot(scene, stage, events);
    run_crates(scene, stage, events);

    run_item_boxes(scene, events);
    despawn_weapons(scene, stage.rules, events);
    run_spawners(scene, stage, events);
    judge_night(scene, stage, events);
}

}  // namespace gg
