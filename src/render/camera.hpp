#pragma once

#include <bitset>

#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

namespace gg::render {

// A bit for each seat that is played on this machine.
using LocalSeats = std::bitset<kMaxPlayers>;
inline constexpr LocalSeats kAllSeats{~0ULL};

// Follows the living local players, and looks ahead in the direction that they aim. If there are
// none, it follows one other player.
struct Camera {
    Vec2 centre{};
    Vec2 last_centre{};
    float shake = 0.0f;   // amplitude in pixels; decays every tick
    Vec2 shake_offset{};  // the displacement that the shake causes on this tick
    LocalSeats local_seats = kAllSeats;
    std::int32_t fallen_ticks = 0;  // since a local player was last alive
};

Camera camera_at(Vec2 point, const Box& bounds);
Camera camera_on_players(const Scene& scene, const LevelContext& context,
                         LocalSeats local = kAllSeats);

// Returns how many local players are in the level, alive or fallen.
std::int32_t local_players_in_level(const Scene& scene, LocalSeats local);
// Returns the first player whom the camera follows. Offline, that is the first in the level.
const Player& viewed_player(const Camera& camera, const Scene& scene);

// If its players are far away, as after a teleport, the camera cuts to them instead of panning
// across the map.
void cut_to_distant_players(Camera& camera, const Scene& scene, const LevelContext& context);

// Moves the camera towards the players and updates its shake. Call it once per tick.
void update_camera(Camera& camera, const Scene& scene, const LevelContext& context, Random& rng);

// Returns the map position of the frame's top-left pixel, interpolated between the previous tick
// (0) and this one (1). It excludes the shake offset, which must not move the aim.
Vec2 frame_origin(const Camera& camera, const Scene& scene, float interpolation);

}  // namespace gg::render
