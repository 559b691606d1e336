#pragma once

#include "input/device_manager.hpp"
#include "sim/input_source.hpp"

namespace gg::input {

// Plays the seats of people at the keyboard and the gamepads.
class DeviceInput final : public InputSource {
public:
    // The devices must outlive this object.
    explicit DeviceInput(DeviceManager& devices) : devices_(&devices) {}

    // `ground_corner` is the map point that the mouse aims at from pixel (0, 0). While a screen
    // captures the pointer, clicks do not fire.
    void set_view(Vec2 ground_corner, bool pointer_is_captured) {
        ground_corner_ = ground_corner;
        pointer_is_captured_ = pointer_is_captured;
    }

    void poll(const Simulation& simulation, Input& input) override {
        input = devices_->take_input(simulation.game(), simulation.context(), ground_corner_);
        if (pointer_is_captured_) devices_->suppress_mouse_fire(input);
    }

private:
    DeviceManager* devices_;
    Vec2 ground_corner_;
    bool pointer_is_captured_ = false;
};

}  // namespace gg::input
