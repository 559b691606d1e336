#pragma once

#include "view/decor.hpp"

// What each event looks like. The numbers here and in the react_*.cpp files are matters of taste,
// set by eye: lengths in pixels and times in ticks.
namespace gg::view {

// From the feet, to where a word clears a player's hat.
inline constexpr Vec2 kAboveHat{0.0f, -44.0f};

struct Debris {
    std::string sprite{};  // each piece is one of its frames
    int pieces = 1;
    Vec2 position{};
    float z = 0.0f;
    Vec2 drift{};
    int life_ticks = 150;
};

// The few effects that every reaction is made of.
struct Decorator {
    Decor& decor;
    const Scene& scene;
    const Stage& stage;

    const Rules& rules() const { return stage.rules; }
    float shot_height() const { return rules().tuning.fighting.shot_height; }
    // A random step in any direction, of a length between the two.
    Vec2 scatter(float least, float most) const;

    void shake(float pixels) const;
    // Flashes an enemy or a prop.
    void whiten(Serial id) const { decor.struck[id] = 0; }

    // Plays a sprite once where it is.
    Particle& play(std::string sprite, Vec2 position, float z, int life_ticks) const;
    void sparkle(Vec2 position) const;
    void ricochet(Vec2 position) const;
    void hit_spark(Vec2 position, float z) const;
    void glitter(Vec2 position, Color light) const;
    void dust(Vec2 position, Vec2 velocity) const;
    void dust_ring(Vec2 centre, float radius) const;
    void throw_debris(const Debris& debris) const;

    void pop_up(Popup popup) const;
    // The same, with the key and the position filled in.
    void pop_over(PlayerIndex player, Popup popup) const;
};

// Each takes the events of its topic. Those that none takes are heard, or show in the scene itself.
void react_to_players(const Decorator& decorator, const Event& event);
void react_to_enemies(const Decorator& decorator, const Event& event);
void react_to_loot(const Decorator& decorator, const Event& event);
void react_to_world(const Decorator& decorator, const Event& event);

}  // namespace gg::view
