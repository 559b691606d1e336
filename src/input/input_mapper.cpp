#include "input/input_mapper.hpp"

namespace gg::input {
namespace {

struct MoveAction {
    settings::InputAction action;
    Vec2 step;
    ui::UiEvent::EventKind ui_event;
};
constexpr std::array kDirections{
    MoveAction{settings::InputAction::Up, {0, -1}, ui::UiEvent::Up},
    MoveAction{settings::InputAction::Down, {0, 1}, ui::UiEvent::Down},
    MoveAction{settings::InputAction::Left, {-1, 0}, ui::UiEvent::Left},
    MoveAction{settings::InputAction::Right, {1, 0}, ui::UiEvent::Right},
};

constexpr std::array kActionButtons{
    std::pair{settings::InputAction::Fire, Button::Fire},
    std::pair{settings::InputAction::Shovel, Button::Shovel},
    std::pair{settings::InputAction::Recall, Button::Recall},
    std::pair{settings::InputAction::Dodge, Button::Dodge},
    std::pair{settings::InputAction::Dodge, Button::Jetpack},
    std::pair{settings::InputAction::Interact, Button::Interact},
    std::pair{settings::InputAction::Reload, Button::Reload},
    std::pair{settings::InputAction::Potion, Button::Potion},
    std::pair{settings::InputAction::Swap, Button::Swap},
    std::pair{settings::InputAction::Powerup, Button::Powerup},
    std::pair{settings::InputAction::Grenade, Button::Grenade},
    std::pair{settings::InputAction::Walk, Button::Walk},
};

constexpr std::array kActionUiEvents{
    std::pair{settings::InputAction::Bag, ui::UiEvent::Bag},
    std::pair{settings::InputAction::Mark, ui::UiEvent::Mark},
    std::pair{settings::InputAction::Pause, ui::UiEvent::Pause},
    std::pair{settings::InputAction::Screenshot, ui::UiEvent::Screenshot},
    std::pair{settings::InputAction::FullScreen, ui::UiEvent::FullScreen},
    std::pair{settings::InputAction::Diagnostics, ui::UiEvent::Diagnostics},
};

bool has_any(const std::set<settings::Binding>& pressed, const settings::Slots& slots) {
    return std::any_of(slots.begin(), slots.end(),
                       [&](settings::Binding binding) { return pressed.contains(binding); });
}

}  // namespace

bool is_gameplay_binding(settings::Binding binding, const settings::Bindings& bindings) {
    using settings::InputAction;
    const std::vector<InputAction> actions = actions_of(bindings, binding);
    return std::any_of(actions.begin(), actions.end(), [](InputAction action) {
        return action != InputAction::Screenshot && action != InputAction::FullScreen &&
               action != InputAction::Diagnostics;
    });
}

std::optional<ui::UiEvent> direction_event_for(settings::Binding binding,
                                               const settings::Bindings& bindings) {
    for (const MoveAction& direction : kDirections) {
        if (is_bound(bindings, direction.action, binding))
            return ui::UiEvent{.kind = direction.ui_event, .is_movement = true};
    }
    return std::nullopt;
}

ui::UiEvents InputMapper::press(settings::Binding binding, const settings::Bindings& bindings) {
    down_.insert(binding);
    tapped_.insert(binding);
    ignored_.erase(binding);

    ui::UiEvents ui_events{{.kind = ui::UiEvent::RawPress, .binding = binding}};
    for (const settings::InputAction action : actions_of(bindings, binding)) {
        if (action == settings::InputAction::ChoosePowerup) selected_throw_ = Button::Powerup;
        if (action == settings::InputAction::ChooseGrenade) selected_throw_ = Button::Grenade;
        for (const auto& [mapped_action, kind] : kActionUiEvents) {
            if (mapped_action == action) ui_events.push_back({kind});
        }
    }
    return ui_events;
}

bool InputMapper::has_gameplay_input(const settings::Bindings& bindings) const {
    return std::any_of(down_.begin(), down_.end(), [&](settings::Binding binding) {
        return is_gameplay_binding(binding, bindings);
    });
}

Buttons InputMapper::buttons_for(settings::InputAction action) const {
    Buttons buttons = action == settings::InputAction::Throw ? bit(selected_throw_) : 0;
    for (const auto& [mapped_action, button] : kActionButtons) {
        if (mapped_action == action) buttons |= bit(button);
    }
    return buttons;
}

Controls InputMapper::take_controls(const settings::Bindings& bindings) {
    std::set<settings::Binding> held = down_;
    for (const settings::Binding binding : ignored_) held.erase(binding);

    Controls controls;
    for (const settings::InputAction action : settings::all_actions()) {
        if (has_any(held, bindings[action])) controls.held |= buttons_for(action);
        if (has_any(tapped_, bindings[action])) controls.pressed |= buttons_for(action);
    }
    for (const MoveAction& direction : kDirections) {
        const settings::Slots& slots = bindings[direction.action];
        if (has_any(down_, slots) || has_any(tapped_, slots)) controls.move += direction.step;
    }
    tapped_.clear();
    last_tick_throw_ = selected_throw_;
    return controls;
}

// The buttons that choose what to throw also navigate menus, so a choice made in a menu is undone.
void InputMapper::ignore_held_buttons() {
    ignored_ = down_;
    tapped_.clear();
    selected_throw_ = last_tick_throw_;
}

void InputMapper::release_all() {
    down_.clear();
    ignore_held_buttons();
}

}  // namespace gg::input
