#include "support/app_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;

// The positions of these controls in the frame.
constexpr std::array kBagSlots{Vec2{85, 88}, Vec2{125, 88}, Vec2{165, 88}};
constexpr Vec2 kBagCountEnd{413, 120};
constexpr Vec2 kBagSplit{320, 182};
constexpr Vec2 kBagDrop{320, 203};
constexpr Vec2 kGravitySlider{400, 24};
constexpr Vec2 kSandboxClear{416, 80};

constexpr std::string_view kClipsAtTheStart = R"(
    <object id="2" type="loot" x="320" y="240"><properties>
      <property name="item" value="ammo"/><property name="count" value="6"/>
      <property name="save_id" value="clips"/>
    </properties></object>)";

TEST_F(AppTest, ClosingTheWindowQuits) {
    launch();
    EXPECT_FALSE(frame({SDL_Event{.type = SDL_QUIT}}));
}

TEST_F(AppTest, InputShowsOnTheNextFrameWithOrWithoutAnAudioDevice) {
    for (const char* const driver : {"none", "dummy"}) {
        SDL_setenv("SDL_AUDIODRIVER", driver, 1);
        options.profile = (data_home.folder() / driver).string();
        launch();
        frame({key_down(SDL_SCANCODE_D), mouse_down({400, 135})});
        EXPECT_GT(player().position.x, 320.0f) << driver;
        EXPECT_EQ(player().weapon()->data.rounds, 9) << driver;
    }
}

TEST_F(AppTest, ThePointerIsCorrectedByTheHeightOfShots) {
    // The camera is held in the map's corner, where the frame's pixels are the map's.
    std::string room = room_with();
    const std::string_view middle = R"(x="320" y="240")";
    room.replace(room.find(middle), middle.size(), R"(x="60" y="60")");
    options.file = mod.write("corner.tmx", room).string();
    launch();
    frame({mouse_at({100, 60})});
    EXPECT_EQ(player().aim_point, (Vec2{100, 70}));
}

TEST_F(AppTest, PauseStopsTimeAndNoTicksAreCaughtUpAfterwards) {
    launch();
    const std::uint64_t before = hash_of(application->state().game());
    tap({SDL_SCANCODE_ESCAPE});
    click({400, 20});
    wait(3);
    EXPECT_EQ(hash_of(application->state().game()), before);

    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(scene().tick, 2);
    EXPECT_EQ(player().weapon()->data.rounds, 10);
}

TEST_F(AppTest, LosingFocusPausesAndNoKeySticks) {
    launch();
    frame({key_down(SDL_SCANCODE_D), key_down(SDL_SCANCODE_LSHIFT)});
    ASSERT_TRUE(player().recalling);
    frame({focus_lost()});
    frame({focus_lost()});
    ASSERT_FALSE(application->frontend().players_have_control());

    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(player().controls.move, Vec2{});
    EXPECT_FALSE(player().recalling);
}

TEST_F(AppTest, UnpluggingTheGamepadInUsePauses) {
    launch();
    {
        VirtualPad pad;
        frame();
        tap(pad, SDL_CONTROLLER_BUTTON_X);
        ASSERT_TRUE(application->frontend().players_have_control());
    }
    frame();
    EXPECT_FALSE(application->frontend().players_have_control());
}

TEST_F(AppTest, FromDeathToRetryIsOnePress) {
    mod.write("data/frail.xml", R"(<content><tuning><player hp="1"/></tuning></content>)");
    launch(R"(<object id="2" type="enemy" x="338" y="240"/>)");
    tap({SDL_SCANCODE_R});
    ASSERT_EQ(scene().tick, 2) << "in play, that key only reloads";
    for (int tenth = 0; tenth < 30 && player().alive(); ++tenth) wait(1);
    tap({SDL_SCANCODE_R});
    ASSERT_EQ(scene().outcome, Outcome::Lost)
        << "a reload that came too late skipped the death screen";

    wait(4);
    tap({SDL_SCANCODE_R});
    EXPECT_EQ(scene().outcome, Outcome::Playing);
    EXPECT_EQ(scene().tick, 1);
    EXPECT_TRUE(player().alive());
}

TEST_F(AppTest, TheBagWorksWithTheKeyboard) {
    constexpr SDL_Scancode kChoose = SDL_SCANCODE_RETURN;
    launch(kClipsAtTheStart);
    tap({SDL_SCANCODE_TAB});
    // Down the menu of use, move, split and drop; right for a greater count.
    tap({kChoose, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, kChoose});
    EXPECT_THAT(first_slots(), ElementsAre(4, 2, 0));

    tap({kChoose, SDL_SCANCODE_UP, kChoose, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, kChoose});
    EXPECT_THAT(first_slots(), ElementsAre(0, 2, 4));

    tap({kChoose, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, kChoose});
    EXPECT_THAT(first_slots(), ElementsAre(0, 2, 3));
    EXPECT_EQ(ground_item_count(), 1);
    EXPECT_EQ(scene().tick, 1);

    tap({SDL_SCANCODE_TAB});
    EXPECT_TRUE(application->frontend().players_have_control());
}

TEST_F(AppTest, TheBagWorksWithTheMouse) {
    launch(kClipsAtTheStart);
    tap({SDL_SCANCODE_TAB});
    drag(kBagSlots[0], kBagSlots[2]);
    EXPECT_THAT(first_slots(), ElementsAre(0, 0, 6));

    click(kBagSplit);
    EXPECT_THAT(first_slots(), ElementsAre(1, 0, 5));

    click(kBagCountEnd);
    click(kBagDrop);
    EXPECT_THAT(first_slots(), ElementsAre(1, 0, 0));
    EXPECT_EQ(ground_item_count(), 5);

    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(application->frontend().players_have_control());
    EXPECT_EQ(player().weapon()->data.rounds, 10) << "a click in the bag fired the gun";
}

TEST_F(AppTest, InTheSandboxAClickPlacesAChestAndAnotherOpensIt) {
    options.mode = Mode::Sandbox;
    launch();
    click({100, 200});
    ASSERT_EQ(scene().chests.size(), 1U);
    EXPECT_EQ(scene().chests[0].state, ChestState::Closed);

    click({100, 200});
    ASSERT_EQ(scene().chests.size(), 1U);
    EXPECT_EQ(scene().chests[0].state, ChestState::Open);
    EXPECT_GT(ground_item_count(), 0);

    click(kSandboxClear);
    EXPECT_EQ(ground_item_count(), 0);
    EXPECT_EQ(player().weapon()->data.rounds, 10);
}

TEST_F(AppTest, TheSandboxSlidersSetGravityBounceAndFriction) {
    constexpr Vec2 kToNextSlider{0, 20};
    options.mode = Mode::Sandbox;
    launch();
    drag(kGravitySlider, {479, 200});
    drag(kGravitySlider + kToNextSlider, {0, 200});
    click(kGravitySlider + kToNextSlider * 2 + Vec2{16, 0});
    frame({mouse_at(kGravitySlider)});
    EXPECT_THAT(scene().knobs, ElementsAre(1.0f, 0.0f, 0.1f));
    EXPECT_TRUE(scene().chests.empty());
}

TEST_F(AppTest, LootWithASaveIdStaysTakenInTheNextGame) {
    launch(kClipsAtTheStart);
    ASSERT_THAT(first_slots(), ElementsAre(6, 0, 0));

    launch(kClipsAtTheStart);
    choose({"Yes, replace it"});
    EXPECT_THAT(first_slots(), ElementsAre(0, 0, 0));
    EXPECT_EQ(ground_item_count(), 0);
}

// The app with --watch, on the mod's copy of the level.
class HotReloading : public AppTest {
protected:
    HotReloading() {
        options.watch = true;
        launch();
    }
    void save_level(std::string_view objects) {
        mod.write(kTestLevel, room_with(objects));
        wait(kTenthsToReload);
    }
    std::string notice() {
        return application->frontend().editor_notice.value_or(ui::EditorNotice{}).text;
    }

    static constexpr int kTenthsToReload = 5;
    static constexpr std::string_view kChest = R"(<object id="2" type="chest" x="99" y="99"/>)";
};

TEST_F(HotReloading, ASavedLevelIsReloadedWithThePlayerInTheSamePlace) {
    frame({key_down(SDL_SCANCODE_D)});
    wait(3);
    frame({key_up(SDL_SCANCODE_D)});
    const Vec2 stood = player().position;
    ASSERT_GT(stood.x, 330.0f);

    save_level(kChest);
    EXPECT_EQ(scene().chests.size(), 1U);
    EXPECT_EQ(player().position, stood);
}

TEST_F(HotReloading, NothingIsReloadedUntilSomethingIsSaved) {
    wait(10);
    EXPECT_GT(scene().tick, 55);
}

TEST_F(HotReloading, ABrokenLevelShowsItsErrorOverTheGameUntilItIsFixed) {
    save_level("<object");
    EXPECT_THAT(notice(), ::testing::HasSubstr("graveyard.tmx:"));
    EXPECT_GT(scene().tick, 25) << "the game should have carried on";

    save_level(kChest);
    EXPECT_EQ(notice(), "");
    EXPECT_EQ(scene().chests.size(), 1U);
}

TEST_F(HotReloading, AFileThatWasMissingIsPickedUpWhenItAppears) {
    save_level(R"(<object id="2" template="chest.tx" x="99" y="99"/>)");
    EXPECT_THAT(notice(), ::testing::HasSubstr("chest.tx"));

    mod.write("levels/chest.tx", R"(<template><object type="chest"/></template>)");
    wait(kTenthsToReload);
    EXPECT_EQ(scene().chests.size(), 1U);
}

TEST_F(HotReloading, NewDataIsReloaded) {
    mod.write("data/frail.xml", R"(<content><tuning><player hp="7"/></tuning></content>)");
    wait(kTenthsToReload);
    EXPECT_EQ(player().hp, 7);
}

TEST_F(HotReloading, ABrokenImageIsReportedAndTheOldOnesStay) {
    mod.write("sprites/coin.png", "not a picture");
    wait(kTenthsToReload);
    EXPECT_THAT(notice(), ::testing::HasSubstr("coin.png"));
    EXPECT_GT(scene().tick, 25);
}

}  // namespace
}  // namespace gg::testing
