#include "sim/players/movement.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/loot/pile.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"
#include "sim/spatial_queries.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

// Returns the fraction of running speed that the input asks for.
float input_speed_fraction(const Player& player, const Tuning& tuning) {
    const float tilt = length(player.controls.move);
    return player.controls.holds_or_presses(Button::Walk) ? std::min(tilt, tuning.player.walk_share)
                                                          : tilt;
}

void start_dodge(Scene& scene, Player& player, const Tuning& tuning, Events& events) {
    // A player cannot dodge while over a pit, or chained dodges could cross any pit.
    if (player.dodge_cooldown_ticks > 0 || player.totter_ticks > 0) return;
    if (!player.consume_press(Button::Dodge)) return;
    player.dodge_ticks = tuning.dodge.ticks;
    player.dodge_cooldown_ticks = tuning.dodge.ticks + tuning.dodge.cooldown_ticks;
    player.dodge_direction = normalized(player.controls.move, player.aim);
    events.emplace_back(PlayerDodged{player.index, player.position});
    queue_trigger(scene, {Trigger::Dodge, player.index, player.position, player.dodge_direction});
}

// Holding the button after a dodge starts the jetpack. Each unit of fuel is deducted when it starts
// to burn.
void update_jetpack(Player& player, const JetpackTuning& jetpack) {
    const bool fuel_is_due = player.flight_ticks % jetpack.ticks_per_fuel == 0;
    if (!player.controls.holds_or_presses(Button::Jetpack) || player.dodge_ticks > 0 ||
        (fuel_is_due && player.fuel == 0)) {
        player.flight_ticks = 0;
        return;
    }
    if (fuel_is_due) --player.fuel;
    player.flight_ticks = player.flight_ticks % jetpack.ticks_per_fuel + 1;
}

Vec2 desired_velocity(const Player& player, const Tuning& tuning) {
    if (player.dodge_ticks > 0) {
        // A dodge starts at full speed and eases to running speed, so that it ends smoothly.
        const float remaining =
            static_cast<float>(player.dodge_ticks) / static_cast<float>(tuning.dodge.ticks);
        return player.dodge_direction *
               lerp(tuning.player.run_speed, tuning.dodge.speed, remaining);
    }
    float speed =
        input_speed_fraction(player, tuning) * tuning.player.run_speed * player.character.run_speed;
    if (player.gathering()) speed *= pile_move_share(player, tuning);
    if (player.flying()) speed *= tuning.jetpack.speed_share;
    if (player.totter_ticks > 0 && !player.flying()) speed *= tuning.player.totter_share;
    return normalized(player.controls.move) * speed;
}

// A circle that hits a corner or an urn head-on has no side to slide to. If a small sidestep would
// clear the obstacle, the player takes it. Chests are excluded, because players mean to stop at
// them.
Vec2 apply_corner_correction(const Scene& scene, const LevelContext& context, const Player& player,
                             Vec2 desired) {
    constexpr std::array kSidesteps{0.6f, -0.6f, 1.2f, -1.2f};  // in radii, smallest first
    constexpr float kWallTolerancePx = 1.0f;
    const Tuning& tuning = context.rules.tuning;
    const float speed = length(desired);
    const bool stalled =
        player.velocity == desired && within(player.position, player.last_position, speed / 2);
    if (speed == 0.0f || !stalled) return desired;

    const float radius = tuning.player.radius;
    const Vec2 ahead = desired / speed * radius;
    bool at_urn = false;
    for_each_urn_near(
        scene, context, box_around(player.position + ahead, radius), [&](const Breakable& urn) {
            if (within(urn.position, player.position + ahead, radius + tuning.breakable.radius))
                at_urn = true;
        });
    const physics::Walls& walls = context.terrain.walls;
    const auto is_clear_ahead = [&](Vec2 from) {
        return walls.is_path_clear(from, from + ahead, radius - kWallTolerancePx);
    };
    if (!at_urn && is_clear_ahead(player.position)) return desired;
    for (const float side : kSidesteps) {
        const Vec2 aside = player.position + perpendicular(ahead) * side;
        if (walls.is_line_clear(player.position, aside) && is_clear_ahead(aside))
            return normalized(aside + ahead - player.position) * speed;
    }
    return desired;
}

void update_player_aim(Player& player, const Tuning& tuning) {
    if (player.controls.aim) {
        aim_at(player, *player.controls.aim);
    } else {
        player.aim = normalized(player.controls.move, player.aim);
        player.aim_point = player.position + player.aim * tuning.interaction.reach;
    }
}

// The gait advances with the distance moved, so pushing against a wall makes no footsteps.
void update_player_footsteps(Scene& scene, const LevelContext& context, Player& player,
                             Events& events) {
    const Tuning& tuning = context.rules.tuning;
    if (player.dodge_ticks > 0 || player.flying() || player.controls.move == Vec2{}) return;

    if (!advance_gait(player.gait, distance(player.last_position, player.position),
                      tuning.player.stride))
        return;

    const bool runs = input_speed_fraction(player, tuning) > tuning.player.walk_share;
    events.emplace_back(Footstep{player.index, surface_at(scene, context.level, player.position),
                                 runs ? Gait::Run : Gait::Walk, player.position});
    make_noise(scene, context, player.position,
               runs ? tuning.player.run_noise : tuning.player.walk_noise, events);
}

}  // namespace

void apply_controls(Scene& scene, const Input& input, const Tuning& tuning) {
    for (Player& player : scene.players) {
        const bool in_play = player.alive() && !player.falling && scene.outcome == Outcome::Playing;
        player.controls = in_play ? input.controls[player.index] : Controls{};
        player.controls.move = clamp_length(player.controls.move, 1.0f);

        for (std::size_t button = 0; button < kButtonNames.size(); ++button) {
            std::int32_t& buffered_ticks = player.buffered_presses[button];
            count_down(buffered_ticks);
            if (player.controls.presses(static_cast<Button>(button))) {
                buffered_ticks = tuning.fighting.press_memory_ticks;
            }
        }
        for (std::int32_t* ticks :
             {&player.grace_ticks, &player.fire_cooldown_ticks, &player.dodge_ticks,
              &player.dodge_cooldown_ticks, &player.swing_ticks}) {
            count_down(*ticks);
        }
        if (player.grace_ticks == 0) player.grace_damage = 0;
    }
}

void aim_at(Player& player, Vec2 point) {
    player.controls.aim = player.aim_point = point;
    player.aim = normalized(point - player.position, player.aim);
}

void set_player_position(Player& player, Vec2 position) {
    player.position = player.last_position = player.firm_ground = position;
    player.velocity = player.knock = {};
    player.totter_ticks = 0;
    player.falling = false;
}

void update_player_velocities(Scene& scene, const LevelContext& context, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    for (Player& player : scene.players) {
        if (player.alive()) start_dodge(scene, player, tuning, events);
        update_jetpack(player, tuning.jetpack);

        const Vec2 desired =
            desired_velocity(player, tuning) * run_speed_factor(scene, context.rules, player);
        const bool slides = !player.flying() && player.dodge_ticks == 0 &&
                            on_oil(scene, context, player.position) &&
                            perk_amount(scene, context.rules, Perk::Fireproof) == 0;
        if (slides) {
            // The momentum is the last step as it actually happened, after wall collisions.
            const Vec2 momentum =
                clamp_length(player.position - player.last_position, length(player.velocity));
            player.velocity = velocity_on_oil(momentum, desired, tuning);
        } else {
            player.velocity = apply_corner_correction(scene, context, player, desired);
        }
    }
}

void finish_player_movement(Scene& scene, const LevelContext& context, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    for (Player& player : scene.players) {
        player.knock = decay_knockback(player.knock, tuning);
        update_player_aim(player, tuning);
        update_player_footsteps(scene, context, player, events);
    }
}

}  // namespace gg
