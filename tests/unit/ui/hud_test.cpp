#include "ui/hud/goal_arrow.hpp"
#include "ui/hud/goods_hud.hpp"
#include "ui/hud/pile_hud.hpp"
#include "ui/hud/vitals.hpp"
#include "unit/ui/hud_fixture.hpp"

namespace gg::testing {
namespace {

using Hud = HudTest;

TEST_F(Hud, ExtraHealthAddsHearts) {
    EXPECT_EQ(ui::heart_count(game.player(), game.context().rules), 5);
    game.run("give heavy_heart\nstep 1");
    EXPECT_EQ(ui::heart_count(game.player(), game.context().rules), 7);
}

TEST_F(Hud, ASignMakesWayForTheHudAndForOtherSigns) {
    game.run("teleport 200 300\nstep 100");
    const Vec2 corner = game.render_state().visible_area().min;
    const Vec2 at = corner + Vec2{170.0f, 245.0f};
    game.run(
        fmt::format("give grenade\ngive nailgun\nplace sign {0} {1} control=fire text=First\n"
                    "place sign {0} {1} control=fire text=Second",
                    at.x, at.y));

    std::vector<Box> taken = ui::hud_areas(ui_context());
    const std::size_t hud_count = taken.size();
    for (const render::DrawRecord& record : hud_records()) {
        if (record.text != "First" && record.text != "Second") continue;
        for (const Box& box : taken) EXPECT_FALSE(overlap(box, record.box)) << record.text;
        taken.push_back(record.box);
    }
    EXPECT_EQ(taken.size(), hud_count + 2);
}

TEST_F(Hud, TheArrowLeadsRoundAWallToAChestAndToTheGate) {
    for (const std::string_view goal : {"chest", "exit"}) {
        SCOPED_TRACE(goal);
        game.session.start_level(game.scratch.folder() / "room.tmx");
        game.run(fmt::format("teleport 60 60\nplace {} 600 60\nplace exit 600 20\nstep 200", goal));
        if (goal == "chest") game.scene().gate_opened_at.reset();
        ui::GoalArrow arrow;
        EXPECT_GT(arrow.place(ui_context()).value().direction.x, 0.7f);

        game.run("place wall 120 200 width=16 height=400");
        const ui::ArrowPlacement round = arrow.place(ui_context()).value();
        EXPECT_GT(round.direction.y, 0.7f);
        EXPECT_LT(round.position.x, 120.0f);
    }
}

TEST_F(Hud, ThePilesLabelNeverCoversTheHero) {
    constexpr Box kHeroBox{{-10.0f, -35.0f}, {10.0f, 0.0f}};
    game.run("set coins 2000\nhold shovel\nstep 12");
    for (const char* const place : {"320 240", "20 30", "620 470"}) {
        game.run(fmt::format("teleport {}\nstep 60", place));
        for (int degrees = 0; degrees < 360; degrees += 15) {
            game.player().aim = unit_vector(static_cast<float>(degrees));
            const Box hero =
                translated(kHeroBox, ui_context().world_to_frame(game.player().position));
            EXPECT_FALSE(overlap(ui::pile_label_box(ui_context(), game.player()).value(), hero))
                << place << " at " << degrees;
        }
    }
    EXPECT_THAT(hud_text(), ::testing::IsSupersetOf({std::to_string(game.player().pile.pieces),
                                                     std::to_string(game.player().pile.gold)}));
}

TEST_F(Hud, ThrownGoldIsShownBesideTheQuota) {
    game.run("place exit 600 20\nset coins 12");
    game.scene().modifiers.quota = 100;
    game.run("aim 600 240\nhold shovel\nstep 90\nrelease shovel\nstep 10");
    EXPECT_THAT(hud_text(), ::testing::IsSupersetOf({"0/100", "+12 to pick up"}));
}

TEST_F(Hud, ARallyShowsItsCountAndMultiplier) {
    game.player().rally = {.count = 1000, .ticks_left = 60};
    EXPECT_THAT(hud_text(), ::testing::IsSupersetOf({"Rally 1000", "×3"}));
}

TEST_F(Hud, AThrownGoodKeepsItsPlaceAndGetsAnArrowOffScreen) {
    const auto arrow_count = [&] {
        std::vector<Box> arrows;
        ui::draw_good_arrows(canvas, ui_context(), arrows);
        return arrows.size();
    };
    game.run("give snuff_box\naim 600 240\nhold shovel\nstep 20\nrelease shovel\nstep 200");
    EXPECT_TRUE(ui::shown_goods(ui_context(), game.player()).at(0).is_thrown);
    EXPECT_EQ(arrow_count(), 0U);
    game.run("teleport 20 20\nstep 200");
    EXPECT_EQ(arrow_count(), 1U);
}

TEST_F(Hud, AGraveShowsItsEpitaphEvenInAFightUntilDiggingBegins) {
    game.run("place grave 335 240 epitaph=Rich\nplace enemy 420 240\naim 335 240\nstep 2");
    EXPECT_THAT(hud_text(), ::testing::Contains("“Rich”"));
    game.run("hold interact\nstep 5");
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("“Rich”")));
}

}  // namespace
}  // namespace gg::testing
