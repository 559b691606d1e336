#include "ui/hud/dialogue_panel.hpp"
#include "unit/ui/hud_fixture.hpp"

namespace gg::testing {
namespace {

using AdventureHud = HudTest;

TEST_F(AdventureHud, APageOfAnyLengthIsShownWholeAndHidesNeitherTalker) {
    std::string words;
    for (int word = 0; word < 120; ++word) words += fmt::format("word{} ", word);
    game.run("place npc 320 265\naim 320 265\nstep 1\npress interact\nstep 1");
    Npc& npc = game.scene().npcs.at(0);
    ASSERT_TRUE(npc.speech);
    npc.def.dialogue = words;

    for (const bool is_large : {false, true}) {
        const settings::Settings chosen{.large_text = is_large};
        ui::UiContext ctx = ui_context();
        ctx.settings = &chosen;
        std::vector<Box> areas;
        ui::add_dialogue_areas(canvas, ctx, areas);
        for (const Vec2 feet : {npc.position, game.player().position})
            EXPECT_FALSE(
                overlap(areas.at(0), box_around(ctx.world_to_frame(feet) - Vec2{0, 17}, {11, 17})));
    }
    std::string seen;
    for (int seconds = 5; seconds < 90; seconds += 4) {
        npc.speech->began_at = game.scene().tick - seconds * kTicksPerSecond;
        for (const std::string& text : hud_text()) seen += text + " ";
    }
    for (int word = 0; word < 120; ++word)
        EXPECT_NE(seen.find(fmt::format("word{} ", word)), std::string::npos) << word;
}

TEST_F(AdventureHud, ALockedDoorNamesItsKeyUntilItIsSpent) {
    game.run("place door 320 220 width=32 height=16 key=iron_key\naim 320 220\nstep 1");
    EXPECT_THAT(hud_text(), ::testing::Contains(::testing::HasSubstr("needs the Iron key")));
    game.run("give iron_key\nstep 1");
    EXPECT_THAT(hud_text(), ::testing::Contains(::testing::HasSubstr("use the Iron key")));
    game.run("press interact\nstep 2");
    EXPECT_THAT(hud_text(), ::testing::Contains("Iron key used"));
}

TEST_F(AdventureHud, APlateShowsItsGoldAndAMapWithNoQuotaShowsNoGate) {
    game.scene().modifiers.quota = 0;
    game.run("place plate 400 240 gold=50\nplace npc 100 100\nplace exit 600 20\nstep 2");
    EXPECT_THAT(hud_text(), ::testing::Contains("0/50"));
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("Gate open")));
}

}  // namespace
}  // namespace gg::testing
