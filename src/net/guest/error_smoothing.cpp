#include "net/guest/error_smoothing.hpp"

namespace gg::net {

template <class Mover>
void ErrorSmoothing::smooth(Serial id, Mover& mover) {
    const auto [entry, is_new] = tracks_.try_emplace(id);
    Track& track = entry->second;
    const Vec2 error = is_new ? Vec2{} : track.predicted - mover.last_position;
    track.predicted = mover.position;
    track.seen_on = tick_;
    if (error != Vec2{}) {
        track.offset += error;
        track.ticks_left = kEaseTicks;
        if (!within(track.offset, {}, kSnapDistancePx)) track.offset = {};
    }
    if (track.ticks_left == 0) return;
    mover.last_position += track.offset;
    const auto left = static_cast<float>(track.ticks_left--);
    track.offset = track.offset * ((left - 1.0f) / left);
    mover.position += track.offset;
}

void ErrorSmoothing::apply(Scene& scene) {
    ++tick_;
    // Serials are positive, so the players can have the rest.
    for (Player& player : scene.players) smooth(-player.index, player);
    for (Enemy& enemy : scene.enemies) smooth(enemy.id, enemy);
    for_each_awake_loot(scene, [this](Loot& loot) { smooth(loot.id, loot); });
    std::erase_if(tracks_, [this](const auto& entry) { return entry.second.seen_on != tick_; });
}

}  // namespace gg::net
