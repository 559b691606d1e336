#include "script/commands/walk.hpp"

#include <fmt/format.h>

#include "bot/routes.hpp"
#include "content/level/linked_levels.hpp"
#include "script/commands/targets.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/world/ground.hpp"

namespace gg::script {
namespace {

// A player who stays this close to one point for a while can get no farther.
constexpr float kStuckRadius = 6.0f;
constexpr std::int32_t kStuckTicks = 3 * kTicksPerSecond;
constexpr std::int32_t kStuckAtTargetTicks = kTicksPerSecond / 2;

// The stick is eased off inside `braking` of the goal, so that the player does not overshoot.
struct Steering {
    float braking = 0.0f;
    float tolerance = 0.0f;
};
constexpr Steering kLocalSteering{3.0f, 0.25f};
// A guest sees its own movement a round trip late.
constexpr Steering kGuestSteering{40.0f, 2.0f};

// A walk to a point inside a chest, a barrel or the like ends beside it.
bool is_inside_prop(const Scene& scene, const Tuning& tuning, Vec2 point) {
    bool is_inside = false;
    const auto check = [&](const physics::CircleObstacle& prop) {
        is_inside = is_inside || within(prop.position, point, prop.radius);
    };
    for_each_obstacle(scene, tuning, check);
    for (const Barrel& barrel : scene.barrels) check({barrel.position, tuning.barrel.radius});
    return is_inside;
}

// A shut door is the usual reason for having no path.
std::string shut_door_hint(const Scene& scene, const ScriptTarget& target) {
    const Door* nearest = nullptr;
    const auto distance_to = [&](const Door& door) {
        return distance(centre_of(door.area), target.position);
    };
    for (const Door& door : scene.doors) {
        if (!door.open && door.id != target.id &&
            (!nearest || distance_to(door) < distance_to(*nearest)))
            nearest = &door;
    }
    const Wire* const wire = nearest ? find_wire(scene, nearest->wire) : nullptr;
    return wire && !wire->name.empty() ? fmt::format(" (the nearest shut door is {})", wire->name)
                                       : "";
}

class Walk {
public:
    Walk(const Script& script, ScriptTarget target, std::string label, std::int32_t limit_ticks)
        : target_(std::move(target)),
          label_(std::move(label)),
          steering_(script.session.has_remote_driver() ? kGuestSteering : kLocalSteering),
          limit_ticks_(limit_ticks),
          map_(map_key(script.session.context().level)),
          stop_(script.session.game().run.stop) {}

    // Sets the stick for the next tick. Returns false once the walk is over.
    bool operator()(Script& script) {
        Step step = next_step(script);
        if (step.stick && ticks_++ == limit_ticks_)
            step = {.problem = fmt::format("{} ticks were not enough", limit_ticks_)};
        script.session.script_input().controls[script.player].move = step.stick.value_or(Vec2{});
        if (!step.problem.empty()) {
            const Vec2 here = script.session.game().scene.players[script.player].position;
            fail(script,
                 fmt::format("expected to walk to {}, but {}; the player is at {:.0f} {:.0f}",
                             label_, step.problem, here.x, here.y));
        }
        return step.stick.has_value();
    }

private:
    // With neither a stick nor a problem, the player has arrived.
    struct Step {
        std::optional<Vec2> stick{};
        std::string problem{};
    };

    Step next_step(Script& script) {
        const Game& game = script.session.game();
        const Scene& scene = game.scene;
        LevelContext& context = script.session.context();
        const Player& player = scene.players[script.player];
        if (game.run.stop != stop_ || map_key(context.level) != map_ ||
            (was_leaving_ && !scene.departure))
            return took_exit();
        if (scene.departure) {
            was_leaving_ = true;
            note_exit(scene, context, player);
            return {.stick = Vec2{}};
        }
        if (!player.alive()) return {.problem = "the player is dead or absent"};
        if (scene.outcome != Outcome::Playing) {
            if (scene.outcome == Outcome::Won) note_exit(scene, context, player);
            return is_at_exit_ ? Step{} : Step{.problem = "the level has ended"};
        }

        if (target_.id != 0) {
            const std::optional<ScriptTarget> now = find_target_by_id(scene, target_.id);
            if (!now) return {};
            target_ = *now;
        }
        sync_terrain(context, scene);
        return steer(game, context, player);
    }

    // An exit ends a walk well only if it is where the walk leads.
    void note_exit(const Scene& scene, const LevelContext& context, const Player& player) {
        const float margin = 2 * context.rules.tuning.player.radius;
        for (const Exit& exit : scene.exits) {
            const Box area = inflated(exit.area, margin);
            if (contains(area, player.position) && contains(area, target_.position))
                is_at_exit_ = true;
        }
    }

    Step took_exit() const {
        return is_at_exit_ ? Step{} : Step{.problem = "the players left the map on the way"};
    }

    Step steer(const Game& game, const LevelContext& context, const Player& player) {
        if (has_arrived(context, player)) return {};
        const std::optional<Vec2> goal = find_goal(context, player);
        if (!goal) return {.problem = "no path leads there" + shut_door_hint(game.scene, target_)};
        const Vec2 offset = *goal - player.position;
        if (length(offset) <= steering_.tolerance) return {};
        // Nobody can move before an arena round begins.
        if (game_mode(game.mode).countdown_left(game, context.rules) > 0) anchor_.reset();
        const std::int32_t stuck_ticks = count_stuck_ticks(player);
        if (stuck_ticks > kStuckAtTargetTicks &&
            can_touch(context, player.position, reach_of_target(context.rules.tuning)))
            return {};
        if (stuck_ticks > kStuckTicks) return {.problem = "something is in the way"};

        bot_state_.goal = {bot::Task::Fetch, *goal};
        bot::Perception perception =
            bot::perceive(game, context, player, bot::skill_params(bot::Skill::Expert),
                          bot::Habit::Usual, buffers_);
        perception.avoids_exits = true;
        const Vec2 direction = bot::direction_to_goal(bot_state_, perception, search_);
        return {.stick = normalized(direction, normalized(offset)) *
                         std::min(length(offset) / steering_.braking, 1.0f)};
    }

    // Returns true if a player at `place` is within `reach` of the target, with no wall between.
    bool can_touch(const LevelContext& context, Vec2 place, float reach) const {
        const Vec2 nearest = clamped(place, inflated(target_.area, 1.0f));
        return within(place, nearest, reach) &&
               context.terrain.walls.is_line_clear(place, nearest_open_point(context, nearest));
    }

    // Inside the touch reach, a thing can be used whichever way the player faces.
    bool has_arrived(const LevelContext& context, const Player& player) const {
        constexpr float kMargin = 3.0f;
        if (target_.approach == Approach::Enter && contains(target_.outline, player.position))
            return true;
        if (target_.approach != Approach::StandBeside)
            return within(player.position, target_.position, steering_.tolerance);
        return can_touch(context, player.position,
                         context.rules.tuning.interaction.touch_reach - kMargin);
    }

    // Returns the target's position if the player can get there, or else a place close enough to
    // it.
    std::optional<Vec2> find_goal(const LevelContext& context, const Player& player) const {
        const physics::NavGrid& nav_grid = context.terrain.nav_grid;
        const std::optional<int> here = bot::nearest_node(context, player.position);
        if (!here) return std::nullopt;
        const std::array regions{nav_grid.region(*here)};
        const Vec2 standing = nearest_standing_point(context, target_.position);
        const std::optional<int> there = context.terrain.node_at(standing);
        const std::optional<Vec2> goal = there && nav_grid.region(*there) == regions.front()
                                             ? standing
                                             : nav_grid.nearest_spot(target_.position, regions);
        return goal && can_touch(context, *goal, reach_of_target(context.rules.tuning))
                   ? goal
                   : std::nullopt;
    }

    float reach_of_target(const Tuning& tuning) const {
        if (target_.approach == Approach::StandBeside) return tuning.interaction.reach;
        return target_.approach == Approach::PickUp ? tuning.taking.reach
                                                    : 2 * tuning.player.radius;
    }

    std::int32_t count_stuck_ticks(const Player& player) {
        if (!anchor_ || !within(*anchor_, player.position, kStuckRadius)) {
            anchor_ = player.position;
            anchored_at_ = ticks_;
        }
        return ticks_ - anchored_at_;
    }

    ScriptTarget target_;
    std::string label_;
    Steering steering_;
    std::int32_t limit_ticks_;

    // The map on which the walk began.
    std::string map_;
    std::int32_t stop_;

    std::int32_t ticks_ = 0;
    bool was_leaving_ = false;
    bool is_at_exit_ = false;
    std::optional<Vec2> anchor_;
    std::int32_t anchored_at_ = 0;

    bot::BotState bot_state_;
    bot::PathSearch search_;
    bot::DecisionBuffers buffers_;
};

Wait begin_walk(Script& script, ScriptTarget target, std::string label, std::int32_t limit_ticks) {
    if (script.session.bots().at(script.player))
        throw InputError(script.where,
                         "the bot controls this player; put \"bot off\" before walk_to");
    if (target.approach == Approach::StandOn &&
        is_inside_prop(script.session.game().scene, script.rules().tuning, target.position) &&
        target.wire == kNoWire && target.id == 0)
        target.approach = Approach::StandBeside;
    return Walk(script, std::move(target), std::move(label), limit_ticks);
}

}  // namespace

Wait walk_to_point(Script& script, Vec2 point, std::int32_t limit_ticks) {
    return begin_walk(script, {point, {point, point}}, fmt::format("{} {}", point.x, point.y),
                      limit_ticks);
}

Wait walk_to_object(Script& script, const Value& name, std::int32_t limit_ticks) {
    if (const std::optional<ScriptTarget> object = find_target(script, name))
        return begin_walk(script, *object, name.text, limit_ticks);
    fail(script,
         fmt::format("expected to walk to {}, but {}", name.text, describe_absence(script, name)));
    return {};
}

}  // namespace gg::script
