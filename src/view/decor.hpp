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

// All that the picture remembers and the rules do not: sparks, numbers, flashes, the camera.
// It rolls its own dice, so it can change freely without changing any game.
namespace gg::view {

// Where in the picture something is drawn.
enum class Plane {
    Ground,    // flat, under everything that stands
    Standing,  // sorted by its y
    Over,      // above the lighting
};

struct Particle {
    Pose pose{};  // a frame picked by time counts from the particle's birth
    Plane plane = Plane::Over;
    Vec2 position{};
    Vec2 velocity{};
    float z = 0.0f;
    float vz = 0.0f;
    bool falls = false;  // it bounces like loot, and has a shadow
    int life_ticks = 0;
    int age_ticks = 0;
};

// A number or a word that floats up. One that shares a live one's key adds to it instead.
struct Popup {
    std::string key{};
    std::string text_id{};  // has the blanks {count} and {name}
    std::string name{};
    std::int64_t count = 0;
    Vec2 position{};  // on the screen's plane, so already raised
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

// How many ticks ago each thing last happened to a player.
struct PlayerCues {
    static constexpr int kLongAgo = 1'000'000;
    int fired = kLongAgo;
    int hurt = kLongAgo;
    int died = kLongAgo;
    int paid = kLongAgo;
    int fell = kLongAgo;
    float lift = 0.0f;  // how high the jetpack has her
};

struct Banner {
    std::string text_id{};
    std::int64_t count = 0;
    int age_ticks = 0;
};

// How much of each a player wants, from 0, none at all, to 1.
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
    std::map<Serial, int> struck{};  // how many ticks ago, for those struck lately
    std::array<PlayerCues, kMostPlayers> players{};
    std::optional<Banner> banner{};
    int streak = 0;  // kills by loot in quick succession
    int streak_age_ticks = 0;
    std::map<ItemId, std::int32_t> relics_acted_at{};  // the tick
    Comfort comfort{};
};

Decor new_decor(const Scene& scene, const Stage& stage);

// Starts whatever the events call for.
void react(Decor& decor, const Events& events, const Scene& scene, const Stage& stage);

// One tick of everything under way.
void advance(Decor& decor, const Scene& scene, const Stage& stage);

// Whether a blow has just landed on it, so that it is drawn white.
bool is_flashing(const Decor& decor, Serial id);

// How long the loop should hold the picture still so that these events land, in seconds.
float freeze_for(const Events& events);

}  // namespace gg::view
