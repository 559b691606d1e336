#include "ui/hud/goal_arrow.hpp"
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

}  // namespace
}  // namespace gg::testing
