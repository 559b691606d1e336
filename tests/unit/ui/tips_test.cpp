#include "ui/hud/tips.hpp"

#include "sim/world/night.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/hud/tip_panel.hpp"
#include "unit/ui/hud_fixture.hpp"

namespace gg::testing {
namespace {

using ui::Tip;

// Plays the shipped first night, because the level and the tips teach together.
class TipsTest : public HudTest, private GameListener {
protected:
    TipsTest() { game.session.loop().add_listener(*this); }

    void start_first_night() { game.run("mode night 1\nstep 1"); }
    void stand_before_the_crowd() {
        start_first_night();
        game.run("teleport 470 857\naim 570 857\nstep 60\nset coins 40\nstep 1");
    }
    void throw_a_fan() { game.run("hold shovel\nstep 80\nrelease shovel\nstep 60"); }
    void pace_for_seconds(int seconds) {
        for (int second = 0; second < seconds; ++second)
            game.run("move 1 0\nstep 30\nmove -1 0\nstep 30");
        game.run("move 0 0\nstep 10");
    }
    std::string panel_text() {
        std::vector<render::DrawRecord> records;
        canvas.set_draw_log(&records);
        panel.draw(canvas, ui_context(), tips);
        canvas.set_draw_log(nullptr);
        std::string text;
        for (const render::DrawRecord& record : records) text += record.text + " ";
        return text;
    }

    Box place_panel(std::optional<Box> arrow = {}) {
        return panel.place(canvas, ui_context(), tips, arrow).value();
    }
    void place_under_panel(std::string_view object) {
        const Vec2 at = centre_of(place_panel()) + game.render_state().visible_area().min;
        game.run(fmt::format("place {} {} {}", object, at.x, at.y));
    }

    ui::Tips tips;
    ui::TipPanel panel;

private:
    void after_step(const Simulation& /*simulation*/, const Input& input,
                    const Events& events) override {
        if (input.passes_time) tips.after_tick(events, ui_context());
    }
};

TEST_F(TipsTest, EveryTipHasItsText) {
    for (const std::string_view name : ui::kTipNames)
        EXPECT_TRUE(shipped_rules().strings.has(fmt::format("tip.{}", name))) << name;
}

TEST_F(TipsTest, TheLodgeStatesTheGoal) {
    game.run("mode night\nstep 1");
    EXPECT_EQ(tips.current(), Tip::Goal);
}

TEST_F(TipsTest, TheNightBeginsWithItsQuota) {
    start_first_night();
    EXPECT_EQ(tips.current(), Tip::Quota);
    EXPECT_THAT(panel_text(), ::testing::HasSubstr(std::to_string(game.scene().modifiers.quota)));
}

TEST_F(TipsTest, ATipWaitsForAPlayerWhoStandsStill) {
    start_first_night();
    game.run("step 1800");
    EXPECT_EQ(tips.current(), Tip::Quota);
    pace_for_seconds(7);
    EXPECT_NE(tips.current(), Tip::Quota);
}

TEST_F(TipsTest, TheVolleyIsTaughtStepByStep) {
    stand_before_the_crowd();
    EXPECT_EQ(tips.current(), Tip::Heap);
    EXPECT_THAT(panel_text(), ::testing::HasSubstr("Hold to heap your gold"));
    game.run("hold shovel\nstep 20");
    EXPECT_EQ(tips.current(), Tip::KeepHolding);
    game.run("step 60");
    EXPECT_EQ(tips.current(), Tip::Throw);
    game.run("release shovel\nstep 60");
    EXPECT_EQ(tips.current(), Tip::Worth);
    game.run("hold recall\nstep 90\nrelease recall\nstep 1");
    EXPECT_EQ(tips.current(), Tip::Profit);
}

TEST_F(TipsTest, NothingHarmsAPlayerWhoStopsToReadEachStep) {
    stand_before_the_crowd();
    game.run("step 600\nhold shovel\nstep 600\nrelease shovel\nstep 660");
    EXPECT_EQ(tips.current(), Tip::Worth);
    EXPECT_EQ(game.player().hp, game.player().max_hp);
}

TEST_F(TipsTest, WalkingToTheCrowdPaysForAFanEvenWithoutTheChest) {
    start_first_night();
    game.run("teleport 300 860\nmove 1 0\nstep 110\nmove 0 0\nstep 30");
    EXPECT_GE(game.player().coins, shipped_rules().tuning.fan.pieces);
    EXPECT_EQ(tips.current(), Tip::Heap);
}

TEST_F(TipsTest, AMissTeachesTheLodestoneAndThenTheVolleyAgain) {
    stand_before_the_crowd();
    game.run("aim 300 857");
    throw_a_fan();
    EXPECT_EQ(tips.current(), Tip::Recall);
    game.run("hold recall\nstep 110\nrelease recall\nstep 30");
    EXPECT_EQ(tips.current(), Tip::Heap);
}

TEST_F(TipsTest, ASpillIsExplained) {
    start_first_night();
    game.run("set coins 40\nplace enemy 140 934\nhold shovel\nstep 150");
    EXPECT_EQ(tips.current(), Tip::Spill);
}

TEST_F(TipsTest, AGraveIsExplainedBeforeAndAfterDigging) {
    start_first_night();
    game.run("place grave 120 905 rolls=0\naim 120 905\nstep 1");
    EXPECT_EQ(tips.current(), Tip::Dig);
    game.run("hold interact\nstep 200\nrelease interact");
    EXPECT_EQ(tips.current(), Tip::OpenGrave);
}

TEST_F(TipsTest, OneRemarkWaitsForAnotherToBeRead) {
    start_first_night();
    game.run("place grave 140 920");
    game.scene().graves.back().state = GraveState::Open;
    game.run("step 60");
    EXPECT_EQ(tips.current(), Tip::Quota);
    pace_for_seconds(6);
    EXPECT_EQ(tips.current(), Tip::OpenGrave);
}

TEST_F(TipsTest, AGraveGoodIsExplainedAsSoonAsItIsFound) {
    start_first_night();
    game.run("give crown\nstep 1");
    EXPECT_EQ(tips.current(), Tip::Good);
    EXPECT_EQ(tips.good(), item_named("crown"));
}

TEST_F(TipsTest, DangerIsExplainedOnceItHasRisen) {
    start_first_night();
    pace_for_seconds(7);
    EXPECT_EQ(tips.current(), std::nullopt);
    game.scene().chests_opened = 10;
    game.run("step 1");
    EXPECT_EQ(tips.current(), Tip::Danger);
}

TEST_F(TipsTest, TheGateAndDawnInterruptARemark) {
    start_first_night();
    game.run("set coins 5000\nstep 2");
    game.vfx.job.announcements.clear();
    game.run("step 1");
    EXPECT_EQ(tips.current(), Tip::Gate);
    game.scene().tick += ticks_to_dawn(game.scene()).value_or(0) - 60 * kTicksPerSecond;
    game.run("step 1");
    EXPECT_EQ(tips.current(), Tip::Dawn);
}

TEST_F(TipsTest, ThePanelMovesOffAnEnemyAndOffTheGate) {
    for (const std::string_view object : {"enemy", "exit"}) {
        start_first_night();
        game.run("teleport 120 860\nstep 100");
        panel = {};
        const Box before = place_panel();
        place_under_panel(object);
        EXPECT_FALSE(overlap(place_panel(), before)) << object;
    }
}

TEST_F(TipsTest, ThePanelMovesOffTheArrowAndRestsBeforeMovingAgain) {
    start_first_night();
    game.run("teleport 120 860\nstep 100");
    const Box top = place_panel();
    const Box bottom = place_panel(top);
    EXPECT_GT(bottom.min.y, top.max.y);
    EXPECT_FALSE(ui::overlaps_any(bottom, ui::hud_areas(ui_context())));
    EXPECT_EQ(place_panel(bottom), bottom);
    game.run("step 100");
    EXPECT_EQ(place_panel(bottom), top);
}

TEST_F(TipsTest, AnInterruptedRemarkReturnsOnlyIfItWasNotRead) {
    const auto interrupt = [&] {
        game.run("place grave 120 905 rolls=0\nstep 1");
        EXPECT_EQ(tips.current(), Tip::Dig);
        game.scene().graves.pop_back();
        game.run("step 1");
    };
    start_first_night();
    interrupt();
    EXPECT_EQ(tips.current(), Tip::Quota);
    game.run("step 200");
    interrupt();
    EXPECT_EQ(tips.current(), std::nullopt);
}

TEST_F(TipsTest, ALaterNightExplainsKeptGoldAndDropsTheTipOfAnOldThrow) {
    stand_before_the_crowd();
    throw_a_fan();
    ASSERT_EQ(tips.current(), Tip::Worth);
    game.run("mode night 3");
    game.scene().gold_at_start = 100;
    game.run("step 1");
    EXPECT_EQ(tips.current(), Tip::Kept);
}

TEST_F(TipsTest, APlayerWithSavingsSeesNone) {
    game.run("mode night 1");
    game.scene().savings.bank = 1;
    game.run("step 1");
    EXPECT_EQ(tips.current(), std::nullopt);
}

TEST_F(TipsTest, EvenAnOldHandIsToldHowToSneakUntilTheyHave) {
    start_job("librarian");
    tips = {};
    game.run("step 1");
    EXPECT_EQ(tips.current(), std::nullopt) << "the job is still being announced";
    game.scene().enemies = {};
    game.run("step 300");
    EXPECT_EQ(tips.current(), Tip::Sneak);
    game.run("hold walk\nstep 130");
    EXPECT_EQ(tips.current(), std::nullopt);
}

TEST_F(TipsTest, AJobsTipIsNotRepeatedOnceSuchAJobHasBeenDone) {
    record_stat(menu_data.records.stats, Statistic::Jobs, 1, "general");
    start_job("librarian");
    tips = {};
    game.scene().enemies = {};
    game.run("step 301");
    EXPECT_EQ(tips.current(), std::nullopt);
}

TEST_F(TipsTest, OtherModesShowNone) {
    game.run("mode endless\nset coins 40\nstep 600");
    EXPECT_EQ(tips.current(), std::nullopt);
}

}  // namespace
}  // namespace gg::testing
