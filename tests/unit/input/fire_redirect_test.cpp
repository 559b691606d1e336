// The fire control works the lodestone while the shovel is held.
#include "unit/input/device_fixture.hpp"

namespace gg::testing {
namespace {

class FireAsLodestone : public DeviceTest {
protected:
    FireAsLodestone() { game.run("teleport 20 20\nplayer 1\nteleport 300 240"); }

    void shovel(bool down, int ticks) {
        pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, down ? 1.0f : -1.0f);
        play(ticks);
    }
    void fire(bool down, int ticks) {
        pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, down ? 1.0f : -1.0f);
        play(ticks);
    }
    const Player& player() const { return scene.players[1]; }
    std::int32_t rounds() const { return player().weapon().value().data.rounds; }

    std::unique_ptr<VirtualPad> pad = plug_in();
};

TEST_F(FireAsLodestone, BothTriggersRecallUntilEitherIsReleased) {
    shovel(true, 3);
    fire(true, 3);
    EXPECT_TRUE(player().recalling);
    fire(false, 1);
    EXPECT_FALSE(player().recalling);
    fire(true, 3);
    EXPECT_TRUE(player().recalling);
    shovel(false, 1);
    EXPECT_FALSE(player().recalling) << "the volley would be pulled straight back";
}

TEST_F(FireAsLodestone, TheSwingIsNotFollowedByAShotUnderAnyAssist) {
    game.run("give nailgun");
    const std::int32_t loaded = rounds();
    for (const bool assisted : {false, true}) {
        settings.auto_fire = assisted ? settings::AutoFire::WhileHeld : settings::AutoFire::Off;
        settings.toggle_fire = assisted;
        shovel(true, 3);
        fire(true, 3);
        shovel(false, 40);
        fire(false, 20);
        EXPECT_EQ(rounds(), loaded);
    }
    fire(true, 3);
    EXPECT_LT(rounds(), loaded);
}

TEST_F(FireAsLodestone, AQuickSwingDoesNotEndABurstButALongHoldRecalls) {
    game.run("give nailgun");
    fire(true, 3);
    shovel(true, 5);
    EXPECT_FALSE(player().recalling);
    const std::int32_t before = rounds();
    shovel(false, 30);
    EXPECT_LT(rounds(), before);
    shovel(true, 25);
    EXPECT_TRUE(player().recalling);
}

TEST_F(FireAsLodestone, WorksWithAToggledShovelAndLodestone) {
    settings.toggle_shovel = settings.toggle_recall = true;
    shovel(true, 1);
    shovel(false, 3);
    for (const bool on : {true, false, true}) {
        fire(true, 1);
        fire(false, 3);
        EXPECT_EQ(player().recalling, on);
    }
    shovel(true, 1);
    shovel(false, 30);
    EXPECT_FALSE(player().recalling);
    EXPECT_EQ(rounds(), 10);
}

TEST_F(FireAsLodestone, AutoFireAtEnemiesDoesNotRecall) {
    settings.auto_fire = settings::AutoFire::AtEnemies;
    game.run("place enemy 450 240");
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1.0f);
    shovel(true, 25);
    EXPECT_FALSE(player().recalling);
}

TEST_F(FireAsLodestone, FollowsTheBindingsOnTheMouseAndKeyboard) {
    send({mouse_down({}, SDL_BUTTON_RIGHT), mouse_down({})});
    play(2);
    EXPECT_TRUE(game.player().recalling);
    send({mouse_up({})});
    settings.bindings[settings::InputAction::Fire] = {{{settings::Binding::Key, SDL_SCANCODE_J}}};
    play(2);
    EXPECT_FALSE(game.player().recalling);
    send({key_down(SDL_SCANCODE_J)});
    play(2);
    EXPECT_TRUE(game.player().recalling);
}

TEST_F(FireAsLodestone, TheTwoTriggersCatchTheLastVolleyInTheNextPile) {
    game.run("set coins 12");
    shovel(true, 60);
    ASSERT_EQ(player().pile.gold, 12);
    shovel(false, 45);
    shovel(true, 10);
    ASSERT_LT(player().pile.gold, 12);
    fire(true, 70);
    EXPECT_EQ(player().pile.gold, 12);
    EXPECT_EQ(player().pile.drawn, 0);
}

}  // namespace
}  // namespace gg::testing
