#pragma once

#include <string>

#include "physics/bodies.hpp"
#include "sim/stage.hpp"

// Questions about the ground: where one can stand, what can be reached, what is underfoot.
namespace gg {

// `point` if a walker fits there, or else the nearest place where one does.
Vec2 standing_room(const Stage& stage, Vec2 point);

// `point` if it is not inside a wall or a pit, or else the nearest place that is not.
Vec2 out_of_walls(const Stage& stage, Vec2 point);

// Whether a walker can go in a straight line, brushing walls at most.
bool can_walk_straight(const Stage& stage, Vec2 from, Vec2 to);

// Whether any player could walk to `point`.
bool can_be_reached(const Scene& scene, const Stage& stage, Vec2 point);
// `point` if so, or else the nearest place that one could.
Vec2 within_reach(const Scene& scene, const Stage& stage, Vec2 point);

// The pit that `point` is over, if any.
const Hazard* pit_at(const Scene& scene, const Rules& rules, Vec2 point);

// An area placed later lies over earlier ones, and all lie over the tiles.
std::string surface_at(const Scene& scene, const Level& level, Vec2 point);

// A gait goes from 0 to this and round again, and a foot comes down at each whole number. The
// picture shows the same number, so sound and step agree.
inline constexpr float kGaitCycle = 2.0f;
// Moves a gait on by a distance. Returns whether a foot came down.
bool advance_gait(float& gait, float travelled, float stride);

// Calls `visit` with a physics::Post for each prop that stands in a walker's way.
template <class Visit>
void for_each_post(const Scene& scene, const Tuning& tuning, const Visit& visit) {
    for (const Chest& chest : scene.chests)
        visit(physics::Post{chest.position, tuning.chest.radius});
    for (const Stall& stall : scene.stalls)
        visit(physics::Post{stall.position, tuning.chest.radius});
    for (const Vec2 trader : scene.traders) visit(physics::Post{trader, tuning.chest.radius});
    for (const Breakable& urn : scene.breakables) {
        visit(physics::Post{urn.position, tuning.breakable.radius});
    }
}

}  // namespace gg
