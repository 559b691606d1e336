#include "app/devices/assists.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/targets.hpp"

namespace gg::app {
namespace {

// About as far as she can see.
constexpr float kAssistReach = 200.0f;

void clear_button(Buttons& buttons, Button button) {
    buttons &= static_cast<Buttons>(~bit(button));
}

void toggle(Controls& controls, Buttons& latched, Button button) {
    if (controls.presses(button)) latched ^= bit(button);
    if ((latched & bit(button)) != 0) {
        controls.held |= bit(button);
    } else {
        ignore_button(controls, button);
    }
}

// Only those that she could tell for foes: no sleeper, and no mimic in disguise.
std::vector<Vec2> foes_near(const Player& player, const Game& game, const Rules& rules) {
    std::vector<Vec2> foes;
    for (const Enemy& enemy : game.scene.enemies) {
        if (enemy.state == EnemyState::Asleep || !enemy.in_reach()) continue;
        if (within(enemy.position, player.position, kAssistReach) && !is_disguised(enemy, rules))
            foes.push_back(enemy.position);
    }
    for (const Player& other : game.scene.players) {
        if (game.scene.terms.rivalry && other.index != player.index && other.alive() &&
            within(other.position, player.position, kAssistReach))
            foes.push_back(other.position);
    }
    return foes;
}

// The one in sight that lies nearest to her line of fire, and within `degrees` of it.
std::optional<Vec2> foe_ahead(const Controls& controls, const Player& player, const Game& game,
                              const Stage& stage, float degrees) {
    const Vec2 way =
        normalized(controls.aim ? *controls.aim - player.position : controls.move, player.aim);
    float best_cosine = heading(degrees).x;
    std::optional<Vec2> best;
    for (const Vec2 foe : foes_near(player, game, stage.rules)) {
        const float cosine = dot(normalized(foe - player.position), way);
        if (cosine <= best_cosine || !stage.terrain.walls.clear_line(player.position, foe))
            continue;
        best_cosine = cosine;
        best = foe;
    }
    return best;
}

}  // namespace

void ignore_button(Controls& controls, Button button) {
    clear_button(controls.held, button);
    clear_button(controls.pressed, button);
}

void apply_toggles(Controls& controls, Buttons& latched, const Player& player,
                   const settings::Settings& settings) {
    if (!player.alive()) latched = 0;
    // These two end by themselves, and the next press should then start them again.
    if (!player.recalling) clear_button(latched, Button::Recall);
    if (player.fuel == 0) clear_button(latched, Button::Jetpack);

    if (settings.toggle_fire) toggle(controls, latched, Button::Fire);
    if (settings.toggle_shovel) toggle(controls, latched, Button::Shovel);
    if (settings.toggle_recall) toggle(controls, latched, Button::Recall);
    if (settings.toggle_walk) toggle(controls, latched, Button::Walk);
    if (settings.toggle_jetpack) {
        // It shares the dodge's button, so it takes a second press, during the dodge, to start it.
        const bool counts = player.dodge_ticks > 0 || (latched & bit(Button::Jetpack)) != 0;
        clear_button(controls.pressed, counts ? Button::Dodge : Button::Jetpack);
        toggle(controls, latched, Button::Jetpack);
    }
}

void assist_aim(Controls& controls, const Player& player, const Game& game, const Stage& stage,
                float strength) {
    constexpr float kWidestDegrees = 24.0f;
    if (strength <= 0.0f || !controls.touches(Button::Fire)) return;
    if (const auto foe = foe_ahead(controls, player, game, stage, kWidestDegrees * strength))
        controls.aim = foe;
}

void auto_fire(Controls& controls, const Player& player, const Game& game, const Stage& stage,
               settings::AutoFire when) {
    constexpr float kLinedUpDegrees = 7.0f;
    if (when == settings::AutoFire::AtFoes &&
        foe_ahead(controls, player, game, stage, kLinedUpDegrees))
        controls.held |= bit(Button::Fire);

    // An empty gun would click on every tick.
    const bool ready = player.weapon() && player.weapon()->data.rounds > 0 &&
                       player.fire_cooldown_ticks <= 1 && player.reload_ticks == 0;
    if (when != settings::AutoFire::Off && controls.holds(Button::Fire) && ready)
        controls.pressed |= bit(Button::Fire);
}

Rumble rumble_for(const Events& events, const Player& player) {
    constexpr Rumble kShot{0.0f, 0.35f, 50};
    constexpr Rumble kVolley{0.4f, 0.6f, 110};
    constexpr Rumble kBlast{0.7f, 0.4f, 200};
    constexpr Rumble kWound{0.9f, 0.6f, 220};
    constexpr Rumble kDeath{1.0f, 1.0f, 500};
    constexpr float kBlastFeltWithin = 160.0f;

    const auto if_hers = [&](const auto& event, const Rumble& rumble) {
        return event.player == player.index ? rumble : Rumble{};
    };
    const Overloaded feel{
        [&](const ShotFired& event) { return if_hers(event, kShot); },
        [&](const ShovelSwung& event) {
            return if_hers(event, event.launched > 0 ? kVolley : kShot);
        },
        [&](const PlayerHurt& event) { return if_hers(event, kWound); },
        [&](const PlayerDied& event) { return if_hers(event, kDeath); },
        [&](const Exploded& event) {
            return within(event.position, player.position, kBlastFeltWithin) ? kBlast : Rumble{};
        },
        [](const auto& /*other*/) { return Rumble{}; }};

    Rumble strongest;
    for (const Event& event : events) {
        const Rumble rumble = std::visit(feel, event);
        if (rumble.ms > strongest.ms) strongest = rumble;
    }
    return strongest;
}

}  // namespace gg::app
