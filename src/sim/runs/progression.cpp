#include "sim/runs/progression.hpp"

#include "content/limits.hpp"
#include "sim/jobs/jobs.hpp"
#include "sim/jobs/mutators.hpp"
#include "sim/jobs/tombs.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/carry_over.hpp"
#include "sim/runs/route.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/wiring/wiring.hpp"
#include "sim/world/night.hpp"
#include "sim/world/placement.hpp"

namespace gg {
namespace {

// A run through stops stays on its last level if the list has become shorter. Other modes cycle.
Value level_at(const Rules& rules, Mode mode, std::int32_t stop) {
    const std::vector<Value> levels = game_mode(mode).levels(rules);
    const auto index = static_cast<std::size_t>(stop);
    const bool has_stops = traits_of(mode).level_flow == LevelFlow::Stops;
    return levels[has_stops ? std::min(index, levels.size() - 1) : index % levels.size()];
}

// Returns the delay between the end of one level and the start of the next.
std::int32_t intermission_ticks(Mode mode) {
    constexpr std::int32_t kFadeTicks = 40;
    constexpr std::int32_t kScoreBoardTicks = 200;
    return traits_of(mode).level_flow == LevelFlow::Rounds ? kScoreBoardTicks : kFadeTicks;
}

float party_hp_factor(const Rules& rules, std::int32_t players) {
    return 1.0f + static_cast<float>(players - 1) * rules.modes.coop.hp_per_player;
}

void add_level_totals(RunTotals& totals, const Game& game) {
    const auto add = [&](const Scene& scene) {
        totals.kills += scene.kills;
        totals.chests += scene.chests_opened;
        totals.spent += scene.gold_spent;
    };
    add(game.scene);
    for (const VisitedMap& visited : game.visited_maps) {
        if (visited.scene) add(*visited.scene);
    }
}

}  // namespace

Destination first_destination(const Rules& rules, const Setup& setup) {
    const auto stops = std::ssize(game_mode(setup.mode).levels(rules));
    if (traits_of(setup.mode).level_flow == LevelFlow::Stops && setup.stop >= stops)
        Value{"STOP", std::to_string(setup.stop), {"gravegoods"}}.throw_expected(
            fmt::format("0 to {}", stops - 1));
    const std::uint64_t seed = seed_of_stop(setup.seed, setup.stop);
    if (traits_of(setup.mode).level_flow != LevelFlow::Stops)
        return {level_at(rules, setup.mode, setup.stop).text, seed};
    return {plan_stops(rules.modes.shift.stops, setup.seed, setup.savings)[setup.stop].level, seed};
}

void validate_mode_levels(const AssetPaths& assets, const Rules& rules, Mode mode) {
    std::vector<Value> levels = game_mode(mode).levels(rules);
    if (traits_of(mode).level_flow == LevelFlow::Stops) {
        for (const Stop& stop : rules.modes.shift.stops) {
            for (const Value& level : levels_of(stop)) levels.push_back(level);
        }
    }
    for (const Value& level : levels) {
        if (!level.where.file.empty() && !assets.files->exists(find_level(assets, level.text)))
            level.throw_expected("the path of a map, from the mod's folder or the game's");
    }
}

std::optional<Destination> next_destination(const Game& game, const Rules& rules) {
    const Scene& scene = game.scene;
    if (scene.departure && scene.departure->ticks_left == 0)
        return Destination{.level = scene.departure->map, .is_linked = true};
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
    carry_over_shared(scene, before);
    for (const PersistentPickup& pickup : before.persistent_pickups)
        scene.persistent_pickups.push_back({pickup.save_id, pickup.count});

    game.visited_maps.clear();
    ++game.run.stop;
    std::vector<Character> party;
    party.reserve(before.players.size());
    for (const Player& player : before.players) party.push_back(player.character);
    expire_curses(scene, !current_stop(game).banks);
    begin_level(game, context, party, players_in_level(before));
    const GameMode& mode = game_mode(game.mode);
    const bool starts_afresh = mode.traits().level_flow == LevelFlow::Rounds;
    for (Player& player : scene.players) {
        player.presence = before.players[player.index].presence;
        player.machine = before.players[player.index].machine;
        if (starts_afresh) {
            mode.give_starting_kit(scene, context.rules, player);
        } else {
            carry_over_player(scene, player, before.players[player.index],
                              context.rules.modes.shift.min_hp);
        }
    }
    if (!starts_afresh) {
        carry_over_owned_loot(scene, context.rules, before);
        scene.gold_at_start = gold_carried(scene);
    }
    // Restock, because the offers depend on what the players hold.
    stock_stalls(scene, context.rules);
}

void begin_level(Game& game, LevelContext& context, std::span<const Character> party,
                 std::int32_t present_players) {
    Scene& scene = game.scene;
    if (traits_of(game.mode).level_flow == LevelFlow::Stops) game.night = current_stop(game).night;
    scene.seed = seed_of_stop(game.seed, game.run.stop);
    scene.random = {scene.seed};
    if (current_stop(game).jobs) activate_job(game);
    scene.modifiers = level_modifiers_for(game, context, present_players);
    populate_scene(scene, context, party);
    settle_wiring(scene, context);
    if (current_stop(game).jobs) set_up_job(game, context);
    offer_jobs(game, context.rules);
    for (const Relic& relic : scene.relics) tally_created(scene, relic.item, 1);
}

LevelModifiers level_modifiers_for(const Game& game, const LevelContext& context,
                                   std::int32_t players) {
    const Modes& modes = context.rules.modes;
    const Party party = traits_of(game.mode).party;
    const Difficulty difficulty = difficulty_of(game, context.rules);
    const bool is_adventure = game.mode == Mode::Campaign || !game.visited_maps.empty();
    const bool has_dawn = context.level.sets_dawn || !is_adventure;
    LevelModifiers modifiers{.dawn_ticks = has_dawn ? context.level.dawn_ticks : 0,
                             .enemy_hp = difficulty.enemy_hp,
                             .enemy_damage = difficulty.enemy_damage,
                             .coop = party == Party::Coop,
                             .pvp = party == Party::Versus};
    const auto others = static_cast<float>(modifiers.coop ? players - 1 : 0);
    const double quota = double{difficulty.quota} * (1.0f + others * modes.coop.quota_per_player);
    modifiers.quota = static_cast<std::int32_t>(
        std::min<double>(std::round(context.level.quota * quota), kMaxTotal));
    if (modifiers.coop) modifiers.enemy_hp *= party_hp_factor(context.rules, players);

    game_mode(game.mode).adjust_modifiers(modifiers, game, context.rules);
    for_each_mutator(game, context.rules, [&](const Mutator& mutator) {
        apply_goal_modifiers(modifiers, mutator.modifiers);
        apply_modifiers(modifiers, mutator.modifiers);
    });
    return modifiers;
}

void finish_level(Game& game, const Rules& rules, Events& events) {
    add_level_totals(game.run.totals, game);
    game_mode(game.mode).finish_level(game, rules, events);
}

void rescale_for_party(Game& game, const LevelContext& context, std::int32_t players_before) {
    Scene& scene = game.scene;
    if (!scene.modifiers.coop) return;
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

Difficulty difficulty_of(const Game& game, const Rules& rules) {
    const auto id = rules.difficulties.find(game.run.difficulty);
    return id ? rules.difficulties[*id] : Difficulty{};
}

std::string difficulty_name(const Rules& rules, const std::string& requested) {
    if (requested.empty()) return "normal";
    return rules.difficulties.name(
        rules.difficulties.require({"difficulty", requested, {"gravegoods"}}));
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
    if (!game.scene.ended_at) add_level_totals(totals, game);
    return totals;
}

}  // namespace gg
