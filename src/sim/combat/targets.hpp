#pragma once

#include <optional>
#include <span>
#include <variant>

#include "sim/stage.hpp"

// Finding what a blow lands on.
namespace gg {

// Something that can be hurt. It points into the scene, so it is not to be kept past the tick.
using Target = std::variant<Enemy*, Breakable*, Barrel*, Player*>;

// A player has none of her own, so hers is made up, and below all others.
Serial serial_of(const Target& target);
Vec2 feet_of(const Target& target);

// Where on the ground a shot must be to be drawn over the target's body.
Box hurt_box(const Target& target, const Rules& rules);

// Whether it is passing for a chest.
bool is_disguised(const Enemy& enemy, const Rules& rules);

// Whether it is above spikes, pits and burning oil.
bool is_aloft(const Target& target, const Rules& rules);

// Whether no wall shelters it from `point`. None shelters a ghost.
bool is_exposed(const Target& target, Vec2 point, const Stage& stage);

// Calls `visit` with each target that a blow from `by` can hurt. Players hurt enemies and props;
// enemies (no player) hurt players.
template <class Visit>
void for_each_target(Scene& scene, std::optional<PlayerIndex> by, const Visit& visit) {
    if (!by) {
        for (Player& player : scene.players) {
            if (player.alive()) visit(Target{&player});
        }
        return;
    }
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp > 0) visit(Target{&enemy});
    }
    for (Breakable& urn : scene.breakables) {
        if (urn.hp > 0) visit(Target{&urn});
    }
    for (Barrel& barrel : scene.barrels) visit(Target{&barrel});
}

// The same for both sides at once, as hazards and explosions take none.
template <class Visit>
void for_each_body(Scene& scene, const Visit& visit) {
    for_each_target(scene, PlayerIndex{0}, visit);
    for_each_target(scene, std::nullopt, visit);
}

// One tick of a shot's way.
struct Sweep {
    Segment path{};
    float radius = 0.0f;
    Vec2 origin{};  // where its straight line began
    Vec2 aimed_at{};
    std::optional<PlayerIndex> by{};
    std::span<const Serial> spares{};
};

struct Contact {
    Target target;
    Vec2 point{};
};

std::optional<Contact> first_contact(Scene& scene, const Stage& stage, const Sweep& sweep);

const Enemy* nearest_enemy_in_sight(const Scene& scene, const Stage& stage, Vec2 point, float reach,
                                    std::span<const Serial> spares);

// False in the first half of a dodge, just after a hit, and once the night is over.
bool can_be_hurt(const Player& player, const Scene& scene, const Tuning& tuning);

}  // namespace gg
