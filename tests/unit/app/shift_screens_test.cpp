// The bill, the market screen, the receipt, the summary of a night shift and the ledger.
#include "persistence/profile/profile_file.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "sim/loot/goods.hpp"
#include "sim/runs/unlocks.hpp"
#include "support/app_fixture.hpp"

namespace gg::testing {
namespace {

class ShiftScreens : public AppTest {
protected:
    static constexpr std::string_view kMarket = "mode night 2\n";

    // Sets a game up with a script, and opens it in the window.
    void open_game(const std::string& script) {
        Playtest setup;
        const std::filesystem::path save = mod.folder() / "game.save";
        setup.run(fmt::format("{}\nsave \"{}\"", script, save.string()));
        launch_title();
        frame({dropped(save)});
        // A loaded game waits a moment before it runs.
        const std::int32_t loaded_at = game().tick;
        for (int tenth = 0; tenth < 30 && game().tick == loaded_at; ++tenth) wait(1);
        ASSERT_GT(game().tick, loaded_at);
    }
    void open_market(std::string_view script) { open_game(fmt::format("{}{}", kMarket, script)); }
    void move_to(Vec2 point) {
        application->state().loop().execute(DebugCommand{Teleport{0, point}});
        wait(6);
    }
    void use(Vec2 point) {
        move_to(point + Vec2{0.0f, 14.0f});
        const Box view = application->frontend().presentation.render_state(1.0f).visible_area();
        frame({mouse_at(point - view.min - Vec2{0.0f, 10.0f})});
        tap({SDL_SCANCODE_E});
    }
    void approach_gate() { move_to(scene().exits.front().position + Vec2{0.0f, 30.0f}); }
    void enter_gate() { move_to(scene().exits.front().position); }
    bool shows(std::string_view text) { return screen_text().find(text) != std::string::npos; }
    void launch_title_with(const Savings& savings) {
        std::filesystem::create_directories(user_folder());
        persistence::change_profile(user_folder(), [&](persistence::Profile& profile) {
            persistence::add_contribution(profile, "test", {}, {.savings = savings});
        });
        launch_title();
    }
    void start_shift_with(const Savings& savings) {
        launch_title_with(savings);
        options = {.start = app::LaunchOptions::Start::Game, .mode = Mode::Night, .seed = 1};
        launch();
        wait(5);
    }
    bool is_asking() { return application->frontend().has_menu_open(); }
};

TEST_F(ShiftScreens, TheGateOffersToKeepHalfAndAsksOnlyOnce) {
    open_market("set coins 400");
    EXPECT_FALSE(is_asking());
    approach_gate();
    EXPECT_TRUE(shows("Keep 200"));
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    wait(5);
    EXPECT_FALSE(is_asking());

    enter_gate();
    EXPECT_FALSE(is_asking()) << "a market has no receipt";
    wait(5);
    EXPECT_EQ(game().run.stop, 3);
    EXPECT_EQ(player().coins, 240);
    EXPECT_EQ(scene().savings.bank, 160);
}

TEST_F(ShiftScreens, APileHeldAtTheGateIsKeptOrBankedAndItsGoodsAreOffered) {
    open_market("set coins 2000\ngive idol");
    frame({mouse_down(ui::kFrameCentre, SDL_BUTTON_RIGHT)});
    wait(20);
    ASSERT_GT(player().pile.gold, 500);
    approach_gate();
    EXPECT_TRUE(shows("idol"));
    tap({SDL_SCANCODE_RETURN});
    wait(5);
    enter_gate();
    wait(10);
    ASSERT_EQ(game().run.stop, 3);
    EXPECT_EQ(player().coins, 1000);
    EXPECT_EQ(scene().savings.bank, 1000);
    EXPECT_TRUE(holds_goods(player()));
}

TEST_F(ShiftScreens, APurchaseMakesTheGateAskAgainAndSoDoesThePauseMenu) {
    open_market("set coins 4000");
    approach_gate();
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(player().keep, 2000);

    const auto ware = std::ranges::find(scene().stalls, StallKind::Wares, &Stall::offers);
    use(ware->position);
    wait(1);
    ASSERT_GT(scene().gold_spent, 0);
    approach_gate();
    EXPECT_TRUE(shows("Keep 2000"));
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});

    choose({"Keep or bank"});
    wait(5);
    tap({SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(player().keep, player().coins);
}

TEST_F(ShiftScreens, AKeyStillHeldFromWalkingMovesNothing) {
    open_market("set coins 400");
    application->state().loop().execute(
        DebugCommand{Teleport{0, scene().exits.front().position + Vec2{0.0f, 30.0f}}});
    frame();
    tap({SDL_SCANCODE_SPACE});
    for (int repeat = 0; repeat < 10; ++repeat) {
        tap({SDL_SCANCODE_D});
        wait(1);
    }
    EXPECT_TRUE(shows("Keep 200"));
    wait(5);
    tap({SDL_SCANCODE_D});
    EXPECT_TRUE(shows("Keep 220"));
}

TEST_F(ShiftScreens, TheTraderBuysWhatTheMouseMarksOnceTheScreenCloses) {
    open_market("give crown\ngive idol");
    const std::int32_t price = good_price(player().goods[1], shipped_rules());
    const Vec2 trader = scene().traders.front();
    use(trader);
    wait(6);
    click_on({"Sell"});
    EXPECT_EQ(player().goods[1].count, 1);

    const Vec2 label = position_of(fmt::format("Keep {}", (price + 1) / 2)).value();
    drag({ui::kFrameCentre.x, label.y}, {0.0f, label.y});
    EXPECT_TRUE(shows("nothing to throw"));
    drag({ui::kFrameCentre.x, label.y}, {470.0f, label.y});
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(player().goods[0].count, 1);
    EXPECT_EQ(player().goods[1].count, 0);
    EXPECT_EQ(player().coins, price);
    EXPECT_EQ(player().keep, price);
}

TEST_F(ShiftScreens, EachPlayerWithGoldIsAskedInTurnAndAGamepadCanAnswer) {
    open_game("players 3\nmode night 2\nset coins 100\nplayer 2\nset coins 600");
    VirtualPad pad;
    approach_gate();
    EXPECT_TRUE(shows("P1 settles up"));
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    wait(5);
    EXPECT_TRUE(shows("P3 settles up"));
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(is_asking());
    EXPECT_EQ(player().keep, 50);
    EXPECT_EQ(scene().players[2].keep, 270);
}

TEST_F(ShiftScreens, ABotIsNeverAsked) {
    open_market("set coins 4000\nbot on");
    for (int second = 0; second < 40 && game().run.stop == 2; ++second) {
        approach_gate();
        ASSERT_FALSE(is_asking());
        enter_gate();
    }
    EXPECT_EQ(game().run.stop, 3);
}

TEST_F(ShiftScreens, TheLodgeHasNoReceipt) {
    open_game("mode night 0");
    enter_gate();
    EXPECT_FALSE(is_asking());
    wait(5);
    EXPECT_EQ(game().run.stop, 1);
}

TEST_F(ShiftScreens, TheReceiptWaitsAtTheEndOfANight) {
    open_game("mode night 1\nset coins 5000");
    enter_gate();
    EXPECT_FALSE(shows("+5000"));
    tap({SDL_SCANCODE_RETURN});
    EXPECT_TRUE(shows("Gain +5000"));
    wait(30);
    EXPECT_EQ(game().run.stop, 1);
    click({});
    wait(10);
    EXPECT_EQ(game().run.stop, 2);
}

TEST_F(ShiftScreens, TheFirstShiftOpensWithTheBillAndTheNextWithARemark) {
    start_shift_with({});
    EXPECT_TRUE(shows("Final demand"));
    frame({key_down(SDL_SCANCODE_D)});
    wait(3);
    EXPECT_FALSE(shows("Final demand"));

    application->state().loop().execute(DebugCommand{SetStat{0, Stat::Hp, 0}});
    wait(10);
    EXPECT_TRUE(shows("You owe"));
    tap({SDL_SCANCODE_R});
    wait(5);
    EXPECT_FALSE(shows("Final demand"));
    const auto is_speech = [](const render::DrawRecord& each) {
        return each.frame == "ledger.page";
    };
    EXPECT_THAT(draw_records(), ::testing::Contains(::testing::Truly(is_speech)));
}

TEST_F(ShiftScreens, TheLastInstalmentEarnsAnAchievementAndTheEnding) {
    constexpr std::int32_t kDebtStall = 6;
    const Rules& rules = shipped_rules();
    Savings savings;
    while (const auto id = next_instalment(savings, rules))
        savings.unlocked.push_back(rules.unlocks.name(*id));
    savings.unlocked.pop_back();
    savings.bank = debt_of(savings, rules).left();
    start_shift_with(savings);
    application->state().loop().execute(DebugCommand{BuyWare{0, kDebtStall}});
    wait(10);
    EXPECT_TRUE(shows("Achievement: Paid in full"));
    EXPECT_TRUE(shows("counts it twice"));
    for (int line = 0; line < 3; ++line) {
        tap({SDL_SCANCODE_RETURN});
        wait(8);
    }
    EXPECT_FALSE(is_asking());
}

TEST_F(ShiftScreens, TheLedgerNamesOnlyWhatWasFoundAndTurnsByAnyDevice) {
    launch_title_with({.achievements = {"clocking_off"}, .finds = {"crown"}});
    choose({"Ledger"});
    EXPECT_TRUE(shows("1 of 30"));
    click_on({"Goods"});
    const std::string crown = item_name(shipped_rules(), item_named("crown"));
    bool has_named_crown = false;
    for (int cell = 0; cell < 12; ++cell) {
        EXPECT_NE(shows(crown), shows("???"));
        has_named_crown = has_named_crown || shows(crown);
        const SDL_Scancode along = cell < 6 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
        tap({cell % 6 == 5 ? SDL_SCANCODE_DOWN : along});
    }
    EXPECT_TRUE(has_named_crown);

    VirtualPad pad;
    frame();
    tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    EXPECT_TRUE(shows("Instalment 1"));
    tap(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(is_asking());
}

TEST_F(ShiftScreens, DeathShowsTheGoldLostAndTheNearestUnlock) {
    open_game("mode night 1\nset coins 77\nset hp 0");
    wait(10);
    const Rules& rules = shipped_rules();
    EXPECT_TRUE(shows("Gold lost 77"));
    EXPECT_TRUE(
        shows(fmt::format("{} more to bank", rules.unlocks[*rules.unlocks.ids().begin()].price)));
}

}  // namespace
}  // namespace gg::testing
