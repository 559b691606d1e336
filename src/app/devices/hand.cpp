#include "app/devices/hand.hpp"

namespace gg::app {
namespace {

struct MoveAction {
    settings::Action action;
    Vec2 step;
    ui::Gesture::Kind ui_event;
};
constexpr std::array kDirections{
    MoveAction{settings::Action::Up, {0, -1}, ui::Gesture::Up},
    MoveAction{settings::Action::Down, {0, 1}, ui::Gesture::Down},
    MoveAction{settings::Action::Left, {-1, 0}, ui::Gesture::Left},
    MoveAction{settings::Action::Right, {1, 0}, ui::Gesture::Right},
};

constexpr std::array kActionButtons{
    std::pair{settings::Action::Fire, Button::Fire},
    std::pair{settings::Action::Shovel, Button::Shovel},
    std::pair{settings::Action::Recall, Button::Recall},
    std::pair{settings::Action::Dodge, Button::Dodge},
    std::pair{settings::Action::Dodge, Button::Jetpack},
    std::pair{settings::Action::Interact, Button::Interact},
    std::pair{settings::Action::Reload, Button::Reload},
    std::pair{settings::Action::Potion, Button::Potion},
    std::pair{settings::Action::Swap, Button::Swap},
    std::pair{settings::Action::Powerup, Button::Powerup},
    std::pair{settings::Action::Grenade, Button::Grenade},
    std::pair{settings::Action::Walk, Button::Walk},
};

constexpr std::array kActionUiEvents{
    std::pair{settings::Action::Bag, ui::Gesture::Bag},
    std::pair{settings::Action::Pause, ui::Gesture::Pause},
    std::pair{settings::Action::Screenshot, ui::Gesture::Screenshot},
    std::pair{settings::Action::FullScreen, ui::Gesture::FullScreen},
    std::pair{settings::Action::Diagnostics, ui::Gesture::Diagnostics},
};

bool has_any(const std::set<settings::Binding>& pressed, const settings::Slots& slots) {
    return std::any_of(slots.begin(), slots.end(),
                       [&](settings::Binding binding) { return pressed.contains(binding); });
}

}  // namespace

bool plays(settings::Binding binding, const settings::Bindings& bindings) {
    using settings::Action;
    const std::vector<Action> actions = actions_of(bindings, binding);
    return std::any_of(actions.begin(), actions.end(), [](Action action) {
        return action != Action::Screenshot && action != Action::FullScreen &&
               action != Action::Diagnostics;
    });
}

std::optional<ui::Gesture> steering_of(settings::Binding binding,
                                       const settings::Bindings& bindings) {
    for (const MoveAction& direction : kDirections) {
        if (is_bound(bindings, direction.action, binding))
            return ui::Gesture{.kind = direction.ui_event, .steers = true};
    }
    return std::nullopt;
}

ui::Gestures Hand::press(settings::Binding binding, const settings::Bindings& bindings) {
    down_.insert(binding);
    tapped_.insert(binding);
    spent_.erase(binding);

    ui::Gestures ui_events{{.kind = ui::Gesture::Press, .binding = binding}};
    for (const settings::Action action : actions_of(bindings, binding)) {
        if (action == settings::Action::ChoosePowerup) throws_ = Button::Powerup;
        if (action == settings::Action::ChooseGrenade) throws_ = Button::Grenade;
        for (const auto& [mapped_action, kind] : kActionUiEvents) {
            if (mapped_action == action) ui_events.push_back({kind});
        }
    }
    return ui_events;
}

bool Hand::is_playing(const settings::Bindings& bindings) const {
    return std::any_of(down_.begin(), down_.end(),
                       [&](settings::Binding binding) { return plays(binding, bindings); });
}

Buttons Hand::buttons_for(settings::Action action) const {
    Buttons buttons = action == settings::Action::Throw ? bit(throws_) : 0;
    for (const auto& [mapped_action, button] : kActionButtons) {
        if (mapped_action == action) buttons |= bit(button);
    }
    return buttons;
}

Controls Hand::take_controls(const settings::Bindings& bindings) {
    std::set<settings::Binding> held = down_;
    for (const settings::Binding binding : spent_) held.erase(binding);

    Controls controls;
    for (const settings::Action action : settings::all_actions()) {
        if (has_any(held, bindings[action])) controls.held |= buttons_for(action);
        if (has_any(tapped_, bindings[action])) controls.pressed |= buttons_for(action);
    }
    for (const MoveAction& direction : kDirections) {
        const settings::Slots& slots = bindings[direction.action];
        if (has_any(down_, slots) || has_any(tapped_, slots)) controls.move += direction.step;
    }
    tapped_.clear();
    throws_in_play_ = throws_;
    return controls;
}

// The buttons that choose what to throw also navigate menus, so a choice made in a menu is undone.
void Hand::forget_buttons() {
    spent_ = down_;
    tapped_.clear();
    throws_ = throws_in_play_;
}

void Hand::forget_all() {
    down_.clear();
    forget_buttons();
}

}  // namespace gg::app
