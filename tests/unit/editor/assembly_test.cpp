// Grid frames: their layouts, their wiring and their errors, and the game's own three.
#include <gmock/gmock.h>

#include <set>

#include "sim/world/ground.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

// Its plots are 4 x 4 tiles with gaps of 2, so each edge piece is 96 px square.
class GridFrame : public FolderTest {
protected:
    GridFrame() {
        for (const std::string_view kind :
             {"outside", "crossing", "north_west", "north_east", "south_west", "south_east",
              "inner_north_west", "inner_north_east", "inner_south_west", "inner_south_east"})
            write(fmt::format("edges/{}-1.tmx", kind), piece(6, 6));
        for (const std::string_view side : {"north", "east", "south", "west"}) {
            write(fmt::format("edges/{}-1.tmx", side), piece(6, 6));
            write(fmt::format("starts/{}-1.tmx", side), piece(6, 6, point("player_start", 48)));
            write(fmt::format("gates/{}-1.tmx", side), piece(6, 6, point("exit", 48)));
        }
        write("plots/a.tmx", piece(4, 4, point("barrel", 32)));
        write_frame(kSquare);
    }

    static constexpr std::string_view kSquare = "1,1,1,0, 1,1,1,0, 1,1,1,0, 0,0,0,0";

    static std::string point(std::string_view type, int place, std::string_view name = {},
                             std::string_view when = {}) {
        return fmt::format(R"(<object type="{0}" name="{1}" x="{2}" y="{2}">{3}</object>)", type,
                           name, place, when.empty() ? "" : property("when", when));
    }
    static std::string property(std::string_view name, std::string_view value) {
        return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name,
                           value);
    }
    static std::string piece(int width, int height, std::string_view objects = {},
                             std::string_view properties = {}) {
        return fmt::format(R"(<map width="{}" height="{}" tilewidth="16" tileheight="16">{}
            <objectgroup name="things">{}</objectgroup></map>)",
                           width, height, properties, objects);
    }

    void write_frame(std::string_view cells, std::string_view folders = "plots",
                     std::string_view spots = {}) const {
        write("frame.tmx", fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">
            <tileset firstgid="1" source="tilesets/lodge_floor.tsx"/>
            <layer name="outlines"><properties><property name="plot_folders" value="{}"/>
            <property name="edge_folder" value="edges"/><property name="plot_gap" value="2"/>
            <property name="start_folder" value="starts"/><property name="plot_width" value="4"/>
            <property name="gate_folder" value="gates"/><property name="plot_height" value="4"/>
            </properties><data encoding="csv">{}</data></layer>
            <objectgroup name="spots">{}</objectgroup></map>)",
                                       folders, cells, spots));
    }

    Level load(std::uint64_t seed = 1) const {
        return load_level(disk(), file("frame.tmx"), shipped_rules(), {}, {seed});
    }
    std::string error() const {
        return error_from([&] { load(); });
    }

    template <class Def>
    static std::vector<Vec2> places_of(const Level& level) {
        std::vector<Vec2> places;
        for (const LevelObject& object : level.objects) {
            if (is_one_of<Def>(object.def)) places.push_back(object.position);
        }
        return places;
    }
};

TEST_F(GridFrame, TheStartMovesAndTheGateIsFarFromIt) {
    std::set<std::pair<float, float>> starts;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const Level level = load(seed);
        ASSERT_EQ(level.starts.size(), 1U);
        starts.emplace(level.starts[0].x, level.starts[0].y);
        const Vec2 walk = places_of<ExitDef>(level).at(0) - level.starts[0];
        EXPECT_GE(std::abs(walk.x) + std::abs(walk.y), 3 * 96.0f) << seed;
        EXPECT_EQ(places_of<BarrelDef>(level).size(), 9U);
    }
    EXPECT_EQ(starts.size(), 8U);
}

// A save holds only the seed and the pieces, so this layout must never change.
TEST_F(GridFrame, ASeedKeepsItsLayout) {
    write("large/a.tmx", piece(10, 4, point("chest", 8)));
    write("plots/a.tmx",
          with_replaced(
              piece(4, 4, property("pick_count", "1") + point("barrel", 8) + point("barrel", 40)),
              "things", "spots"));
    write_frame("1,1,1,1, 1,1,0,0, 1,1,0,0, 0,0,0,0", "large, plots", property("pick_count", "3"));
    const Level level = load(7);
    std::string layout;
    for (const LevelObject& object : level.objects)
        layout += fmt::format("{},{} ", object.position.x, object.position.y);
    EXPECT_EQ(fmt::format("{}from {},{}", layout, level.starts[0].x, level.starts[0].y),
              "336,336 264,264 168,72 200,200 72,264 from 48,144");
}

TEST_F(GridFrame, ALargePlotCoversItsCellsAndTheLanesBetweenThem) {
    write("edges/crossing-1.tmx", piece(6, 6, point("crate_point", 48)));
    write("large/a.tmx", piece(10, 10));
    write("large/too_large.tmx", piece(22, 4));
    write_frame(kSquare, "large, plots");
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        EXPECT_EQ(places_of<BarrelDef>(load(seed)).size(), 5U);
        EXPECT_EQ(places_of<CratePointDef>(load(seed)).size(), 3U);
    }
}

TEST_F(GridFrame, AWeightMakesAPlotRare) {
    write("one/usual.tmx", piece(4, 4));
    write("one/rare.tmx", piece(4, 4, point("chest", 8), property("plot_weight", "0.2")));
    write_frame(kSquare, "one, plots");
    std::size_t rare = 0;
    for (std::uint64_t seed = 1; seed <= 50; ++seed) rare += places_of<ChestDef>(load(seed)).size();
    EXPECT_THAT(rare, AllOf(::testing::Ge(1U), ::testing::Le(12U)));
}

TEST_F(GridFrame, EachCopyOfAPlotKeepsItsOwnNames) {
    write("plots/a.tmx", piece(4, 4,
                               point("switch", 8, "Red") + point("switch", 24, "red 2") +
                                   point("door", 40, "gate", "not (red or red 2) and not red")));
    const Level level = load();
    std::set<std::string> names;
    for (std::size_t index = 2; index < level.objects.size(); ++index) {
        const LevelObject& door = level.objects[index];
        if (!is_one_of<DoorDef>(door.def)) continue;
        const std::string first = signal_key(level.objects[index - 2].name);
        const std::string second = signal_key(level.objects[index - 1].name);
        names.insert({first, second});
        std::vector<std::string> postfix;
        for (const ConditionTerm& term : door.when.terms)
            postfix.emplace_back(term.signal.empty() ? name_in(kConditionOpNames, term.op)
                                                     : std::string_view(term.signal));
        EXPECT_THAT(postfix, ElementsAre(first, second, "or", "not", first, "not", "and"));
    }
    EXPECT_EQ(names.size(), 18U);
}

TEST_F(GridFrame, EachMistakeIsNamed) {
    write_frame("0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0");
    EXPECT_THAT(error(), HasSubstr(R"(frame.tmx:3: layer "outlines": it has no outline)"));
    write_frame("1,1,1,0, 1,0,1,0, 1,1,0,0, 0,0,0,0");
    EXPECT_THAT(error(), HasSubstr("at tile 0, 0 has two cells that touch only at a corner"));
    write_frame("0,0,0,0, 0,0,1,0, 0,0,0,0, 0,0,0,0");
    EXPECT_THAT(error(), HasSubstr("at tile 2, 1 needs two places where its side is straight"));
    write_frame(kSquare, "lots");
    EXPECT_THAT(error(), HasSubstr(R"(there is no folder "lots")"));
    write_frame(kSquare);
    write("plots/a.tmx", piece(5, 4));
    EXPECT_THAT(error(), HasSubstr("a.tmx:1: this map is 5 x 4 tiles"));
    std::filesystem::remove(file("edges/crossing-1.tmx"));
    EXPECT_THAT(error(), HasSubstr(R"("edges" has no map whose name starts with "crossing-")"));
    write("edges/nort-1.tmx", piece(6, 6));
    EXPECT_THAT(error(), HasSubstr("edges/nort-1.tmx does not say where it goes"));
}

TEST_F(GridFrame, CheckStopsAtTheFirstSeedWithAFault) {
    write("one/usual.tmx", piece(4, 4));
    write("one/rare.tmx", piece(4, 4, point("chets", 8), property("plot_weight", "0.2")));
    write_frame(kSquare, "one, plots");
    std::uint64_t seed = 1;
    while (load(seed).warnings.empty()) ++seed;
    const auto result = run({"check", "frame.tmx", "--seeds", "200"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr(fmt::format("assembled with --seed {}:", seed)));
}

TEST(AssembledNights, NeedNoneOfTheirDoors) {
    std::uint64_t seed = 0;
    for (const std::string_view area : {"graveyard", "catacombs", "chapel"}) {
        Session session{shipped_assets()};
        run_lines(session, fmt::format("seed {}\nlevel levels/{}/assembled.tmx", ++seed, area));
        const Scene& scene = session.game().scene;
        const LevelContext& context = session.context();
        const auto can_reach = [&](Vec2 place) {
            return is_reachable(scene, context, nearest_standing_point(context, place));
        };
        EXPECT_TRUE(context.level.wiring_is_optional);
        EXPECT_EQ(context.level.starts.size(), 4U);
        EXPECT_THAT(scene.doors, Not(IsEmpty()));
        EXPECT_TRUE(can_reach(scene.exits.at(0).position));
        EXPECT_GE(std::count_if(scene.chests.begin(), scene.chests.end(),
                                [&](const Chest& chest) { return can_reach(chest.position); }),
                  11);
    }
}

}  // namespace
}  // namespace gg::testing
