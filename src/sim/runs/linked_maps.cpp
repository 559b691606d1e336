#include "sim/runs/linked_maps.hpp"

#include "content/level/linked_levels.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/movement.hpp"
#include "sim/runs/carry_over.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/wiring/signals.hpp"
#include "sim/wiring/wiring.hpp"
#include "sim/world/exits.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/placement.hpp"

namespace gg {
namespace {

VisitedMap& visit_map(Game& game, const std::string& map) {
    const auto found = std::find_if(game.visited_maps.begin(), game.visited_maps.end(),
                                    [&](const VisitedMap& each) { return each.map == map; });
    return found != game.visited_maps.end() ? *found
                                            : game.visited_maps.emplace_back(VisitedMap{map});
}

// A map's loot does not depend on the order in which the maps are visited.
std::uint64_t seed_of_map(const Game& game, std::string_view map) {
    Random random{seed_of_stop(game.seed, game.run.stop)};
    for (const char letter : map) random = {roll_bits(random) ^ static_cast<std::uint8_t>(letter)};
    return roll_bits(random);
}

// Loot refers to this list by index, and the list only grows, so the players' own is the newer.
void carry_over_pickups(Scene& scene, const Scene& before) {
    for (std::size_t index = 0; index < before.persistent_pickups.size(); ++index) {
        const PersistentPickup& pickup = before.persistent_pickups[index];
        if (index == scene.persistent_pickups.size())
            scene.persistent_pickups.push_back({pickup.save_id});
        scene.persistent_pickups[index].count = pickup.count;
    }
}

// The scene was loaded without its level, which a save could have misdescribed.
void prepare_return(Scene& scene, LevelContext& context) {
    constexpr float kMargin = 256.0f;
    const Box area = inflated(context.level.bounds, kMargin);
    for (Enemy& enemy : scene.enemies) enemy.position = clamped(enemy.position, area);
    for (Barrel& barrel : scene.barrels) barrel.position = clamped(barrel.position, area);
    sync_terrain(context, scene);
    context.index.invalidate_all();
}

void bring_party(Scene& scene, const LevelContext& context, const Scene& before) {
    constexpr std::int32_t kGraceFactor = 2;
    const Rules& rules = context.rules;
    const std::vector<Vec2> starts = starts_named(context.level, before.departure->start);
    for (const Player& traveller : before.players) {
        Player& player = add_player(scene, context, traveller.character);
        carry_over_player(scene, player, traveller,
                          traveller.hp > 0 ? 0 : rules.modes.coop.revive_hp);
        player.presence = traveller.presence;
        player.machine = traveller.machine;
        player.grace_ticks = rules.tuning.player.grace_ticks * kGraceFactor;
        set_player_position(player,
                            nearest_standing_point(context, starts[player.index % starts.size()]));
        player.aim = traveller.aim;
        player.aim_point = player.position + player.aim * rules.tuning.interaction.reach;
    }
    for (const Relic& relic : scene.relics) tally_created(scene, relic.item, 1);
    carry_over_owned_loot(scene, rules, before);
    for (Exit& exit : scene.exits) exit.underfoot = find_player_in(scene, exit, rules.tuning);
}

}  // namespace

void enter_linked_map(Game& game, const Level& from, LevelContext& to) {
    const Scene before = game.scene;
    VisitedMap& origin = visit_map(game, map_key(from));
    origin.players = players_in_level(before);
    Scene& left = origin.scene.emplace(std::exchange(game.scene, {}));
    remove_party(left);
    left.departure.reset();
    left.path_targets = {};

    Scene& scene = game.scene;
    VisitedMap& destination = visit_map(game, map_key(to.level));
    std::optional<Scene> kept = std::exchange(destination.scene, std::nullopt);
    if (kept) scene = std::move(*kept);
    carry_over_shared(scene, before);
    scene.gold_at_start = before.gold_at_start;
    scene.entered_at = scene.tick;
    carry_over_pickups(scene, before);
    if (kept) {
        prepare_return(scene, to);
    } else {
        scene.seed = seed_of_map(game, map_key(to.level));
        scene.random = {scene.seed};
        scene.modifiers = level_modifiers_for(game, to, players_in_level(before));
        populate_scene(scene, to, {});
    }

    bring_party(scene, to, before);
    if (kept) {
        rescale_for_party(game, to, destination.players);
    } else {
        stock_stalls(scene, to.rules);  // again, because the offers depend on what the players hold
    }
    for (const VisitedMap& visited : game.visited_maps) {
        if (visited.scene) import_signals(scene, visited.map, *visited.scene);
    }
    settle_wiring(scene, to);
}

std::optional<std::size_t> current_map_index(const Game& game) {
    for (std::size_t index = 0; index < game.visited_maps.size(); ++index) {
        if (!game.visited_maps[index].scene) return index;
    }
    return std::nullopt;
}

}  // namespace gg
