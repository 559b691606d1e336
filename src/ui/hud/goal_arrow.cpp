#include "ui/hud/goal_arrow.hpp"

#include "render/run_icons.hpp"
#include "sim/jobs/objective.hpp"
#include "sim/world/night.hpp"
#include "ui/hud/adventure.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// Returns the last place on the route where an arrow is wholly visible and clear of the player.
std::optional<ArrowPlacement> place_on_route(const UiContext& ctx, std::span<const Vec2> route) {
    // The direction is taken over several steps, because each step has one of only eight.
    constexpr std::size_t kSteps = 3;
    constexpr Box kInsideFrame = inflated({{}, render::kFrameSize}, -3.0f);
    const std::vector<Box> hud = hud_areas(ctx);
    for (std::size_t step = route.size() - 1; step > 2 * kSteps; --step) {
        const Vec2 ahead = route[std::min(step + kSteps, route.size() - 1)];
        const ArrowPlacement arrow{ctx.world_to_frame(route[step]),
                                   normalized(ahead - route[step - kSteps])};
        const Box area = arrow_area(arrow);
        if (contains(kInsideFrame, area.min) && contains(kInsideFrame, area.max) &&
            !overlaps_any(area, hud))
            return arrow;
    }
    return std::nullopt;
}

// An exit to another map is a goal only if the players have paid for it and not yet taken it.
bool is_goal_exit(const Game& game, const Exit& exit) {
    if (exit.to.empty()) return is_way_out(exit);
    return exit.opened_at && exit.needs_quota && game.scene.modifiers.quota > 0 &&
           std::none_of(game.visited_maps.begin(), game.visited_maps.end(),
                        [&](const VisitedMap& visited) { return visited.map == exit.to; });
}

}  // namespace

// While the coffin is in view, what the players need is the way to the gate.
void GoalArrow::find_job_goals(const UiContext& ctx, Vec2 from) {
    const Scene& scene = ctx.scene();
    for (const Stall& stall : scene.stalls) {
        if (!stall.job || scene.next_job) continue;
        badge_ = "writ";
        goals_.push_back(stall.position);
    }
    const std::optional<Vec2> objective = objective_position(scene, ctx.rules(), from);
    if (!objective || !scene.job) return;
    if (scene.job->coffin && is_in_plain_view(ctx, *objective)) {
        badge_ = "gate_small";
        for (const Exit& exit : scene.exits) goals_.push_back(exit.position);
    } else {
        badge_ = render::objective_icon(ctx.rules().jobs[scene.job->offer.job].objective).sprite;
        goals_.push_back(*objective);
    }
}

void GoalArrow::find_goals(const UiContext& ctx, Vec2 from) {
    const Game& game = ctx.game;
    const Scene& scene = game.scene;
    goals_.clear();
    badge_ = "star";
    for (const Stall& stall : scene.stalls) {
        if (stall.item && stall.offers == StallKind::Relic) goals_.push_back(stall.position);
    }
    if (goals_.empty()) find_job_goals(ctx, from);
    if (!goals_.empty()) return;

    badge_ = "coin";
    if (game.mode == Mode::Endless && ctx.rules().modes.endless.lull_left(scene.tick) > 0) {
        for (const Stall& stall : scene.stalls) {
            if (stall.item) goals_.push_back(stall.position);
        }
    }
    if (!goals_.empty() || scene.exits.empty()) return;

    badge_ = "gate_small";
    for (const Exit& exit : scene.exits) {
        if (is_goal_exit(game, exit)) goals_.push_back(exit.position);
    }
    if (!goals_.empty() || living_boss(scene, ctx.rules()) ||
        (is_adventure(game, ctx.render_state.context.level) && !awaits_quota(scene)))
        return;

    badge_ = "coin";
    for (const Chest& chest : scene.chests) {
        if (!chest.box && chest.state == ChestState::Closed) goals_.push_back(chest.position);
    }
}

bool GoalArrow::trace_route(const UiContext& ctx, Vec2 from) {
    // This bounds the work in a maze that fills the frame.
    constexpr std::size_t kMaxSteps = 400;
    const Terrain& terrain = ctx.render_state.context.terrain;
    const physics::NavGrid& grid = terrain.nav_grid;
    const auto node_near = [&](Vec2 point) -> std::optional<int> {
        if (const std::optional<int> node = terrain.node_at(point)) return node;
        const std::optional<Vec2> spot = grid.nearest_spot(point);
        return spot ? terrain.node_at(*spot) : std::nullopt;
    };
    std::optional<int> node = node_near(from);
    if (!node) return false;

    goal_nodes_.clear();
    for (const Vec2 goal : goals_) {
        const std::optional<int> goal_node = node_near(goal);
        if (goal_node && grid.region(*goal_node) == grid.region(*node))
            goal_nodes_.push_back(*goal_node);
    }
    if (goal_nodes_.empty()) return false;
    // The search always restarts, because the level or its walls may have changed.
    paths_.set_sources(grid, {});
    paths_.set_sources(grid, goal_nodes_);

    const Box view = ctx.render_state.visible_area();
    route_.clear();
    for (; node && route_.size() < kMaxSteps; node = paths_.next(grid, *node)) {
        if (!contains(view, route_.emplace_back(grid.spot(*node)))) break;
    }
    return true;
}

std::optional<ArrowPlacement> GoalArrow::place(const UiContext& ctx) {
    const Box view = ctx.render_state.visible_area();
    const Player* const living =
        nearest_player(ctx.scene(), centre_of(view), kMaxNumber,
                       [&](const Player& player) { return ctx.is_local(player.index); });
    const Vec2 from = (living ? *living : ctx.viewed_player()).position;
    find_goals(ctx, from);
    if (goals_.empty()) return std::nullopt;

    const Level& level = ctx.render_state.context.level;
    const bool has_route = trace_route(ctx, from);
    if (!has_route && (level.wiring_is_optional || is_adventure(ctx.game, level)))
        return std::nullopt;
    const Vec2 target = has_route
                            ? route_.back()
                            : *std::min_element(goals_.begin(), goals_.end(), [&](Vec2 a, Vec2 b) {
                                  return length_squared(a - from) < length_squared(b - from);
                              });
    if (is_in_plain_view(ctx, target)) return std::nullopt;
    const std::optional<ArrowPlacement> on_route =
        has_route ? place_on_route(ctx, route_) : std::nullopt;
    return on_route ? *on_route : place_edge_arrow(ctx, target);
}

std::optional<Box> GoalArrow::draw(const Canvas& canvas, const UiContext& ctx) {
    // The route moves in whole steps of the grid, so the arrow eases after it. It jumps to another
    // route, instead of gliding across the fight.
    constexpr float kEaseMs = 120.0f;
    constexpr float kMaxGlide = 60.0f;
    std::optional<ArrowPlacement> arrow = place(ctx);
    const float now_ms = ctx.render_state.time_ms();
    const float elapsed_ms = std::abs(now_ms - std::exchange(shown_at_ms_, now_ms));
    if (arrow && shown_ && within(arrow->position, shown_->position, kMaxGlide)) {
        const float share = std::min(1.0f, elapsed_ms / kEaseMs);
        arrow = {lerp(shown_->position, arrow->position, share),
                 normalized(lerp(shown_->direction, arrow->direction, share), arrow->direction)};
    }
    shown_ = arrow;
    if (!arrow) return std::nullopt;
    // An open gate must stand out from the tombs' markers.
    const Color rim = has_way_out(ctx.scene()) ? render::kGold : render::kSlate;
    canvas.draw_centred({badge_}, draw_arrow(canvas, ctx, *arrow, rim));
    return area();
}

}  // namespace gg::ui
