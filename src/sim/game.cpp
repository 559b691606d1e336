#include "sim/game.hpp"

#include "sim/combat/burning.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/deaths.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/rally.hpp"
#include "sim/combat/shockwaves.hpp"
#include "sim/commands/execute.hpp"
#include "sim/enemies/behaviour.hpp"
#include "sim/enemies/crowd.hpp"
#include "sim/enemies/pathfinding.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/jobs/coffin.hpp"
#include "sim/jobs/jobs.hpp"
#include "sim/jobs/mutators.hpp"
#include "sim/jobs/tombs.hpp"
#include "sim/loot/ball.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/loot/lodestone.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/ring.hpp"
#include "sim/loot/sleep.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/players/coop.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/interaction.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/players/shovel.hpp"
#include "sim/players/weapon_slots.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/progression.hpp"
#include "sim/wiring/wiring.hpp"
#include "sim/world/barrels.hpp"
#include "sim/world/bodies.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/crates.hpp"
#include "sim/world/exits.hpp"
#include "sim/world/graves.hpp"
#include "sim/world/hazards.hpp"
#include "sim/world/night.hpp"
#include "sim/world/oil.hpp"
#include "sim/world/pits.hpp"

namespace gg {
namespace {

// A campaign is complete in its own save, so that it can be played again from the start.
bool uses_profile(const Game& game) {
    return game.mode != Mode::Campaign;
}

// Clears every control except aiming.
void freeze_controls(Scene& scene) {
    for (Player& player : scene.players) {
        player.controls = {.aim = player.controls.aim};
        player.buffered_presses = {};
    }
}

void update_player_actions(Scene& scene, const LevelContext& context, Events& events) {
    for_each_player_in_turn(scene, [&](Player& player) {
        if (!player.alive()) return;
        update_interaction(scene, context, player, events);
        use_items_on_press(scene, context.rules, player, events);
        swap_on_press(player, events);
        update_lodestone(player, context.rules.tuning, events);
        update_shovel(scene, context, player, events);
        update_dodge_scoop(scene, context, player, events);
        update_gun(scene, context, player, events);
    });
}

// Runs the mode's own rules, then ends the level if the mode judges it won or lost.
void update_mode(Game& game, LevelContext& context, Events& events) {
    Scene& scene = game.scene;
    const GameMode& mode = game_mode(game.mode);
    mode.update(game, context, events);
    spawn_mutator_hordes(game, context, events);
    update_night(scene, context, events);
    update_job(scene, context, events);
    if (current_stop(game).tombs) update_tombs(scene, context, events);

    scene.outcome = mode.level_outcome(game, context.rules);
    if (scene.outcome == Outcome::Playing) {
        if (mode.traits().party != Party::Versus) take_linked_exits(scene, context.rules, events);
        return;
    }
    scene.ended_at = scene.tick;
    for (Player& player : scene.players) {
        if (scene.outcome == Outcome::Won) pick_up_pile(scene, context.rules, player, events);
        cancel_actions(player);
    }
    scene.gold_at_end = gold_carried(scene);
    events.emplace_back(
        NightEnded{scene.outcome == Outcome::Won, mode.traits().level_flow == LevelFlow::Rounds});
}

void update_world(Game& game, LevelContext& context, Events& events) {
    Scene& scene = game.scene;
    update_barrels(scene, context, events);
    update_coffin(scene, context, events);
    update_hazards(scene, context, events);
    update_pits(scene, context, events);
    update_graves(scene, context, events);
    update_burning(scene, context.rules, events);
    update_oil(scene, context, events);
    update_relics(scene, context, events);
    update_rallies(scene, events);

    // Damage only lowers hit points. Deaths are handled here, so that no loot is dropped into a
    // pool while a loop iterates over it.
    process_deaths(scene, context, events);
    drop_spilt_gold(scene, context, events);
    update_wiring(scene, context, events);
    update_pickups(scene, context, events);
    update_crates(scene, context, events);
    update_chests(scene, events);
    update_revives(scene, context, events);
    despawn_weapons(scene, context.rules, events);
    update_spawners(scene, context, events);
    if (scene.departure) {
        count_down(scene.departure->ticks_left);
    } else if (scene.outcome == Outcome::Playing) {
        update_mode(game, context, events);
    }
    if (scene.ended_at == scene.tick) finish_level(game, context.rules, events);
}

}  // namespace

Game new_game(LevelContext& context, const Setup& setup) {
    const GameMode& mode = game_mode(setup.mode);
    // A versus mode needs at least two seats, so that the player has an opponent.
    const std::int32_t seats = mode.traits().party == Party::Versus
                                   ? std::clamp(setup.players + setup.rivals, 2, kMaxPlayers)
                                   : setup.players;
    Game game{.seed = setup.seed,
              .mode = setup.mode,
              .run = {.difficulty = difficulty_name(context.rules, setup.difficulty),
                      .stop = setup.stop,
                      .rivals = seats - setup.players,
                      .keeps_level = setup.explicit_level,
                      .campaign = setup.mode == Mode::Campaign ? setup.campaign : "",
                      .writ = require_writ(context.rules, setup.writ)}};
    if (uses_profile(game)) {
        game.scene.savings = setup.savings;
        for (const auto& [save_id, count] : setup.persistent_pickups)
            game.scene.persistent_pickups.push_back({save_id, count});
    }
    mode.start_run(game, context.rules);
    std::vector<Character> party;
    for (std::size_t seat = 0; std::ssize(party) < seats; ++seat) {
        party.push_back(require_character(
            context.rules, seat < setup.characters.size() ? setup.characters[seat] : ""));
    }
    begin_level(game, context, party, seats);
    for (Player& player : game.scene.players)
        mode.give_starting_kit(game.scene, context.rules, player);
    return game;
}

PickupCounts pickup_counts_of(const Game& game) {
    PickupCounts counts;
    if (!uses_profile(game)) return counts;
    for (const PersistentPickup& pickup : game.scene.persistent_pickups) {
        if (pickup.count) counts[pickup.save_id] = *pickup.count;
    }
    return counts;
}

bool changes_pickup_counts(const Events& events) {
    return std::any_of(events.begin(), events.end(), [](const Event& event) {
        const auto* const collected = std::get_if<LootCollected>(&event);
        return collected && collected->stays_taken;
    });
}

void tick(Game& game, LevelContext& context, const Input& input, Events& events) {
    const auto finish_part = [&context](TickPart part) {
        // Nearly every part adds or moves loot and projectiles.
        context.index.invalidate(IndexLayer::Loot);
        context.index.invalidate(IndexLayer::Lures);
        if (context.on_part_finished) context.on_part_finished(part);
    };
    Scene& scene = game.scene;
    sync_terrain(context, scene);
    context.index.invalidate_all();
    for (const Command& command : input.commands) execute_command(game, context, command, events);
    if (!input.passes_time) return;
    ++scene.tick;
    ++game.tick;
    update_loot_sleep(scene, context.rules);
    finish_part(TickPart::Commands);

    // Players move first, so that they act from the position at which this tick is drawn.
    apply_controls(scene, input, context.rules.tuning);
    if (scene.departure || game_mode(game.mode).countdown_left(game, context.rules) > 0)
        freeze_controls(scene);
    update_player_velocities(scene, context, events);
    keep_players_on_screen(scene, context.rules);
    move_bodies(scene, context);
    finish_player_movement(scene, context, events);
    wake_loot_near_players(scene, context.rules);
    update_player_actions(scene, context, events);
    finish_part(TickPart::Players);

    update_paths(scene, context.terrain);
    update_enemies(scene, context, events);
    finish_part(TickPart::Enemies);
    move_crowd(scene, context, events);
    finish_part(TickPart::Crowd);
    update_shockwaves(scene, context, events);
    update_projectiles(scene, context, events);
    finish_part(TickPart::Shots);

    recall_loot(scene, context, events);
    update_loot_perks(scene, context, events);
    update_piles(scene, context);
    update_rings(scene, context, events);
    update_loot_flight(scene, context, events);
    update_balls(scene, context, events);
    finish_part(TickPart::Loot);

    update_world(game, context, events);
    finish_part(TickPart::World);
    context.index.invalidate_all();
}

}  // namespace gg
