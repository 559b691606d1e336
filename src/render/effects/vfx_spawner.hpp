#pragma once

#include "render/effects/vfx_state.hpp"

// Turns game events into visual effects. The numbers here and in the *_vfx.cpp files were tuned by
// eye. Lengths are in pixels and times are in ticks.
namespace gg::render {

// The offset from a player's feet to a point where a popup clears the hat.
inline constexpr Vec2 kAboveHat{0.0f, -44.0f};

struct Debris {
    std::string sprite{};                // each piece uses one frame of this sprite
    std::optional<EnemyKindId> enemy{};  // if set, that enemy's debris replaces `sprite`
    int pieces = 1;
    Vec2 position{};
    float z = 0.0f;
    Vec2 drift{};
    int life_ticks = 150;
};

// The basic effects that the event handlers combine.
struct VfxSpawner {
    VfxState& vfx;
    const Scene& scene;
    const LevelContext& context;
    bool may_shake = true;

    const Rules& rules() const { return context.rules; }
    float shot_height() const { return rules().tuning.fighting.shot_height; }
    // Returns a vector with a random direction and a random length in the given range.
    Vec2 random_offset(float min_length, float max_length) const;

    void shake(float pixels) const;
    // Makes an enemy or a prop flash white.
    void start_hit_flash(Serial id) const { vfx.hit_flashes.start(id); }

    // Returns true, and counts one more impact, unless the screen is already full of them.
    bool has_room_for_impact() const;

    // Spawns a stationary particle that plays the sprite. The caller may adjust the result.
    Particle& spawn_sprite(std::string sprite, Vec2 position, float z, int life_ticks) const;
    void spawn_sparkle(Vec2 position) const;
    void spawn_ricochet(Vec2 position) const;
    void spawn_hit_spark(Vec2 position, float z) const;
    void spawn_glitter(Vec2 position, Color light) const;
    void spawn_dust(Vec2 position, Vec2 velocity) const;
    void spawn_dust_ring(Vec2 centre, float radius) const;
    void spawn_debris(const Debris& debris) const;

    void add_popup(Popup popup) const;
    // Adds a popup above the player's head, filling in its owner and position.
    void add_player_popup(PlayerIndex player, Popup popup) const;
};

// Each function handles the events of one topic. Events that none handles have only a sound, or are
// visible in the scene itself.
void spawn_player_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_enemy_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_loot_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_pile_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_grave_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_world_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_wiring_vfx(const VfxSpawner& spawner, const Event& event);
void spawn_job_vfx(const VfxSpawner& spawner, const Event& event);

// Advances VfxState::job by one tick, and raises the dust of the coffin and the tombs.
void update_job_vfx(const VfxSpawner& spawner);

// Adds the scene's new barricades to VfxState::barricades.
void remember_barricades(VfxState& vfx, const Scene& scene);

}  // namespace gg::render
