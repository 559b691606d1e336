#include "sim/combat/rally.hpp"

namespace gg {

float rally_multiplier(const Player& player, const Tuning& tuning) {
    const auto steps = static_cast<float>(std::max(0, player.rally.count - 1));
    return std::min(1.0f + steps * tuning.rally.gain, tuning.rally.max_multiplier);
}

void begin_rally_volley(Player& player, std::int32_t longest_flight_ticks, const Tuning& tuning,
                        Events& events) {
    Rally& rally = player.rally;
    // Otherwise, swinging again before the last volley was judged would hide a miss.
    if (rally.volley_ticks > 0 && !rally.volley_hit) end_rally(player, events);
    // The extra time covers the wave, and loot that comes back or bursts as it lands.
    rally.volley_ticks = std::max(longest_flight_ticks, tuning.volley.ticks) + tuning.volley.ticks;
    rally.volley_hit = rally.volley_killed = false;
}

void record_rally_hit(Scene& scene, Player& player, bool killed, const Tuning& tuning,
                      Events& events) {
    Rally& rally = player.rally;
    if (rally.volley_ticks == 0) return;
    rally.volley_hit = true;
    rally.ticks_left = tuning.rally.idle_ticks;
    if (!killed || std::exchange(rally.volley_killed, true)) return;

    ++rally.count;
    scene.volley_stats.longest_rally = std::max(scene.volley_stats.longest_rally, rally.count);
    player.lodestone_charge = std::min(player.lodestone_charge + tuning.rally.recharge_ticks,
                                       static_cast<float>(tuning.lodestone.charge_ticks));
    events.emplace_back(RallyRaised{player.index, rally.count, player.position});
}

void end_rally(Player& player, Events& events) {
    if (player.rally.count > 0)
        events.emplace_back(RallyEnded{player.index, player.rally.count, player.position});
    player.rally = {};
}

void update_rallies(Scene& scene, Events& events) {
    for (Player& player : scene.players) {
        Rally& rally = player.rally;
        const bool missed = rally.volley_ticks == 1 && !rally.volley_hit;
        count_down(rally.volley_ticks);
        count_down(rally.ticks_left);
        if (missed || (rally.ticks_left == 0 && rally.volley_ticks == 0)) end_rally(player, events);
    }
}

}  // namespace gg
