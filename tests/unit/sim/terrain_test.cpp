// The fast queries of walls and paths against plain scans, and edited terrain against new terrain.
#include "sim/terrain.hpp"

#include <gtest/gtest.h>

#include "support/playtest.hpp"

namespace gg::testing {
namespace {

using physics::NavGrid;

constexpr Box kYard{{-40, 24}, {400, 330}};

Vec2 point_in(Random& rng, const Box& area) {
    const float x = roll_between(rng, area.min.x, area.max.x);
    return {x, roll_between(rng, area.min.y, area.max.y)};
}

Box random_box(Random& rng) {
    const Vec2 centre = point_in(rng, kYard);
    return box_around(centre, point_in(rng, {{2, 2}, {30, 30}}));
}

// A box, a triangle or a long fence. It may reach off the map.
Outline random_shape(Random& rng) {
    const Vec2 from = point_in(rng, kYard);
    const Vec2 to = from + point_in(rng, box_around({}, 200.0f));
    if (roll_chance(rng, 0.4f)) return outline_of(random_box(rng));
    if (roll_chance(rng, 0.7f)) return {{from, to}, false};
    return {{from, lerp(from, to, 0.4f), from + point_in(rng, box_around({}, 60.0f))}};
}

// A level with a few walls and maybe a pit of its own, and a scene that places and removes more.
struct RandomTerrain {
    explicit RandomTerrain(std::uint64_t seed)
        : rng{seed}, level(make_level(rng)), terrain(make_terrain()) {
        for (const Box& pit : terrain.pits)
            scene.hazards.push_back({.kind = pit_kind(), .area = pit});
    }

    static HazardKindId pit_kind() { return shipped_rules().hazards.find("pit").value(); }
    static Level make_level(Random& rng) {
        Level level{.bounds = kYard};
        for (int count = 0; count < 5; ++count) level.walls.push_back(random_shape(rng));
        const Box pit = random_box(rng);
        if (roll_chance(rng, 0.5f))
            level.objects.push_back({HazardDef{pit_kind()}, centre_of(pit), outline_of(pit)});
        return level;
    }
    Terrain make_terrain() const {
        return {level, shipped_rules(), pits_in(level, shipped_rules())};
    }
    void update(Terrain& any) const { update_terrain(any, level, shipped_rules(), scene); }

    template <class T>
    void remove_any(std::vector<T>& list) {
        if (!list.empty())
            list.erase(list.begin() + roll_int(rng, 0, static_cast<int>(list.size()) - 1));
    }
    void edit(int times) {
        for (int done = 0; done < times; ++done) {
            const std::int32_t choice = roll_int(rng, 0, 9);
            if (choice <= 4) scene.placed_walls.push_back(random_shape(rng));
            if (choice >= 4 && choice <= 7) remove_any(scene.placed_walls);
            if (choice == 8) scene.hazards.push_back({.kind = pit_kind(), .area = random_box(rng)});
            if (choice == 9) remove_any(scene.hazards);
            update(terrain);
        }
    }

    void cut_in_two() {
        const Vec2 middle = point_in(rng, inflated(kYard, -80.0f));
        const Vec2 half = unit_vector(roll_degrees(rng)) * 600.0f;
        scene.placed_walls.push_back({{middle - half, middle + half}, false});
        update(terrain);
    }

    std::vector<Segment> all_wall_edges() const {
        std::vector<Outline> shapes = level.walls;
        shapes.insert(shapes.end(), scene.placed_walls.begin(), scene.placed_walls.end());
        shapes.push_back(outline_of(kYard));
        std::vector<Segment> edges;
        for (const Outline& shape : shapes) {
            for (const Segment& edge : edges_of(shape)) edges.push_back(edge);
        }
        return edges;
    }
    int random_open_node() {
        while (true) {
            const int node = roll_int(rng, 0, terrain.nav_grid.size() - 1);
            if (terrain.nav_grid.is_open(node)) return node;
        }
    }

    Random rng;
    Level level;
    Scene scene;
    Terrain terrain;
};

// A plain breadth-first search of the whole lattice. A node that it does not reach has -1.
std::vector<int> steps_from(const NavGrid& nav_grid, std::vector<int> queue) {
    std::vector<int> steps(nav_grid.size(), -1);
    for (const int node : queue) steps[node] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const physics::Side side : physics::kSides) {
            if (!nav_grid.linked(queue[next], side)) continue;
            const int to = nav_grid.neighbour(queue[next], side);
            if (steps[to] >= 0) continue;
            steps[to] = steps[queue[next]] + 1;
            queue.push_back(to);
        }
    }
    return steps;
}

float distance_to_nearest(const Segment& path, std::span<const Segment> edges) {
    float nearest = kMaxNumber;
    for (const Segment& edge : edges) nearest = std::min(nearest, distance_between(path, edge));
    return nearest;
}

TEST(Terrain, LinesAndPathsAreClearWhereAScanOfTheEdgesSays) {
    constexpr float kRounding = 0.01f;
    std::array<int, 2> outcomes{};
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        RandomTerrain random(seed);
        random.edit(8);
        const physics::Walls& walls = random.terrain.walls;
        const std::vector<Segment> edges = random.all_wall_edges();
        for (int trial = 0; trial < 500; ++trial) {
            const Vec2 from = point_in(random.rng, kYard);
            const Vec2 to =
                from + point_in(random.rng, box_around({}, trial % 2 == 0 ? 30.0f : 200.0f));
            const float gap = distance_to_nearest({from, to}, edges);
            ASSERT_EQ(walls.is_line_clear(from, to), gap > 0.0f) << seed << ' ' << trial;
            const std::optional<physics::RayHit> hit = walls.raycast(from, to);
            ASSERT_EQ(hit.has_value(), gap == 0.0f) << seed << ' ' << trial;
            ASSERT_EQ(walls.first_crossing(from, to),
                      hit ? std::optional(hit->point) : std::nullopt);
            ++outcomes[gap > 0.0f ? 1 : 0];

            // Edges that are off the map are not stored, but the map's own edge is nearer.
            const float radius = roll_between(random.rng, 1.0f, 20.0f);
            if (std::abs(gap - radius) < kRounding) continue;
            ASSERT_EQ(walls.is_path_clear(from, to, radius), gap > radius) << seed << ' ' << trial;
        }
    }
    EXPECT_GT(std::min(outcomes[0], outcomes[1]), 1000);
}

TEST(Terrain, ARememberedShadowHidesOnlyWhatIsBehindAWall) {
    int known = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        RandomTerrain random(seed);
        const Vec2 eye = point_in(random.rng, kYard);
        const std::vector<Segment> edges = random.all_wall_edges();
        physics::LineOfSight sight(random.terrain.walls, eye);
        for (int trial = 0; trial < 200; ++trial) {
            const Vec2 point = point_in(random.rng, kYard);
            const bool is_clear = distance_to_nearest({eye, point}, edges) > 0.0f;
            known += sight.is_known_hidden(point) ? 1 : 0;
            ASSERT_EQ(!sight.is_known_hidden(point) && sight.is_clear_to(point), is_clear)
                << seed << ' ' << trial;
        }
    }
    EXPECT_GT(known, 500);
}

TEST(Terrain, ACircleStopsOnlyAtAWallAndNeverInOne) {
    constexpr float kRadius = 5.0f;
    int stopped = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        RandomTerrain random(seed);
        random.edit(8);
        const std::vector<Segment> edges = random.all_wall_edges();
        for (int trial = 0; trial < 1000; ++trial) {
            const Vec2 from = point_in(random.rng, kYard);
            const Vec2 step = point_in(random.rng, box_around({}, 6.0f));
            if (distance_to_nearest({from, from}, edges) < kRadius) continue;
            const Vec2 to = random.terrain.walls.slide(from, step, kRadius);
            // In a sharp corner, four pushes leave a circle slightly short of clear.
            ASSERT_GT(distance_to_nearest({to, to}, edges), kRadius / 2) << seed << ' ' << trial;
            if (to == from + step) {
                ASSERT_GT(distance_to_nearest({to, to}, edges), kRadius - 0.01f)
                    << seed << ' ' << trial;
                continue;
            }
            ASSERT_LT(distance_to_nearest({from, from + step}, edges), kRadius)
                << seed << ' ' << trial;
            ++stopped;
        }
    }
    EXPECT_GT(stopped, 200);
}

void expect_same_nodes(const Terrain& edited, const Terrain& fresh) {
    const auto describe = [](const Terrain& terrain, int node) {
        const NavGrid& nav_grid = terrain.nav_grid;
        return std::tuple{terrain.walls.grid().at(node),
                          terrain.walk_blockers().grid().at(node),
                          nav_grid.is_open(node) ? nav_grid.region(node) : 0,
                          nav_grid.spot(node).x,
                          nav_grid.spot(node).y,
                          nav_grid.linked(node, physics::East),
                          nav_grid.linked(node, physics::South),
                          nav_grid.linked(node, physics::West),
                          nav_grid.linked(node, physics::North)};
    };
    for (int node = 0; node < fresh.nav_grid.size(); ++node)
        ASSERT_EQ(describe(edited, node), describe(fresh, node)) << node;
}

TEST(Terrain, AfterAnyEditsItIsAsIfItWereNew) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        RandomTerrain random(seed);
        const std::array sources{random.random_open_node()};
        for (int round = 0; round < 8; ++round) {
            SCOPED_TRACE(fmt::format("seed {}, round {}", seed, round));
            random.edit(3);
            Terrain& edited = random.terrain;
            Terrain fresh = random.make_terrain();
            random.update(fresh);
            ASSERT_NO_FATAL_FAILURE(expect_same_nodes(edited, fresh));

            const auto answers = [&](Terrain& terrain, int node, Vec2 step) {
                terrain.near_paths.set_sources(sources);
                terrain.far_paths.set_sources(terrain.nav_grid, sources);
                const Vec2 end =
                    terrain.walk_blockers().slide(terrain.nav_grid.spot(node), step, 5.0f);
                return std::tuple{terrain.near_paths.next(terrain.nav_grid, node),
                                  terrain.far_paths.next(terrain.nav_grid, node), end.x, end.y};
            };
            for (int trial = 0; trial < 100; ++trial) {
                const int node = random.random_open_node();
                const Vec2 step = point_in(random.rng, box_around({}, 8.0f));
                ASSERT_EQ(answers(edited, node, step), answers(fresh, node, step)) << node;
            }
        }
    }
}

// Walls that line up with the lattice are equally far from many nodes, so their order breaks ties.
TEST(Terrain, ADistantEditChangesNoTieWhateverThePlayersRadius) {
    for (const float radius : {2.0f, 5.0f, 7.0f, 9.0f}) {
        Rules rules = shipped_rules();
        rules.tuning.player.radius = radius;
        const Level level{.bounds = {{0, 0}, {640, 320}}};
        Terrain edited(level, rules, {});
        Scene scene;
        Random rng{5};
        for (int count = 0; count < 40; ++count) {
            const auto column = static_cast<float>(roll_int(rng, 4, 75));
            const Vec2 node = Vec2{column, static_cast<float>(roll_int(rng, 4, 35))} * 8.0f;
            for (const float side : {-0.9f * radius, 0.9f * radius})
                scene.placed_walls.push_back(
                    {{node + Vec2{side, 0.0f}, node + Vec2{2 * side, -4 * radius}}, false});
            update_terrain(edited, level, rules, scene);
        }
        Terrain fresh(level, rules, {});
        update_terrain(fresh, level, rules, scene);
        ASSERT_NO_FATAL_FAILURE(expect_same_nodes(edited, fresh)) << radius;
    }
}

TEST(Terrain, APlacedWallBlocksAsTheLevelsOwnWould) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        RandomTerrain random(seed);
        for (int count = 0; count < 6; ++count) {
            random.scene.placed_walls.push_back(outline_of(random_box(random.rng)));
            random.update(random.terrain);
        }
        random.level.walls.insert(random.level.walls.end(), random.scene.placed_walls.begin(),
                                  random.scene.placed_walls.end());
        ASSERT_NO_FATAL_FAILURE(expect_same_nodes(random.terrain, random.make_terrain())) << seed;
    }
}

TEST(Terrain, RegionsAndNearestSpotsAreThoseOfAPlainSearch) {
    int cut_off = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        RandomTerrain random(seed);
        random.edit(20);
        random.cut_in_two();
        const NavGrid& nav_grid = random.terrain.nav_grid;
        const int start = random.random_open_node();
        const std::vector<int> steps = steps_from(nav_grid, {start});
        const Vec2 point = point_in(random.rng, kYard);

        std::pair<float, int> nearest{kMaxNumber, 0};
        for (int node = 0; node < nav_grid.size(); ++node) {
            if (!nav_grid.is_open(node)) continue;
            ASSERT_EQ(nav_grid.region(node) == nav_grid.region(start), steps[node] >= 0)
                << seed << ' ' << node;
            if (steps[node] >= 0)
                nearest = std::min(nearest, {length_squared(nav_grid.spot(node) - point), node});
            cut_off += steps[node] < 0 ? 1 : 0;
        }
        EXPECT_EQ(nav_grid.nearest_spot(point, std::array{nav_grid.region(start)}),
                  nav_grid.spot(nearest.second))
            << seed;
    }
    EXPECT_GT(cut_off, 500);
}

// Follows the far paths to their end, and returns that node. It adds the length in px to `walked`.
int follow_far_paths(Terrain& terrain, int node, double& walked) {
    const NavGrid& nav_grid = terrain.nav_grid;
    for (int taken = 0; taken < nav_grid.size(); ++taken) {
        const std::optional<int> next = terrain.far_paths.next(nav_grid, node);
        if (!next) break;
        bool is_step = false;
        nav_grid.for_each_step(
            node, [&](int to, bool /*is_diagonal*/) { is_step = is_step || to == *next; });
        if (!is_step) return -1;
        walked += distance(nav_grid.spot(std::exchange(node, *next)), nav_grid.spot(*next));
    }
    return node;
}

TEST(Terrain, FarPathsLeadToASourceFromWhereverAPlainSearchDoes) {
    double walked = 0.0;
    double shortest = 0.0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        RandomTerrain random(seed);
        random.edit(20);
        if (seed % 3 == 0) random.cut_in_two();
        const NavGrid& nav_grid = random.terrain.nav_grid;
        std::vector<int> sources{random.random_open_node()};
        if (seed % 2 == 0) sources.push_back(random.random_open_node());
        const std::vector<int> steps = steps_from(nav_grid, sources);
        random.terrain.far_paths.set_sources(nav_grid, sources);
        physics::FlowField exact(nav_grid, 250);
        exact.set_sources(sources);

        for (int trial = 0; trial < 200; ++trial) {
            int node = random.random_open_node();
            const int end = follow_far_paths(random.terrain, node, walked);
            ASSERT_GE(end, 0) << seed << ' ' << node;
            ASSERT_EQ(steps[end], steps[node] < 0 ? -1 : 0) << seed << ' ' << node;
            while (const std::optional<int> next = exact.next(nav_grid, node))
                shortest +=
                    distance(nav_grid.spot(std::exchange(node, *next)), nav_grid.spot(*next));
        }
    }
    EXPECT_GT(shortest, 100'000.0);
    EXPECT_LT(walked, 1.1 * shortest);
    RecordProperty("length_ratio", std::to_string(walked / shortest));
}

}  // namespace
}  // namespace gg::testing
