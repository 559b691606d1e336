#include <set>

#include "app/user_folder.hpp"
#include "platform/files.hpp"
#include "support/app_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

using Menus = AppTest;

constexpr std::string_view kFrailMod = R"(<content><tuning><player hp="7"/></tuning></content>)";

TEST_F(Menus, TheBotPlaysBehindTheTitleAndIsNotSavedOrRecorded) {
    launch_title();
    const Vec2 start = player().position;
    wait(20);
    EXPECT_TRUE(is_in_state<app::TitleState>());
    EXPECT_NE(player().position, start);

    launch_title();
    EXPECT_THAT(screen_text(), Not(HasSubstr("Continue")));
    EXPECT_TRUE(disk().list_files(user_folder() / "replays", ".replay").empty());
}

TEST_F(Menus, TwoPressesStartANightShiftAndNeitherIsPlayed) {
    launch_title();
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    EXPECT_TRUE(application->frontend().players_have_control());
    EXPECT_EQ(game().mode, Mode::Night);
    EXPECT_EQ(player().dodge_ticks, 0);
}

TEST_F(Menus, EveryModeIsReachedAndLeftByEachDeviceAlone) {
    launch_title();
    VirtualPad pad;
    frame();
    choose({"Endless", "Start"});
    EXPECT_EQ(game().mode, Mode::Endless);
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Title screen"});

    choose({"Arena", "Start"}, &pad);
    EXPECT_EQ(game().mode, Mode::Arena);
    EXPECT_EQ(scene().players.size(), 2U) << "a lone player needs a rival";
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    choose({"Title screen"}, &pad);

    click_on({"Sandbox", "Start"});
    EXPECT_EQ(game().mode, Mode::Sandbox);
    frame({mouse_down({}, SDL_BUTTON_MIDDLE)});
    click_on({"Title screen", "Credits"});
    EXPECT_THAT(screen_text(), HasSubstr("Language models made the art"));
    click_on({"Back", "Quit"});
    EXPECT_FALSE(frame());
}

TEST_F(Menus, ASeedIsTypedOrDialledAndKeptForARestart) {
    launch_title();
    choose({"Night shift", "Difficulty", "Seed", "Seed", "Number"});
    tap({SDL_SCANCODE_4, SDL_SCANCODE_KP_0, SDL_SCANCODE_9, SDL_SCANCODE_BACKSPACE,
         SDL_SCANCODE_7});
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    choose({"Start"});
    EXPECT_EQ(game().seed, 417U);
    EXPECT_EQ(game().run.difficulty, "hard");

    wait(2);
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_THAT(screen_text(), HasSubstr("Seed 417"));
    choose({"Start again", "Yes, start again"});
    EXPECT_EQ(game().seed, 417U);
    EXPECT_EQ(game().tick, 1);
}

// The mod's characters are not locked. With them the roster has two pages.
class CharacterMenus : public AppTest {
protected:
    CharacterMenus() {
        mod.write("data/cast.xml", R"(<content><character id="ann"/><character id="bob"/>
            <character id="cy"/><character id="di"/></content>)");
    }
    std::vector<std::string> cast() const {
        std::vector<std::string> ids;
        for (const Player& each : scene().players) ids.push_back(each.character.id);
        return ids;
    }
};

TEST_F(CharacterMenus, SteppingSkipsWhatIsLockedAndTheChoiceIsKeptAndRemembered) {
    launch_title();
    choose({"Endless"});
    select("Character");
    tap({SDL_SCANCODE_RIGHT});
    choose({"Start"});
    EXPECT_THAT(cast(), ElementsAre("ann"));

    launch_title();
    choose({"Continue"});
    wait(8);
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Start again", "Yes, start again"});
    EXPECT_THAT(cast(), ElementsAre("ann"));

    launch_title();
    choose({"Sandbox", "Start"});
    EXPECT_THAT(cast(), ElementsAre("ann"));
}

TEST_F(CharacterMenus, ALockedCharacterSaysWhatUnlocksItAndCannotBeChosen) {
    launch_title();
    choose({"Sandbox", "Character"});
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    EXPECT_THAT(screen_text(), HasSubstr("Unlocked by"));
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Start"});
    EXPECT_THAT(cast(), ElementsAre("gravedigger"));
}

TEST_F(CharacterMenus, TheMouseTurnsThePageAndChooses) {
    launch_title();
    click_on({"Sandbox", "Character"});
    click({450.0f, 57.0f});
    click_on({"di", "Start"});
    EXPECT_THAT(cast(), ElementsAre("di"));
}

TEST_F(CharacterMenus, EachPlayerChoosesWithTheirOwnDevice) {
    launch_title();
    VirtualPad pad;
    frame();
    choose({"Endless", "Players"});
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    choose({"Characters"});
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
    EXPECT_THAT(screen_text(), HasSubstr("P2 is ready"));
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    choose({"Start"});
    EXPECT_THAT(cast(), ElementsAre("bob", "di"));
}

TEST_F(CharacterMenus, ANewcomerChoosesAndKeepsTheCharacterForARestart) {
    launch();
    VirtualPad pad;
    frame();
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    choose({"Join"}, &pad);
    tap({SDL_SCANCODE_LEFT});
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(cast(), ElementsAre("gravedigger", "di"));
    choose({"Start again", "Yes, start again"});
    EXPECT_THAT(cast(), ElementsAre("gravedigger", "di"));
}

TEST_F(Menus, TheArenasBotsAllHaveDifferentCharacters) {
    options = {.start = app::LaunchOptions::Start::Game, .mode = Mode::Arena};
    launch();
    std::set<std::string> ids;
    for (const Player& each : scene().players) ids.insert(each.character.id);
    EXPECT_EQ(ids.size(), 4U);
}

TEST_F(CharacterMenus, TheCommandLineChoosesOnlyWhatIsUnlocked) {
    options.characters = {"bob"};
    launch();
    EXPECT_THAT(cast(), ElementsAre("bob"));

    const auto is_refused = [](const char* words) {
        return ::testing::ThrowsMessage<InputError>(HasSubstr(words));
    };
    options.characters = {"miser"};
    EXPECT_THAT([&] { launch(); }, is_refused("\"miser\" is locked"));
    options.characters = {};
    options.writ = 1;
    EXPECT_THAT([&] { launch(); }, is_refused("writ 1 is locked"));
}

TEST(DailySeed, IsTheDateInUtc) {
    constexpr std::time_t kHalloween2030 = 1'919'635'200;
    EXPECT_EQ(app::daily_seed(kHalloween2030), 20301031U);
    EXPECT_EQ(app::daily_seed(kHalloween2030 - 1), 20301030U);
}

TEST_F(Menus, PlayersAreNumberedAsTheyJoinSoTheKeyboardCanBeSecond) {
    launch_title();
    VirtualPad pad;
    frame();
    choose({"Endless", "Players"});
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    choose({"Start"});

    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1.0f);
    frame({key_down(SDL_SCANCODE_D)});
    ASSERT_EQ(scene().players.size(), 2U);
    EXPECT_LT(scene().players[0].controls.move.x, 0.0f);
    EXPECT_GT(scene().players[1].controls.move.x, 0.0f);
}

TEST_F(Menus, FourGamepadsPlayWithNoKeyboard) {
    constexpr std::int32_t kCountdownTicks = 2 * kTicksPerSecond;

    launch_title();
    std::array<VirtualPad, kMaxPlayers> pads;
    frame();
    choose({"Arena", "Players"}, pads.data());
    for (VirtualPad& pad : pads) tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pads[2], SDL_CONTROLLER_BUTTON_A);
    choose({"Start"}, pads.data());
    ASSERT_EQ(game().run.rivals, 0);
    while (scene().tick < kCountdownTicks) frame();

    for (std::size_t seat = 0; seat < pads.size(); ++seat) {
        EXPECT_EQ(scene().players.at(seat).controls.move, Vec2{});
        pads[seat].tilt(SDL_CONTROLLER_AXIS_LEFTY, 1.0f);
        frame({key_down(SDL_SCANCODE_W)});
        EXPECT_GT(scene().players.at(seat).controls.move.y, 0.9f);
    }
}

TEST_F(Menus, AGamepadThatIsUnpluggedPausesAndThenControlsTheSamePlayer) {
    options.players = 2;
    launch();
    auto pad = std::make_unique<VirtualPad>();
    frame();
    pad.reset();
    frame();
    EXPECT_FALSE(application->frontend().players_have_control());
    EXPECT_THAT(screen_text(), HasSubstr("Player 2's gamepad was unplugged"));

    pad = std::make_unique<VirtualPad>();
    frame();
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 1.0f);
    tap(*pad, SDL_CONTROLLER_BUTTON_START);
    EXPECT_GT(scene().players[1].controls.move.x, 0.9f);
    EXPECT_EQ(scene().players[0].controls.move, Vec2{});
}

TEST_F(Menus, AReboundKeyWorksShowsInPromptsAndIsRemembered) {
    launch();
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Options", "Keys and buttons"});
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_I});

    launch();
    choose({"Yes, replace it"});
    frame({key_down(SDL_SCANCODE_I)});
    EXPECT_EQ(player().controls.move, (Vec2{0, -1}));
    EXPECT_THAT(screen_text(), HasSubstr("Space"))
        << "the hotbar should have room for the usual keys";
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_THAT(screen_text(), HasSubstr("IASD"));
}

TEST_F(Menus, AConflictIsNamedAndPressingTheSameKeyAgainClearsIt) {
    launch_title();
    choose({"Options", "Keys and buttons"});
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_F});
    EXPECT_THAT(screen_text(), HasSubstr("also bound to \"Potion\""));
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_F});
    EXPECT_THAT(screen_text(), Not(HasSubstr("Conflict")));
    EXPECT_EQ(
        application->frontend().settings.bindings[settings::InputAction::Up][settings::FirstKey],
        settings::Binding{});
}

TEST_F(Menus, NoBindingLocksAGamepadOutOfTheMenus) {
    data_home.write("gravegoods/settings.txt", "pad.pause = a");
    launch();
    VirtualPad pad;
    frame();
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    choose({"Options", "Keys and buttons", "Reset keys and buttons", "Yes, reset them"}, &pad);
    EXPECT_EQ(application->frontend().settings.bindings, settings::default_bindings());
}

TEST_F(Menus, WaitingLeavesABindingAsItWas) {
    launch_title();
    choose({"Options", "Keys and buttons"});
    tap({SDL_SCANCODE_RETURN});
    for (int second = 0; second < 9; ++second) application->run_frame(1.0);
    tap({SDL_SCANCODE_I});
    EXPECT_EQ(application->frontend().settings.bindings, settings::default_bindings());
}

TEST_F(Menus, OptionsAreSetByEachDeviceAndRemembered) {
    launch_title();
    {
        VirtualPad pad;
        frame();
        choose({"Options", "Accessibility", "Captions"}, &pad);
    }
    select("Game speed");
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT});
    const float row = position_of("Shake").value().y;
    drag({300, row}, {0, 0});

    launch_title();
    EXPECT_EQ(application->frontend().settings,
              (settings::Settings{.captions = true, .game_speed = 80, .shake = 0}));
}

TEST_F(Menus, GameSpeedSlowsTheTicks) {
    data_home.write("gravegoods/settings.txt", "game_speed = 50");
    launch();
    wait(10);
    EXPECT_NEAR(scene().tick, 30, 1);
}

TEST_F(Menus, WithShakeAndFreezeOffABlastNeitherShakesTheCameraNorStopsTime) {
    const auto shake_and_ticks = [&](std::string_view settings) {
        quit();
        data_home.write("gravegoods/settings.txt", settings);
        launch(R"(<object id="2" type="barrel" x="380" y="240"/>)");
        tap({SDL_SCANCODE_J});
        float shake = 0.0f;
        for (int count = 0; count < 90; ++count) {
            frame();
            shake = std::max(
                shake, length(application->frontend().presentation.vfx().camera.shake_offset));
        }
        return std::pair{shake, scene().tick};
    };
    const auto [usual_shake, usual_ticks] = shake_and_ticks("");
    EXPECT_GT(usual_shake, 0.0f);
    EXPECT_LT(usual_ticks, 92);
    EXPECT_EQ(shake_and_ticks("shake = 0\nfreeze = 0"), (std::pair{0.0f, 92}));
}

TEST_F(Menus, AnImportantSoundIsCaptionedWithItsPlace) {
    data_home.write("gravegoods/settings.txt", "captions = on");
    launch(R"(<object id="2" type="barrel" x="380" y="240"/>)");
    tap({SDL_SCANCODE_J});
    wait(4);
    EXPECT_THAT(screen_text(), HasSubstr("Fuse hisses"));
    ASSERT_EQ(application->frontend().presentation.captions().size(), 1U)
        << "the player's own shot is not important";
    EXPECT_GT(application->frontend().presentation.captions()[0].position.value().x,
              player().position.x);
}

TEST_F(Menus, APausedGameIsNoLongerDrawnUntilSomethingHappens) {
    launch();
    tap({SDL_SCANCODE_ESCAPE});
    wait(25);
    EXPECT_TRUE(draw_records().empty());
    tap({SDL_SCANCODE_DOWN});
    EXPECT_TRUE(is_selected("Options"));
}

TEST_F(Menus, F3ShowsAndHidesTheDiagnostics) {
    launch();
    const std::size_t usual = draw_records().size();
    tap({SDL_SCANCODE_F3});
    EXPECT_GT(draw_records().size(), usual);
    tap({SDL_SCANCODE_F3});
    EXPECT_EQ(draw_records().size(), usual);
}

TEST_F(Menus, TheScreenshotKeyWritesAFileEachTime) {
    launch();
    tap({SDL_SCANCODE_F12, SDL_SCANCODE_F12});
    EXPECT_EQ(disk().list_files(user_folder() / "screenshots", ".png").size(), 2U);
}

TEST_F(Menus, ALevelInTheUserFolderIsListedAndPlayed) {
    data_home.write("gravegoods/levels/{mine}.tmx", room_with());
    launch_title();
    choose({"Custom", "Levels"});
    EXPECT_THAT(screen_text(), HasSubstr("starter"));
    choose({"{mine}", "Start"});
    EXPECT_EQ(player().position, (Vec2{320, 240}));
}

TEST_F(Menus, ADroppedLevelOpensAndABrokenOneChangesNothing) {
    launch_title();
    frame({dropped(mod.write("good.tmx", room_with()))});
    ASSERT_TRUE(application->frontend().players_have_control());
    wait(2);
    const std::uint64_t before = hash_of(game());

    frame({dropped(mod.write("broken.tmx", "<map"))});
    choose({"Yes, replace it"});
    EXPECT_THAT(screen_text(), HasSubstr("broken.tmx"));
    EXPECT_EQ(hash_of(game()), before);
    choose({"OK"});
    EXPECT_TRUE(application->frontend().players_have_control());
}

TEST_F(Menus, AModIsSwitchedOnRememberedAndSwitchedOff) {
    data_home.write("gravegoods/mods/frail/data/frail.xml", kFrailMod);
    launch_title();
    choose({"Custom", "Mods", "frail"});
    EXPECT_EQ(player().hp, 7);
    launch_title();
    EXPECT_EQ(player().hp, 7);
    choose({"Custom", "Mods", "frail"});
    EXPECT_EQ(player().hp, 100);
}

TEST_F(Menus, ADroppedModIsSwitchedOnAndOffAgainOnceItBreaks) {
    const Scratch downloads;
    downloads.write("frail/data/frail.xml", kFrailMod);
    downloads.write("fine/text/words.xml", R"(<text><string id="menu.ok">Aye</string></text>)");
    launch_title();
    frame({dropped(downloads.folder() / "frail"), dropped(downloads.folder() / "fine")});
    EXPECT_EQ(player().hp, 7);

    downloads.write("frail/data/frail.xml", "<content");
    launch_title();
    EXPECT_THAT(screen_text(), HasSubstr("frail.xml"));
    EXPECT_TRUE(is_selected("Aye")) << "the sound mod should have stayed on";
}

}  // namespace
}  // namespace gg::testing
