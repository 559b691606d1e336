// Joining and leaving a game that is under way, as people at the window do it.
#include "platform/files.hpp"
#include "sim/runs/seats.hpp"
#include "support/app_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class DropInAndOut : public AppTest {
protected:
    using Pad = std::unique_ptr<VirtualPad>;

    Pad plug_in(const char* name = "pad") {
        Pad pad = std::make_unique<VirtualPad>(name);
        frame();
        return pad;
    }
    void pause_and_choose(const Pad& pad, std::initializer_list<std::string_view> labels) {
        tap(*pad, SDL_CONTROLLER_BUTTON_START);
        choose(labels, pad.get());
    }

    std::vector<PlayerIndex> people_moving() const {
        std::vector<PlayerIndex> moving;
        for (const Player& each : scene().players) {
            if (is_human_playing(game(), each.index) && each.controls.move != Vec2{})
                moving.push_back(each.index);
        }
        return moving;
    }
    std::vector<PlayerIndex> steered_by(const Pad& pad) {
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 1.0f);
        frame();
        std::vector<PlayerIndex> steered = people_moving();
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.0f);
        frame();
        return steered;
    }
    std::vector<PlayerIndex> steered_by_keyboard() {
        frame({key_down(SDL_SCANCODE_D)});
        std::vector<PlayerIndex> steered = people_moving();
        frame({key_up(SDL_SCANCODE_D)});
        return steered;
    }

    // The keyboard is the first player's.
    std::array<Pad, 2> launch_for_three() {
        options.players = 3;
        launch();
        return {plug_in("red"), plug_in("blue")};
    }
};

TEST_F(DropInAndOut, AFriendIsToldHowToJoinAndDoesSoByGamepadAlone) {
    launch();
    EXPECT_THAT(screen_text(), Not(HasSubstr("Join")));
    const Pad pad = plug_in();
    EXPECT_THAT(screen_text(), HasSubstr("Pause, then Join"));
    EXPECT_THAT(steered_by(pad), ElementsAre(0)) << "until then it is the lone player's";

    pause_and_choose(pad, {"Join"});
    EXPECT_THAT(screen_text(), HasSubstr("Player 2 has joined"));
    tap(*pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(steered_by(pad), ElementsAre(1));
    EXPECT_THAT(steered_by_keyboard(), ElementsAre(0));
    EXPECT_THAT(screen_text(), Not(HasSubstr("then Join")));
}

TEST_F(DropInAndOut, ALonePlayerWhoChangesDeviceStaysAloneAndFreesTheOldOne) {
    launch();
    const Pad pad = plug_in();
    tap(*pad, SDL_CONTROLLER_BUTTON_START);
    tap(*pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(application->frontend().players_have_control());
    wait(55);
    EXPECT_THAT(screen_text(), Not(HasSubstr("Join")));

    pause_and_choose(pad, {"Join"});
    tap(*pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(humans_playing(game()), 1) << "it waits for another device";
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(steered_by(pad), ElementsAre(0));
    EXPECT_THAT(steered_by_keyboard(), ElementsAre(1));
}

TEST_F(DropInAndOut, AGamepadWithNoSeatJoinsInThreePressesUntilTheGameIsFull) {
    launch();
    const std::array pads{plug_in(), plug_in(), plug_in(), plug_in()};
    pause_and_choose(pads[0], {"Join", "Resume"});
    for (const PlayerIndex player : {2, 3}) {
        const Pad& pad = pads[player - 1];
        EXPECT_THAT(steered_by(pad), IsEmpty());
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A})
            tap(*pad, button);
        EXPECT_THAT(screen_text(), HasSubstr(fmt::format("Player {} has joined", player + 1)));
        EXPECT_THAT(steered_by(pad), ElementsAre(player));
    }
    tap(*pads[3], SDL_CONTROLLER_BUTTON_START);
    EXPECT_TRUE(is_selected("Resume"));
    EXPECT_THAT(screen_text(), Not(HasSubstr("Join")));
}

TEST_F(DropInAndOut, ThoseWhoLeaveGetTheirOwnPlayersBack) {
    auto [red, blue] = launch_for_three();
    pause_and_choose(red, {"Leave"});
    EXPECT_TRUE(is_selected("Player 2"));
    choose({"Player 2", "Resume"}, red.get());
    EXPECT_THAT(steered_by(red), IsEmpty());
    EXPECT_THAT(steered_by(blue), ElementsAre(2));

    pause_and_choose(blue, {"Leave", "Player 3", "Resume"});
    blue.reset();
    frame();
    blue = plug_in("blue");
    pause_and_choose(blue, {"Join", "Resume"});
    EXPECT_THAT(steered_by(blue), ElementsAre(2));
    EXPECT_TRUE(scene().players[1].absent());
}

TEST_F(DropInAndOut, AFriendWhoseGamepadIsUnpluggedIsTakenOutByAnother) {
    auto [red, blue] = launch_for_three();
    blue.reset();
    frame();
    choose({"Resume"}, red.get());
    EXPECT_THAT(screen_text(), HasSubstr("Player 3 has no gamepad"));

    pause_and_choose(red, {"Leave"});
    EXPECT_TRUE(is_selected("Player 3"));
    choose({"Player 3", "Resume"}, red.get());
    EXPECT_TRUE(scene().players[2].absent());
    EXPECT_THAT(screen_text(), Not(HasSubstr("has no gamepad")));
}

TEST_F(DropInAndOut, TheGamepadOfOneWhoHasLeftGoesToSleepUnnoticed) {
    options.players = 2;
    launch();
    Pad pad = plug_in();
    pause_and_choose(pad, {"Leave", "Player 2", "Resume"});
    wait(55);
    pad.reset();
    frame();
    EXPECT_TRUE(application->frontend().players_have_control());
}

TEST_F(DropInAndOut, TheLastPlayerHasEveryDeviceAndCannotLeave) {
    options.players = 2;
    launch();
    const Pad pad = plug_in();
    pause_and_choose(pad, {"Leave", "Player 1"});
    EXPECT_THAT(screen_text(), Not(HasSubstr("Leave")));
    choose({"Resume"}, pad.get());
    EXPECT_THAT(steered_by_keyboard(), ElementsAre(1));
    EXPECT_THAT(steered_by(pad), ElementsAre(1));
    tap({SDL_SCANCODE_TAB});
    EXPECT_FALSE(application->frontend().players_have_control()) << "the bag should have opened";
}

TEST_F(DropInAndOut, AfterContinueTheDevicesGoToThoseWhoAreStillPlaying) {
    {
        const auto [red, blue] = launch_for_three();
        pause_and_choose(red, {"Leave", "Player 1", "Resume"});
    }
    launch_title();
    const Pad pad = plug_in();
    choose({"Continue"});
    wait(10);
    EXPECT_THAT(steered_by_keyboard(), ElementsAre(1));
    EXPECT_THAT(steered_by(pad), ElementsAre(2));

    pause_and_choose(pad, {"Players"});
    EXPECT_THAT(screen_text(), ::testing::AllOf(HasSubstr("Player 3"), Not(HasSubstr("Player 1"))));
    tap(*pad, SDL_CONTROLLER_BUTTON_A);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    EXPECT_THAT(steered_by(pad), ElementsAre(1));

    const Pad spare = plug_in("spare");
    pause_and_choose(spare, {"Join", "Resume"});
    EXPECT_THAT(steered_by(spare), ElementsAre(0));
}

TEST_F(DropInAndOut, StartingAgainIsForThoseWhoArePlayingNow) {
    const auto [red, blue] = launch_for_three();
    pause_and_choose(red, {"Leave", "Player 1", "Start again", "Yes, start again"});
    EXPECT_EQ(scene().players.size(), 2U);
    EXPECT_THAT(steered_by(red), ElementsAre(0));
    EXPECT_THAT(steered_by(blue), ElementsAre(1));
    EXPECT_THAT(steered_by_keyboard(), IsEmpty());
}

TEST_F(DropInAndOut, InTheArenaANewcomerTakesABotsPlaceAndABotTakesItBack) {
    launch_title();
    choose({"Arena", "Start"});
    const Pad pad = plug_in();
    pause_and_choose(pad, {"Join"});
    EXPECT_TRUE(is_human_playing(game(), 1));

    choose({"Leave", "Player 1", "Start again", "Yes, start again"}, pad.get());
    EXPECT_EQ(humans_playing(game()), 1);
    EXPECT_EQ(game().run.rivals, 1);
}

TEST_F(DropInAndOut, AReplayHoldsWhoJoinedAndLeft) {
    launch();
    {
        const Pad pad = plug_in();
        pause_and_choose(pad, {"Join", "Resume"});
        steered_by(pad);
        pause_and_choose(pad, {"Leave", "Player 1", "Resume"});
        steered_by(pad);
    }
    const std::uint64_t played = hash_of(game());
    quit();

    options = {.start = app::LaunchOptions::Start::Replay,
               .file = disk().list_files(user_folder() / "replays", ".replay").at(0).string()};
    launch();
    wait(10);
    EXPECT_TRUE(player().absent());
    EXPECT_EQ(hash_of(game()), played);
}

TEST_F(DropInAndOut, NobodyJoinsAGameThatTheBotPlays) {
    options.bots.plays_all_seats = true;
    launch();
    const Pad pad = plug_in();
    tap(*pad, SDL_CONTROLLER_BUTTON_START);
    EXPECT_THAT(screen_text(), ::testing::AllOf(HasSubstr("Resume"), Not(HasSubstr("Join"))));
}

TEST_F(DropInAndOut, AGamepadThatIsPluggedInAgainBeforeTheStartKeepsItsPlayer) {
    launch_title();
    Pad pad = plug_in();
    choose({"Endless", "Players"});
    tap({SDL_SCANCODE_RETURN});
    tap(*pad, SDL_CONTROLLER_BUTTON_A);
    tap({SDL_SCANCODE_RETURN});
    pad.reset();
    frame();
    pad = plug_in();
    choose({"Start"});
    EXPECT_THAT(steered_by(pad), ElementsAre(1));
}

}  // namespace
}  // namespace gg::testing
