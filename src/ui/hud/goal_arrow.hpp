#pragma once

#include "physics/sector_paths.hpp"
#include "ui/hud/indicators.hpp"

namespace gg::ui {

// The arrow to the first of these that there is: an unclaimed relic, a job to choose, the job's
// objective, Endless's shop in a lull, the open gate, or the nearest closed chest. It stands on the
// route that a player can walk, where that leaves the frame. In a level with doors it shows only
// goals that can be reached now.
class GoalArrow {
public:
    // Returns nothing if there is no goal, or if the whole way to it is in view.
    std::optional<ArrowPlacement> place(const UiContext& ctx);
    // Returns the box that it covers, if it is shown.
    std::optional<Box> draw(const Canvas& canvas, const UiContext& ctx);
    // Returns the box that it covered when it was last drawn.
    std::optional<Box> area() const {
        return shown_ ? std::optional(arrow_area(*shown_)) : std::nullopt;
    }

private:
    void find_goals(const UiContext& ctx, Vec2 from);
    void find_job_goals(const UiContext& ctx, Vec2 from);
    // Fills `route_` as far as the first point that is out of view. Returns false if no goal can be
    // reached on foot.
    bool trace_route(const UiContext& ctx, Vec2 from);

    std::string badge_;  // a sprite name
    std::vector<Vec2> goals_;
    std::vector<std::int32_t> goal_nodes_;
    physics::SectorPaths paths_;
    std::vector<Vec2> route_;

    std::optional<ArrowPlacement> shown_;
    float shown_at_ms_ = 0.0f;
};

}  // namespace gg::ui
