#include "sim/players/interaction.hpp"

#include "sim/enemies/noise.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/spill.hpp"

namespace gg {
namespace {

// How far her aim is from a thing at `point`; none if she cannot act on it at all.
std::optional<float> aim_error(const Stage& stage, const Player& player, Vec2 point) {
    const Tuning::Interaction& tuning = stage.rules.tuning.interaction;
    if (!within(point, player.position, tuning.reach)) return std::nullopt;

    const float alignment = dot(normalized(point - player.position, player.aim), player.aim);
    const bool in_cone = alignment >= heading(tuning.cone_degrees / 2).x;
    if (!in_cone && !within(point, player.aim_point, tuning.pointer_reach)) return std::nullopt;
    if (!stage.terrain.walls.clear_line(player.position, point)) return std::nullopt;

    return distance(point,
                    player.position + limited(player.aim_point - player.position, tuning.reach));
}

void open_chest(Scene& scene, const Stage& stage, Chest& chest, const Player& player,
                Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    chest.opened_at = scene.tick;
    ++scene.chests_opened;
    events.emplace_back(ChestOpened{player.index, chest.id, chest.position});

    spill(scene, stage,
          {.position = chest.position,
           .table = chest.table,
           .rolls = chest.rolls,
           .height = tuning.chest.height,
           .delay_ticks = tuning.chest.rattle_ticks,
           .pour_ticks = tuning.chest.pour_ticks});
    make_noise(scene, chest.position, tuning.chest.noise, tuning, events);
    rouse_spawners(scene, chest.position, tuning);
}

}  // namespace

std::optional<std::size_t> aimed_chest(const Scene& scene, const Stage& stage,
                                       const Player& player) {
    std::optional<std::size_t> best;
    float least_error = 0.0f;
    for (std::size_t index = 0; index < scene.chests.size(); ++index) {
        if (scene.chests[index].opened_at) continue;
        const std::optional<float> error = aim_error(stage, player, scene.chests[index].position);
        if (!error || (best && *error >= least_error)) continue;
        best = index;
        least_error = *error;
    }
    return best;
}

void interact(Scene& scene, const Stage& stage, Player& player, Events& events) {
    if (!player.controls.presses(Button::Interact)) return;
    if (const std::optional<std::size_t> index = aimed_chest(scene, stage, player)) {
        open_chest(scene, stage, scene.chests[*index], player, events);
    }
}

}  // namespace gg
