// Which of a lone player's devices is in control.
#include "unit/input/device_fixture.hpp"

namespace gg::testing {
namespace {

class ActiveDevice : public DeviceTest {
protected:
    ActiveDevice() {
        devices.assign_seats(1);
        pad = plug_in();
        send({mouse_at({100, 100})});
    }

    void tilt(float share) {
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, share);
        poll();
    }
    // Only the pointer aims while the right stick is left alone.
    bool mouse_aims() { return next_tick(0).aim.has_value(); }

    std::unique_ptr<VirtualPad> pad;
};

TEST_F(ActiveDevice, MovingTheMouseDoesNotStopAHeldStick) {
    tilt(1.0f);
    send({mouse_at({101, 100})});
    EXPECT_GT(next_tick(0).move.x, 0.9f);
    send({mouse_at({200, 100})});
    EXPECT_GT(next_tick(0).move.x, 0.9f);
}

TEST_F(ActiveDevice, TheMouseTakesOverWhenSweptButNotWhenNudged) {
    pad->tap(SDL_CONTROLLER_BUTTON_X);
    poll();
    for (int nudge = 1; nudge <= 30; ++nudge) {
        EXPECT_THAT(devices.handle_event(mouse_at({100 + static_cast<float>(nudge), 100})),
                    ::testing::IsEmpty());
        devices.update(1.0);
    }
    EXPECT_FALSE(mouse_aims());

    for (int step = 1; step <= 30; ++step) send({mouse_at({130 + static_cast<float>(step), 100})});
    EXPECT_TRUE(mouse_aims());
}

TEST_F(ActiveDevice, ADriftingStickTakesNothingFromTheKeyboard) {
    send({key_down(SDL_SCANCODE_W)});
    for (const float drift : {0.3f, 0.32f, 0.29f, 0.5f}) {
        tilt(drift);
        EXPECT_EQ(next_tick(0).move, (Vec2{0, -1}));
    }
    send({key_up(SDL_SCANCODE_W)});
    tilt(0.31f);
    EXPECT_EQ(next_tick(0).move, Vec2{});
    EXPECT_TRUE(mouse_aims());
}

TEST_F(ActiveDevice, ADriftingStickTakesNothingFromAnotherGamepad) {
    const auto spare = plug_in();
    tilt(1.0f);
    spare->tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0.3f);
    EXPECT_GT(next_tick(0).move.x, 0.9f);
}

TEST_F(ActiveDevice, TheAimingStickTakesOverEvenOnADiagonal) {
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.55f);
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0.55f);
    EXPECT_GT(next_tick(0).aim.value().y, scene.players[0].position.y);
}

TEST_F(ActiveDevice, AKeyThatDoesNotPlayLeavesTheGamepadInControl) {
    tilt(1.0f);
    send({key_down(SDL_SCANCODE_F12), key_down(SDL_SCANCODE_VOLUMEUP)});
    EXPECT_GT(next_tick(0).move.x, 0.9f);
}

TEST_F(ActiveDevice, WhatIsStillHeldCountsAgainOnceTheOtherDeviceIsLetGo) {
    tilt(1.0f);
    send({key_down(SDL_SCANCODE_W)});
    tilt(0.98f);
    EXPECT_EQ(next_tick(0).move, (Vec2{0, -1}));
    send({key_up(SDL_SCANCODE_W)});
    next_tick(0);
    EXPECT_GT(next_tick(0).move.x, 0.9f);

    tilt(0.0f);
    send({key_down(SDL_SCANCODE_W)});
    pad->tap(SDL_CONTROLLER_BUTTON_X);
    EXPECT_TRUE(next_tick(0).presses(Button::Reload));
    EXPECT_EQ(next_tick(0).move, (Vec2{0, -1}));
}

}  // namespace
}  // namespace gg::testing
