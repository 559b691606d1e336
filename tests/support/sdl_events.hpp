#pragma once

#include <SDL.h>

#include <filesystem>

#include "core/geometry.hpp"

// The events that SDL sends for keyboard, mouse and gamepad input. Points are in the frame's
// pixels.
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

inline SDL_Event dropped(const std::filesystem::path& path) {
    SDL_Event event{};
    event.drop.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(path.c_str());
    return event;
}

// The USB ids by which SDL tells one make of gamepad from another.
struct UsbId {
    Uint16 vendor = 0;
    Uint16 product = 0;
};
inline constexpr UsbId kDualShock4{0x054c, 0x09cc};
inline constexpr UsbId kDualSense{0x054c, 0x0ce6};
inline constexpr UsbId kSwitchPro{0x057e, 0x2009};

// A game controller that SDL takes for a real one. SDL's joysticks must be running.
class VirtualPad {
public:
    explicit VirtualPad(const char* name = "pad", UsbId usb = {}) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.name = name;
        description.vendor_id = usb.vendor;
        description.product_id = usb.product;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 heavy, Uint16 light) {
            VirtualPad& pad = *static_cast<VirtualPad*>(self);
            if (heavy > 0 || light > 0) ++pad.rumbles_;
            pad.motors_ = {heavy, light};
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        // A trigger rests at one end of its axis.
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1.0f);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1.0f);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID own_id = id();
        SDL_JoystickClose(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == own_id) SDL_JoystickDetachVirtual(index);
        }
    }

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_); }
    int rumbles() const { return rumbles_; }
    // The speeds of the heavy motor and of the light one.
    std::pair<int, int> motors() const { return motors_; }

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
    int rumbles_ = 0;
    std::pair<int, int> motors_{};
};

}  // namespace gg::testing
