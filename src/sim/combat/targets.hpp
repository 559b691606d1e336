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

// A square that holds the feet of all that a blow could reach. It lets the loops below pass over a
// horde cheaply. They may visit others too, so `visit` must still judge each for itself.
struct Vicinity {
    Vec2 centre{};
    float reach = 0.0f;

    bool holds(Vec2 point) const {
        constexpr float kRounding = 1.0f;
        const Vec2 offset = point - centre;
        return std::max(std::abs(offset.x), std::abs(offset.y)) <= reach + kRounding;
    }
};

template <class Visit>
void for_each_enemy_and_prop(Scene& scene, Vicinity vicinity, const Visit& visit) {
    for (Enemy& enemy : scene.enemies) {
        if (vicinity.holds(enemy.position) && enemy.in_reach()) visit(Target{&enemy});
    }
    for (Breakable& urn : scene.breakables) {
        if (urn.hp > 0) visit(Target{&urn});
    }
    for (Barrel& barrel : scene.barrels) visit(Target{&barrel});
}

// Calls `visit` with each target that a blow from `by` can hurt. Players hurt enemies, props and
// their rivals; enemies (no player) hurt players.
template <class Visit>
void for_each_target(Scene& scene, std::optional<PlayerIndex> by, Vicinity vicinity,
                     const Visit& visit) {
    if (by) for_each_enemy_and_prop(scene, vicinity, visit);
    if (by && !scene.terms.rivalry) return;
    for (Player& player : scene.players) {
        if (player.alive() && by != player.index) visit(Target{&player});
    }
}

// The same but for barrels. What she does not aim must not light one beside her.
template <class Visit>
void for_each_foe(Scene& scene, std::optional<PlayerIndex> by, Vicinity vicinity,
                  const Visit& visit) {
    for_each_target(scene, by, vicinity, [&](const Target& target) {
        if (!std::holds_alternative<Barrel*>(target)) visit(target);
    });
}

// The same for all sides at once, as hazards and explosions take none.
template <class Visit>
void for_each_body(Scene& scene, Vicinity vicinity, const Visit& visit) {
    for_each_enemy_and_prop(scene, vicinity, visit);
    for_each_target(scene, std::nullopt, vicinity, visit);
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
