#include "app/devices.hpp"

#include <gmock/gmock.h>

#include "app/pacer.hpp"
#include "support/sdl_events.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ui::Gesture;

int ticks_due(app::Pacer& pacer, double seconds) {
    pacer.let_pass(seconds);
    int ticks = 0;
    while (pacer.take_tick()) ++ticks;
    return ticks;
}

TEST(Pacer, TheGameMovesEvenlyAtOneSpeedWhateverTheRefreshRate) {
    for (const int hertz : {30, 60, 75, 144}) {
        app::Pacer pacer;
        int ticks = 0;
        for (int frame = 1; frame <= 10 * hertz; ++frame) {
            ticks += ticks_due(pacer, 1.0 / hertz);
            const double shown = ticks + double{pacer.between()};
            ASSERT_NEAR(shown, 1.0 * kTicksPerSecond * frame / hertz, 1e-3) << hertz;
        }
        EXPECT_NEAR(ticks, 10 * kTicksPerSecond, 1) << hertz;
    }
}

TEST(Pacer, AfterAStallItCatchesUpOnlyALittleAndOwesNothing) {
    app::Pacer pacer;
    EXPECT_NEAR(ticks_due(pacer, 30.0), 6, 1);
    EXPECT_EQ(ticks_due(pacer, 0.0), 0);
}

TEST(Pacer, AFreezeHoldsTicksBackAndTheyAreNotMadeUp) {
    app::Pacer pacer;
    pacer.freeze(0.05);
    EXPECT_EQ(ticks_due(pacer, 0.04), 0);
    EXPECT_EQ(ticks_due(pacer, 0.03), 1);
}

TEST(Pacer, FreezesTakeAtMost100MsOfAnySecond) {
    constexpr int kSecondMs = 1000;
    constexpr double kTickMs = 1000.0 / kTicksPerSecond;
    for (const double asked : {0.02, 0.07, 0.5}) {
        app::Pacer pacer;
        int ticks = 0;
        std::vector<double> lost_ms{0.0};  // in all, by each millisecond
        for (int ms = 1; ms <= 6 * kSecondMs; ++ms) {
            pacer.let_pass(1.0 / kSecondMs);
            for (; pacer.take_tick(); ++ticks) pacer.freeze(asked);
            lost_ms.push_back(ms - (ticks + double{pacer.between()}) * kTickMs);
            ASSERT_LE(lost_ms[ms] - lost_ms[std::max(0, ms - kSecondMs)], 100.01) << asked;
        }
        EXPECT_GT(lost_ms.back(), 400.0) << asked;
    }
}

// Two players' devices, with no window.
class Hands : public ::testing::Test {
protected:
    Hands() {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        // Real gamepads on this machine take no seat.
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        scene.players = {{.index = 0}, {.index = 1, .position = {100, 100}}};
    }
    ~Hands() override { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

    void send(std::initializer_list<SDL_Event> events) {
        for (const SDL_Event& event : events) devices.notice(event);
    }
    std::vector<Gesture::Kind> poll() {
        std::vector<Gesture::Kind> kinds;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            for (const Gesture& gesture : devices.notice(event)) kinds.push_back(gesture.kind);
        }
        return kinds;
    }
    Controls next_tick(PlayerIndex player) {
        poll();
        return devices.take_input(scene, {}).controls[player];
    }
    std::unique_ptr<VirtualPad> plug_in() {
        auto pad = std::make_unique<VirtualPad>();
        poll();
        return pad;
    }

    Scene scene;
    app::Devices devices{2};
};

using Keys = Hands;
using Pads = Hands;

TEST_F(Keys, EachHasItsAction) {
    const std::vector<std::pair<SDL_Event, Buttons>> layout{
        {mouse_down({}), bit(Button::Fire)},
        {mouse_down({}, SDL_BUTTON_RIGHT), bit(Button::Shovel)},
        {key_down(SDL_SCANCODE_LCTRL), bit(Button::Walk)},
        {key_down(SDL_SCANCODE_SPACE), bit(Button::Dodge) | bit(Button::Jetpack)},
        {key_down(SDL_SCANCODE_LSHIFT), bit(Button::Recall)},
        {key_down(SDL_SCANCODE_Q), bit(Button::Powerup)},
        {key_down(SDL_SCANCODE_G), bit(Button::Grenade)},
        {key_down(SDL_SCANCODE_E), bit(Button::Interact)},
        {key_down(SDL_SCANCODE_R), bit(Button::Reload)},
        {key_down(SDL_SCANCODE_F), bit(Button::Potion)}};
    for (const auto& [event, buttons] : layout) {
        send({event});
        EXPECT_EQ(next_tick(0).pressed, buttons);
    }
    send({key_down(SDL_SCANCODE_W), key_down(SDL_SCANCODE_D)});
    EXPECT_EQ(next_tick(0).move, (Vec2{1, -1}));
    send({key_down(SDL_SCANCODE_S), key_down(SDL_SCANCODE_A)});
    EXPECT_EQ(next_tick(0).move, Vec2{});
}

TEST_F(Keys, APressBetweenTwoTicksCountsForExactlyOne) {
    send({mouse_down({}), mouse_up({}), key_down(SDL_SCANCODE_D), key_up(SDL_SCANCODE_D)});
    const Controls first = next_tick(0);
    EXPECT_TRUE(first.presses(Button::Fire));
    EXPECT_FALSE(first.holds(Button::Fire));
    EXPECT_EQ(first.move, (Vec2{1, 0}));

    const Controls second = next_tick(0);
    EXPECT_FALSE(second.touches(Button::Fire));
    EXPECT_EQ(second.move, Vec2{});
}

TEST_F(Keys, OneThatRepeatsIsHeldButNotPressedAgain) {
    SDL_Event event = key_down(SDL_SCANCODE_F);
    send({event});
    next_tick(0);
    event.key.repeat = 1;
    send({event});
    const Controls controls = next_tick(0);
    EXPECT_TRUE(controls.holds(Button::Potion));
    EXPECT_FALSE(controls.presses(Button::Potion));
}

TEST_F(Keys, OneStrokeOfTheWheelIsOneSwap) {
    const auto swaps_at = [&](Uint32 ms) {
        SDL_Event event{};
        event.wheel.type = SDL_MOUSEWHEEL;
        event.wheel.timestamp = ms;
        event.wheel.y = 1;
        send({event});
        return next_tick(0).presses(Button::Swap);
    };
    EXPECT_TRUE(swaps_at(10));
    EXPECT_FALSE(swaps_at(40));
    EXPECT_TRUE(swaps_at(1000));
}

TEST_F(Pads, EachButtonHasItsAction) {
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
    EXPECT_THAT(poll(), ElementsAre(Gesture::Bag, Gesture::Pause));
}

TEST_F(Pads, TheRightTriggerFiresAndTheLeftIsTheShovel) {
    const auto pad = plug_in();
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0f);
    EXPECT_EQ(next_tick(1).held, bit(Button::Fire));
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1.0f);
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1.0f);
    EXPECT_EQ(next_tick(1).held, bit(Button::Shovel));
}

TEST_F(Pads, TheRightShoulderThrowsWhatTheDpadSelected) {
    const auto pad = plug_in();
    const auto thrown_after = [&](SDL_GameControllerButton choice) {
        pad->tap(choice);
        pad->tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        return next_tick(1).pressed;
    };
    EXPECT_EQ(thrown_after(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), bit(Button::Grenade));
    EXPECT_EQ(thrown_after(SDL_CONTROLLER_BUTTON_DPAD_LEFT), bit(Button::Powerup));
}

TEST_F(Pads, TheDeadZoneIsRound) {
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

TEST_F(Pads, TheRightStickAimsFromWhereSheStands) {
    const auto pad = plug_in();
    EXPECT_FALSE(next_tick(1).aim);
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTY, -1.0f);
    EXPECT_EQ(normalized(next_tick(1).aim.value() - scene.players[1].position), (Vec2{0, -1}));
}

TEST_F(Pads, TheFirstGoesToTheSecondPlayerAndOneMoreSharesWithTheKeyboard) {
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

TEST_F(Pads, UnpluggingInterruptsAndTheNextOneFillsThatSeat) {
    auto first = plug_in();
    const auto second = plug_in();
    first->set(SDL_CONTROLLER_BUTTON_X, true);
    poll();
    first.reset();
    EXPECT_THAT(poll(), ElementsAre(Gesture::Interrupt));
    EXPECT_EQ(next_tick(1).held, 0);

    first = plug_in();
    first->set(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_EQ(next_tick(1).held, bit(Button::Swap));
    EXPECT_EQ(next_tick(0).held, 0);
}

TEST_F(Pads, OneWithNoSeatComesAndGoesUnnoticed) {
    const std::array seated{plug_in(), plug_in()};
    auto spare = plug_in();
    spare->tap(SDL_CONTROLLER_BUTTON_START);
    spare.reset();
    EXPECT_THAT(poll(), IsEmpty());
}

}  // namespace
}  // namespace gg::testing
