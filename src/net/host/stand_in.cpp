#include "net/host/stand_in.hpp"

namespace gg::net {
namespace {

void suppress(Controls& controls, Buttons buttons) {
    controls.held &= ~buttons;
    controls.pressed &= ~buttons;
}

void keep_from_exits(Controls& controls, const Scene& scene, Vec2 position) {
    constexpr float kDodgeRangePx = 96.0f;
    constexpr float kStopRangePx = 40.0f;
    for (const Exit& exit : scene.exits) {
        if (!contains(inflated(exit.area, kDodgeRangePx), position)) continue;
        suppress(controls, bit(Button::Dodge) | bit(Button::Jetpack));
        const bool approaches = dot(controls.move, clamped(position, exit.area) - position) > 0.0f;
        if (approaches && contains(inflated(exit.area, kStopRangePx), position)) controls.move = {};
    }
}

}  // namespace

void StandIn::play(const Game& game, LevelContext& context, PlayerIndex seat, Input& input) {
    Input wanted;
    bot::play(bot_, game, context, seat, wanted);
    Controls& controls = input.controls[seat] = wanted.controls[seat];
    suppress(controls, bit(Button::Interact));
    keep_from_exits(controls, game.scene, game.scene.players[seat].position);
    for (const Command& command : wanted.commands) {
        if (std::holds_alternative<UseSlot>(std::get<PlayerCommand>(command)))
            input.commands.push_back(command);
    }
}

}  // namespace gg::net
