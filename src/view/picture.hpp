#pragma once

#include <vector>

#include "sim/stage.hpp"
#include "view/decor.hpp"
#include "view/pose.hpp"

// One frame of the scene as lists of things to draw, in map pixels. Making it needs no SDL, so
// what is drawn where can be tested without looking at pixels.
namespace gg::view {

// The instant being shown, which may lie between two ticks.
struct Moment {
    const Scene& scene;
    const Stage& stage;
    const Decor& decor;
    float between = 1.0f;  // from the last tick, 0, to this one, 1

    float idle_ms = 0.0f;  // keeps flames and fog moving behind a menu while the game stands still

    const Rules& rules() const { return stage.rules; }
    const Tuning& tuning() const { return stage.rules.tuning; }
    // The time, in milliseconds, since something that happened `ticks` ago.
    float ms_after(std::int32_t ticks) const {
        return (static_cast<float>(ticks) + between - 1.0f) * 1000.0f / kTicksPerSecond;
    }
    float ms() const { return ms_after(scene.tick) + idle_ms; }
    template <class Mover>
    Vec2 place_of(const Mover& mover) const {
        return lerp(mover.last_position, mover.position, between);
    }
    // The part of the map in the frame.
    Box area() const;
};

struct Figure {
    Pose pose{};
    Vec2 ground{};         // its y is what it is sorted by
    Vec2 offset{};         // from there to its anchor; (0, -z) for something in the air
    bool bright = true;    // night never dims it
    bool vital = false;    // it shows through scenery that would hide it
    bool hostile = false;  // it is drawn again over any label that covers it
};

struct Shadow {
    Vec2 centre{};
    float width = 0.0f;
};

struct Glow {
    Vec2 centre{};
    float radius = 0.0f;
    Color color{};
    float power = 1.0f;
    bool round = false;  // a halo in the air; otherwise a pool seen at a slant
};

// The fan of light from an open chest.
struct Rays {
    Vec2 foot{};
    float power = 1.0f;
};

struct Stroke {
    Segment line{};
    Color color{};
};

// A framed sprite stretched over part of the ground.
struct Patch {
    std::string sprite{};
    Box box{};
};

struct Picture {
    std::vector<Patch> patches{};
    std::vector<Figure> ground{};
    std::vector<Stroke> ground_marks{};
    std::vector<Shadow> shadows{};
    std::vector<Figure> standing{};  // by ground y; ties keep the order they were added in
    std::vector<Glow> glows{};
    std::vector<Rays> rays{};
    std::vector<Stroke> streaks{};
    std::vector<Figure> over{};
    std::vector<Figure> threats{};  // drawn last of all, above loot and labels
};

Picture compose(const Moment& moment);

// Its parts.
void add_players(Picture& picture, const Moment& moment);
void add_enemies(Picture& picture, const Moment& moment);
void add_sweeps(Picture& picture, const Moment& moment);
void add_loot(Picture& picture, const Moment& moment);
void add_hazards(Picture& picture, const Moment& moment);
void add_props(Picture& picture, const Moment& moment);
void add_projectiles(Picture& picture, const Moment& moment);
void add_particles(Picture& picture, const Moment& moment);

// Of a whole of nothing, it is 0.
template <class Part>
float fraction(Part part, std::int32_t whole) {
    return whole > 0 ? static_cast<float>(part) / static_cast<float>(whole) : 0.0f;
}

// Whether something standing at `point` could show in the frame.
bool in_view(const Box& area, Vec2 point);
// Of a shadow cast from height `z`.
float shadow_width(float base, float z, const Tuning& tuning);
// A sprite of `look` for the facing nearest to `direction`: "look.action.side", say.
Pose facing_pose(std::string_view look, std::string_view action, Vec2 direction, FramePick frame);
// The start of the ids of a player's sprites.
std::string hero_look(PlayerIndex player);
// The sprite for a stack, on the ground or in a slot.
Pose stack_pose(const Stack& stack, const Rules& rules, float ms);
// The same gun sprite in a stack's finish.
Pose in_look(Pose pose, const Stack& stack);
// The shadow and gleam of a chest, or of what passes for one.
void add_chest_ground(Picture& picture, Vec2 position, bool gleams);
// A crate, or what passes for one.
void add_crate(Picture& picture, std::string sprite, Vec2 position, float z, const Moment& moment);
// The mark over something that is about to do harm, `height` above its place on the ground.
void add_warning_mark(Picture& picture, Vec2 ground, float height);
// A ring on the ground, as short strokes with gaps between.
void add_dashed_ring(Picture& picture, Vec2 centre, float radius, Color color, float turn_degrees);
// Where a burst will strike: a ring, and one that grows to meet it as `share` goes from 0 to 1.
void add_danger_ring(Picture& picture, Vec2 centre, float radius, float share);

// A flame's brightness, wavering round 1. `seed` keeps neighbours out of step.
float flickering(float ms, float amount, Vec2 seed);

}  // namespace gg::view
