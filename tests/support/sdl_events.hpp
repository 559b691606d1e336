#pragma once

#include <SDL.h>

#include "core/geometry.hpp"

// What SDL would report of a person's hands. Points are in the frame's pixels.
namespace gg::testing {

inline SDL_Event key_down(SDL_Scancode key) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym.scancode = key;
    return event;
}

inline SDL_Event key_up(SDL_Scancode key) {
    SDL_Event event = key_down(key);
    event.key.type = SDL_KEYUP;
    return event;
}

inline SDL_Event mouse_down(Vec2 point, Uint8 button = SDL_BUTTON_LEFT) {
    SDL_Event event{};
    event.button.type = SDL_MOUSEBUTTONDOWN;
    event.button.button = button;
    event.button.x = static_cast<int>(point.x);
    event.button.y = static_cast<int>(point.y);
    return event;
}

inline SDL_Event mouse_up(Vec2 point) {
    SDL_Event event = mouse_down(point);
    event.button.type = SDL_MOUSEBUTTONUP;
    return event;
}

inline SDL_Event mouse_at(Vec2 point) {
    SDL_Event event{};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.x = static_cast<int>(point.x);
    event.motion.y = static_cast<int>(point.y);
    return event;
}

inline SDL_Event focus_lost() {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    return event;
}

// A game controller that SDL takes for a real one. SDL's joysticks must be running.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX,
                                                               SDL_CONTROLLER_BUTTON_MAX, 0));
        // A trigger rests at one end of its axis.
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1.0f);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1.0f);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
        }
    }

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    void tilt(SDL_GameControllerAxis axis, float share) {
        SDL_JoystickSetVirtualAxis(joystick_, axis,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

private:
    SDL_Joystick* joystick_ = nullptr;
};

}  // namespace gg::testing
