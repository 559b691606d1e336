#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/camera.hpp"
#include "render/effects/hit_flashes.hpp"
#include "render/effects/job_vfx.hpp"
#include "render/pose.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Visual state that is not part of the simulation: particles, popups, flashes and the camera. It
// has its own random number generator, so changing it never affects a game.
namespace gg::render {

// The layer of the DrawList that a particle is drawn in.
enum class DrawLayer {
    Ground,   // flat on the ground, under all upright sprites
    YSorted,  // sorted by y among the upright sprites
    Overlay,  // drawn after the lighting
};

struct Particle {
    Pose pose{};  // an AtTime frame uses the particle's age
    // If set, the sprite is this enemy's debris. Storing that long id would allocate.
    std::optional<EnemyKindId> debris_of{};
    DrawLayer layer = DrawLayer::Overlay;
    Vec2 position{};
    Vec2 velocity{};
    float z = 0.0f;
    float vz = 0.0f;
    bool has_gravity = false;  // it falls and bounces like loot, and casts a shadow
    int life_ticks = 0;
    int age_ticks = 0;
};

// A number or word that floats upwards. A new popup with the same text, owner and item as a recent
// one is merged into it, and their counts are added.
struct Popup {
    // A literal. Its string may use the placeholders {count} and {name}.
    std::string_view text_id{};
    std::int32_t owner = 0;        // the player's index or the enemy's serial, if it is about one
    std::optional<ItemId> item{};  // gives {name}
    std::int64_t count = 0;
    Vec2 position{};  // in map pixels, with its height already applied
    Color color{};
    bool bold = false;
    int age_ticks = 0;
};

inline constexpr int kPopupTicks = 48;

struct LightFlash {
    Vec2 position{};
    float radius = 0.0f;
    Color color{};
    int life_ticks = 0;
    int age_ticks = 0;
};

// A ring or an arc that spreads from a point and thins as it goes.
struct Pulse {
    Vec2 position{};
    float from_radius = 0.0f;
    float to_radius = 0.0f;
    float thickness = 3.0f;
    Color color{};
    int life_ticks = 0;
    Vec2 direction{1.0f, 0.0f};
    float arc_degrees = 360.0f;
    int age_ticks = 0;  // it is hidden while this is negative
};

// An enemy that is sinking into a grave.
struct SinkingEnemy {
    EnemyKindId kind{};
    Vec2 from{};
    Vec2 grave{};
    int life_ticks = 0;
    int age_ticks = 0;
};

// What a barricade's debris needs. The scene no longer has it when its last event arrives.
struct KnownBarricade {
    Box area{};
    std::string debris{};
};

// The mound that is drawn in place of the gold in a player's pile.
struct Heap {
    Vec2 position{};
    Vec2 last_position{};
    std::int32_t pieces = 0;  // counts only gold
    std::int32_t drawn = 0;   // Pile::drawn at the last tick
    // Bit N is set if the wallet supplied a piece N ticks ago.
    std::uint32_t recent_draws = 0;
};

// Per-player animation state. Each timer counts the ticks since that event last happened.
struct PlayerAnimState {
    static constexpr int kLongAgo = 1'000'000;
    int since_fired = kLongAgo;
    int since_hurt = kLongAgo;
    int since_died = kLongAgo;
    int since_paid = kLongAgo;
    int since_fell = kLongAgo;
    int since_tier = kLongAgo;
    int since_marked = kLongAgo;
    Vec2 marked_spot{};
    float highlight = 0.0f;     // from 0 to 1; it rises while much else is drawn round the player
    float hover_height = 0.0f;  // how far the jetpack has lifted the player
    Heap heap{};
};

struct Banner {
    std::string text_id{};
    std::int64_t count = 0;
    int age_ticks = 0;
};

// The last time that the boss dropped its guard or lost a good part of its health.
struct BossOpening {
    float health = 1.0f;  // the fraction that it had left
    int age_ticks = 0;
};

// The strength of screen shake and flashes that the player has chosen, from 0 (off) to 1.
struct ComfortSettings {
    float shake = 1.0f;
    float flashes = 1.0f;

    bool allows_flashes() const { return flashes > 0.0f; }
};

struct VfxState {
    Random rng{};
    Camera camera{};
    std::vector<Particle> particles{};
    std::vector<Popup> popups{};
    std::vector<LightFlash> flashes{};
    std::vector<Pulse> pulses{};
    std::vector<SinkingEnemy> sinking{};
    std::map<Serial, KnownBarricade> barricades{};
    HitFlashes hit_flashes{};
    float recent_impacts = 0.0f;  // counts sparks and deaths, and decays, to thin out a flood
    std::array<PlayerAnimState, kMaxPlayers> players{};
    std::optional<Banner> banner{};
    int streak = 0;  // kills by loot in quick succession
    int streak_age_ticks = 0;
    std::map<ItemId, std::int32_t>
        relics_acted_at{};  // the tick on which each relic last triggered
    ComfortSettings comfort{};
    JobVfx job{};
    BossOpening boss_opening{};
};

VfxState make_vfx_state(const Scene& scene, const LevelContext& context,
                        LocalSeats local = kAllSeats);

// Spawns the visual effects for these events.
void spawn_vfx(VfxState& vfx, const Events& events, const Scene& scene,
               const LevelContext& context);

// Advances the camera and all active effects by one tick.
void update_vfx(VfxState& vfx, const Scene& scene, const LevelContext& context);

// Returns true if the enemy or prop has just been hit, and should be drawn white.
bool is_flashing(const VfxState& vfx, Serial id);

// Returns how long the main loop should freeze the game to give these events impact.
float hit_stop_seconds(const Events& events);

}  // namespace gg::render
