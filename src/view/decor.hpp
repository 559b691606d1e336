#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "view/camera.hpp"
#include "view/pose.hpp"

// Visual state that is not part of the simulation: particles, popups, flashes and the camera. It
// has its own random number generator, so changing it never affects a game.
namespace gg::view {

// The layer of the DrawList that a particle is drawn in.
enum class Plane {
    Ground,    // flat on the ground, under all upright sprites
    Standing,  // sorted by y among the upright sprites
    Over,      // drawn after the lighting
};

struct Particle {
    Pose pose{};  // an AtTime frame uses the particle's age
    Plane plane = Plane::Over;
    Vec2 position{};
    Vec2 velocity{};
    float z = 0.0f;
    float vz = 0.0f;
    bool falls = false;  // it falls and bounces like loot, and casts a shadow
    int life_ticks = 0;
    int age_ticks = 0;
};

// A number or word that floats upwards. A new popup with the same key as a recent one is merged
// into it, and their counts are added.
struct Popup {
    std::string key{};
    std::string text_id{};  // the string may use the placeholders {count} and {name}
    std::string name{};
    std::int64_t count = 0;
    Vec2 position{};  // in map pixels, with its height already applied
    Color color{};
    bool bold = false;
    int age_ticks = 0;
};

inline constexpr int kPopupTicks = 48;

struct Flash {
    Vec2 position{};
    float radius = 0.0f;
    Color color{};
    int life_ticks = 0;
    int age_ticks = 0;
};

// Per-player animation state. Each timer counts the ticks since that event last happened.
struct PlayerCues {
    static constexpr int kLongAgo = 1'000'000;
    int fired = kLongAgo;
    int hurt = kLongAgo;
    int died = kLongAgo;
    int paid = kLongAgo;
    int fell = kLongAgo;
    float lift = 0.0f;  // how far the jetpack has lifted the player
};

struct Banner {
    std::string text_id{};
    std::int64_t count = 0;
    int age_ticks = 0;
};

// The strength of screen shake and flashes that the player has chosen, from 0 (off) to 1.
struct Comfort {
    float shake = 1.0f;
    float flashes = 1.0f;

    bool allows_flashes() const { return flashes > 0.0f; }
};

struct Decor {
    Random random{};
    Camera camera{};
    std::vector<Particle> particles{};
    std::vector<Popup> popups{};
    std::vector<Flash> flashes{};
    std::map<Serial, int> struck{};  // ticks since each recently hit entity was hit
    std::array<PlayerCues, kMostPlayers> players{};
    std::optional<Banner> banner{};
    int streak = 0;  // kills by loot in quick succession
    int streak_age_ticks = 0;
    std::map<ItemId, std::int32_t>
        relics_acted_at{};  // the tick on which each relic last triggered
    Comfort comfort{};
};

Decor new_decor(const Scene& scene, const Stage& stage);

// Spawns the visual effects for these events.
void react(Decor& decor, const Events& events, const Scene& scene, const Stage& stage);

// Advances the camera and all active effects by one tick.
void advance(Decor& decor, const Scene& scene, const Stage& stage);

// Returns true if the enemy or prop has just been hit, and should be drawn white.
bool is_flashing(const Decor& decor, Serial id);

// Returns how long the main loop should freeze the game to give these events impact.
float freeze_for(const Events& events);

}  // namespace gg::view
