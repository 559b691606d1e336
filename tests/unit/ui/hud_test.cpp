#include "render/world/world_renderer.hpp"
#include "sim/loot/goods.hpp"
#include "ui/hud/goal_arrow.hpp"
#include "ui/hud/goods_hud.hpp"
#include "ui/hud/pile_hud.hpp"
#include "ui/hud/vitals.hpp"
#include "ui/run/relic_hud.hpp"
#include "ui/run/run_text.hpp"
#include "ui/shift/shift_screens.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "unit/ui/hud_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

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

TEST_F(Hud, ABlockFadesOnlyWhileAPlayerIsUnderIt) {
    const Box over_player = box_around(ui_context().world_to_frame(game.player().position), 20.0f);
    EXPECT_LT(ui::hud_opacity(ui_context(), over_player), 0.5f);
    EXPECT_EQ(ui::hud_opacity(ui_context(), translated(over_player, {80.0f, 0.0f})), 1.0f);
}

TEST_F(Hud, LongNumbersAreGrouped) {
    EXPECT_EQ(ui_context().number(-9999), "-9999");
    EXPECT_EQ(ui_context().number(-400'000), "-400,000");
    EXPECT_EQ(ui_context().number(1'234'567), "1,234,567");
}

TEST_F(Hud, ARallyShowsItsCountAndMultiplier) {
    game.player().rally = {.count = 1000, .ticks_left = 60};
    const float multiplier = game.context().rules.tuning.rally.max_multiplier;
    EXPECT_THAT(hud_text(), ::testing::Contains("Rally 1000"));
    EXPECT_THAT(hud_text(), ::testing::Contains(fmt::format("×{}", multiplier)));
}

TEST_F(Hud, AThrownGoodKeepsItsPlaceAndGetsAnArrowOffScreen) {
    const auto arrow_count = [&] {
        std::vector<Box> arrows;
        ui::draw_good_arrows(canvas, ui_context(), arrows);
        return arrows.size();
    };
    game.run(
        "teleport 450 240\ngive snuff_box\naim 600 240\nhold shovel\nstep 20\nrelease shovel\n"
        "step 200");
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

TEST_F(Hud, AGravesPromptWaitsUntilAVolleyIsOver) {
    game.run("place grave 335 240 epitaph=Rich\nset coins 9\naim 335 240\nhold shovel\nstep 20");
    game.run("release shovel\nstep 20");
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("“Rich”")));
    game.run("step 60");
    EXPECT_THAT(hud_text(), ::testing::Contains("“Rich”"));
}

TEST_F(Hud, AGoodShowsItsPriceWhetherHeldOrThrown) {
    game.run("give snuff_box");
    game.player().goods[0].data.price_gain = 7;
    const auto has_price = ::testing::Contains(
        std::to_string(good_price(game.player().goods[0], game.context().rules)));
    EXPECT_THAT(hud_text(), has_price);
    game.run("aim 600 240\nhold shovel\nstep 20\nrelease shovel\nstep 10");
    EXPECT_THAT(hud_text(), has_price);
}

TEST_F(Hud, TheQuotaLeavesOutGoldKeptFromTheNightBefore) {
    game.run("place exit 600 20\nset coins 530");
    game.scene().modifiers.quota = 100;
    game.scene().gold_at_start = 500;
    EXPECT_THAT(hud_text(), ::testing::Contains("30/100"));
}

TEST_F(Hud, TheQuotaIsNeverNegative) {
    game.run("place exit 600 20\nset coins 456");
    game.scene().modifiers.quota = 100;
    game.scene().gold_at_start = 500;
    EXPECT_THAT(hud_text(), ::testing::Contains("0/100"));
}

TEST_F(Hud, ASignIsHiddenByATipOrAPrompt) {
    game.run("place sign 280 240 control=fire text=Shoot\nstep 100");
    EXPECT_THAT(hud_text(), ::testing::Contains("Shoot"));
    tip_box = Box{{200.0f, 28.0f}, {280.0f, 50.0f}};
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("Shoot")));
    tip_box.reset();
    game.run("place grave 335 240\naim 335 240\nstep 1");
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("Shoot")));
}

TEST_F(Hud, ASignForAnItemWaitsUntilThePlayerHasOne) {
    game.run("place sign 280 240 control=powerup text=Lob\nstep 100");
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("Lob")));
    game.run("give ball");
    EXPECT_THAT(hud_text(), ::testing::Contains("Lob"));
}

TEST_F(Hud, APopupKeepsClearOfTheRally) {
    game.player().rally = {.count = 2, .ticks_left = 60};
    game.vfx.popups.push_back(
        {.text_id = "popup.bank_shot",
         .position = game.render_state().visible_area().min + Vec2{400.0f, 75.0f}});
    const std::vector<render::DrawRecord> records = hud_records();
    const auto popup = std::ranges::find(records, "Bank shot!", &render::DrawRecord::text);
    ASSERT_NE(popup, records.end());
    for (const Box& area : ui::hud_areas(ui_context())) EXPECT_FALSE(overlap(popup->box, area));
}

TEST_F(Hud, AMarketShowsWhatIsKeptAndBankedAndWhereToChoose) {
    game.run("mode night 2\nset coins 308\nkeep 185\nstep 1");
    EXPECT_THAT(hud_text(),
                ::testing::IsSupersetOf({"Keeping 185", "Banking 123", "Choose at the gate"}));
    game.run("give crown");
    EXPECT_THAT(hud_text(), ::testing::Contains(::testing::HasSubstr("fence")));
}

TEST_F(Hud, ThePilesNumbersAreNamedOnTheFirstNightOnly) {
    game.run("mode night 1\nset coins 40\nhold shovel\nstep 40");
    EXPECT_THAT(hud_text(), ::testing::IsSupersetOf({"pieces", "worth"}));
    game.run("mode night 3\nset coins 40\nhold shovel\nstep 40");
    EXPECT_THAT(hud_text(), ::testing::Not(::testing::Contains("pieces")));
}

TEST_F(Hud, AChestUnderTheHudStillHasAnArrow) {
    game.run("step 200");
    const Vec2 at = game.render_state().visible_area().min + Vec2{40.0f, 250.0f};
    game.run(fmt::format("place chest {} {}\nplace exit 600 20", at.x, at.y));
    EXPECT_LT(ui::GoalArrow().place(ui_context()).value().direction.x, 0.0f);
}

TEST_F(Hud, ARelicsIconHasABacking) {
    const auto alpha_beside_icon = [&] {
        constexpr SDL_Rect kPixel{7, 49, 1, 1};
        std::array<std::uint8_t, 4> rgba{};
        hud_records();
        SDL_RenderReadPixels(renderer.get(), &kPixel, SDL_PIXELFORMAT_RGBA32, rgba.data(), 4);
        return rgba[3];
    };
    EXPECT_EQ(alpha_beside_icon(), 0);
    game.run("give heavy_heart");
    EXPECT_GT(alpha_beside_icon(), 128);
}

TEST_F(Hud, TheReceiptSoundsEachLineAndThenTheTotal) {
    const std::shared_ptr<ui::Screen> receipt = ui::receipt_screen(ui_context());
    std::vector<std::string> sounds;
    for (int tenth = 0; tenth < 50; ++tenth) {
        for (const ui::Request& request : receipt->update(0.1f))
            sounds.push_back(std::get<ui::PlayUiSound>(request).sound);
    }
    std::vector<std::string> expected(5, "receipt.line");
    expected.emplace_back("receipt.total");
    EXPECT_EQ(sounds, expected);
}

class RunHud : public HudTest {
protected:
    // Wrapped lines are joined again.
    std::string shown() {
        std::string text;
        for (const std::string& line : hud_text()) text += line.empty() ? "" : line + " ";
        return text;
    }
    void stand_at(Vec2 point) {
        game.run(
            fmt::format("teleport {0} {1}\naim {0} {2}\nstep 1", point.x, point.y + 20, point.y));
    }
    Stall& first_stall(StallKind offers) {
        std::vector<Stall>& stalls = game.scene().stalls;
        return *std::find_if(stalls.begin(), stalls.end(),
                             [&](const Stall& stall) { return stall.offers == offers; });
    }
    void open_gate() {
        game.scene().enemies = {};
        game.run("set coins 90000\nstep 10");
    }
};

TEST_F(RunHud, ABoardShowsItsJobAndIsMarkedOnceChosen) {
    game.run("mode night 2\nstep 1");
    const Rules& rules = game.context().rules;
    const Stall board = first_stall(StallKind::Job);
    const JobOffer offer = board.job.value();
    stand_at(board.position);
    EXPECT_THAT(shown(), AllOf(HasSubstr("Pick a job"), HasSubstr(ui::job_goal(rules, offer.job)),
                               HasSubstr(ui::job_twist(rules, offer.job)),
                               HasSubstr(ui::prize_text(rules, offer.prize))));
    game.run("press interact\nstep 2");
    EXPECT_THAT(shown(), AllOf(HasSubstr("This is your job"), Not(HasSubstr("Pick a job"))));
    EXPECT_EQ(game.first_sprite("mark.seal").ground, board.position);
}

TEST_F(RunHud, ARowsJobsAreShownSideBySide) {
    game.run("mode night 2\nstep 1");
    stand_at(first_stall(StallKind::Job).position);
    for (const Stall& stall : game.scene().stalls) {
        if (!stall.job) continue;
        EXPECT_THAT(shown(), HasSubstr(ui::job_name(game.context().rules, stall.job->job)));
    }
}

TEST_F(RunHud, TheWayOutMentionsAFreeRelic) {
    game.run("mode night 2\nstep 1");
    stand_at(game.scene().exits.at(0).position + Vec2{0.0f, 25.0f});
    EXPECT_THAT(shown(), HasSubstr("not taken your free relic"));
}

TEST_F(RunHud, ABossRoomMarksAPaidDishAndRepeatsItsHint) {
    game.run("seed 2\nmode night 14\nstep 200");
    Enemy& boss = *game.scene().enemies.begin();
    ASSERT_TRUE(game.context().rules.enemies[boss.kind].scales);
    boss.hp = boss.max_hp * 4 / 5;
    game.run("step 1");
    for (Plate& plate : game.scene().plates) plate.paid = true;
    EXPECT_THAT(shown(),
                AllOf(HasSubstr("Paid"), Not(HasSubstr("Danger")), Not(HasSubstr("every dish"))));
    game.vfx.boss_opening.age_ticks += 15 * kTicksPerSecond;
    EXPECT_THAT(shown(), HasSubstr("every dish"));
}

TEST_F(RunHud, ACoffinJobHasNoQuotaAndItsArrowLeadsBackToTheCoffin) {
    start_job("alderman");
    EXPECT_THAT(shown(), AllOf(HasSubstr("The alderman"), HasSubstr("Bat the coffin to the gate"),
                               HasSubstr("Paces to the gate")));
    const Vec2 coffin = game.scene().job.value().coffin.value().position;
    EXPECT_EQ(game.first_sprite("job_coffin").ground, coffin);

    game.session.start_level(game.scratch.folder() / "room.tmx");
    game.run("teleport 60 240\nplace exit 20 240\nstep 200");
    game.scene().job = ActiveJob{.offer = {game.context().rules.jobs.find("alderman").value()},
                                 .coffin = Coffin{.position = {620.0f, 240.0f}}};
    EXPECT_GT(ui::GoalArrow().place(ui_context()).value().direction.x, 0.7f);
}

TEST_F(RunHud, StealthCountsDownToTheAlarmAndThenNamesTheLostPrize) {
    start_job("librarian");
    EXPECT_THAT(shown(), HasSubstr("Unnoticed"));
    const Vec2 at = game.player().position;
    game.run(fmt::format("place enemy {} {} kind=zombie\nstep 30", at.x + 40, at.y));
    EXPECT_THAT(shown(), HasSubstr("Alarm in"));
    game.scene().job.value().alarm_ticks = kMaxCount;
    game.run("step 10");
    EXPECT_THAT(shown(), AllOf(HasSubstr("Prize lost"), Not(HasSubstr("Alarm in"))));
}

TEST_F(RunHud, AnOpenGateShowsThePrizeTheSextonsClockAndEachTombsTerms) {
    start_job("miser");
    open_gate();
    EXPECT_THAT(shown(), AllOf(HasSubstr("Job done"), HasSubstr("Sexton in")));

    const Rules& rules = game.context().rules;
    const Tomb tomb = game.scene().tombs.at(0);
    stand_at(tomb.position);
    EXPECT_THAT(
        shown(),
        AllOf(HasSubstr(ui::prize_text(rules, tomb.prize)),
              HasSubstr(ui::curse_effect(rules, tomb.curse)),
              HasSubstr(ui::curse_duration(ui_context(), rules.curses[tomb.curse].levels))));
    game.run("give horseshoe");
    game.scene().tombs.at(0).prize = {item_named("horseshoe"), 1};
    game.run(fmt::format("place enemy {} {} kind=zombie\nstep 1", tomb.position.x + 60,
                         tomb.position.y));
    EXPECT_THAT(shown(),
                AllOf(HasSubstr("Horseshoe II"), HasSubstr("1 shield"), HasSubstr("Dragging")));
    const std::optional<Box> tiles_before = ui::relic_hud_area(ui_context());
    game.run(fmt::format("open {}\nstep 10", tomb.id));
    EXPECT_NE(ui::relic_hud_area(ui_context()), tiles_before);
    EXPECT_EQ(game.first_sprite("tomb.opening").ground.x, tomb.position.x);
}

TEST_F(RunHud, ARelicsCardCountsItsFamilyAndTellsWhatASecondRankAdds) {
    game.run("mode night 2\ngive split_penny\ngive echo_shell\nstep 1");
    Stall& stall = first_stall(StallKind::Relic);
    stall.item = item_named("funeral_bell");
    stand_at(stall.position);
    EXPECT_THAT(shown(), HasSubstr("3/3: completes the set!"));

    stall.item = item_named("echo_shell");
    EXPECT_THAT(shown(), AllOf(HasSubstr("2/3"), HasSubstr("Rank II")));
    EXPECT_EQ(game.first_sprite("mark.rank").ground, stall.position);
}

TEST_F(RunHud, DarknessHidesTheGroundExceptRoundThePlayer) {
    game.run("teleport 320 240\nstep 100");
    render::WorldRenderer world(canvas, game.context());
    const auto brightness_at = [&](Vec2 offset) {
        const Vec2 at = ui_context().world_to_frame(game.player().position + offset);
        const SDL_Rect pixel{render::pixel(at.x), render::pixel(at.y), 1, 1};
        std::array<std::uint8_t, 4> rgba{};
        canvas.fill({{}, render::kFrameSize}, render::kStone);
        world.draw_world(game.draw_list(), game.render_state());
        SDL_RenderReadPixels(renderer.get(), &pixel, SDL_PIXELFORMAT_RGBA32, rgba.data(), 4);
        return rgba[1];
    };
    constexpr Vec2 kNear{0.0f, 16.0f};
    constexpr Vec2 kFar{170.0f, 0.0f};
    const int near_before = brightness_at(kNear);
    const int far_before = brightness_at(kFar);
    game.scene().modifiers.light = 0.2f;
    game.run("step 200");
    EXPECT_LT(brightness_at(kFar), far_before / 3);
    EXPECT_GT(brightness_at(kNear), near_before * 3 / 4);
}

}  // namespace
}  // namespace gg::testing
