#include "gfx/images.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "unit/input/device_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ui::UiEvent;

using Gamepads = DeviceTest;

TEST_F(Gamepads, EachButtonHasItsAction) {
    const auto pad = plug_in();
    const std::vector<std::pair<SDL_GameControllerButton, Buttons>> layout{
        {SDL_CONTROLLER_BUTTON_A, bit(Button::Interact)},
        {SDL_CONTROLLER_BUTTON_X, bit(Button::Reload)},
        {SDL_CONTROLLER_BUTTON_Y, bit(Button::Swap)},
        {SDL_CONTROLLER_BUTTON_B, bit(Button::Potion)},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, bit(Button::Dodge) | bit(Button::Jetpack)},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, bit(Button::Recall)}};
    for (const auto& [button, buttons] : layout) {
        pad->tap(button);
        EXPECT_EQ(next_tick(1).pressed, buttons);
    }
    pad->tap(SDL_CONTROLLER_BUTTON_BACK);
    pad->tap(SDL_CONTROLLER_BUTTON_START);
    EXPECT_THAT(poll(), ElementsAre(UiEvent::Bag, UiEvent::Pause));
}

TEST_F(Gamepads, TheRightTriggerFiresAndTheLeftIsTheShovel) {
    const auto pad = plug_in();
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0f);
    EXPECT_EQ(next_tick(1).held, bit(Button::Fire));
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1.0f);
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1.0f);
    EXPECT_EQ(next_tick(1).held, bit(Button::Shovel));
}

TEST_F(Gamepads, TheRightShoulderThrowsWhatTheDpadSelected) {
    const auto pad = plug_in();
    const auto thrown_after = [&](SDL_GameControllerButton choice) {
        pad->tap(choice);
        pad->tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        return next_tick(1).pressed;
    };
    EXPECT_EQ(thrown_after(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), bit(Button::Grenade));
    EXPECT_EQ(thrown_after(SDL_CONTROLLER_BUTTON_DPAD_LEFT), bit(Button::Powerup));
}

TEST_F(Gamepads, TheDeadZoneIsRound) {
    const auto pad = plug_in();
    const auto move_at = [&](float x, float y) {
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, x);
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, y);
        return next_tick(1).move;
    };
    EXPECT_NEAR(length(move_at(1.0f, 1.0f)), 1.0f, 1e-3f);
    EXPECT_EQ(move_at(0.2f, 0.0f), Vec2{});
    EXPECT_GT(length(move_at(0.2f, 0.2f)), 0.0f);
    EXPECT_LT(length(move_at(0.25f, 0.0f)), 0.1f);

    const Vec2 nearly_east = move_at(0.9f, 0.09f);
    EXPECT_NEAR(nearly_east.y / nearly_east.x, 0.1f, 1e-3f);
}

TEST_F(Gamepads, TheRightStickAimsFromThePlayersPosition) {
    const auto pad = plug_in();
    EXPECT_FALSE(next_tick(1).aim);
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTY, -1.0f);
    EXPECT_EQ(normalized(next_tick(1).aim.value() - scene.players[1].position), (Vec2{0, -1}));
}

TEST_F(Gamepads, TheFirstGoesToTheSecondPlayerAndOneMoreSharesWithTheKeyboard) {
    const auto first = plug_in();
    const auto second = plug_in();
    first->set(SDL_CONTROLLER_BUTTON_X, true);
    second->set(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_EQ(next_tick(1).held, bit(Button::Reload));
    EXPECT_EQ(next_tick(0).held, bit(Button::Swap));

    second->set(SDL_CONTROLLER_BUTTON_Y, false);
    poll();
    send({key_down(SDL_SCANCODE_F)});
    EXPECT_EQ(next_tick(0).held, bit(Button::Potion));
    EXPECT_EQ(next_tick(1).held, bit(Button::Reload));
}

TEST_F(Gamepads, UnpluggingInterruptsAndTheNextOneFillsThatSeat) {
    auto first = plug_in();
    const auto second = plug_in();
    first->set(SDL_CONTROLLER_BUTTON_X, true);
    poll();
    first.reset();
    EXPECT_THAT(poll(), ElementsAre(UiEvent::Interrupt));
    EXPECT_EQ(next_tick(1).held, 0);

    first = plug_in();
    first->set(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_EQ(next_tick(1).held, bit(Button::Swap));
    EXPECT_EQ(next_tick(0).held, 0);
}

TEST_F(Gamepads, OneWithNoSeatComesAndGoesUnnoticed) {
    const std::array seated{plug_in(), plug_in()};
    auto spare = plug_in();
    spare->tap(SDL_CONTROLLER_BUTTON_START);
    spare.reset();
    EXPECT_THAT(poll(), IsEmpty());
}

TEST_F(Gamepads, TheDeadZoneCanBeWidenedForAWornStick) {
    const auto pad = plug_in();
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.35f);
    EXPECT_GT(next_tick(1).move.x, 0.0f);
    settings.dead_zone = 40;
    EXPECT_EQ(next_tick(1).move, Vec2{});
}

TEST_F(Gamepads, TheSticksCanBeSwapped) {
    const auto pad = plug_in();
    settings.swap_sticks = true;
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1.0f);
    EXPECT_NEAR(next_tick(1).move.x, 1.0f, 1e-3f);
    EXPECT_FALSE(next_tick(1).aim);
}

TEST_F(Gamepads, AHeldDirectionRepeatsUntilItIsLetGo) {
    const auto pad = plug_in();
    pad->set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    EXPECT_THAT(poll(), ElementsAre(UiEvent::Down));
    EXPECT_THAT(devices.update(0.1), IsEmpty());
    EXPECT_EQ(devices.update(0.5).size(), 1U);
    pad->set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
    poll();
    EXPECT_THAT(devices.update(0.5), IsEmpty());
}

TEST_F(Gamepads, OneThatComesBackTakesItsOwnSeatNotTheFirstEmptyOne) {
    auto red = std::make_unique<VirtualPad>("red");
    auto blue = std::make_unique<VirtualPad>("blue");
    poll();
    devices.assign_seats({red->id(), blue->id()});
    red.reset();
    blue.reset();
    poll();

    red = std::make_unique<VirtualPad>("red");
    poll();
    red->set(SDL_CONTROLLER_BUTTON_X, true);
    EXPECT_EQ(next_tick(0).held, bit(Button::Reload));
    EXPECT_EQ(next_tick(1).held, 0);
}

TEST_F(Gamepads, OnlyTheHurtPlayersGamepadRumblesAndOnlyIfRumbleIsOn) {
    const auto pad = plug_in();
    const Events hurt{PlayerHurt{1, Cause::Shovel, 10, 0, {}, {}}};
    settings.rumble = 0;
    devices.rumble(hurt, scene);
    settings.rumble = 100;
    devices.rumble({PlayerHurt{0, Cause::Shovel, 10, 0, {}, {}}}, scene);
    EXPECT_EQ(pad->rumbles(), 0);

    devices.rumble(hurt, scene);
    EXPECT_EQ(pad->rumbles(), 1);
}

TEST_F(Gamepads, AStrongerRumbleGoesOnThroughAWeakerAndTheWeakerOutlastsIt) {
    const auto pad = plug_in();
    const Events shot{ShotFired{1, {}, {}, {}}};
    devices.rumble({PlayerHurt{1, Cause::Shovel, 10, 0, {}, {}}}, scene);
    const std::pair<int, int> hurt = pad->motors();
    devices.update(0.2);
    devices.rumble(shot, scene);
    EXPECT_EQ(pad->motors(), hurt);

    devices.update(0.03);
    EXPECT_EQ(pad->motors().first, 0);
    EXPECT_GT(pad->motors().second, 0);
}

TEST_F(Gamepads, AStrongerRumbleTakesOverFromAWeakerAtOnce) {
    const auto pad = plug_in();
    devices.rumble({ShotFired{1, {}, {}, {}}}, scene);
    devices.rumble({PlayerHurt{1, Cause::Shovel, 10, 0, {}, {}}}, scene);
    EXPECT_GT(pad->motors().first, 0);
}

TEST_F(Gamepads, EachMakeHasItsOwnPrompts) {
    const gfx::Surface surface = gfx::new_surface(1, 1);
    const auto renderer = gfx::take_ownership(SDL_CreateSoftwareRenderer(surface.get()));
    const render::Canvas canvas(*renderer, asset_roots(shipped_assets()));
    const render::VfxState vfx;
    ui::UiContext ctx{.render_state = {scene, game.context(), vfx}, .game = game.session.game()};
    const auto prompts_of = [&](UsbId usb) {
        VirtualPad pad("pad", usb);
        poll();
        pad.tap(SDL_CONTROLLER_BUTTON_X);
        poll();
        devices.fill_ui_context(ctx);
        const auto bound = [&](SDL_GameControllerButton button) {
            return ui::glyph_of(canvas, ctx, {settings::Binding::PadButton, button});
        };
        return std::array{ui::glyph_of(canvas, ctx, "accept", ctx.menu_device).sprite,
                          ui::glyph_of(canvas, ctx, "fire", ctx.devices[1]).sprite,
                          bound(SDL_CONTROLLER_BUTTON_BACK).sprite,
                          bound(SDL_CONTROLLER_BUTTON_GUIDE).cap};
    };
    for (const UsbId usb : {kDualShock4, kDualSense}) {
        EXPECT_THAT(prompts_of(usb), ElementsAre("pad.playstation.a", "pad.playstation.rt",
                                                 "pad.playstation.back", "PS"));
    }
    EXPECT_THAT(prompts_of(kSwitchPro),
                ElementsAre("pad.nintendo.a", "pad.nintendo.rt", "pad.nintendo.back", "Home"));
    EXPECT_THAT(prompts_of({}), ElementsAre("pad.a", "pad.rt", "pad.back", "Guide"));
}

}  // namespace
}  // namespace gg::testing
