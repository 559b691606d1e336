#include <gmock/gmock.h>

#include <set>

#include "sim/load_rules.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "support/playtest.hpp"

// What scripts cannot test about modes and plots: errors, and what comes from the profile.
namespace gg::testing {
namespace {

using ::testing::HasSubstr;

TEST(RunData, WhatCouldNeverWorkIsRefusedAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<item id="a"><effect on="kill" do="heal"/></item>)", "unless relic"},
        {R"(<item id="a"><effect on="used" if="by_loot" do="heal"/></item>)", "unless relic"},
        {R"(<item id="a" relic="true"><effect on="held" do="heal"/></item>)",
         "must be used together"},
        {R"(<item id="a" relic="true" powerup="true"/>)", "false, for a gun"},
        {R"(<enemy id="a" like="b"/><enemy id="b" hp="1"/>)", "defined before"},
        {R"(<enemy id="a" hp="1"><attack range="9" warn_ticks="20" from_phase="1"/></enemy>)",
         "number of its"},
        {R"(<enemy id="a" hp="1"><phase below="0.3"/><phase below="0.6"/></enemy>)", "below"},
        {R"(<enemy id="a" hp="1"><attack range="9" warn_ticks="20" projectile="shock"/></enemy>)",
         "must last"},
        {R"(<projectile id="a" speed="1" ticks="1"><shards projectile="a"/></projectile>)",
         "of its own"},
        {R"(<shift><ware/></shift>)", "at least one <stop>"},
        {R"(<endless level="a" relic_seconds="0"/>)", "more than 0"},
        {R"(<endless level="a" relic_seconds="9"><wave kind="bat"/></endless>)", "rise_distance"},
        {R"(<endless level="a" relic_seconds="9" lull_seconds="9"/>)", "less than relic_seconds"},
        {R"(<arena rise_distance="9" most_enemies="9"><wave kind="bat" for_seconds="2"/></arena>)",
         "every_seconds"},
    };
    for (const auto& [elements, cause] : cases) {
        const Scratch mod;
        mod.write("data/mod.xml", "<content>\n" + elements + "\n</content>");
        const std::string message = error_from([&] {
            load_rules({{project_path("assets"), mod.folder()}});
        });
        EXPECT_THAT(message, HasSubstr("mod.xml:2: ")) << elements;
        EXPECT_THAT(message, HasSubstr(cause));
    }
}

TEST(RunData, AMissingLevelIsRefusedBeforeTheRunBegins) {
    const Scratch mod;
    mod.write("data/mod.xml", R"(<content><shift><ware/><stop level="levels/lodge.tmx"/>
        <stop level="levels/typo.tmx"/></shift></content>)");
    Session session{{GG_PROJECT_DIR, {mod.folder()}}, {.mode = Mode::Night}};
    EXPECT_THAT(error_from([&] { session.start_mode(); }),
                HasSubstr("mod.xml:2: level is \"levels/typo.tmx\""));
}

TEST(Unlocks, AGiftComesWithEveryNightShiftAndWithNoOtherMode) {
    const Rules& rules = shipped_rules();
    LevelContext context(rules, load_level(disk(), project_path("levels/lodge.tmx"), rules));
    const Savings savings{.unlocked = {"old_shotgun", "of_a_missing_mod"}};
    const auto gun_in = [&](Mode mode) {
        const Game game = new_game(context, {.mode = mode, .savings = savings});
        EXPECT_EQ(savings_of(game), savings);
        return rules.items.name(game.scene.players.front().weapon()->item);
    };
    EXPECT_EQ(gun_in(Mode::Night), "shotgun");
    EXPECT_EQ(gun_in(Mode::Endless), "pistol");
}

class Plots : public ::testing::Test, protected Scratch {
protected:
    static std::string plot(int side, std::string_view layers = {}) {
        return fmt::format(
            R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">{1}</map>)",
            side, layers);
    }

    Level frame_with_plot_at(int x) const {
        const std::string object =
            fmt::format(R"(<object id="2" type="plot" x="{}" y="32" width="64" height="64">
            <properties><property name="plots" value="plots"/></properties></object>)",
                        x);
        return load_level(disk(), write("frame.tmx", room_with(object)), shipped_rules());
    }

    std::string error_at(int x) const {
        return error_from([&] { frame_with_plot_at(x); });
    }
};

TEST_F(Plots, EachMistakeIsNamed) {
    EXPECT_THAT(error_at(32), HasSubstr("frame.tmx:4: plot (id 2): there is no folder"));
    write("plots/a.tmx", plot(4));
    EXPECT_THAT(error_at(40), HasSubstr("corners on the tile grid"));
    EXPECT_THAT(error_at(608), HasSubstr("inside the map"));
    write("plots/a.tmx", plot(5));
    EXPECT_THAT(error_at(32), HasSubstr("a.tmx:1: this map of 5 x 5 tiles fits no plot"));
}

TEST_F(Plots, ASolidLayerStaysSolidBesideAFramesLayerOfItsName) {
    write("plots/a.tmx",
          plot(4, R"(<objectgroup><properties><property name="solid" value="true"/></properties>
        <object id="1" x="16" y="16" width="16" height="16"/></objectgroup>)"));
    const Level level = frame_with_plot_at(32);
    ASSERT_EQ(level.walls.size(), 1U);
    EXPECT_EQ(bounds_of(level.walls.front().points), (Box{{48, 48}, {64, 64}}));
    EXPECT_THAT(level.plots, ::testing::ElementsAre("plots/a.tmx"));
}

TEST(Modes, EachStartsAndHasItsStrings) {
    const Strings& strings = shipped_rules().strings;
    for (std::size_t index = 0; index < kModeNames.size(); ++index) {
        SCOPED_TRACE(kModeNames[index]);
        const auto mode = static_cast<Mode>(index);
        Session session(shipped_assets(), {.mode = mode});
        session.start_mode();
        session.step();
        EXPECT_EQ(session.game().mode, mode);
        EXPECT_EQ(outcome_of(session.game()), Outcome::Playing);

        const std::string id = fmt::format("mode.{}", kModeNames[index]);
        EXPECT_TRUE(strings.has(id));
        EXPECT_TRUE(strings.has(id + ".help") || traits_of(mode).menu_position == 0);
    }
}

TEST(Modes, EachListedOneHasItsOwnRowInTheTitleMenu) {
    std::set<int> positions;
    for (const Mode mode : listed_modes())
        EXPECT_TRUE(positions.insert(traits_of(mode).menu_position).second)
            << name_in(kModeNames, mode);
}

// The profile has one table of best scores, and a score does not record its mode.
TEST(Modes, AtMostOneKeepsBestScores) {
    std::vector<std::string_view> scored;
    for (std::size_t index = 0; index < kModeNames.size(); ++index) {
        if (traits_of(static_cast<Mode>(index)).keeps_best_scores)
            scored.push_back(kModeNames[index]);
    }
    EXPECT_THAT(scored, ::testing::SizeIs(::testing::Le(1U)));
}

}  // namespace
}  // namespace gg::testing
