#include "sim/players/movement.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/oil.hpp"

namespace gg {
namespace {

// The share of her running speed that the stick asks for.
float pace(const Player& player, const Tuning& tuning) {
    const float tilt = length(player.controls.move);
    return player.controls.touches(Button::Walk) ? std::min(tilt, tuning.player.walk_share) : tilt;
}

void start_dodge(Scene& scene, Player& player, const Tuning& tuning, Events& events) {
    // There is nothing to push off from over a pit, or one roll after another would cross any.
    if (player.dodge_cooldown_ticks > 0 || player.brink_ticks > 0) return;
    if (!player.spend_press(Button::Dodge)) return;
    player.dodge_ticks = tuning.dodge.ticks;
    player.dodge_cooldown_ticks = tuning.dodge.ticks + tuning.dodge.cooldown_ticks;
    player.dodge_direction = normalized(player.controls.move, player.aim);
    events.emplace_back(PlayerDodged{player.index, player.position});
    note_occasion(scene, {Trigger::Dodge, player.index, player.position, player.dodge_direction});
}

// A held dodge runs on into flight. The fuel for each stretch is paid at its start.
void work_jetpack(Player& player, const Tuning::Jetpack& jetpack) {
    const bool fuel_is_due = player.flight_ticks % jetpack.ticks_per_fuel == 0;
    if (!player.controls.touches(Button::Jetpack) || player.dodge_ticks > 0 ||
        (fuel_is_due && player.fuel == 0)) {
        player.flight_ticks = 0;
        return;
    }
    if (fuel_is_due) --player.fuel;
    player.flight_ticks = player.flight_ticks % jetpack.ticks_per_fuel + 1;
}

Vec2 wanted_velocity(const Player& player, const Tuning& tuning) {
    if (player.dodge_ticks > 0) {
        // It starts at full speed and eases into a run, so that it ends without a jolt.
        const float left =
            static_cast<float>(player.dodge_ticks) / static_cast<float>(tuning.dodge.ticks);
        return player.dodge_direction * lerp(tuning.player.run_speed, tuning.dodge.speed, left);
    }
    float speed = pace(player, tuning) * tuning.player.run_speed;
    if (player.gathering()) speed *= tuning.shovel.move_share;
    if (player.flying()) speed *= tuning.jetpack.speed_share;
    if (player.brink_ticks > 0 && !player.flying()) speed *= tuning.player.totter_share;
    return normalized(player.controls.move) * speed;
}

// A round body that meets a corner or an urn squarely has no side to slide to. If a small step to
// one side would clear it, she takes that step. A chest is somewhere she means to stop.
Vec2 eased_round_corner(const Scene& scene, const Stage& stage, const Player& player, Vec2 wanted) {
    constexpr std::array kSidesteps{0.6f, -0.6f, 1.2f, -1.2f};  // in radii, the smallest first
    constexpr float kBrushingPx = 1.0f;
    const Tuning& tuning = stage.rules.tuning;
    const float speed = length(wanted);
    const bool stalled =
        player.velocity == wanted && within(player.position, player.last_position, speed / 2);
    if (speed == 0.0f || !stalled) return wanted;

    const float radius = tuning.player.radius;
    const Vec2 ahead = wanted / speed * radius;
    const bool at_urn =
        std::any_of(scene.breakables.begin(), scene.breakables.end(), [&](const Breakable& urn) {
            return within(urn.position, player.position + ahead, radius + tuning.breakable.radius);
        });
    const physics::Walls& walls = stage.terrain.walls;
    const auto has_way_ahead = [&](Vec2 from) {
        return walls.clear_path(from, from + ahead, radius - kBrushingPx);
    };
    if (!at_urn && has_way_ahead(player.position)) return wanted;
    for (const float side : kSidesteps) {
        const Vec2 aside = player.position + quarter_turn(ahead) * side;
        if (walls.clear_line(player.position, aside) && has_way_ahead(aside))
            return normalized(aside + ahead - player.position) * speed;
    }
    return wanted;
}

void turn_to_aim(Player& player, const Tuning& tuning) {
    if (player.controls.aim) {
        aim_at(player, *player.controls.aim);
    } else {
        player.aim = normalized(player.controls.move, player.aim);
        player.aim_point = player.position + player.aim * tuning.interaction.reach;
    }
}

// The gait follows the ground she covers, so she makes no steps while pushing at a wall.
void step_feet(Scene& scene, const Stage& stage, Player& player, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    if (player.dodge_ticks > 0 || player.flying() || player.controls.move == Vec2{}) return;

    if (!advance_gait(player.gait, distance(player.last_position, player.position),
                      tuning.player.stride))
        return;

    const bool runs = pace(player, tuning) > tuning.player.walk_share;
    events.emplace_back(Footstep{player.index, surface_at(scene, stage.level, player.position),
                                 runs ? Gait::Run : Gait::Walk, player.position});
    make_noise(scene, stage.rules, player.position,
               runs ? tuning.player.run_noise : tuning.player.walk_noise, events);
}

}  // namespace

void take_controls(Scene& scene, const Input& input, const Tuning& tuning) {
    for (Player& player : scene.players) {
        const bool in_play = player.alive() && !player.falling && scene.outcome == Outcome::Playing;
        player.controls = in_play ? input.controls[player.index] : Controls{};
        player.controls.move = limited(player.controls.move, 1.0f);

        for (std::size_t button = 0; button < kButtonNames.size(); ++button) {
            std::int32_t& memory = player.unspent_presses[button];
            count_down(memory);
            if (player.controls.presses(static_cast<Button>(button))) {
                memory = tuning.fighting.press_memory_ticks;
            }
        }
        for (std::int32_t* ticks :
             {&player.grace_ticks, &player.fire_cooldown_ticks, &player.dodge_ticks,
              &player.dodge_cooldown_ticks, &player.swing_ticks}) {
            count_down(*ticks);
        }
    }
}

void aim_at(Player& player, Vec2 point) {
    player.controls.aim = player.aim_point = point;
    player.aim = normalized(point - player.position, player.aim);
}

void set_down(Player& player, Vec2 position) {
    player.position = player.last_position = player.firm_ground = position;
    player.velocity = player.knock = {};
    player.brink_ticks = 0;
    player.falling = false;
}

void steer_players(Scene& scene, const Stage& stage, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    for (Player& player : scene.players) {
        if (player.alive()) start_dodge(scene, player, tuning, events);
        work_jetpack(player, tuning.jetpack);

        const Vec2 wanted =
            wanted_velocity(player, tuning) * perk_factor(scene, stage.rules, Perk::RunSpeed);
        const bool slides = !player.flying() && player.dodge_ticks == 0 &&
                            on_oil(scene, tuning, player.position) &&
                            perk(scene, stage.rules, Perk::Fireproof) == 0;
        if (slides) {
            // What she slides on with is what the walls left her of the last step.
            const Vec2 carried =
                limited(player.position - player.last_position, length(player.velocity));
            player.velocity = slid(carried, wanted, tuning);
        } else {
            player.velocity = eased_round_corner(scene, stage, player, wanted);
        }
    }
}

void settle_players(Scene& scene, const Stage& stage, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    for (Player& player : scene.players) {
        player.knock = faded_knock(player.knock, tuning);
        turn_to_aim(player, tuning);
        step_feet(scene, stage, player, events);
    }
}

}  // namespace gg
