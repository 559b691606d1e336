#include "sim/wiring/doors.hpp"

#include "sim/players/coop.hpp"

namespace gg {

bool can_open_door(const Scene& scene, const Door& door, const Player& player) {
    return door.def.key ? items_to_spend(scene, player, *door.def.key) > 0 : !door.has_when;
}

void use_door(Scene& scene, Door& door, Player& player, Events& events) {
    if (door.unlocked) return;
    if (!can_open_door(scene, door, player)) {
        events.emplace_back(UseRefused{player.index, door.id, centre_of(door.area)});
        return;
    }
    door.unlocked = true;
    if (!door.def.key) return;
    spend_items(scene, player, *door.def.key, 1);
    events.emplace_back(DoorUnlocked{player.index, door.id, *door.def.key, centre_of(door.area)});
}

void update_doors(Scene& scene, Events& events) {
    for (Door& door : scene.doors) {
        const bool open = door.unlocked || (door.has_when && condition_holds(scene, door.wire));
        if (std::exchange(door.open, open) == open) continue;
        door.changed_at = scene.tick;
        if (open) {
            events.emplace_back(DoorOpened{door.id, centre_of(door.area)});
        } else {
            events.emplace_back(DoorClosed{door.id, centre_of(door.area)});
        }
    }
}

}  // namespace gg
