#include "input/assists.hpp"

#include "core/overloaded.hpp"
#include "sim/combat/targets.hpp"

namespace gg::input {
namespace {

// This is roughly how far the player can see.
constexpr float kAssistRange = 200.0f;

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

// Skips disguised mimics, and enemies that have not noticed anyone, so that auto-fire starts no
// fight.
std::vector<Vec2> targets_near(const Player& player, const Game& game, const Rules& rules) {
    std::vector<Vec2> targets;
    for (const Enemy& enemy : game.scene.enemies) {
        if (enemy.is_unaware() || !enemy.is_hittable()) continue;
        if (within(enemy.position, player.position, kAssistRange) && !is_disguised(enemy, rules))
            targets.push_back(enemy.position);
    }
    for (const Player& other : game.scene.players) {
        if (game.scene.modifiers.pvp && other.index != player.index && other.alive() &&
            within(other.position, player.position, kAssistRange))
            targets.push_back(other.position);
    }
    return targets;
}

// Returns the visible target closest to the player's line of fire, if one is within `degrees` of
// it.
std::optional<Vec2> find_target_ahead(const Controls& controls, const Player& player,
                                      const Game& game, const LevelContext& context,
                                      float degrees) {
    const Vec2 direction =
        normalized(controls.aim ? *controls.aim - player.position : controls.move, player.aim);
    float best_cosine = unit_vector(degrees).x;
    std::optional<Vec2> best;
    for (const Vec2 target : targets_near(player, game, context.rules)) {
        const float cosine = dot(normalized(target - player.position), direction);
        if (cosine <= best_cosine || !context.terrain.walls.is_line_clear(player.position, target))
            continue;
        best_cosine = cosine;
        best = target;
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
    // Recall and the jetpack end by themselves, and the next press should then start them again.
    if (!player.recalling) clear_button(latched, Button::Recall);
    if (player.fuel == 0) clear_button(latched, Button::Jetpack);

    if (settings.toggle_shovel) toggle(controls, latched, Button::Shovel);
    if (settings.toggle_recall) toggle(controls, latched, Button::Recall);
    if (settings.toggle_walk) toggle(controls, latched, Button::Walk);
    if (settings.toggle_jetpack) {
        // The jetpack shares the dodge button, so it starts on a second press during the dodge.
        const bool is_second_press =
            player.dodge_ticks > 0 || (latched & bit(Button::Jetpack)) != 0;
        clear_button(controls.pressed, is_second_press ? Button::Dodge : Button::Jetpack);
        toggle(controls, latched, Button::Jetpack);
    }
}

void apply_fire_toggle(Controls& controls, Buttons& latched, const settings::Settings& settings) {
    if (settings.toggle_fire) toggle(controls, latched, Button::Fire);
}

void assist_aim(Controls& controls, const Player& player, const Game& game,
                const LevelContext& context, float strength) {
    constexpr float kMaxDegrees = 24.0f;
    if (strength <= 0.0f || !controls.holds_or_presses(Button::Fire)) return;
    if (const auto target =
            find_target_ahead(controls, player, game, context, kMaxDegrees * strength))
        controls.aim = target;
}

void auto_fire(Controls& controls, const Player& player, const Game& game,
               const LevelContext& context, settings::AutoFire mode) {
    constexpr float kLinedUpDegrees = 7.0f;
    if (mode == settings::AutoFire::AtEnemies &&
        find_target_ahead(controls, player, game, context, kLinedUpDegrees))
        controls.held |= bit(Button::Fire);

    // An empty gun would click on every tick.
    const bool ready = player.weapon() && player.weapon()->data.rounds > 0 &&
                       player.fire_cooldown_ticks <= 1 && player.reload_ticks == 0;
    if (mode != settings::AutoFire::Off && controls.holds(Button::Fire) && ready)
        controls.pressed |= bit(Button::Fire);
}

Rumble rumble_for(const Events& events, const Player& player) {
    constexpr Rumble kShot{0.0f, 0.35f, 50};
    constexpr Rumble kSpadeful{0.3f, 0.0f, 60};
    // These two are by VolleyTier. A player can count the tiers by feel, with eyes on the enemies.
    constexpr std::array kTierReached{Rumble{}, Rumble{0.0f, 0.5f, 60}, Rumble{0.25f, 0.7f, 80},
                                      Rumble{0.5f, 0.9f, 100}};
    constexpr std::array kVolley{Rumble{0.4f, 0.6f, 110}, Rumble{0.55f, 0.7f, 140},
                                 Rumble{0.8f, 0.7f, 190}, Rumble{1.0f, 0.8f, 300}};
    constexpr Rumble kSpill{0.9f, 1.0f, 380};
    constexpr Rumble kBlast{0.7f, 0.4f, 200};
    constexpr Rumble kHurt{0.9f, 0.6f, 220};
    constexpr Rumble kDeath{1.0f, 1.0f, 500};
    constexpr Rumble kClick{0.0f, 0.45f, 70};
    constexpr Rumble kSlam{0.5f, 0.1f, 150};
    constexpr float kClickRange = 40.0f;
    constexpr float kBlastRange = 160.0f;

    const auto if_this_player = [&](const auto& event, const Rumble& rumble) {
        return event.player == player.index ? rumble : Rumble{};
    };
    const auto if_within = [&](const auto& event, float range, const Rumble& rumble) {
        return within(event.position, player.position, range) ? rumble : Rumble{};
    };
    const Overloaded rumble_of{
        [&](const ShotFired& event) { return if_this_player(event, kShot); },
        [&](const ShovelSwung& event) {
            const Rumble& volley = kVolley[static_cast<std::size_t>(event.tier)];
            return if_this_player(event, event.launched > 0 ? volley : kShot);
        },
        [&](const TierReached& event) {
            return if_this_player(event, kTierReached[static_cast<std::size_t>(event.tier)]);
        },
        [&](const PileSpilled& event) { return if_this_player(event, kSpill); },
        [&](const GraveDug& event) { return if_this_player(event, kSpadeful); },
        [&](const PlayerHurt& event) { return if_this_player(event, kHurt); },
        [&](const PlayerDied& event) { return if_this_player(event, kDeath); },
        [&](const Exploded& event) { return if_within(event, kBlastRange, kBlast); },
        [&](const SwitchToggled& event) { return if_within(event, kClickRange, kClick); },
        [&](const PlateChanged& event) { return if_within(event, kClickRange, kClick); },
        [&](const UseRefused& event) { return if_this_player(event, kClick); },
        [&](const DoorOpened& event) { return if_within(event, kBlastRange, kSpadeful); },
        [&](const DoorClosed& event) { return if_within(event, kBlastRange, kSlam); },
        [&](const BreakableHit& event) {
            return event.solid && event.smashed ? if_within(event, kBlastRange, kSlam) : Rumble{};
        },
        [](const auto& /*other*/) { return Rumble{}; }};

    Rumble strongest;
    for (const Event& event : events) {
        const Rumble rumble = std::visit(rumble_of, event);
        if (rumble.ms > strongest.ms) strongest = rumble;
    }
    return strongest;
}

}  // namespace gg::input
