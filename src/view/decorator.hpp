#pragma once

#include "view/decor.hpp"

// Turns game events into visual effects. The numbers here and in the *_vfx.cpp files were tuned by
// eye. Lengths are in pixels and times are in ticks.
namespace gg::view {

// The offset from a player's feet to a point where a popup clears the hat.
inline constexpr Vec2 kAboveHat{0.0f, -44.0f};

struct Debris {
    std::string sprite{};  // each piece uses one frame of this sprite
    int pieces = 1;
    Vec2 position{};
    float z = 0.0f;
    Vec2 drift{};
    int life_ticks = 150;
};

// The basic effects that the event handlers combine.
struct Decorator {
    Decor& decor;
    const Scene& scene;
    const Stage& stage;

    const Rules& rules() const { return stage.rules; }
    float shot_height() const { return rules().tuning.fighting.shot_height; }
    // Returns a vector with a random direction and a random length in the given range.
    Vec2 scatter(float min_length, float max_length) const;

    void shake(float pixels) const;
    // Makes an enemy or a prop flash white.
    void whiten(Serial id) const { decor.struck[id] = 0; }

    // Spawns a stationary particle that plays the sprite. The caller may adjust the result.
    Particle& play(std::string sprite, Vec2 position, float z, int life_ticks) const;
    void sparkle(Vec2 position) const;
    void ricochet(Vec2 position) const;
    void hit_spark(Vec2 position, float z) const;
    void glitter(Vec2 position, Color light) const;
    void dust(Vec2 position, Vec2 velocity) const;
    void dust_ring(Vec2 centre, float radius) const;
    void throw_debris(const Debris& debris) const;

    void pop_up(Popup popup) const;
    // Adds a popup above the player's head, filling in its key and position.
    void pop_over(PlayerIndex player, Popup popup) const;
};

// Each function handles the events of one topic. Events that none handles have only a sound, or are
// visible in the scene itself.
void react_to_players(const Decorator& decorator, const Event& event);
void react_to_enemies(const Decorator& decorator, const Event& event);
void react_to_loot(const Decorator& decorator, const Event& event);
void react_to_world(const Decorator& decorator, const Event& event);

}  // namespace gg::view
