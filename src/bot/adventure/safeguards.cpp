#include "bot/adventure/safeguards.hpp"

#include <algorithm>

#include "bot/routes.hpp"
#include "sim/loot/pile.hpp"

namespace gg::bot {
namespace {

bool are_barrels_needed(const Perception& perception) {
    const std::vector<Plate>& plates = perception.scene.plates;
    return std::any_of(plates.begin(), plates.end(),
                       [](const Plate& plate) { return !plate.def.latch && plate.def.gold == 0; });
}

}  // namespace

bool is_adventure(const Game& game, const LevelContext& context) {
    const Scene& scene = game.scene;
    if (scene.modifiers.pvp || context.level.wiring_is_optional) return false;
    const auto has_condition = [](const Wire& wire) { return !wire.when.empty(); };
    const auto is_linked = [](const Exit& exit) { return !exit.to.empty(); };
    return !game.visited_maps.empty() || !scene.doors.empty() || !scene.npcs.empty() ||
           !context.terrain.barriers.empty() ||
           std::any_of(scene.wires.begin(), scene.wires.end(), has_condition) ||
           std::any_of(scene.exits.begin(), scene.exits.end(), is_linked);
}

bool crosses_area_to_avoid(const Perception& perception, const Segment& walk) {
    bool crosses = false;
    for_each_area_to_avoid(
        perception, [&](const Box& area) { crosses = crosses || intersect_box(walk, area); });
    return crosses;
}

bool is_near_laid_gold(const Perception& perception, Vec2 place, float margin) {
    if (!perception.is_adventure) return false;
    const std::vector<Plate>& plates = perception.scene.plates;
    return std::any_of(plates.begin(), plates.end(), [&](const Plate& plate) {
        return holds_laid_gold(plate) &&
               within(place, clamped(place, plate.area), perception.tuning.taking.reach + margin);
    });
}

bool would_scoop_laid_gold(const Perception& perception, Vec2 place) {
    return !perception.scene.plates.empty() &&
           is_near_laid_gold(perception, place,
                             gather_reach(perception.scene, perception.rules, perception.me));
}

bool endangers_barrel(const Perception& perception, float reach) {
    return are_barrels_needed(perception) &&
           std::any_of(perception.scene.barrels.begin(), perception.scene.barrels.end(),
                       [&](const Barrel& barrel) {
                           return within(barrel.position, perception.me.position, reach);
                       });
}

bool is_needed_barrel_toward(const Perception& perception, Vec2 aim_point) {
    constexpr float kHalfWidth = 16.0f;
    constexpr float kSpreadPerPixel = 0.2f;
    if (!are_barrels_needed(perception)) return false;
    const Vec2 here = perception.me.position;
    const Vec2 direction = normalized(aim_point - here);
    return std::any_of(perception.scene.barrels.begin(), perception.scene.barrels.end(),
                       [&](const Barrel& barrel) {
                           const float ahead = dot(barrel.position - here, direction);
                           return ahead > -kHalfWidth &&
                                  std::abs(cross(direction, barrel.position - here)) <
                                      kHalfWidth + ahead * kSpreadPerPixel &&
                                  perception.has_line_of_sight(barrel.position);
                       });
}

Vec2 skirt_placed_barrels(const PlanStep& step, const Perception& perception, Vec2 direction) {
    const Tuning& tuning = perception.tuning;
    const Vec2 here = perception.me.position;
    const float stride = tuning.player.run_speed * static_cast<float>(perception.skill.think_ticks);
    for (const Plate& plate : perception.scene.plates) {
        for (const Barrel& barrel : perception.scene.barrels) {
            const Vec2 toward = normalized(barrel.position - here);
            if (plate.def.latch || barrel.id == step.barrel ||
                !contains(plate.area, barrel.position) || dot(direction, toward) <= 0.0f ||
                !within(here, barrel.position,
                        tuning.barrel.radius + tuning.player.radius + stride))
                continue;
            direction =
                normalized(direction - toward * dot(direction, toward), perpendicular(toward));
        }
    }
    return direction;
}

std::optional<Goal> wait_for_teammates(BotState& state, const Perception& perception) {
    constexpr float kTogether = 24.0f;
    constexpr float kWaitSeconds = 4.0f;
    constexpr std::int32_t kPauseTicks = 3 * kTicksPerSecond;
    const PlanStep& step = state.adventure.step;
    const Scene& scene = perception.scene;
    const Vec2 here = perception.me.position;
    const bool is_about_to_act = (step.kind == StepKind::Pull || step.kind == StepKind::Volley ||
                                  step.kind == StepKind::RecallGold) &&
                                 within(here, step.spot, 2 * kTogether);
    const auto is_behind = [&](const Player& other) {
        return other.alive() && !within(other.position, here, kTogether) &&
               has_path_to(perception, other.position);
    };
    const auto is_near = [&](const TriggerArea& trigger) {
        return !trigger.on && contains(inflated(trigger.area, kTogether), here);
    };
    if ((!is_about_to_act &&
         std::none_of(scene.trigger_areas.begin(), scene.trigger_areas.end(), is_near)) ||
        std::none_of(scene.players.begin(), scene.players.end(), is_behind))
        return std::nullopt;
    std::int32_t& until = state.adventure.wait_until;
    if (scene.tick - kPauseTicks >= until) until = perception.tick_after_seconds(kWaitSeconds);
    if (scene.tick >= until) return std::nullopt;
    return Goal{Task::Wait, here};
}

}  // namespace gg::bot
