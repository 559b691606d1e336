#include <gmock/gmock.h>

#include "content/limits.hpp"
#include "content/rules/loot_tables.hpp"
#include "sim/load_rules.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Text with a fault in it, and what the message must say.
struct Fault {
    std::string text;
    std::string cause;
    int line_within = 0;  // how far below the text's first line the fault is
};

auto names_place_and_cause(const std::filesystem::path& file, int first_line, const Fault& fault) {
    return AllOf(StartsWith(fmt::format("{}:{}: ", file.string(), first_line + fault.line_within)),
                 HasSubstr(fault.cause));
}

class Content : public ::testing::Test, protected Scratch {
protected:
    Rules rules_with_file(std::string_view bytes) const {
        write("data/mod.xml", bytes);
        return load_rules({{project_path("assets"), folder()}});
    }
    // `elements` begins on line 2.
    Rules rules_with(std::string_view elements) const {
        return rules_with_file(fmt::format("<content>\n{}\n</content>\n", elements));
    }

    void run_script(std::string_view bytes) {
        write("room.tmx", room_with());
        script::Script script{session, printed,
                              [&](const std::string& failure) { failures.push_back(failure); }};
        script::run_file(script, write("test.play", bytes));
    }

    Session session{shipped_assets()};
    std::ostringstream printed;
    std::vector<std::string> failures;
};

using Tables = Content;

TEST_F(Tables, ARollTakesTheFirstEntryWhoseRunningTotalExceedsIt) {
    const LootTable table{.entries = {{.weight = 0}, {.weight = 60}, {.weight = 50}}};
    const LootTableEntry* const sixty = &table.entries[1];
    const LootTableEntry* const fifty = &table.entries[2];
    EXPECT_EQ(entry_for_roll(table, 0), sixty);
    EXPECT_EQ(entry_for_roll(table, 59.999), sixty);
    EXPECT_EQ(entry_for_roll(table, 60), fifty);
    EXPECT_EQ(entry_for_roll(table, 100), fifty);
    EXPECT_EQ(entry_for_roll(table, 109.999), fifty);
    EXPECT_EQ(entry_for_roll(table, 110), nullptr);
}

TEST_F(Tables, ExactOddsMultiplyThroughInnerTablesAndRollsAgreeWithThem) {
    const Rules rules = rules_with(R"(
        <table id="outer" nothing="0.2">
          <entry item="coin" weight="3"/><entry table="inner"/><entry item="bone" weight="0"/>
        </table>
        <table id="inner" nothing="0.5"><entry item="coin"/><entry item="ammo" weight="4"/></table>)");
    const LootTableId outer = rules.tables.find("outer").value();
    const std::vector<double> odds = exact_odds(rules.tables, outer, rules.items.ids().size());
    EXPECT_DOUBLE_EQ(odds[item_named("coin").index], 0.6 + 0.2 * 0.5 * 0.2);
    EXPECT_DOUBLE_EQ(odds[item_named("ammo").index], 0.2 * 0.5 * 0.8);
    EXPECT_EQ(odds[item_named("bone").index], 0.0);

    constexpr int kRolls = 100'000;
    Random random{1};
    std::vector<double> sampled(odds.size());
    for (int roll = 0; roll < kRolls; ++roll) {
        if (const auto drop = roll_table(rules.tables, outer, random))
            sampled[drop->item.index] += 1.0 / kRolls;
    }
    EXPECT_THAT(sampled, ::testing::Pointwise(::testing::DoubleNear(0.005), odds));
}

TEST_F(Tables, OneWithNoWeightGivesNothing) {
    const Rules rules = rules_with(
        R"(<table id="bare"/><table id="light"><entry item="coin" weight="0"/></table>)");
    Random random{1};
    for (const char* const name : {"bare", "light"}) {
        const LootTableId table = rules.tables.find(name).value();
        EXPECT_FALSE(roll_table(rules.tables, table, random));
        EXPECT_THAT(exact_odds(rules.tables, table, rules.items.ids().size()),
                    ::testing::Each(0.0));
    }
}

TEST_F(Tables, ACycleIsRefusedAndSpeltOut) {
    const std::string message = error_from([&] {
        rules_with(R"(<table id="hen"><entry table="egg"/></table>
                      <table id="egg"><entry table="hen"/></table>)");
    });
    EXPECT_THAT(message, HasSubstr("mod.xml:3: "));
    EXPECT_THAT(message, HasSubstr("hen > egg > hen"));
}

TEST_F(Tables, TheyNestUpToTheLimitAndMayShareAnInnerOne) {
    const auto nested = [](int depth) {
        std::string tables = R"(<table id="t1"><entry item="coin"/></table>)";
        for (int level = 2; level <= depth; ++level) {
            tables += fmt::format(
                R"(<table id="t{0}"><entry table="t{1}"/><entry table="t{1}"/></table>)", level,
                level - 1);
        }
        return tables;
    };
    const Rules rules = rules_with(nested(kMaxNestingDepth));
    const std::vector<double> odds =
        exact_odds(rules.tables, rules.tables.ids().back(), rules.items.ids().size());
    EXPECT_EQ(odds[item_named("coin").index], 1.0);

    EXPECT_THAT(error_from([&] { rules_with(nested(kMaxNestingDepth + 1)); }),
                HasSubstr("limit of 32"));
}

TEST_F(Content, BadDataIsRefusedWithFileLineAndCause) {
    const std::vector<Fault> faults{
        {R"(<item name="Herb"/>)", R"(needs the attribute "id")"},
        {R"(<item id="nothing"/>)", "a name of its own"},
        {"<item id='herb'/>\n<item id='Herb'/>", "already defined on line 2", 1},
        {"<item id='herb'\n max_stack='12abc'/>", R"(max_stack is "12abc")", 1},
        {R"(<item id="herb" max_stack="0"/>)", "a whole number from 1"},
        {R"(<item id="herb" colour="#ffffff"/>)", R"(did you mean "color"?)"},
        {R"(<item id="herb" color="green"/>)", "a colour such as"},
        {R"(<item id="herb"><effect on="used" do="fly"/></item>)", R"("fly")"},
        {R"(<iten id="herb"/>)", R"(did you mean "item"?)"},
        {"<item id='herb'>", "malformed XML"},
        {"<table id='t'>\n<entry item='coim'/></table>", R"(unknown item "coim")", 1},
        {R"(<table id="t"><entry/></table>)", R"(either "item" or "table")"},
        {R"(<table id="t"><entry item="coin" weight="-1"/></table>)", R"(weight is "-1")"},
        {R"(<table id="t"><entry item="coin" count="3-1"/></table>)", "a range such as 1-3"},
        {R"(<table id="t" nothing="25"/>)", "from 0 to 1"},
        {R"(<enemy id="imp" hp="5" table="tea"/>)", R"(unknown table "tea")"},
        {R"(<enemy id="imp" hp="5"><attack range="9" warn_ticks="0"/></enemy>)", "warn_ticks"},
        {R"(<item id="cup" good="true" relic="true"/>)", R"(good is "true")"},
        {R"(<enemy id="imp" hp="5" bounty="-1"/>)", R"(bounty is "-1")"},
        {R"(<tuning><grave table="tomb"/></tuning>)", R"(unknown table "tomb")"},
        {R"(<tuning><grave spadeful_ticks="0"/></tuning>)", R"(spadeful_ticks is "0")"},
        {R"(<tuning><wave pieces="0"/></tuning>)", R"(pieces is "0")"},
        {R"(<tuning><flight gravity="0,25"/></tuning>)", "not a comma"},
        {R"(<tuning><flight gravity="nan"/></tuning>)", R"(gravity is "nan")"}};
    for (const Fault& fault : faults) {
        EXPECT_THAT(error_from([&] { rules_with(fault.text); }),
                    names_place_and_cause(folder() / "data/mod.xml", 2, fault));
    }
}

// Each fault is on the second line of an item.
TEST_F(Content, ABadVolleyEmitterOrDrawRuleIsRefusedWithFileLineAndCause) {
    const auto emit = [](std::string_view attributes) {
        return fmt::format("<volley damage='1'><emit {}/></volley>", attributes);
    };
    const std::vector<Fault> faults{
        {"<volley/>", R"(needs the attribute "damage")"},
        {"<volley damage='-1'/>", R"(damage is "-1")"},
        {"<volley damage='1' style='boomarang'/>", "boomerang"},
        {"<volley damage='1' hits='13'/>", "from 1 to 12"},
        {"<volley damage='1' speed='nan'/>", R"(speed is "nan")"},
        {"<volley damage='1' ticks='0'/>", R"(ticks is "0")"},
        {"<volley damage='1' radius='0'/>", R"(radius is "0")"},
        {"<volley damage='1' knock='-2'/>", R"(knock is "-2")"},
        {"<volley damage='1' ignores_guard='maybe'/>", "true or false"},
        {"<volley damage='1' status='sleepy' status_ticks='9'/>", R"(unknown status "sleepy")"},
        {"<volley damage='1' status='stunned'/>", R"(needs the attribute "status_ticks")"},
        {"<volley damage='1' status_ticks='9'/>", "status_ticks"},
        {emit("projectile='pearl'"), R"(needs the attribute "on")"},
        {emit("on='landing' projectile='pearl'"), "launch, flight, hit, end"},
        {emit("on='end'"), R"(needs the attribute "projectile")"},
        {emit("on='end' projectile='perl'"), R"(did you mean "pearl"?)"},
        {emit("on='end' projectile='pearl' amount='0'"), R"(amount is "0")"},
        {emit("on='end' projectile='pearl' turn_degrees='181'"), "from -180 to 180"},
        {emit("on='end' projectile='pearl' every_ticks='5'"), "every_ticks"},
        {emit("on='flight' projectile='pearl' every_ticks='0'"), R"(every_ticks is "0")"},
        {emit("on='launch' projectile='pearl' pile_share='2'"), "from 0 to 1"},
        {"<draw every='2'/>", R"(needs the attribute "from_wallet")"},
        {"<draw from_wallet='9'/>", R"(needs the attribute "every")"},
        {"<draw from_wallet='-1' every='2'/>", R"(from_wallet is "-1")"},
        {"<draw from_wallet='9' every='0'/>", R"(every is "0")"}};
    for (const Fault& fault : faults) {
        EXPECT_THAT(error_from([&] { rules_with("<item id='cup'>\n" + fault.text + "</item>"); }),
                    names_place_and_cause(folder() / "data/mod.xml", 3, fault));
    }
}

std::string level_object(std::string_view class_name, std::string_view name = "",
                         std::string_view value = "") {
    return fmt::format(R"(<object id="2" type="{}" x="40" y="40"><properties>)"
                       R"(<property name="item" value="coin"/><property name="{}" value="{}"/>)"
                       "</properties></object>",
                       class_name, name, value);
}

TEST_F(Content, ABadLevelIsRefusedWithFileLineAndCause) {
    const std::string saved_ring = level_object("loot", "save_id", "ring");
    const std::vector<Fault> faults{
        {R"(<object id="2" type="loot" x="40" y="40"/>)", R"(needs the property "item")"},
        {level_object("loot", "count", "0"), R"(count is "0")"},
        {level_object("loot", "radius", "-1"), R"(radius is "-1")"},
        {level_object("chest", "table", "chets"), R"(did you mean "chest"?)"},
        {level_object("chest", "rolls", "99999999999"), "a whole number from 0 to"},
        {level_object("grave", "table", "graev"), R"(did you mean "grave"?)"},
        {level_object("grave", "rolls", "-1"), R"(rolls is "-1")"},
        {level_object("grave", "occupant", "dragon"), R"(unknown enemy "dragon")"},
        {level_object("enemy", "kind", "dragon"), R"(unknown enemy "dragon")"},
        {level_object("enemy", "asleep", "maybe"), "true or false"},
        {R"(<object id="2" type="wall" x="nan" y="0"/>)", R"(x is "nan")"},
        {saved_ring + "\n" + saved_ring, R"(save_id "ring" is already used)", 1}};
    for (const Fault& fault : faults) {
        const std::filesystem::path path = write("bad.tmx", room_with(fault.text));
        EXPECT_THAT(error_from([&] { load_level(disk(), path, shipped_rules()); }),
                    names_place_and_cause(path, 4, fault));
    }
}

TEST_F(Content, ALevelWithNoStartIsRefusedWithTheLikelyReason) {
    const auto error_with_start_as = [&](std::string_view class_name) {
        constexpr std::string_view kStart = "player_start";
        std::string map = room_with();
        map.replace(map.find(kStart), kStart.size(), class_name);
        return error_from([&] { load_level(disk(), write("bad.tmx", map), shipped_rules()); });
    };
    EXPECT_THAT(error_with_start_as("chest"),
                AllOf(HasSubstr("bad.tmx:1: "), HasSubstr("player_start")));
    EXPECT_THAT(error_with_start_as("player_strat"),
                AllOf(HasSubstr("bad.tmx:3: "), HasSubstr(R"(did you mean "player_start"?)")));
}

TEST_F(Content, AMisspeltClassInALevelIsOnlyAWarning) {
    const Fault fault{level_object("chets"), R"(did you mean "chest"?)"};
    const std::filesystem::path path = write("typo.tmx", room_with(fault.text));
    EXPECT_THAT(load_level(disk(), path, shipped_rules()).warnings,
                ElementsAre(names_place_and_cause(path, 4, fault)));
}

TEST_F(Content, ABadScriptIsRefusedWithFileLineAndCause) {
    const std::vector<Fault> faults{{"stpe 1", R"(did you mean "step"?)"},
                                    {"step", "expected step N"},
                                    {"step 1 2", "too many words"},
                                    {"step -1", R"(N is "-1")"},
                                    {"move 2 0", "from -1 to 1"},
                                    {"teleport nan 0", R"(X is "nan")"},
                                    {"press jump", R"("jump")"},
                                    {"player 1", "from 0 to 0"},
                                    {"players 5", "from 1 to 4"},
                                    {"keep", "expected keep N"},
                                    {"keep -1", R"(N is "-1")"},
                                    {"keep all", R"(N is "all")"},
                                    {"sell", "expected sell SLOT"},
                                    {"sell 4", "from 0 to 3"},
                                    {"sell crown", R"(SLOT is "crown")"},
                                    {"place grave 0 0 ocupant=bat", R"(did you mean "occupant"?)"},
                                    {"give herb", R"(unknown item "herb")"},
                                    {"place chest 0 0 rols=2", R"(did you mean "rolls"?)"},
                                    {"place sign 0 0 text=\"open", "not closed"},
                                    {"expect tick ~ 0", R"("~")"},
                                    {"level missing.tmx", "missing.tmx"},
                                    {"mod missing", "no such mod folder"}};
    for (const Fault& fault : faults) {
        EXPECT_THAT(
            error_from([&] { run_script("level room.tmx\n# A comment.\n\n" + fault.text); }),
            names_place_and_cause(folder() / "test.play", 4, fault));
    }
}

TEST_F(Content, AScriptCannotPlayBeforeItEntersALevel) {
    EXPECT_THAT(error_from([&] { run_script("seed 2\nstep 1"); }),
                HasSubstr("test.play:2: step needs a level"));
}

TEST_F(Content, AFailedExpectationShowsWhatWasFoundAndTheScriptGoesOn) {
    run_script("level room.tmx\nexpect players.0.hp == 65\nexpect players.0.hpp == 100\nstep 3");
    EXPECT_THAT(failures, ElementsAre(AllOf(HasSubstr("test.play:2: "), HasSubstr("100")),
                                      HasSubstr("test.play:3: ")));
    EXPECT_EQ(session.game().scene.tick, 3);
}

TEST_F(Content, DataMayHaveAByteOrderMarkAndCrlf) {
    const Rules rules =
        rules_with_file("\uFEFF<content>\r\n<item id='tea' name='Thé'/>\r\n</content>\r\n");
    EXPECT_EQ(item_name(rules, rules.items.find("tea").value()), "Thé");
}

TEST_F(Content, OneByteThatIsNotUtf8IsRefusedAtItsLine) {
    EXPECT_THAT(
        error_from([&] {
            rules_with_file("<content>\n<item id='tea' name='Thé'/>\n<!-- \xE9 --></content>");
        }),
        AllOf(HasSubstr(".xml:3: "), HasSubstr("save it as UTF-8")));
}

TEST_F(Content, AScriptMayHaveAByteOrderMarkAndCrlf) {
    EXPECT_THAT(error_from([&] {
                    run_script("\uFEFFlevel room.tmx\r\nplace sign 9 9 text=Thé\r\n\r\nstpe\r\n");
                }),
                HasSubstr("test.play:4: "));
    EXPECT_EQ(session.game().scene.signs.at(0).text, "Thé");
}

TEST_F(Content, NoStringIsEverUsedAsAFormat) {
    Strings strings;
    strings.set("take", "{name} ×{count} {} {0} {other} %s %n {");
    EXPECT_EQ(strings.get("take", {{"name", "{count}"}, {"count", "3"}}),
              "{count} ×3 {} {0} {other} %s %n {");
    EXPECT_EQ(strings.get("100% {unlisted"), "100% {unlisted");

    write("data/mod.xml", R"(<content><item id="odd" name="{} %s {"/></content>)");
    run_script("mod .\nlevel room.tmx\nplace loot 360 240 item=odd count=2\nlook");
    EXPECT_THAT(printed.str(), HasSubstr("{} %s { ×2"));
    EXPECT_THAT(error_from([&] { run_script("give {}%s"); }), HasSubstr(R"(unknown item "{}%s")"));
}

}  // namespace
}  // namespace gg::testing
