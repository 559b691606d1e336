// The simulation's searches by position against plain scans, in the middle of real ticks.
#include <gtest/gtest.h>

#include <map>

#include "sim/combat/targets.hpp"
#include "sim/enemies/loot_eating.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

// Random play with every relic, and a steady supply of every kind of enemy, prop and hazard.
class BusyPlay {
public:
    explicit BusyPlay(std::uint64_t seed) : play(seed, 2), rng_{seed} {
        const Rules& rules = play.context->rules;
        for (const ItemId item : rules.items.ids()) {
            if (rules.items[item].relic && item.index % 3 != static_cast<int>(seed % 3))
                execute(Give{0, item, 1});
        }
        for (const char* const hazard : {"current_east", "current_north", "spikes", "blade"})
            execute(PlaceObject{{HazardDef{rules.hazards.find(hazard).value()}, random_point()}});
    }

    void step() {
        const Rules& rules = play.context->rules;
        const Scene& scene = play.game.scene;
        const EnemyKindId kind{roll_int(rng_, 0, static_cast<int>(rules.enemies.ids().size()) - 1)};
        if (scene.enemies.size() < 30 && (!rules.enemies[kind].boss || roll_chance(rng_, 0.2f)))
            execute(PlaceObject{{EnemyDef{kind}, random_point()}});
        if (scene.tick % 40 == 0) {
            execute(PlaceObject{{BarrelDef{}, random_point()}});
            execute(
                PlaceObject{{BreakableDef{rules.tuning.breakable.table, 3, 10}, random_point()}});
            execute(PlaceObject{{HazardDef{rules.hazards.find("oil").value()}, random_point()}});
        }
        execute(SetStat{0, Stat::Shield, 100});
        play.step();
    }

    RandomPlay play;

private:
    Vec2 random_point() {
        const Vec2 size = size_of(play.context->level.bounds);
        const float x = roll_between(rng_, 0.0f, size.x);
        return {x, roll_between(rng_, 0.0f, size.y)};
    }
    void execute(Command command) {
        Events events;
        tick(play.game, *play.context, {.commands = {std::move(command)}, .passes_time = false},
             events);
    }

    Random rng_;
};

// Asks each question of the index and of a scan. It counts the answers that found something.
struct ScanChecker {
    Scene& scene;
    const LevelContext& context;
    Random rng{7};
    std::map<std::string, int> found{};

    void check_all() {
        const float x = roll_between(rng, 0.0f, context.level.bounds.max.x);
        const Vec2 point{x, roll_between(rng, 0.0f, context.level.bounds.max.y)};
        const float reach = roll_between(rng, 1.0f, 90.0f);
        check_areas(point, reach);
        check_ground(point);
        check_nearest_enemy(point, 2 * reach);
        check_first_hit({point, point + unit_vector(roll_degrees(rng)) * (reach / 4)});
    }

    // `search` and `scan` each call their argument with things that have a position.
    template <class Search, class Scan>
    void compare(const std::string& what, Vec2 point, float reach, const Search& search,
                 const Scan& scan) {
        const auto positions_from = [&](const auto& source) {
            std::vector<Vec2> positions;
            source([&](const auto& thing) {
                if (within(thing.position, point, reach)) positions.push_back(thing.position);
            });
            return positions;
        };
        const std::vector<Vec2> expected = positions_from(scan);
        EXPECT_EQ(positions_from(search), expected) << what << " at tick " << scene.tick;
        found[what] += expected.empty() ? 0 : 1;
    }

    void check_areas(Vec2 point, float reach) {
        const Box area = box_around(point, reach);
        const auto all_of = [](const auto& list) {
            return [&list](const auto& visit) { std::for_each(list.begin(), list.end(), visit); };
        };
        compare(
            "enemies", point, reach,
            [&](const auto& visit) { for_each_enemy_near(scene, context, area, visit); },
            all_of(scene.enemies));
        compare(
            "urns", point, reach,
            [&](const auto& visit) { for_each_urn_near(scene, context, area, visit); },
            all_of(scene.breakables));
        compare(
            "barrels", point, reach,
            [&](const auto& visit) { for_each_barrel_near(scene, context, area, visit); },
            all_of(scene.barrels));
        compare(
            "slicks", point, reach,
            [&](const auto& visit) { for_each_slick_near(scene, context, area, visit); },
            all_of(scene.slicks));
        compare(
            "obstacles", point, reach,
            [&](const auto& visit) { for_each_obstacle_near(scene, context, area, visit); },
            [&](const auto& visit) { for_each_obstacle(scene, context.rules.tuning, visit); });
        compare(
            "loot", point, reach,
            [&](const auto& visit) { for_each_loot_near(scene, context, area, visit); },
            [&](const auto& visit) { for_each_loot(std::as_const(scene), visit); });
    }

    void check_ground(Vec2 point) {
        const auto pit =
            std::find_if(scene.hazards.begin(), scene.hazards.end(), [&](const Hazard& hazard) {
                return contains(hazard.area, point) &&
                       context.rules.hazards[hazard.kind].style == HazardStyle::Pit;
            });
        EXPECT_EQ(pit_at(scene, context, point), pit == scene.hazards.end() ? nullptr : &*pit);
        found["pit"] += pit == scene.hazards.end() ? 0 : 1;

        const OilTuning& oil = context.rules.tuning.oil;
        const bool is_oily =
            std::any_of(scene.slicks.begin(), scene.slicks.end(), [&](const Slick& slick) {
                const Vec2 offset = point - slick.position;
                return !slick.owner && length_squared({offset.x / oil.half_width,
                                                       offset.y / oil.half_height}) <= 1.0f;
            });
        EXPECT_EQ(on_oil(scene, context, point), is_oily);
        found["oil"] += is_oily ? 1 : 0;
    }

    void check_nearest_enemy(Vec2 point, float reach) {
        const Enemy* expected = nullptr;
        for (const Enemy& enemy : scene.enemies) {
            if (!within(enemy.position, point, reach) || !enemy.is_hittable() ||
                is_disguised(enemy, context.rules) ||
                context.terrain.walls.raycast(point, enemy.position))
                continue;
            if (!expected ||
                length_squared(enemy.position - point) < length_squared(expected->position - point))
                expected = &enemy;
        }
        EXPECT_EQ(nearest_enemy_in_sight(scene, context, point, reach, {}), expected) << scene.tick;
        found["nearest"] += expected ? 1 : 0;
    }

    // The shot comes from far away, so that no target counts as standing beside the shooter.
    void check_first_hit(const Segment& path) {
        const ShotSweep sweep{.path = path,
                              .radius = 3.0f,
                              .origin = {-500.0f, -500.0f},
                              .aimed_at = path.to,
                              .by = 0};
        std::vector<Target> targets;
        for (Enemy& enemy : scene.enemies) {
            if (enemy.is_hittable()) targets.emplace_back(&enemy);
        }
        for (Breakable& urn : scene.breakables) {
            if (urn.hp > 0) targets.emplace_back(&urn);
        }
        for (Barrel& barrel : scene.barrels) targets.emplace_back(&barrel);

        Serial expected = 0;
        std::pair<float, float> best{2.0f, 0.0f};
        for (const Target& target : targets) {
            const std::optional<float> fraction =
                intersect_box(path, inflated(hurt_box(target, context.rules), sweep.radius));
            if (!fraction || !is_exposed(target, lerp(path.from, path.to, *fraction), context))
                continue;
            const std::pair rank{*fraction, length_squared(feet_of(target) - path.from)};
            if (rank >= best) continue;
            best = rank;
            expected = serial_of(target);
        }
        const std::optional<SweepHit> hit = find_first_hit(scene, context, sweep);
        EXPECT_EQ(hit ? serial_of(hit->target) : 0, expected) << scene.tick;
        found["hit"] += expected != 0 ? 1 : 0;
    }
};

// The checks build the layers after each part of the tick, so they also find a system that moves or
// adds something and leaves its layer out of date.
TEST(SpatialIndex, EveryQueryAgreesWithAScanAfterEachPartOfATick) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        BusyPlay busy(seed);
        ScanChecker checker{busy.play.game.scene, *busy.play.context};
        busy.play.context->on_part_finished = [&](TickPart /*part*/) { checker.check_all(); };
        for (int ticks = 0; ticks < 500 && !HasFailure(); ++ticks) busy.step();
        for (const auto& [what, count] : checker.found) EXPECT_GT(count, 10) << what;
    }
}

TEST(SpatialIndex, HoldsNoState) {
    BusyPlay usual(4);
    BusyPlay forgetful(4);
    forgetful.play.context->on_part_finished = [&](TickPart /*part*/) {
        forgetful.play.context->index = {};
    };
    for (int ticks = 0; ticks < 600; ++ticks) {
        usual.step();
        forgetful.step();
        ASSERT_EQ(hash_of(usual.play.game), hash_of(forgetful.play.game)) << "at tick " << ticks;
    }
    EXPECT_GT(usual.play.game.scene.kills, 20);
}

// Rolling back and predicting do this: copies of a game take turns on one level's caches.
TEST(SpatialIndex, TwoGamesCanShareIt) {
    RandomPlay alone(8, 2);
    RandomPlay sharing(8, 2);
    Game other = new_game(*sharing.context, {.seed = 9});
    Events events;
    tick(other, *sharing.context,
         {.commands = {PlaceObject{{WallDef{}, {}, outline_of({{60, 60}, {90, 140}})}}}}, events);
    for (int ticks = 0; ticks < 200; ++ticks) {
        tick(other, *sharing.context, {}, events);
        alone.step();
        sharing.step();
        ASSERT_EQ(hash_of(alone.game), hash_of(sharing.game)) << "at tick " << ticks;
    }
}

TEST(SpatialIndex, AGhoulWantsTheNearestLootThatItCanWalkTo) {
    Playtest game;
    game.run(
        "place wall 100 130 width=120 height=4\nplace enemy 100 100 kind=ghoul\n"
        "place loot 100 140 item=coin\nplace loot 20 100 item=coin\nplace loot 160 100 item=bone");
    EXPECT_EQ(find_loot_to_eat(*game.scene().enemies.begin(), game.scene(), game.context()),
              (Vec2{160, 100}));
    game.run("remove_wall 100 130");
    EXPECT_EQ(find_loot_to_eat(*game.scene().enemies.begin(), game.scene(), game.context()),
              (Vec2{100, 140}));
}

TEST(Crowd, EnemiesThatStartOnOneSpotSpreadOut) {
    Playtest game;
    for (int placed = 0; placed < 400; ++placed)
        game.run("place enemy 320 240 kind=zombie asleep=true");
    game.run("teleport 20 20\nstep 240");

    float deepest = 0.0f;
    for (const Enemy& a : game.scene().enemies) {
        for (const Enemy& b : game.scene().enemies) {
            if (&a != &b) deepest = std::max(deepest, 14.0f - distance(a.position, b.position));
        }
    }
    EXPECT_LT(deepest, 1.0f);
}

}  // namespace
}  // namespace gg::testing
