#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "content/asset_paths.hpp"
#include "editor/check/check_level.hpp"
#include "gfx/images.hpp"
#include "platform/files.hpp"
#include "sim/load_rules.hpp"
#include "support/scratch.hpp"

namespace gg {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::project_path;
using ::testing::StartsWith;

// Such as "item=coin count=3". A tilde in a value stands for a space.
std::string properties(std::string_view pairs) {
    std::string xml = "<properties>";
    for (const std::string_view pair : split(pairs, ' ')) {
        if (pair.empty()) continue;
        const std::vector<std::string_view> halves = split(pair, '=');
        std::string value(halves[1]);
        std::replace(value.begin(), value.end(), '~', ' ');
        xml += fmt::format(R"(<property name="{}" value="{}"/>)", halves[0], value);
    }
    return xml + "</properties>";
}

// One line of a map. Its id, which is its line, is filled in when the map is written.
std::string area(std::string_view type, const Box& box, std::string_view pairs = "") {
    return fmt::format(R"(type="{}" x="{}" y="{}" width="{}" height="{}">{})", type, box.min.x,
                       box.min.y, size_of(box).x, size_of(box).y, properties(pairs));
}

std::string point(std::string_view type, Vec2 at, std::string_view pairs = "") {
    return area(type, {at, at}, pairs);
}

std::string start() {
    return point("player_start", {40, 80});
}
std::string exit_nearby() {
    return area("exit", {{16, 16}, {32, 32}});
}
// From the top of the map to the bottom.
std::string barrier(std::string_view type, float left, float right, std::string_view pairs = "") {
    return area(type, {{left, 0}, {right, 160}}, pairs);
}

struct CheckResult {
    ExitStatus status;
    std::vector<std::string> lines;  // the faults
    std::string errors;
    std::vector<std::string> summaries{};
};

class Check : public ::testing::Test {
protected:
    // 480 x 160 px. The map's properties and `more` are on line 1, and objects from line 2.
    std::string write_level(const std::vector<std::string>& objects, std::string_view pairs = "",
                            std::string_view more = "", std::string_view name = "a.tmx") const {
        std::string xml = fmt::format(R"(<map orientation="orthogonal" width="30" height="10" )"
                                      R"(tilewidth="16" tileheight="16">{}{}<objectgroup>)",
                                      properties(pairs), more);
        for (std::size_t index = 0; index < objects.size(); ++index)
            xml += fmt::format("\n<object id=\"{}\" {}</object>", index + 2, objects[index]);
        return scratch.write(name, xml + "</objectgroup></map>");
    }

    // Of one tile, whose gid is 1 and which is described on line 2.
    std::string tileset(std::string_view type, std::string_view pairs) const {
        gfx::save_png(*gfx::new_surface(16, 16), scratch.folder() / "tile.png");
        scratch.write("set.tsx",
                      fmt::format(R"(<tileset name="set" tilewidth="16" tileheight="16">)"
                                  R"(<image source="tile.png"/>{}<tile id="0" type="{}">{})"
                                  R"(</tile></tileset>)",
                                  '\n', type, properties(pairs)));
        return R"(<tileset firstgid="1" source="set.tsx"/>)";
    }

    // The lines come without the scratch folder's name.
    CheckResult run(const std::vector<std::string>& files, const std::string& image = "") const {
        std::vector<std::string> arguments{"check"};
        arguments.insert(arguments.end(), files.begin(), files.end());
        if (!image.empty()) arguments.insert(arguments.end(), {"--picture", image});

        ::testing::internal::CaptureStdout();
        ::testing::internal::CaptureStderr();
        CheckResult result{cli::run_program(arguments), {}, {}};
        std::string output = ::testing::internal::GetCapturedStdout();
        result.errors = ::testing::internal::GetCapturedStderr();

        const std::string folder = scratch.folder() / "";
        while (output.find(folder) != std::string::npos)
            output.erase(output.find(folder), folder.size());
        for (const std::string_view line : split(output, '\n')) {
            if (line.empty()) continue;
            (result.status == Success ? result.summaries : result.lines).emplace_back(line);
        }
        return result;
    }

    std::vector<std::string> faults(const std::vector<std::string>& objects,
                                    std::string_view pairs = "", std::string_view more = "") const {
        const CheckResult result = run({write_level(objects, pairs, more)});
        EXPECT_EQ(result.status, result.lines.empty() ? Success : CheckFailed) << result.errors;
        return result.lines;
    }

    testing::Scratch scratch;
};

TEST_F(Check, EveryShippedLevelPasses) {
    std::vector<std::string> levels;
    for (const char* const folder :
         {".", "arena", "graveyard", "catacombs", "chapel", "last_bell"}) {
        for (const auto& path : disk().list_files(project_path("levels") / folder, ".tmx"))
            levels.push_back(path);
    }
    ASSERT_FALSE(levels.empty());
    const CheckResult result = run(levels);
    EXPECT_THAT(result.lines, IsEmpty());
    EXPECT_EQ(result.status, Success) << result.errors;
}

TEST_F(Check, ReportsEveryBadPropertyInLineOrder) {
    EXPECT_THAT(
        faults({point("loot", {90, 80}, "item=coim count=many colour=red"), start(),
                point("chets", {90, 40}), point("hazard", {200, 40}, "kind=spkies")}),
        ElementsAre(StartsWith(R"(a.tmx:2: loot (id 2): unknown property "colour")"),
                    R"(a.tmx:2: loot (id 2): unknown item "coim"; did you mean "coin"?)",
                    StartsWith(R"(a.tmx:2: loot (id 2): count is "many"; expected a whole)"),
                    R"(a.tmx:4: chets (id 4): unknown class "chets"; did you mean "chest"?)",
                    EndsWith(R"(unknown hazard "spkies"; did you mean "spikes"?)")));
}

TEST_F(Check, LoadingForPlayIsRefusedWithEveryError) {
    const Rules rules = load_rules(asset_roots({project_path("")}));
    const std::string level = write_level(
        {start(), point("chest", {90, 80}, "table=none rolls=x"), point("sign", {90, 40})});
    EXPECT_THAT(testing::error_from([&] { load_level(disk(), level, rules); }),
                AllOf(StartsWith(level + ":3: "), HasSubstr("unknown table"), HasSubstr("rolls is"),
                      HasSubstr(level + ":4: sign (id 4): needs")));
}

TEST_F(Check, OneMistakeGivesOneMessage) {
    const std::string gold = point("loot", {90, 80}, "item=coin count=50");
    const auto with = [&](const std::string& a, const std::string& b, const std::string& c) {
        return faults({a, b, c}, "quota=43").size();
    };
    EXPECT_EQ(with(start(), exit_nearby(), gold), 0);
    EXPECT_EQ(with(point("player_strat", {40, 80}), exit_nearby(), gold), 1);
    EXPECT_EQ(with(start(), point("exti", {40, 40}), gold), 1);
    EXPECT_EQ(with(start(), exit_nearby(), point("lot", {90, 80}, "item=coin count=50")), 1);
    for (const char* pairs : {"itme=coin count=50", "item=coin cuont=50", "item=doubloon count=50",
                              "item=coin count=fifty"}) {
        EXPECT_EQ(with(start(), exit_nearby(), point("loot", {90, 80}, pairs)), 1) << pairs;
    }
}

TEST_F(Check, ADesignersOwnPropertiesAndSceneryAreLeftAlone) {
    EXPECT_THAT(faults({start(), point("", {90, 80}, "note=hello"), R"(gid="1" x="200" y="80">)"},
                       "author=me quote=hello", tileset("well", "flag=true biome=swamp")),
                IsEmpty());
}

TEST_F(Check, FindsMistakesInThePropertiesOfMapsLayersAndTiles) {
    const std::string layer = R"(<objectgroup name="top">)" + properties("soild=true flat=maybe");
    EXPECT_THAT(
        faults({start()}, "quoat=5", tileset("", "surface=grss") + layer + "</objectgroup>"),
        ElementsAre(R"(a.tmx:1: map: unknown property "quoat"; did you mean "quota"?)",
                    EndsWith(R"(unknown property "soild"; did you mean "solid"?)"),
                    R"(a.tmx:1: layer "top": flat is "maybe"; expected true or false)",
                    StartsWith(R"(set.tsx:2: tile 0 of "set": unknown surface "grss")")));
}

TEST_F(Check, ABadValueInATileIsReportedOnceForAllItsObjects) {
    EXPECT_THAT(faults({start(), R"(gid="1" x="200" y="80">)", R"(gid="1" x="240" y="80">)"}, "",
                       tileset("", "shadow=long")),
                ElementsAre(R"(a.tmx:3: object (id 3): shadow is "long"; expected a number )"
                            "(set at set.tsx:2)"));
}

TEST_F(Check, NeedsAStartOnTheFloor) {
    EXPECT_THAT(faults({point("chest", {90, 80})}), ElementsAre(HasSubstr("has no start")));
    EXPECT_THAT(faults({point("player_start", {-20, 80})}),
                ElementsAre("a.tmx:2: player_start (id 2): is off the map, at -20, 80"));
    // The nearest floor is the strip on the left, and the chest is not blamed for that.
    EXPECT_THAT(faults({start(), barrier("wall", 32, 96), point("chest", {300, 80})}),
                ElementsAre("a.tmx:2: player_start (id 2): is inside a wall, at 40, 80"));
}

TEST_F(Check, FindsEachGoalBehindAWall) {
    for (const std::string& goal :
         {point("chest", {220, 80}), point("item_box", {220, 80}), point("crate_point", {220, 80}),
          point("loot", {220, 80}, "item=coin"), point("loot_point", {220, 80}, "table=stash"),
          point("exit", {220, 80})}) {
        EXPECT_THAT(faults({start(), barrier("wall", 200, 202), goal}),
                    ElementsAre(EndsWith("(id 4): cannot be reached from any start")));
        EXPECT_THAT(faults({start(), area("wall", {{200, 14}, {202, 160}}), goal}), IsEmpty());
    }
}

TEST_F(Check, AChestCanBeOpenedThroughAGapTooNarrowToWalk) {
    const auto with_chest_at = [&](float x) {
        return faults({start(), area("wall", {{200, 0}, {208, 77}}),
                       area("wall", {{200, 83}, {208, 160}}), point("chest", {x, 80})});
    };
    EXPECT_THAT(with_chest_at(230), IsEmpty());
    EXPECT_THAT(with_chest_at(250), ElementsAre(HasSubstr("cannot be reached")));
}

TEST_F(Check, AnExitNeedsSomePartOutsideTheWall) {
    const auto with_exit_from = [&](float left) {
        return faults({start(), barrier("wall", 200, 300), area("exit", {{left, 60}, {260, 90}})});
    };
    EXPECT_THAT(with_exit_from(197), IsEmpty());
    EXPECT_THAT(with_exit_from(204), ElementsAre(HasSubstr("is inside a wall")));
}

TEST_F(Check, AWidePitNeedsFuelOnTheNearSide) {
    const std::string chest = point("chest", {440, 80});
    const std::string wide = barrier("hazard", 200, 360, "kind=pit");
    EXPECT_THAT(faults({start(), chest, barrier("hazard", 200, 248, "kind=pit")}), IsEmpty());
    EXPECT_THAT(faults({start(), chest, wide}), ElementsAre(HasSubstr("offers no fuel")));
    EXPECT_THAT(faults({start(), chest, wide, point("loot", {90, 80}, "item=fuel")}), IsEmpty());
    EXPECT_EQ(faults({start(), chest, wide, point("loot", {440, 40}, "item=fuel")}).size(), 2);
}

TEST_F(Check, ADefaultThatTheDataLacksIsAFaultOfTheObject) {
    Rules rules = load_rules({{project_path("assets")}});
    rules.hazards = Catalog<HazardKind>("hazard");
    rules.hazards.declare("nails");
    const Faults found =
        parse_level(disk(), write_level({start(), point("hazard", {200, 80})}), rules).faults;
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(found.front().problem, StartsWith(R"(hazard (id 3): unknown hazard "spikes")"));
}

TEST_F(Check, AQuotaIsComparedWithTheMostGoldPossible) {
    const std::vector objects{start(), exit_nearby(),
                              point("loot", {90, 80}, "item=silver_plate count=2"),
                              point("chest", {120, 80}, "table=stash rolls=3")};
    EXPECT_THAT(faults(objects, "quota=19"), IsEmpty());
    EXPECT_THAT(faults(objects, "quota=20"),
                ElementsAre(HasSubstr("20 cannot be paid on hard difficulty, where it is 23")));
    EXPECT_THAT(faults(objects, "quota=23"),
                ElementsAre("a.tmx:1: map: the quota of 23 cannot be paid: the level gives at "
                            "most 22 gold (10 from loot, 12 from chests)"));
}

TEST_F(Check, AnEnemyFromASpawnerDropsAllItsRolls) {
    const std::vector objects{start(), exit_nearby(),
                              point("spawner", {200, 80}, "kind=ghost_elite")};
    EXPECT_THAT(faults(objects, "quota=9 dawn_seconds=1"), IsEmpty());
    EXPECT_THAT(faults(objects, "quota=11 dawn_seconds=1"),
                ElementsAre(HasSubstr("at most 10 gold")));
}

TEST_F(Check, ASpawnerPaysOnlyUntilDawn) {
    const std::vector objects{start(), exit_nearby(), point("spawner", {200, 80})};
    EXPECT_THAT(faults(objects, "quota=1000 dawn_seconds=60"),
                ElementsAre(HasSubstr("from spawners by dawn")));
    EXPECT_THAT(faults(objects, "quota=1000 dawn_seconds=0"), IsEmpty());
}

TEST_F(Check, AQuotaNeedsAnExit) {
    EXPECT_THAT(faults({start(), point("loot", {90, 80}, "item=coin")}, "quota=1"),
                ElementsAre(HasSubstr("there is no exit")));
}

TEST_F(Check, CratesNeedAPointEach) {
    const std::vector objects{start(), point("crate_point", {90, 80})};
    EXPECT_THAT(faults(objects, "crates=1"), IsEmpty());
    EXPECT_THAT(faults(objects, "crates=2"), ElementsAre(HasSubstr("too few crate points")));
}

TEST_F(Check, ASaveIdIsUsedOnceInAllLevels) {
    const std::string ring = point("loot", {90, 80}, "item=coin save_id=ring");
    const std::string first = write_level({start(), ring});
    const std::string second = write_level({ring, start(), ring}, "", "", "b.tmx");
    EXPECT_THAT(run({first, scratch.folder() / "." / "a.tmx"}).lines, IsEmpty());
    EXPECT_THAT(run({first, second}).lines,
                ElementsAre(R"(b.tmx:2: loot (id 2): save_id "ring" is already used at a.tmx:3)",
                            R"(b.tmx:4: loot (id 4): save_id "ring" is already used at b.tmx:2)"));
}

TEST_F(Check, GoesOnAfterAFileThatCannotBeRead) {
    const CheckResult result = run({scratch.write("torn.tmx", "<map"), write_level({})});
    EXPECT_EQ(result.status, BadInput);
    EXPECT_THAT(result.errors, HasSubstr("torn.tmx"));
    EXPECT_THAT(result.lines, ElementsAre(HasSubstr("has no start")));
}

TEST_F(Check, DrawsAPictureOfEachLevelWithWhatIsSealedInRed) {
    run({project_path("tests/fixtures/check/faulty.tmx"), write_level({start()})},
        scratch.folder() / "out.png");
    const auto is_reddish_at_vault = [&](const char* name) {
        const gfx::Surface image = gfx::load_image(disk(), scratch.folder() / name);
        const Uint32 color = gfx::pixel_row(*image, 2 * 44)[std::size_t{2} * 202];
        return ((color >> 16) & 0xFF) > (color & 0xFF);
    };
    EXPECT_TRUE(is_reddish_at_vault("out-1-faulty.png"));
    EXPECT_FALSE(is_reddish_at_vault("out-2-a.png"));
}

TEST_F(Check, AnUnknownClassIsReportedOnceWithACount) {
    EXPECT_THAT(faults({start(), point("tree", {90, 80}), point("Tree", {90, 40}),
                        point("tree", {90, 20})}),
                ElementsAre(AllOf(StartsWith("a.tmx:3: "), HasSubstr("3 objects have"))));
}

std::string named(std::string_view name, const std::string& object) {
    return fmt::format(R"(name="{}" {})", name, object);
}
std::string door_at(float left, std::string_view pairs) {
    return barrier("door", left, left + 16, pairs);
}
std::string key_at(float x, std::string_view item = "iron_key") {
    return point("loot", {x, 80}, fmt::format("item={}", item));
}
std::string far_exit(std::string_view pairs = "") {
    return area("exit", {{448, 64}, {464, 96}}, pairs);
}
// It shuts off the top left corner, apart from the gap for a door at y = 48.
std::string closet_wall() {
    return area("wall", {{64, 0}, {72, 56}});
}
std::string closet_door(std::string_view pairs) {
    return area("door", {{0, 48}, {64, 56}}, pairs);
}

class CheckWiring : public Check {
protected:
    std::vector<std::string> with_start_and_exit(std::vector<std::string> objects) const {
        objects.insert(objects.begin(), {start(), far_exit()});
        return faults(objects);
    }

    void write_data(std::string_view xml) const {
        scratch.write("mod/data/a.xml", fmt::format("<content>\n{}</content>", xml));
    }
    CheckResult check_mod(std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.end(), {"--mod", scratch.folder() / "mod"});
        return run(arguments);
    }
};

TEST_F(CheckWiring, AKeyMustComeBeforeItsDoor) {
    const std::string door = door_at(200, "key=iron_key");
    EXPECT_THAT(run({write_level({start(), far_exit(), door, key_at(100)})}).summaries,
                ElementsAre("a.tmx: no faults; it can be finished"));
    EXPECT_THAT(with_start_and_exit({door, key_at(222)}),
                ElementsAre(R"(a.tmx:4: door (id 4): can never be opened: its key "iron_key" is )"
                            "behind this door; no ending can be reached"));
    EXPECT_THAT(with_start_and_exit({door, point("chest", {100, 80})}),
                ElementsAre(HasSubstr(R"(nothing gives its key "iron_key" for certain)")));
}

TEST_F(CheckWiring, ACycleOfKeysIsOneFault) {
    EXPECT_THAT(with_start_and_exit({door_at(200, "key=iron_key"), key_at(300, "bone_key"),
                                     closet_wall(), closet_door("key=bone_key"),
                                     point("loot", {20, 20}, "item=iron_key")}),
                ElementsAre(HasSubstr("this and door (id 7) wait for one another")));
}

TEST_F(CheckWiring, KeysMustSufficeInEveryOrder) {
    const std::string door = door_at(200, "key=iron_key");
    const std::string closet = closet_door("key=iron_key");
    EXPECT_THAT(with_start_and_exit({door, door_at(300, "key=iron_key"), key_at(100)}),
                ElementsAre(AllOf(StartsWith("a.tmx:5: "), HasSubstr("too few keys"))));
    EXPECT_THAT(with_start_and_exit({door, closet, closet_wall(), key_at(100)}),
                ElementsAre(AllOf(StartsWith("a.tmx:5: "), HasSubstr("no way to an ending"))));
    EXPECT_THAT(with_start_and_exit({door, closet, closet_wall(), key_at(100),
                                     point("loot", {20, 20}, "item=iron_key")}),
                IsEmpty());
}

TEST_F(CheckWiring, ALeverMayBeNeededBothOnAndOff) {
    const std::string first = door_at(200, "when=lever");
    const std::string second = door_at(400, "when=not~lever");
    const std::string lever = named("lever", point("switch", {20, 80}));
    EXPECT_THAT(with_start_and_exit({first, second, lever}),
                ElementsAre(AllOf(StartsWith("a.tmx:5: "), HasSubstr("never open while"))));
    // A coin thrown back through the first door turns this one off.
    EXPECT_THAT(with_start_and_exit({first, second, named("lever", point("switch", {150, 80}))}),
                IsEmpty());
    EXPECT_THAT(with_start_and_exit({door_at(100, "when=lever~and~not~lever"), lever}),
                ElementsAre(HasSubstr("its when can never hold")));
    EXPECT_THAT(with_start_and_exit({first, named("lever", point("switch", {225, 80}))}),
                ElementsAre(HasSubstr(R"(switch (id 5, "lever") is behind this door)")));
}

TEST_F(CheckWiring, ATriggerCannotBeAvoided) {
    const std::string trigger = named("in", barrier("trigger", 150, 152));
    const std::string guard = named("guard", point("enemy", {250, 80}, "when=in"));
    EXPECT_THAT(with_start_and_exit({trigger, guard, door_at(300, "when=not~in~or~guard")}),
                IsEmpty());
    EXPECT_THAT(with_start_and_exit({trigger, door_at(300, "when=not~in")}),
                ElementsAre(HasSubstr("never open while the player is at it")));
}

TEST_F(CheckWiring, APlateNeedsAWeight) {
    const std::string door = door_at(200, "when=plate");
    const auto plate = [](std::string_view pairs) {
        return named("plate", area("plate", {{184, 72}, {200, 88}}, pairs));
    };
    const auto coins = [](int count) {
        return point("loot", {90, 80}, fmt::format("item=coin count={}", count));
    };
    EXPECT_THAT(with_start_and_exit({door, plate("")}),
                ElementsAre(HasSubstr("cannot be kept pressed")));
    EXPECT_THAT(with_start_and_exit({door, plate(""), point("barrel", {90, 80})}), IsEmpty());
    EXPECT_THAT(with_start_and_exit({door, plate("latch=true")}), IsEmpty());
    EXPECT_THAT(with_start_and_exit({door, plate("gold=50"), coins(49)}),
                ElementsAre(HasSubstr("enough gold")));
    // The lodestone brings the gold back through the door, for the quota.
    EXPECT_THAT(faults({start(), far_exit(), door, plate("gold=50"), coins(50)}, "quota=40"),
                IsEmpty());
}

TEST_F(CheckWiring, LootReachesASwitchThatThePlayerCannot) {
    const auto in_cage = [&](float gap, std::string_view pairs) {
        return with_start_and_exit({door_at(300, "when=bell"),
                                    named("bell", point("switch", {30, 10}, pairs)), closet_wall(),
                                    area("wall", {{0, 54}, {26, 56}}),
                                    area("wall", {{26 + gap, 54}, {64, 56}})});
    };
    EXPECT_THAT(in_cage(8, ""), IsEmpty());
    EXPECT_THAT(in_cage(8, "bank_shot=true"), IsEmpty());
    EXPECT_THAT(in_cage(0, "bank_shot=true"), ElementsAre(HasSubstr("no volley")));
    EXPECT_THAT(in_cage(0, ""), ElementsAre(HasSubstr("can never be turned on")));
}

TEST_F(CheckWiring, BarricadesBreakAndPitsClose) {
    const std::string pit = barrier("hazard", 100, 300, "kind=pit when=not~lever");
    EXPECT_THAT(with_start_and_exit({barrier("breakable", 320, 336, "solid=true"), pit,
                                     named("lever", point("switch", {60, 80}))}),
                IsEmpty());
    EXPECT_THAT(with_start_and_exit({pit, named("lever", point("switch", {400, 80}))}),
                ElementsAre(HasSubstr("hazard (id 4): cannot be passed")));
}

TEST_F(CheckWiring, ACharacterTradesAnItemForAKey) {
    write_data(R"(<dialogue id="trade"><line takes="chapel_bell" gives="iron_key" sets="paid">)"
               R"(<page text="Thanks."/></line></dialogue>)");
    const auto with = [&](float bell_x, std::string_view pairs) {
        write_level({start(), far_exit("when=paid"), door_at(200, "key=iron_key"),
                     point("npc", {90, 40}, pairs), key_at(bell_x, "chapel_bell")},
                    "", "", "mod/levels/a.tmx");
        return check_mod().lines;
    };
    EXPECT_THAT(with(100, "dialogue=trade"), IsEmpty());
    EXPECT_THAT(with(300, "dialogue=trade"), ElementsAre(HasSubstr("is behind this door")));
    EXPECT_THAT(with(100, "dialogue=trdae"),
                ::testing::Contains(EndsWith(R"(dialogue "trdae"; did you mean "trade"?)")));
}

TEST_F(CheckWiring, WrongNamesInDialogueAndLooksAreReported) {
    write_data(R"(<dialogue id="hi"><line when="levre"><page text="hello.page"/></line></dialogue>)"
               R"(<campaign id="c" start="levels/none.tmx"/>)");
    write_level({start(), point("npc", {90, 40}, "dialogue=hi"),
                 named("lever", point("switch", {90, 80}, "look=swtich"))},
                "", "", "mod/levels/a.tmx");
    EXPECT_THAT(check_mod().lines, ElementsAre(HasSubstr(R"(unknown string id "hello.page")"),
                                               HasSubstr(R"(there is no map "levels/none.tmx")"),
                                               EndsWith(R"(did you mean "switch"?)"),
                                               EndsWith(R"("levre"; did you mean "lever"?)")));
}

TEST_F(CheckWiring, KeysSignalsAndGoldCarryOverToLaterMaps) {
    write_data(R"(<campaign id="c" start="levels/yard.tmx"/>)");
    write_level(
        {start(), far_exit("to=crypt.tmx"), key_at(100),
         point("loot", {90, 40}, "item=coin count=23"), named("lever", point("switch", {90, 120}))},
        "", "", "mod/levels/yard.tmx");
    const auto write_crypt = [&](std::string_view quota) {
        return write_level({start(), far_exit(), door_at(100, "key=iron_key"),
                            door_at(200, "when=yard.tmx:lever")},
                           quota, "", "mod/levels/crypt.tmx");
    };
    const std::string crypt = write_crypt("quota=20");
    const auto passes = ElementsAre("mod/levels/yard.tmx: no faults in 2 maps; it can be finished");
    EXPECT_THAT(check_mod().summaries, passes);
    EXPECT_THAT(check_mod({crypt}).summaries, passes);
    EXPECT_THAT(check_mod({"--campaign", "c"}).summaries, passes);

    write_crypt("quota=21");
    EXPECT_THAT(
        check_mod().lines,
        ElementsAre("mod/levels/crypt.tmx:1: map: the quota of 21 cannot be paid on hard "
                    "difficulty, where it is 24: a player can bring at most 23 gold to it"));
}

TEST_F(CheckWiring, GoldBeyondAnExitDoesNotPayItsQuota) {
    write_level({start(), far_exit(), point("loot", {90, 40}, "item=coin count=99")}, "", "",
                "b.tmx");
    EXPECT_THAT(faults({start(), far_exit("to=b.tmx")}, "quota=5"),
                ElementsAre(HasSubstr("at most 0 gold")));
    EXPECT_THAT(faults({start(), far_exit("to=b.tmx needs_quota=false")}, "quota=5"), IsEmpty());
}

TEST_F(CheckWiring, LinksMustNameWhatExists) {
    write_level({named("stairs", start()), far_exit()}, "", "", "crypt.tmx");
    EXPECT_THAT(faults({start(), far_exit("to=crpyt.tmx")}),
                ElementsAre(EndsWith(R"(no map "crpyt.tmx"; did you mean "crypt.tmx"?)")));
    EXPECT_THAT(faults({start(), far_exit("to=crypt.tmx at=stair"),
                        door_at(100, "when=crypt.tmx:lever"), door_at(200, "when=hall.tmx:lever")}),
                ElementsAre(HasSubstr(R"(no player_start named "stair")"),
                            HasSubstr(R"(nothing in crypt.tmx that is on or off is named "lever")"),
                            HasSubstr(R"(no exit leads to a map "hall.tmx")")));
}

}  // namespace
}  // namespace gg
