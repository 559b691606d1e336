#pragma once

#include "session/game_listener.hpp"
#include "sim/input_source.hpp"

namespace gg {

// The controls that a script is holding, for every seat. They stay as they are set, apart from
// presses and commands, which last for one tick.
class ScriptInput final : public InputSource, public GameListener {
public:
    Input& next() { return next_; }
    const Input& next() const { return next_; }

    void poll(const Simulation& /*simulation*/, Input& input) override {
        input = next_;
        next_.commands.clear();
        for (Controls& controls : next_.controls) controls.pressed = 0;
    }

    void after_step(const Simulation& /*simulation*/, const Input& /*input*/,
                    const Events& events) override {
        for (const Event& event : events) {
            if (const auto* const left = std::get_if<PlayerLeft>(&event))
                next_.controls[left->player] = {};
        }
    }

private:
    Input next_;
};

}  // namespace gg
