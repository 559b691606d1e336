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
#include "sim/loot/sleep.hpp"
#include "sim/loot/taking.hpp"
#include "sim/loot/volley.hpp"
#include "sim/players/company.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/interaction.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/players/shovel.hpp"
#include "sim/players/weapons.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/hordes.hpp"
#include "sim/runs/journey.hpp"
#include "sim/world/barrels.hpp"
#include "sim/world/bodies.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/crates.hpp"
#include "sim/world/hazards.hpp"
#include "sim/world/night.hpp"
#include "sim/world/oil.hpp"
#include "sim/world/pits.hpp"

namespace gg {
namespace {

// Clears every control except aiming.
void freeze_controls(Scene& scene) {
    for (Player& player : scene.players) {
        player.controls = {.aim = player.controls.aim};
        player.unspent_presses = {};
    }
}

void update_player_actions(Scene& scene, const Stage& stage, Events& events) {
    for (Player& player : scene.players) {
        if (!player.alive()) continue;
        interact(scene, stage, player, events);
        use_items_on_press(scene, stage.rules, player, events);
        swap_on_press(player, events);
        work_lodestone(player, stage.rules.tuning, events);
        work_shovel(scene, stage, player, events);
        work_dodge_scoop(scene, stage, player, events);
        work_gun(scene, stage, player, events);
    }
}

void update_world(Game& game, const Stage& stage, Events& events) {
    Scene& scene = game.scene;
    run_barrels(scene, stage, events);
    run_hazards(scene, stage, events);
    run_pits(scene, stage, events);
    run_oil(scene, stage, events);
    run_relics(scene, stage, events);

    // Damage only lowers hit points. Deaths are handled here, so that no loot is dropped into a
    // pool while a loop iterates over it.
    clear_away_dead(scene, stage, events);
    take_loot(scene, stage, events);
    run_crates(scene, stage, events);
    run_chests(scene, events);
    revive_fallen(scene, stage, events);
    despawn_weapons(scene, stage.rules, events);
    run_spawners(scene, stage, events);
    run_mode(game, stage, events);

    judge_night(scene, stage, events);
    if (scene.ended_at == scene.tick) close_level(game, stage.rules, events);
}

}  // namespace

Game new_game(Stage& stage, const Setup& setup) {
    // The arena needs at least two seats, so that the player has an opponent.
    const std::int32_t seats = setup.mode == Mode::Arena
                                   ? std::clamp(setup.players + setup.rivals, 2, kMostPlayers)
                                   : setup.players;
    Game game{.seed = setup.seed,
              .mode = setup.mode,
              .run = {.difficulty = difficulty_name(stage.rules, setup.difficulty),
                      .stop = setup.stop,
                      .rivals = seats - setup.players,
                      .keeps_level = setup.names_level}};
    if (setup.mode == Mode::Night) game.run.stops = run_stops_of(stage.rules.modes.shift.stops);
    game.scene.savings = setup.savings;
    for (const auto& [save_id, count] : setup.remainders)
        game.scene.remainders.push_back({save_id, count});
    open_level(game, stage, seats, seats);
    for (Player& player : game.scene.players) give_starting_kit(game, stage.rules, player);
    return game;
}

Remainders remainders_of(const Game& game) {
    Remainders counts;
    for (const Remainder& pickup : game.scene.remainders) {
        if (pickup.count) counts[pickup.save_id] = *pickup.count;
    }
    return counts;
}

bool changes_remainders(const Events& events) {
    return std::any_of(events.begin(), events.end(), [](const Event& event) {
        const auto* const collected = std::get_if<LootCollected>(&event);
        return collected && collected->stays_taken;
    });
}

void tick(Game& game, Stage& stage, const Input& input, Events& events) {
    const auto finish_part = [&stage](TickPart part) {
        if (stage.lap) stage.lap(part);
    };
    Scene& scene = game.scene;
    match_terrain(stage, scene);
    for (const Command& command : input.commands) carry_out(game, stage, command, events);
    if (!input.passes_time) return;
    ++scene.tick;
    ++game.tick;
    settle_loot(scene, stage.rules);
    finish_part(TickPart::Commands);

    // Players move first, so that they act from the position at which this tick is drawn.
    take_controls(scene, input, stage.rules.tuning);
    if (countdown_left(scene, stage.rules) > 0) freeze_controls(scene);
    steer_players(scene, stage, events);
    keep_together(scene, stage.rules);
    move_bodies(scene, stage);
    settle_players(scene, stage, events);
    wake_loot_near_players(scene, stage.rules);
    update_player_actions(scene, stage, events);
    finish_part(TickPart::Players);

    renew_paths(scene, stage.terrain);
    direct_enemies(scene, stage, events);
    finish_part(TickPart::Enemies);
    move_crowd(scene, stage, events);
    finish_part(TickPart::Crowd);
    fly_projectiles(scene, stage, events);
    finish_part(TickPart::Shots);

    recall_loot(scene, stage, events);
    work_loot_perks(scene, stage, events);
    gather_loot(scene, stage);
    fly_loot(scene, stage, events);
    finish_part(TickPart::Loot);

    update_world(game, stage, events);
    finish_part(TickPart::World);
}

}  // namespace gg
