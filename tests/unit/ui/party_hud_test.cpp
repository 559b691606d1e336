// What the HUD says of players who are out of view, or out of the game.
#include "ui/screens/ending.hpp"
#include "unit/ui/hud_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Not;

class PartyHud : public HudTest {
protected:
    PartyHud() : HudTest("players 2") {}
};

TEST_F(PartyHud, ACardCountsPotionsAndGrenades) {
    game.run("give potion 3\nplayer 1\ngive grenade 2");
    EXPECT_THAT(hud_text(), ::testing::IsSupersetOf({"3", "2"}));
}

TEST_F(PartyHud, AFriendWhoFellOutOfViewHasAnArrowAndLeavesNoLabel) {
    game.run("teleport 40 240\nplayer 1\nteleport 600 240\nset hp 0\nstep 200");
    EXPECT_THAT(hud_text(), Not(Contains("Pistol")));

    const auto is_at_right_edge = [](const render::DrawRecord& record) {
        return record.text == "P2" && contains(Box{{420, 100}, {480, 190}}, centre_of(record.box));
    };
    EXPECT_EQ(std::ranges::count_if(hud_records(), is_at_right_edge), 1);
}

TEST_F(PartyHud, ALivingFriendOutOfViewLeavesNoPromptAtTheEdge) {
    game.run(
        "teleport 40 240\nplayer 1\nteleport 600 240\nplace chest 620 240\naim 620 240\nstep 200");
    EXPECT_THAT(hud_text(), Not(Contains(::testing::HasSubstr("Chest"))));
    game.run("player 0\nteleport 500 240\nstep 200");
    EXPECT_THAT(hud_text(), Contains(::testing::HasSubstr("Chest")));
}

TEST_F(PartyHud, AModeMayHaveItsOwnWordsForAnEnding) {
    const Scratch mod;
    mod.write("text/mode.xml",
              R"(<text><string id="mode.level.died.title">Hunted down</string></text>)");
    RenderedPlaytest lost("mod " + mod.folder().string());
    lost.run("set hp 0\nstep 200");

    std::vector<render::DrawRecord> records;
    canvas.set_draw_log(&records);
    ui::draw_ending(canvas, {.render_state = lost.render_state(), .game = lost.session.game()});
    canvas.set_draw_log(nullptr);
    EXPECT_THAT(records, Contains(::testing::Field(&render::DrawRecord::text, "Hunted down")));
}

TEST_F(PartyHud, AnAbsentPlayerIsNotShownButTheGoldIs) {
    game.run("set coins 300\nplayer 1\nset coins 21");
    EXPECT_THAT(hud_text(), Contains("P1"));
    game.run("player 0\ndrop_out\nstep 1");
    EXPECT_THAT(hud_text(), Not(Contains("P1")));
    EXPECT_THAT(hud_text(), Contains("321"));
    EXPECT_THAT(sprites_with_prefix(game.draw_list().y_sorted, "hero0"), ElementsAre());
}

}  // namespace
}  // namespace gg::testing
