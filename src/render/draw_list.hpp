#pragma once

#include <span>
#include <vector>

#include "render/effects/vfx_state.hpp"
#include "render/loot_cover.hpp"
#include "render/pose.hpp"
#include "sim/level_context.hpp"

// Describes one frame of the scene as lists of things to draw, in map pixels. Building the lists
// needs no SDL, so tests can check what is drawn where without reading pixels.
namespace gg::render {

// Everything needed to draw one frame, which may fall between two ticks.
struct RenderState {
    const Scene& scene;
    const LevelContext& context;
    const VfxState& vfx;
    float interpolation = 1.0f;  // 0 at the previous tick, 1 at the current one

    float idle_ms = 0.0f;  // keeps flames and fog animating while a menu pauses the game

    const Rules& rules() const { return context.rules; }
    const Tuning& tuning() const { return context.rules.tuning; }
    // Returns the interpolated time in milliseconds since an event that happened `ticks` ago.
    float ms_since(std::int32_t ticks) const {
        return (static_cast<float>(ticks) + interpolation - 1.0f) * 1000.0f / kTicksPerSecond;
    }
    float time_ms() const { return ms_since(scene.tick) + idle_ms; }
    template <class Mover>
    Vec2 position_of(const Mover& mover) const {
        return lerp(mover.last_position, mover.position, interpolation);
    }
    // Returns the part of the map that is in the frame.
    Box visible_area() const;
};

// One sprite to draw, and where to draw it.
struct SpriteInstance {
    Pose pose{};
    Vec2 ground{};               // its position on the ground; y is the sort key
    Vec2 offset{};               // from `ground` to the anchor; (0, -z) for an airborne object
    bool unlit = true;           // lighting does not affect it
    bool shows_through = false;  // it shows through scenery that would hide it
    bool above_labels = false;   // it is drawn again over any label that covers it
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
    bool round = false;  // true for a halo in the air, false for an ellipse on the ground
};

// The fan of light from an open chest.
struct LightRays {
    Vec2 foot{};
    float power = 1.0f;
};

struct ColoredLine {
    Segment line{};
    Color color{};
};

struct FilledShape {
    Outline outline{};
    Color color{};
};

// A nine-slice sprite that covers a rectangle of the ground.
struct NineSlice {
    std::string sprite{};
    Box box{};
};

// The area of a coming burst.
struct DangerZone {
    Vec2 centre{};
    float radius = 0.0f;
    float progress = 0.0f;  // the burst comes at 1
};

struct DrawList {
    std::vector<NineSlice> nine_slices{};
    std::vector<SpriteInstance> ground{};
    std::vector<FilledShape> ground_shapes{};
    std::vector<ColoredLine> ground_marks{};  // those in kHex are warnings, and are drawn bolder
    std::vector<Shadow> shadows{};
    std::vector<SpriteInstance> y_sorted{};  // sorted by ground y; ties keep insertion order
    std::vector<Glow> glows{};
    std::vector<LightRays> rays{};
    std::vector<FilledShape> overlay_shapes{};
    std::vector<ColoredLine> streaks{};
    std::vector<SpriteInstance> overlay{};
    std::vector<SpriteInstance> revealed{};    // enemies that loot would hide
    std::vector<SpriteInstance> foreground{};  // above the labels: players that would be lost
    std::vector<SpriteInstance> threats{};     // drawn last

    // Earlier steps of build_draw_list fill these in for later ones.
    LootCover loot_cover{};
    std::vector<DangerZone> danger_zones{};
};

DrawList build_draw_list(const RenderState& state);

// The steps of build_draw_list. Each is defined in a draw_*.cpp file.
void add_players(DrawList& list, const RenderState& state);
void add_enemies(DrawList& list, const RenderState& state);
void add_sweeps(DrawList& list, const RenderState& state);
void add_loot(DrawList& list, const RenderState& state);
void add_piles(DrawList& list, const RenderState& state);
void add_shockwaves(DrawList& list, const RenderState& state);
void add_graves(DrawList& list, const RenderState& state);
void add_hazards(DrawList& list, const RenderState& state);
void add_props(DrawList& list, const RenderState& state);
void add_jobs(DrawList& list, const RenderState& state);
void add_lodge(DrawList& list, const RenderState& state);
void add_switches(DrawList& list, const RenderState& state);
void add_barriers(DrawList& list, const RenderState& state);
void add_npcs(DrawList& list, const RenderState& state);
void add_projectiles(DrawList& list, const RenderState& state);
void add_particles(DrawList& list, const RenderState& state);
void add_pulses(DrawList& list, const RenderState& state);

// Returns part / total, or 0 if the total is not positive.
template <class Number>
float fraction(Number part, std::int32_t total) {
    return total > 0 ? static_cast<float>(part) / static_cast<float>(total) : 0.0f;
}

// Returns true if a sprite standing at `point` could be visible in `area`.
bool in_view(const Box& area, Vec2 point);
// Returns true if a sprite standing anywhere in `box` could be visible in `area`.
bool in_view(const Box& area, const Box& box);
// Returns the width of the shadow of an object at height `z`.
float shadow_width(float base, float z, const Tuning& tuning);
// Returns the pose that faces closest to `direction`. Its sprite id has the form
// "look.action.side".
Pose facing_pose(std::string_view look, std::string_view action, Vec2 direction,
                 FrameSelector frame);
// Returns the sprite for a stack, whether it is on the ground or in a slot.
Pose stack_pose(const Stack& stack, const Rules& rules, float ms);
// Returns the variant of a gun's sprite that has the stack's cosmetic finish.
Pose with_gun_finish(Pose pose, const Stack& stack);
// Adds copies of the instance's shape, which give it a border when it is drawn over them.
void add_border(std::vector<SpriteInstance>& layer, const SpriteInstance& instance, Color color,
                float width = 1.0f);
// Adds the area of a projectile that has an aura.
void add_aura(DrawList& list, const Projectile& shot, const RenderState& state);
// Adds a stall that offers a job.
void add_job_board(DrawList& list, const Stall& stall, const RenderState& state);
// Adds the shadow and glow of a chest, or of an enemy disguised as one.
void add_chest_ground(DrawList& list, Vec2 position, bool gleams);
// Adds a crate, or a trap disguised as one.
void add_crate(DrawList& list, std::string sprite, Vec2 position, float z,
               const RenderState& state);
// Adds the warning icon over something that is about to do damage, `height` above the ground.
void add_warning_mark(DrawList& list, Vec2 ground, float height);
// Adds a dashed circle on the ground.
void add_dashed_ring(DrawList& list, Vec2 centre, float radius, Color color, float turn_degrees);

// Returns the shape that lies between two curves, which run in the same direction.
Outline band_between(std::span<const Vec2> front, std::span<const Vec2> back);

// Returns a band whose outer edge is an arc round `centre`. Unless it is a full ring, it tapers to
// a point at each end.
Outline arc_band(Vec2 centre, float radius, float thickness, Vec2 direction = {1.0f, 0.0f},
                 float arc_degrees = 360.0f);

// Returns a brightness factor that flickers around 1. `seed` keeps nearby flames out of phase.
float flicker_factor(float ms, float amount, Vec2 seed);

}  // namespace gg::render
