#include "editor/check/wiring/add_actions.hpp"

#include "content/level/linked_levels.hpp"
#include "editor/check/certain_drops.hpp"
#include "editor/check/reachability.hpp"
#include "editor/check/wiring/object_shapes.hpp"
#include "editor/check/yield_estimator.hpp"
#include "sim/loot/gold.hpp"
#include "sim/world/ground.hpp"

namespace gg::check {
namespace {

// About as far as a player can see.
constexpr float kShotReachPx = 320.0f;

bool walks_over(const EnemyDef& enemy, const Box& area) {
    if (!enemy.patrol) return false;
    const std::vector<Segment> legs = edges_of(*enemy.patrol);
    return std::any_of(legs.begin(), legs.end(),
                       [&](const Segment& leg) { return intersect_box(leg, area).has_value(); });
}

// Adds the actions of one map.
class ActionBuilder {
public:
    ActionBuilder(WiredGame& game, const WiredMap& map, const SignalTable& signals,
                  CertainDrops& drops)
        : game_(&game),
          map_(&map),
          signals_(&signals),
          drops_(&drops),
          context_(map.report->context.get()),
          objects_(std::span(game.objects).subspan(map.first_object, map.report->objects.size())),
          gold_(*map.report, Action::Pay),
          fuel_(*map.report, Action::Fuel) {}

    // The plates come first, because a barrel matters only if there is a plate for it.
    void add_all() {
        for (const WiredObject& wired : objects_) {
            const auto* const plate = std::get_if<PlateDef>(&wired.object.def);
            if (plate && can_be_read(wired.object)) add_plate(wired, *plate);
        }
        for (const WiredObject& wired : objects_) add(wired);
    }

private:
    const Rules& rules() const { return context_->rules; }

    void add(const WiredObject& wired) {
        const ObjectDef& def = wired.object.def;
        if (const auto* const door = std::get_if<DoorDef>(&def)) {
            add_door(wired, *door);
        } else if (const auto* const lever = std::get_if<SwitchDef>(&def)) {
            add_switch(wired, *lever);
        } else if (is_one_of<NpcDef>(def)) {
            add_npc(wired);
        } else if (is_one_of<BarrelDef>(def)) {
            add_barrel(wired);
        } else if (is_one_of<EnemyDef, BreakableDef, SpawnerDef>(def)) {
            add_source(wired, fighting_vantages(wired));
        } else if (is_goal(def) && !is_one_of<ExitDef>(def)) {
            add_source(wired, goal_vantages(wired));
        }
    }

    Vantages in_sight(const WiredObject& wired, Vec2 point, float reach) const {
        return vantages_in_sight(map_->zones, {point, point}, reach, wired.index);
    }
    Vantages at_hand(const WiredObject& wired) const {
        return in_sight(wired, wired.object.position, rules().tuning.interaction.reach);
    }
    std::vector<PuzzleSpot> spots_of(const Vantages& vantages) const {
        return game_->spots_of(*map_, vantages);
    }

    // A goal that is known to be out of reach has been reported, and must cause no other fault.
    Vantages goal_vantages(const WiredObject& wired) const {
        if (map_->report->unreachable.contains(wired.index)) return all_vantages(map_->zones);
        const GoalTarget target = goal_target(*context_, game_->source_of(wired));
        Vantages vantages = in_sight(wired, target.point, target.reach);
        const std::int32_t zone = map_->zones.zone_at(target.point);
        if (vantages.empty() && zone != FloorZones::kNoZone) vantages.insert({zone});
        return vantages;
    }

    // Finding every line of fire is slow, so it is done only where the answer can matter.
    Vantages fighting_vantages(const WiredObject& wired) const {
        const LevelObject& object = wired.object;
        const auto* const enemy = std::get_if<EnemyDef>(&object.def);
        if (enemy && rules().enemies[enemy->kind].passes_walls) return all_vantages(map_->zones);
        const bool is_solid = !barrier_shapes(object).empty();
        const bool matters = can_be_read(object) || is_solid || !keys_from(wired).empty() ||
                             (enemy && rules().enemies[enemy->kind].boss);
        const Vec2 point = nearest_open_point(*context_, object.position);
        const Vantages vantages = vantages_in_sight(
            map_->zones, is_solid ? area_of(object) : Box{point, point},
            matters ? kShotReachPx : rules().tuning.interaction.reach, wired.index);
        return vantages.empty() && !matters ? all_vantages(map_->zones) : vantages;
    }

    std::vector<PuzzleAmount> keys_from(const WiredObject& wired) const {
        std::vector<PuzzleAmount> keys;
        for (const auto& [item, resource] : game_->items) {
            const std::int64_t count = drops_->count_from(wired.object.def, ItemId{item});
            if (count > 0) keys.push_back({resource, count});
        }
        return keys;
    }

    void add_source(const WiredObject& wired, const Vantages& vantages) const {
        const InferredObject& source = game_->source_of(wired);
        PuzzleAction action{.flag = *wired.done,
                            .when = wired.exists(),
                            .spots = spots_of(vantages),
                            .gains = keys_from(wired)};
        // An enemy goes through its phases in order, and then dies.
        for (const FlagId phase : wired.phases) {
            game_->add_action(wired, {.flag = phase, .when = action.when, .spots = action.spots});
            action.when = flag_on(phase);
        }
        const double gold = std::min(gold_.max_yield(source), double{kEndlessCount});
        if (gold > 0.0) action.gains.push_back({WiredGame::kGold, static_cast<std::int64_t>(gold)});
        add_fuel(wired, action.spots);
        game_->add_action(wired, std::move(action));
    }

    void add_fuel(const WiredObject& wired, const std::vector<PuzzleSpot>& spots) const {
        if (fuel_.max_yield(game_->source_of(wired)) > 0.0)
            game_->add_action(wired, {game_->has_fuel, true, flag_on(*wired.done), spots});
    }

    void add_door(const WiredObject& wired, const DoorDef& door) const {
        const std::vector<PuzzleSpot> spots =
            spots_of(vantages_in_sight(map_->zones, inflated(area_of(wired.object), 1.0f),
                                       rules().tuning.interaction.reach, wired.index));
        game_->add_action(wired, {.flag = *wired.approached, .spots = spots});
        if (!wired.unlocked) return;
        PuzzleAction unlock{.flag = *wired.unlocked, .spots = spots};
        if (door.key) charge(unlock, {*door.key, 1});
        if (!wired.object.when.empty()) unlock.when = flag_off(*wired.enabled);
        game_->add_action(wired, std::move(unlock));
    }

    void charge(PuzzleAction& action, const ItemCount& price) const {
        const bool is_gold = price.item == rules().tuning.supplies.coin;
        action.needs = {is_gold ? WiredGame::kGold : game_->items.at(price.item.index),
                        price.count};
        action.spends = true;
    }

    // A door that shuts on a player may push them to either side, which no map should rely on.
    Vantages outside_doorways(const Vantages& vantages) const {
        const auto is_door = [&](std::int32_t feature) {
            return is_one_of<DoorDef>(game_->owner_of(*map_, feature).object.def);
        };
        Vantages outside = vantages;
        std::erase_if(outside, [&](const Vantage& vantage) {
            const FeatureSet& features = map_->zones.zones()[vantage.zone];
            return std::any_of(features.begin(), features.end(), is_door);
        });
        return outside.empty() ? vantages : outside;
    }

    void add_switch(const WiredObject& wired, const SwitchDef& lever) const {
        if (!can_be_read(wired.object) && !lever.bank_shot) return;
        Vantages vantages = volley_vantages(map_->zones, wired.object.position, lever.bank_shot);
        if (!lever.bank_shot) vantages.merge(at_hand(wired));
        if (lever.bank_shot && vantages.empty()) {
            game_->unhittable.push_back(map_->first_object + wired.index);
            vantages = all_vantages(map_->zones);
        }
        PuzzleAction toggle{*wired.done, true, wired.exists(),
                            spots_of(outside_doorways(vantages))};
        game_->add_action(wired, toggle);
        toggle.value = false;
        if (!lever.latch) game_->add_action(wired, std::move(toggle));
    }

    // The first line that applies is said. A player can get past an earlier line by hearing it, if
    // it is said once, or by dropping what it takes.
    void add_npc(const WiredObject& wired) const {
        const std::vector<PuzzleSpot> spots = spots_of(at_hand(wired));
        game_->add_action(wired, {.flag = *wired.done, .when = wired.exists(), .spots = spots});
        add_fuel(wired, spots);
        const Dialogue* const dialogue = find_dialogue(wired.object.def, rules());
        Formula is_next = flag_on(*wired.done);
        for (std::size_t index = 0; index < wired.lines.size(); ++index) {
            const DialogueLine& line = dialogue->lines[index];
            const Formula when = signals_->formula_of(line.when, wired.map);
            const std::optional<FlagId> said = wired.lines[index];
            if (said) add_line(wired, line, {*said, true, both(is_next, when), spots});
            if (line.takes || (line.once && line.sets.empty())) continue;
            is_next = both(std::move(is_next),
                           line.once ? either(negated(when), flag_on(*said)) : negated(when));
        }
    }

    void add_line(const WiredObject& wired, const DialogueLine& line, PuzzleAction action) const {
        action.repeats = !line.once;
        if (line.takes) charge(action, *line.takes);
        if (line.gives) {
            const auto key = game_->items.find(line.gives->item.index);
            if (key != game_->items.end()) action.gains.push_back({key->second, line.gives->count});
            if (const std::int64_t gold = gift_gold(*line.gives, rules()); gold > 0)
                action.gains.push_back({WiredGame::kGold, gold});
        }
        game_->add_action(wired, std::move(action));
    }

    // A barrel can be pushed anywhere in its region of the floor, so each region has a stock.
    std::optional<physics::Region> region_at(Vec2 point) const {
        const std::optional<int> node =
            context_->terrain.node_at(nearest_open_point(*context_, point));
        return node ? std::optional(context_->terrain.nav_grid.region(*node)) : std::nullopt;
    }

    void add_barrel(const WiredObject& wired) const {
        const auto stock = barrel_stocks_.find(region_at(wired.object.position));
        if (stock == barrel_stocks_.end() || barrels_on_plates_.contains(wired.index)) return;
        game_->add_action(wired, {.flag = *wired.done,
                                  .when = wired.exists(),
                                  .spots = spots_of(at_hand(wired)),
                                  .gains = {{stock->second}}});
    }

    // Each kind of weight has a flag of its own, so that taking it off gives back the right thing.
    void add_plate(const WiredObject& wired, const PlateDef& plate) {
        const Box area = bounds_of(sensor_shapes(wired.object).front().points);
        const Vantages near = outside_doorways(at_hand(wired));
        Formula weighted = never();
        const auto add_weight = [&](std::optional<PuzzleAmount> weight, const Vantages& put,
                                    const Vantages& take) {
            const FlagId flag = game_->add_flag();
            game_->add_action(
                wired, {flag, true, wired.exists(), spots_of(put), weight, weight.has_value()});
            PuzzleAction lift{.flag = flag, .value = false, .spots = spots_of(take)};
            if (weight) lift.gains.push_back(*weight);
            game_->add_action(wired, std::move(lift));
            weighted = either(std::move(weighted), flag_on(flag));
            return flag;
        };

        if (plate.gold > 0) {
            add_weight(PuzzleAmount{WiredGame::kGold, plate.gold}, near,
                       outside_doorways(vantages_in_range(map_->zones, centre_of(area),
                                                          rules().tuning.lodestone.reach)));
        }
        if (const std::optional<ResourceId> stock = barrel_stock_for(wired)) {
            const FlagId flag = add_weight(PuzzleAmount{*stock}, near, near);
            game_->puzzle.initial[flag] = claim_barrel_in(area) ? 1 : 0;
        }
        if (has_enemy_on(area))
            add_weight(std::nullopt, all_vantages(map_->zones), all_vantages(map_->zones));
        game_->puzzle.rules.push_back({*wired.weighted, weighted});
    }

    std::optional<ResourceId> barrel_stock_for(const WiredObject& plate) {
        const std::optional<physics::Region> region = region_at(plate.object.position);
        const auto is_barrel_there = [&](const WiredObject& other) {
            return is_one_of<BarrelDef>(other.object.def) &&
                   region_at(other.object.position) == region;
        };
        if (std::none_of(objects_.begin(), objects_.end(), is_barrel_there)) return std::nullopt;
        if (!barrel_stocks_.contains(region)) barrel_stocks_[region] = game_->add_resource(false);
        return barrel_stocks_[region];
    }

    bool claim_barrel_in(const Box& area) {
        return std::any_of(objects_.begin(), objects_.end(), [&](const WiredObject& other) {
            return is_one_of<BarrelDef>(other.object.def) && !other.enabled &&
                   contains(area, other.object.position) &&
                   barrels_on_plates_.insert(other.index).second;
        });
    }

    bool has_enemy_on(const Box& area) const {
        return std::any_of(objects_.begin(), objects_.end(), [&](const WiredObject& other) {
            const auto* const enemy = std::get_if<EnemyDef>(&other.object.def);
            return enemy && (contains(area, other.object.position) || walks_over(*enemy, area));
        });
    }

    WiredGame* game_;
    const WiredMap* map_;
    const SignalTable* signals_;
    CertainDrops* drops_;
    const LevelContext* context_;
    std::span<const WiredObject> objects_;
    YieldEstimator gold_;
    YieldEstimator fuel_;
    std::map<std::optional<physics::Region>, ResourceId> barrel_stocks_;
    std::set<std::size_t> barrels_on_plates_;
};

}  // namespace

void add_actions(WiredGame& game, const SignalTable& signals) {
    CertainDrops drops(game.rules());
    for (const WiredMap& map : game.maps) ActionBuilder(game, map, signals, drops).add_all();
}

std::int64_t gift_gold(const ItemCount& gift, const Rules& rules) {
    return std::int64_t{gold_value(rules.items[gift.item])} * gift.count;
}

}  // namespace gg::check
