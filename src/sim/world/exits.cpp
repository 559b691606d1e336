#include "sim/world/exits.hpp"

#include "sim/combat/damage.hpp"
#include "sim/loot/pickup.hpp"

namespace gg {
namespace {

// A player can touch the corner of an exit that lies under a door, as a trapdoor's does.
bool is_under_barrier(const Scene& scene, Vec2 point) {
    for (const Breakable& breakable : scene.breakables) {
        if (breakable.solid && contains(*breakable.solid, point)) return true;
    }
    return std::any_of(scene.doors.begin(), scene.doors.end(),
                       [&](const Door& door) { return !door.open && contains(door.area, point); });
}

}  // namespace

const Player* find_player_in(const Scene& scene, const Exit& exit, const Tuning& tuning) {
    for (const Player& player : scene.players) {
        if (player.alive() &&
            contains(inflated(exit.area, tuning.player.radius), player.position) &&
            !is_under_barrier(scene, clamped(player.position, exit.area)))
            return &player;
    }
    return nullptr;
}

const Player* find_leaver(const Scene& scene, const Exit& exit, const Tuning& tuning) {
    return exit.opened_at && !exit.underfoot ? find_player_in(scene, exit, tuning) : nullptr;
}

void update_exits(Scene& scene, const Tuning& tuning, Events& events) {
    std::optional<Vec2> first_opened;
    for (Exit& exit : scene.exits) {
        exit.underfoot = exit.underfoot && find_player_in(scene, exit, tuning);
        if (!exit.enabled || (exit.needs_quota && !scene.gate_opened_at)) {
            exit.opened_at.reset();
            continue;
        }
        if (exit.opened_at) continue;
        // A passage that is open from the start did not open before the players' eyes.
        const bool was_always_open = !exit.to.empty() && scene.tick == 1;
        exit.opened_at = was_always_open ? -kTicksPerMinute : scene.tick;
        if (!was_always_open && !first_opened) first_opened = exit.position;
    }
    if (first_opened) events.emplace_back(GateOpened{*first_opened});
}

void take_linked_exits(Scene& scene, const Rules& rules, Events& events) {
    for (const Exit& exit : scene.exits) {
        const Player* const leaver =
            exit.to.empty() ? nullptr : find_leaver(scene, exit, rules.tuning);
        if (!leaver) continue;
        scene.departure = {exit.to, exit.at, kDepartureTicks};
        events.emplace_back(MapLeft{leaver->index, exit.position});
        for (Player& player : scene.players) {
            pick_up_pile(scene, rules, player, events);
            cancel_actions(player);
        }
        return;
    }
}

}  // namespace gg
