#include "editor/check/wiring/add_passages.hpp"

#include "content/level/linked_levels.hpp"
#include "editor/check/quota.hpp"
#include "sim/world/ground.hpp"

namespace gg::check {
namespace {

// Returns the flags that are on for as long as a player stands in a zone.
std::set<FlagId> flags_held_in(const WiredGame& game, const WiredMap& map, std::int32_t zone) {
    std::set<FlagId> held;
    for (const std::int32_t feature : map.zones.zones()[zone]) {
        if (const std::optional<FlagId> flag = game.owner_of(map, feature).stood_on)
            held.insert(*flag);
    }
    return held;
}

void add_sensor_flags(PuzzlePassage& passage, const WiredGame& game, const WiredMap& map,
                      std::int32_t zone, const FeatureSet& crossed) {
    for (const std::int32_t feature : crossed) {
        const WiredObject& wired = game.owner_of(map, feature);
        if (map.zones.features()[feature].kind == FeatureKind::Sensor && !wired.stood_on)
            passage.sets.push_back(*wired.done);
    }
    for (const FlagId flag : flags_held_in(game, map, zone)) passage.sets.push_back(flag);
}

class ZoneLinker {
public:
    ZoneLinker(WiredGame& game, const WiredMap& map) : game_(&game), map_(&map) {}

    void add(const ZoneLink& link) {
        FeatureSet crossed = map_->zones.zones()[link.to];
        crossed.insert(link.crossed.begin(), link.crossed.end());
        PuzzlePassage passage{map_->first_place + link.from, map_->first_place + link.to};
        for (const std::int32_t feature : crossed) add_obstacle(passage, feature);
        add_sensor_flags(passage, *game_, *map_, link.to, crossed);

        const std::set<FlagId> before = flags_held_in(*game_, *map_, link.from);
        const std::set<FlagId> after = flags_held_in(*game_, *map_, link.to);
        std::set_difference(before.begin(), before.end(), after.begin(), after.end(),
                            std::back_inserter(passage.clears));
        if (!passage.clears.empty() && !passage.when.empty()) step_off_first(passage);
        game_->puzzle.passages.push_back(std::move(passage));
    }

    void add_approaches() const {
        for (const auto& [feature, places] : approaches_) {
            const WiredObject& wired = game_->owner_of(*map_, feature);
            PuzzleAction approach{.flag = *wired.approached};
            for (const PlaceId place : places) approach.spots.push_back({place});
            game_->add_action(wired, std::move(approach));
        }
    }

private:
    void add_obstacle(PuzzlePassage& passage, std::int32_t feature) {
        const FeatureKind kind = map_->zones.features()[feature].kind;
        if (kind == FeatureKind::Sensor) return;
        const WiredObject& wired = game_->owner_of(*map_, feature);
        Formula is_clear = negated(WiredGame::blocks(wired));
        if (kind == FeatureKind::Pit)
            is_clear = either(std::move(is_clear), flag_on(game_->has_fuel));
        passage.when = both(std::move(passage.when), is_clear);
        if (!wired.passed) return;
        passage.sets.push_back(*wired.passed);
        approaches_[feature].insert(passage.from);
    }

    // A door shuts as the player leaves its plate, even if the two touch.
    void step_off_first(PuzzlePassage& passage) const {
        const PlaceId edge = game_->puzzle.places++;
        game_->puzzle.passages.push_back({passage.from, edge, {}, {}, passage.clears});
        game_->puzzle.passages.push_back({edge, passage.from, {}, passage.clears, {}});
        passage.from = edge;
        passage.clears.clear();
    }

    WiredGame* game_;
    const WiredMap* map_;
    std::map<std::int32_t, std::set<PlaceId>> approaches_;  // by feature
};

// A player alone arrives at the first start with the name.
std::vector<PuzzlePassage> arrivals_in(const WiredGame& game, const WiredMap& map,
                                       std::string_view start) {
    const LevelContext& context = *map.report->context;
    const Vec2 position = starts_named(context.level, start).front();
    const std::int32_t zone = map.zones.zone_at(nearest_standing_point(context, position));
    // A misplaced start is reported elsewhere, and must not make the whole map seem cut off.
    const bool is_lost = zone == FloorZones::kNoZone || map.report->has_misplaced_start;

    std::vector<PuzzlePassage> arrivals;
    for (const Vantage& vantage : is_lost ? all_vantages(map.zones) : Vantages{{zone}}) {
        PuzzlePassage arrival{.to = map.first_place + vantage.zone, .sets = {map.visited}};
        add_sensor_flags(arrival, game, map, vantage.zone, map.zones.zones()[vantage.zone]);
        arrivals.push_back(std::move(arrival));
    }
    return arrivals;
}

// Returns the condition under which the exits that need the quota are open.
Formula gate_is_open(const WiredGame& game, const WiredMap& map) {
    Formula open = map.pay_action ? flag_on(map.paid) : Formula{};
    for (std::size_t index = 0; index < map.report->objects.size(); ++index) {
        const WiredObject& wired = game.objects[map.first_object + index];
        const auto* const enemy = std::get_if<EnemyDef>(&wired.object.def);
        if (enemy && game.rules().enemies[enemy->kind].boss)
            open = both(std::move(open), either(flag_on(*wired.done), negated(wired.exists())));
    }
    return open;
}

void add_quota(WiredGame& game, WiredMap& map, const WiredObject& exit) {
    const std::int32_t quota = hardest_quota(map.report->context->level, game.rules()).gold;
    if (quota == 0 || map.pay_action || map.report->has_quota_fault) return;
    map.pay_action = game.puzzle.actions.size();
    game.add_action(exit, {.flag = map.paid,
                           .spots = game.spots_of(map, all_vantages(map.zones)),
                           .needs = PuzzleAmount{WiredGame::kGold, quota}});
}

void add_exit(WiredGame& game, const WiredObject& wired, const ExitDef& exit) {
    constexpr float kMinOverlap = 0.5f;
    WiredMap& map = game.maps[wired.map];
    if (exit.needs_quota) add_quota(game, map, wired);
    const Formula open =
        both(wired.exists(), exit.needs_quota ? gate_is_open(game, map) : Formula{});
    const Box area = inflated(bounds_of(wired.object.outline.points),
                              game.rules().tuning.player.radius - kMinOverlap);
    const std::vector<PuzzleSpot> spots =
        game.spots_of(map, map.report->unreachable.contains(wired.index)
                               ? all_vantages(map.zones)
                               : vantages_in_sight(map.zones, area, 0.0f, wired.index));
    game.add_action(wired, {.flag = *wired.done, .when = open, .spots = spots});
    if (wired.approached) game.add_action(wired, {.flag = *wired.approached, .spots = spots});

    const std::optional<std::size_t> target = game.linked->target_of(wired.map, wired.index);
    if (!target) {
        game.add_action(wired, {.flag = Puzzle::kEnding, .when = open, .spots = spots});
        return;
    }
    for (const PuzzleSpot& spot : spots) {
        const std::set<FlagId> held = flags_held_in(game, map, spot.place - map.first_place);
        for (PuzzlePassage& arrival : arrivals_in(game, game.maps[*target], exit.at)) {
            arrival.from = spot.place;
            arrival.when = both(open, spot.when);
            arrival.clears.assign(held.begin(), held.end());
            game.puzzle.passages.push_back(std::move(arrival));
        }
    }
}

}  // namespace

void add_passages(WiredGame& game) {
    game.puzzle.passages = arrivals_in(game, game.maps.front(), "");
    for (const WiredMap& map : game.maps) {
        ZoneLinker linker(game, map);
        for (const ZoneLink& link : map.zones.links()) linker.add(link);
        linker.add_approaches();
    }
    for (const WiredObject& wired : game.objects) {
        if (const auto* const exit = std::get_if<ExitDef>(&wired.object.def))
            add_exit(game, wired, *exit);
    }
}

}  // namespace gg::check
