#include "sim/runs/progression.hpp"

#include "content/limits.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"
#include "sim/runs/seats.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/world/night.hpp"
#include "sim/world/placement.hpp"

namespace gg {
namespace {

const Stop& stop_at(const Rules& rules, std::int32_t stop) {
    const std::vector<Stop>& stops = rules.modes.shift.stops;
    return stops[std::min<std::size_t>(stop, stops.size() - 1)];
}

Value level_at(const Rules& rules, Mode mode, std::int32_t stop) {
    const std::vector<Value>& arenas = rules.modes.arena.levels;
    switch (mode) {
        case Mode::Night:
            return stop_at(rules, stop).level;
        case Mode::Endless:
            return rules.modes.endless.level;
        case Mode::Arena:
            return arenas[stop % arenas.size()];
        case Mode::Sandbox:
            return {"level", "levels/sandbox.tmx", {}};
        case Mode::Level:
            break;
    }
    return {"level", "levels/graveyard.tmx", {}};
}

// Returns the delay between the end of one level and the start of the next.
std::int32_t intermission_ticks(Mode mode) {
    constexpr std::int32_t kFadeTicks = 40;
    constexpr std::int32_t kScoreBoardTicks = 200;
    return mode == Mode::Arena ? kScoreBoardTicks : kFadeTicks;
}

Difficulty difficulty_of(const Game& game, const Rules& rules) {
    const auto id = rules.difficulties.find(game.run.difficulty);
    return id ? rules.difficulties[*id] : Difficulty{};
}

float party_hp_factor(const Rules& rules, std::int32_t players) {
    return 1.0f + static_cast<float>(players - 1) * rules.modes.coop.hp_per_player;
}

LevelModifiers level_modifiers_for(const Game& game, const LevelContext& context,
                                   std::int32_t players) {
    const Modes& modes = context.rules.modes;
    const Difficulty difficulty = difficulty_of(game, context.rules);
    LevelModifiers modifiers{.dawn_ticks = context.level.dawn_ticks,
                             .enemy_hp = difficulty.enemy_hp,
                             .enemy_damage = difficulty.enemy_damage,
                             .together = game.mode == Mode::Night || game.mode == Mode::Endless,
                             .rivalry = game.mode == Mode::Arena};
    const auto others = static_cast<float>(modifiers.together ? players - 1 : 0);
    const double quota = double{difficulty.quota} * (1.0f + others * modes.coop.quota_per_player);
    modifiers.quota = static_cast<std::int32_t>(
        std::min<double>(std::round(context.level.quota * quota), kMaxTotal));
    if (modifiers.together) modifiers.enemy_hp *= party_hp_factor(context.rules, players);

    if (game.mode == Mode::Endless)
        modifiers.elites_per_danger = modes.endless.elites_per_danger * difficulty.elites;
    if (game.mode != Mode::Night) return modifiers;
    const RunStop& stop = current_stop(game);
    modifiers.danger = stop.danger;
    modifiers.enemy_hp *= stop.enemy_hp;
    modifiers.enemy_damage *= stop.enemy_damage;
    modifiers.prices = stop.prices;
    modifiers.elites_per_danger = modes.shift.elites_per_danger * difficulty.elites;
    modifiers.rolls_per_chest = modes.shift.rolls_per_chest;
    return modifiers;
}

// Copies a stack into a new scene, and adds it to that scene's tallies.
void carry_over_stack(Scene& scene, Stack& target, const Stack& stack) {
    tally_created(scene, stack.item, stack.count);
    target = stack;
}

// A fallen player comes along too, with the starting gun in place of the guns that they dropped.
void carry_over_player(Scene& scene, const Rules& rules, Player& player, const Player& before) {
    player.hp = std::min(std::max(before.hp, rules.modes.shift.least_hp), player.max_hp);
    player.hp_set_aside = before.hp_set_aside;
    player.shield = before.shield;
    player.fuel = before.fuel;
    player.coins = before.coins;
    player.bag.resize(before.bag.size());
    for (std::size_t slot = 0; slot < before.bag.size(); ++slot)
        carry_over_stack(scene, player.bag[slot], before.bag[slot]);
    carry_over_stack(scene, player.powerup, before.powerup);

    for (std::size_t slot = 0; slot < before.weapons.size(); ++slot) {
        const std::optional<Stack>& brought = before.weapons[slot];
        if (!brought) continue;
        std::optional<Stack>& gun = player.weapons[slot];
        if (gun) consume_items(scene, *gun, gun->count);
        carry_over_stack(scene, gun.emplace(), *brought);
    }
    if (before.weapon()) player.hand = before.hand;
}

void carry_over_owned_loot(Scene& scene, const Rules& rules, const Scene& before) {
    for_each_loot(before, [&](const Loot& loot) {
        if (!loot.owner) return;
        tally_created(scene, loot.stack.item, loot.stack.count);
        lay_at_feet(scene, rules, scene.players[*loot.owner], loot.stack);
    });
}

void add_level_totals(RunTotals& totals, const Scene& scene) {
    totals.kills += scene.kills;
    totals.chests += scene.chests_opened;
    totals.spent += scene.gold_spent;
}

void bank_wallets(Game& game, const Rules& rules) {
    const auto gold = static_cast<std::int64_t>(static_cast<double>(gold_carried(game.scene)) *
                                                difficulty_of(game, rules).bank);
    game.run.totals.banked += gold;
    std::int64_t& bank = game.scene.savings.bank;
    bank = std::min<std::int64_t>(bank + gold, kMaxTotal);
    for (Player& player : game.scene.players) player.coins = 0;
}

void finish_stop(Game& game, const Rules& rules) {
    const bool escaped = game.scene.outcome == Outcome::Won;
    const bool continues = escaped && game.run.stop + 1 < std::ssize(game.run.stops);
    if (escaped && (current_stop(game).banks || !continues)) bank_wallets(game, rules);
    if (!continues) game.run.outcome = game.scene.outcome;
}

// The match is won if a human wins it, and lost if a bot does.
void finish_round(Game& game, const Rules& rules) {
    for (const Player& player : game.scene.players) {
        ArenaScore& score = game.run.scores[player.index];
        score.slain += player.rivals_slain;
        if (player.alive() && game.scene.outcome == Outcome::Won) ++score.rounds;
        if (score.rounds >= rules.modes.arena.rounds_to_win)
            game.run.outcome = is_bot_playing(game, player.index) ? Outcome::Lost : Outcome::Won;
    }
}

}  // namespace

Destination first_destination(const Rules& rules, const Setup& setup) {
    const auto stops = std::ssize(rules.modes.shift.stops);
    if (setup.mode == Mode::Night && setup.stop >= stops)
        Value{"the stop", std::to_string(setup.stop), {"gravegoods"}}.throw_expected(
            fmt::format("0 to {}", stops - 1));
    return {level_at(rules, setup.mode, setup.stop).text, seed_of_stop(setup.seed, setup.stop)};
}

void validate_mode_levels(const AssetPaths& assets, const Rules& rules, Mode mode) {
    const auto stops = std::max(rules.modes.shift.stops.size(), rules.modes.arena.levels.size());
    for (std::int32_t stop = 0; stop < static_cast<std::int32_t>(stops); ++stop) {
        const Value level = level_at(rules, mode, stop);
        std::error_code ignored;
        if (!level.where.file.empty() &&
            !std::filesystem::exists(find_level(assets, level.text), ignored))
            level.throw_expected("the path of a map, from the mod's folder or the game's");
    }
}

std::optional<Destination> next_destination(const Game& game, const Rules& rules) {
    const Scene& scene = game.scene;
    if (!scene.ended_at || game.run.outcome != Outcome::Playing) return std::nullopt;
    if (scene.tick - *scene.ended_at < intermission_ticks(game.mode)) return std::nullopt;
    const std::int32_t stop = game.run.stop + 1;
    const std::uint64_t seed = seed_of_stop(game.seed, stop);
    if (game.run.keeps_level) return Destination{"", seed};
    if (stop < std::ssize(game.run.stops)) return Destination{game.run.stops[stop].level, seed};
    return Destination{fallback_level(game, rules), seed};
}

std::string fallback_level(const Game& game, const Rules& rules) {
    return level_at(rules, game.mode, game.run.stop + 1).text;
}

void advance_level(Game& game, LevelContext& context) {
    const Scene before = std::exchange(game.scene, {});
    Scene& scene = game.scene;
    scene.savings = before.savings;
    scene.relics = before.relics;
    for (const PersistentPickup& pickup : before.persistent_pickups)
        scene.persistent_pickups.push_back({pickup.save_id, pickup.count});

    ++game.run.stop;
    begin_level(game, context, static_cast<std::int32_t>(before.players.size()),
                players_in_level(before));
    for (Player& player : scene.players) {
        player.presence = before.players[player.index].presence;
        if (game.mode == Mode::Arena) {
            give_starting_kit(game, context.rules, player);
        } else {
            carry_over_player(scene, context.rules, player, before.players[player.index]);
        }
    }
    if (game.mode != Mode::Arena) carry_over_owned_loot(scene, context.rules, before);
    // Restock, because the offers depend on what the players hold.
    stock_stalls(scene, context.rules);
}

void begin_level(Game& game, LevelContext& context, std::int32_t seats,
                 std::int32_t present_players) {
    Scene& scene = game.scene;
    if (game.mode == Mode::Night) game.night = current_stop(game).night;
    scene.seed = seed_of_stop(game.seed, game.run.stop);
    scene.random = {scene.seed};
    scene.modifiers = level_modifiers_for(game, context, present_players);
    populate_scene(scene, context, seats);
    for (const Relic& relic : scene.relics) tally_created(scene, relic.item, 1);
}

void finish_level(Game& game, const Rules& rules, Events& events) {
    const Scene& scene = game.scene;
    add_level_totals(game.run.totals, scene);
    if (game.mode == Mode::Arena) {
        finish_round(game, rules);
    } else if (game.mode == Mode::Night) {
        finish_stop(game, rules);
    } else {
        game.run.outcome = scene.outcome;
        return;
    }
    if (game.run.outcome != Outcome::Playing)
        events.emplace_back(RunEnded{game.run.outcome == Outcome::Won});
}

void give_starting_kit(Game& game, const Rules& rules, Player& player) {
    if (game.mode == Mode::Night) give_unlocked_gifts(game.scene, rules, player);
    if (game.mode != Mode::Arena) return;
    give_item(game.scene, rules, player, rules.tuning.supplies.clip, rules.modes.arena.clips);
    player.coins = std::min(rules.modes.arena.coins, rules.tuning.taking.most_coins);
}

void rescale_for_party(Game& game, const LevelContext& context, std::int32_t players_before) {
    Scene& scene = game.scene;
    if (!scene.modifiers.together) return;
    const std::int32_t players = players_in_level(scene);
    scene.modifiers.quota = level_modifiers_for(game, context, players).quota;

    // Scale by a ratio, because Endless's waves also multiply this factor.
    const float before = party_hp_factor(context.rules, players_before);
    const float now = party_hp_factor(context.rules, players);
    scene.modifiers.enemy_hp = std::min(scene.modifiers.enemy_hp / before * now, kMaxNumber);
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) continue;
        enemy.hp = std::max(1, scale_count(enemy.hp, now / before));
        enemy.max_hp = std::max(1, scale_count(enemy.max_hp, now / before));
    }
}

std::string difficulty_name(const Rules& rules, const std::string& requested) {
    if (requested.empty()) return "normal";
    return rules.difficulties.name(
        rules.difficulties.require({"difficulty", requested, {"gravegoods"}}));
}

std::vector<RunStop> run_stops_of(const std::vector<Stop>& stops) {
    std::vector<RunStop> run_stops;
    run_stops.reserve(stops.size());
    for (const Stop& stop : stops) {
        run_stops.push_back({stop.level.text, stop.night, stop.danger, stop.enemy_hp,
                             stop.enemy_damage, stop.prices, stop.banks});
    }
    return run_stops;
}

const RunStop& current_stop(const Game& game) {
    static const RunStop default_stop;
    const std::vector<RunStop>& stops = game.run.stops;
    return stops.empty() ? default_stop
                         : stops[std::min<std::size_t>(game.run.stop, stops.size() - 1)];
}

std::uint64_t seed_of_stop(std::uint64_t seed, std::int32_t stop) {
    Random random{seed};
    for (std::int32_t i = 0; i < stop; ++i) seed = roll_bits(random);
    return seed;
}

RunTotals totals_of(const Game& game) {
    RunTotals totals = game.run.totals;
    if (!game.scene.ended_at) add_level_totals(totals, game.scene);
    return totals;
}

std::int64_t score_of(const Game& game) {
    const Scene& scene = game.scene;
    return totals_of(game).kills + gold_carried(scene) +
           scene.ended_at.value_or(scene.tick) / kTicksPerSecond;
}

}  // namespace gg
