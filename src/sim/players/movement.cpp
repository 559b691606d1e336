#include "sim/players/movement.hpp"

#include "content/limits.hpp"
#include "physics/bodies.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

void count_down(std::int32_t& ticks) {
    ticks = std::max(0, ticks - 1);
}

// The share of her running speed that the stick asks for.
float pace(const Player& player, const Tuning& tuning) {
    const float tilt = length(player.controls.move);
    return player.controls.touches(Button::Walk) ? std::min(tilt, tuning.player.walk_share) : tilt;
}

void start_dodge(Player& player, const Tuning& tuning, Events& events) {
    if (player.dodge_cooldown_ticks > 0 || !player.spend_press(Button::Dodge)) return;
    player.dodge_ticks = tuning.dodge.ticks;
    player.dodge_cooldown_ticks = tuning.dodge.ticks + tuning.dodge.cooldown_ticks;
    player.dodge_direction = normalized(player.controls.move, player.aim);
    events.emplace_back(PlayerDodged{player.index, player.position});
}

Vec2 wanted_velocity(const Player& player, const Tuning& tuning) {
    if (player.dodge_ticks > 0) {
        // It starts at full speed and eases into a run, so that it ends without a jolt.
        const float left =
            static_cast<float>(player.dodge_ticks) / static_cast<float>(tuning.dodge.ticks);
        return player.dodge_direction *
               std::lerp(tuning.player.run_speed, tuning.dodge.speed, left);
    }
    const float burden = player.gathering() ? tuning.shovel.move_share : 1.0f;
    return normalized(player.controls.move) *
           (pace(player, tuning) * tuning.player.run_speed * burden);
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
    if (player.dodge_ticks > 0 || player.velocity == Vec2{}) return;

    const float before = player.gait;
    const float after =
        before + distance(player.last_position, player.position) / tuning.player.stride;
    player.gait = std::fmod(after, 2.0f);
    if (std::floor(after) == std::floor(before)) return;

    const bool runs = pace(player, tuning) > tuning.player.walk_share;
    events.emplace_back(Footstep{player.index, surface_at(scene, stage.level, player.position),
                                 runs ? Gait::Run : Gait::Walk, player.position});
    make_noise(scene, player.position, runs ? tuning.player.run_noise : tuning.player.walk_noise,
               tuning, events);
}

}  // namespace

void take_controls(Scene& scene, const Input& input, const Tuning& tuning) {
    for (Player& player : scene.players) {
        const bool in_play = player.alive() && scene.outcome == Outcome::Playing;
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

void move_players(Scene& scene, const Stage& stage, Events& events) {
    const Tuning& tuning = stage.rules.tuning;

    std::vector<physics::Body> bodies;
    for (Player& player : scene.players) {
        if (player.alive()) start_dodge(player, tuning, events);
        player.velocity = wanted_velocity(player, tuning);
        bodies.push_back({player.position, limited(player.velocity + player.knock, kFastest),
                          tuning.player.radius});
        player.knock = faded_knock(player.knock, tuning);
    }
    std::vector<physics::Post> posts;
    for_each_post(scene, tuning, [&](const physics::Post& post) { posts.push_back(post); });

    physics::step_bodies(bodies, stage.terrain.walls, posts);

    for (Player& player : scene.players) {
        player.last_position = std::exchange(player.position, bodies[player.index].position);
        turn_to_aim(player, tuning);
        step_feet(scene, stage, player, events);
    }
}

}  // namespace gg
