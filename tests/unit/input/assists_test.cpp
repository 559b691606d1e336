#include "input/assists.hpp"

#include "unit/input/device_fixture.hpp"

namespace gg::testing {
namespace {

using Assists = DeviceTest;

TEST_F(Assists, AimAssistSnapsToANearbyEnemyButNotToASleepingOne) {
    game.run(
        "teleport 20 20\nplayer 1\nteleport 300 240\nplace enemy 400 255\nplace enemy 400 242 "
        "asleep=true");
    const auto pad = plug_in();
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1.0f);
    EXPECT_EQ(next_tick(1).aim.value().y, 240.0f) << "aim assist should apply only while firing";
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0f);
    EXPECT_EQ(next_tick(1).aim, (Vec2{400, 255}));
    settings.aim_assist = 0;
    EXPECT_EQ(next_tick(1).aim.value().y, 240.0f);
}

TEST_F(Assists, EachTierRumblesHarderAndASpillHarderThanAHit) {
    const auto light = [&](const Events& events) {
        return input::rumble_for(events, game.player()).light;
    };
    float previous = 0.0f;
    for (const VolleyTier tier : {VolleyTier::Fan, VolleyTier::Shock, VolleyTier::Wave})
        EXPECT_LT(std::exchange(previous, light({TierReached{0, tier, {}}})),
                  light({TierReached{0, tier, {}}}));
    EXPECT_GT(light({PlayerHurt{}, PileSpilled{0, 30, {}}}), light({PlayerHurt{}}));
}

TEST_F(Assists, WithAutoFireHoldingTheButtonKeepsAPistolFiring) {
    send({mouse_down({400, 240})});
    play(60);
    EXPECT_EQ(game.player().weapon()->data.rounds, 9);
    settings.auto_fire = settings::AutoFire::WhileHeld;
    play(40);
    EXPECT_LT(game.player().weapon()->data.rounds, 8);
}

TEST_F(Assists, AutoFireAtEnemiesNeedsNoButton) {
    settings.auto_fire = settings::AutoFire::AtEnemies;
    game.run("place enemy 470 240");
    send({mouse_at({320, 100})});
    play(5);
    EXPECT_EQ(game.player().weapon()->data.rounds, 10);
    send({mouse_at({470, 240})});
    play(5);
    EXPECT_LT(game.player().weapon()->data.rounds, 10);
}

TEST_F(Assists, AToggledButtonIsHeldFromOnePressToTheNext) {
    settings.toggle_recall = true;
    for (const bool on : {true, false}) {
        send({key_down(SDL_SCANCODE_LSHIFT), key_up(SDL_SCANCODE_LSHIFT)});
        play(10);
        EXPECT_EQ(game.player().recalling, on);
    }
}

TEST_F(Assists, AToggledJetpackTakesASecondPressDuringTheDodge) {
    settings.toggle_jetpack = true;
    game.run("set fuel 100");
    const auto press_then = [&](int ticks) {
        send({key_down(SDL_SCANCODE_SPACE), key_up(SDL_SCANCODE_SPACE)});
        play(ticks);
    };
    press_then(90);
    EXPECT_FALSE(game.player().flying());
    press_then(3);
    press_then(50);
    EXPECT_TRUE(game.player().flying());
    press_then(20);
    EXPECT_FALSE(game.player().flying());
}

}  // namespace
}  // namespace gg::testing
