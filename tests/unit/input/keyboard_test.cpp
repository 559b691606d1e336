#include "unit/input/device_fixture.hpp"

namespace gg::testing {
namespace {

using Keyboard = DeviceTest;

TEST_F(Keyboard, EachHasItsAction) {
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

TEST_F(Keyboard, APressBetweenTwoTicksCountsForExactlyOne) {
    send({mouse_down({}), mouse_up({}), key_down(SDL_SCANCODE_D), key_up(SDL_SCANCODE_D)});
    const Controls first = next_tick(0);
    EXPECT_TRUE(first.presses(Button::Fire));
    EXPECT_FALSE(first.holds(Button::Fire));
    EXPECT_EQ(first.move, (Vec2{1, 0}));

    const Controls second = next_tick(0);
    EXPECT_FALSE(second.holds_or_presses(Button::Fire));
    EXPECT_EQ(second.move, Vec2{});
}

TEST_F(Keyboard, OneThatRepeatsIsHeldButNotPressedAgain) {
    SDL_Event event = key_down(SDL_SCANCODE_F);
    send({event});
    next_tick(0);
    event.key.repeat = 1;
    send({event});
    const Controls controls = next_tick(0);
    EXPECT_TRUE(controls.holds(Button::Potion));
    EXPECT_FALSE(controls.presses(Button::Potion));
}

TEST_F(Keyboard, OneStrokeOfTheWheelIsOneSwap) {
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

TEST_F(Keyboard, TheyGoByPositionWhateverTheirLetter) {
    SDL_Event event = key_down(SDL_SCANCODE_W);
    for (const SDL_Keycode letter : {SDL_Keycode{SDLK_z}, SDL_Keycode{U'ц'}}) {
        event.key.keysym.sym = letter;
        send({event, key_up(SDL_SCANCODE_W)});
        EXPECT_EQ(next_tick(0).move, (Vec2{0, -1}));
    }
}

TEST_F(Keyboard, OneThatIsReboundHasOnlyItsNewAction) {
    settings.bindings[settings::InputAction::Potion][settings::FirstKey] = {
        settings::Binding::Mouse, SDL_BUTTON_X1};
    send({key_down(SDL_SCANCODE_F)});
    EXPECT_EQ(next_tick(0).pressed, 0);
    send({mouse_down({}, SDL_BUTTON_X1)});
    EXPECT_EQ(next_tick(0).pressed, bit(Button::Potion));
}

TEST(Typing, ALetterKeyIsMarkedAndItsTextArrivesApart) {
    input::Keyboard keyboard;
    const settings::Bindings bindings = settings::default_bindings();
    const auto press = [&](SDL_Scancode scancode, SDL_Keycode sym) {
        SDL_Event event{};
        event.key.type = SDL_KEYDOWN;
        event.key.keysym.scancode = scancode;
        event.key.keysym.sym = sym;
        return keyboard.handle_event(event, bindings).back();
    };
    EXPECT_TRUE(press(SDL_SCANCODE_W, SDLK_w).is_typing);
    EXPECT_FALSE(press(SDL_SCANCODE_UP, SDLK_UP).is_typing);
    EXPECT_FALSE(press(SDL_SCANCODE_RETURN, SDLK_RETURN).is_typing);
    EXPECT_EQ(press(SDL_SCANCODE_C, SDLK_c).kind, ui::UiEvent::Mark);

    SDL_Event typed{};
    typed.text = {.type = SDL_TEXTINPUT, .timestamp = 0, .windowID = 0, .text = "ë"};
    const ui::UiEvent text = keyboard.handle_event(typed, bindings).at(0);
    EXPECT_EQ(text.kind, ui::UiEvent::Text);
    EXPECT_EQ(text.amount, 0xEB);
}

}  // namespace
}  // namespace gg::testing
