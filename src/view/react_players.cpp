#include "view/decorator.hpp"
#include "view/palette.hpp"

namespace gg::view {
namespace {

struct PlayerVfxVisitor : Decorator {
    void operator()(const Footstep& event) const {
        if (event.surface == "water") {
            play("splash", event.position, 0.0f, 14).plane = Plane::Standing;
            return;
        }
        if (event.gait == Gait::Run)
            dust(event.position, scene.players[event.player].velocity * -0.2f);
    }

    void operator()(const PlayerDodged& event) const {
        const Vec2 behind = -scene.players[event.player].dodge_direction;
        for (int i = 0; i < 4; ++i) dust(event.position, behind * 0.8f + scatter(0.2f, 0.7f));
    }

    void operator()(const PlayerHurt& event) const {
        if (event.wholly_shielded()) {
            shake(2.5f);
            play("shield_flash", event.position, 0.0f, 13);
            pop_over(event.player, {.text_id = "popup.shielded",
                                    .count = event.damage,
                                    .color = kSpectre,
                                    .bold = true});
            return;
        }
        decor.players[event.player].hurt = 0;
        shake(scene.terms.rivalry ? 2.0f : 5.0f);
        hit_spark(event.position - event.direction * 5.0f, 14.0f);
        pop_over(event.player, {.text_id = "popup.hurt",
                                .count = event.damage - event.shielded,
                                .color = kRed,
                                .bold = true});
    }

    void operator()(const PlayerHealed& event) const {
        for (int i = 0; i < 4; ++i) {
            Particle& plus = play("heal", event.position + scatter(5.0f, 11.0f), 8.0f, 26);
            plus.vz = roll_between(decor.random, 0.4f, 0.8f);
        }
        pop_over(event.player,
                 {.text_id = "popup.healed", .count = event.amount, .color = kRot, .bold = true});
    }

    void operator()(const PlayerFell& event) const { decor.players[event.player].fell = 0; }

    void operator()(const PlayerDied& event) const {
        decor.players[event.player].died = 0;
        shake(8.0f);
    }

    void operator()(const PlayerRevived& event) const { glitter(event.position, kRot); }

    void operator()(const PlayerLeft& event) const { glitter(event.position, kMoonlit); }

    void operator()(const PlayerJoined& event) const { glitter(event.position, kMoonlit); }

    void operator()(const ShotFired& event) const {
        const WeaponKind& weapon = *rules().items[event.item].weapon;
        decor.players[event.player].fired = 0;
        shake(1.0f + weapon.recoil);
        if (!weapon.burns_powder) return;
        decor.flashes.push_back(
            {event.position + event.direction * (weapon.muzzle + 10.0f), 30.0f, kLampLight, 5});
        throw_debris({.sprite = "casing",
                      .position = event.position + event.direction * 8.0f,
                      .z = shot_height(),
                      .drift = event.direction * -0.4f,
                      .life_ticks = 70});
    }

    void operator()(const GunClicked& event) const {
        pop_over(event.player, {.text_id = "popup.no_ammo", .color = kMoonlit});
    }

    void operator()(const ShovelReadied& event) const {
        play("sparkle", event.position - scene.players[event.player].aim * 14.0f, 26.0f, 16);
    }

    void operator()(const ShovelSwung& event) const {
        if (event.launched == 0) return;
        const Vec2 pile = event.position + event.direction * rules().tuning.shovel.pile_distance;
        shake(std::min(1.5f + static_cast<float>(event.launched) / 5, 5.0f));
        hit_spark(pile, shot_height());
        decor.flashes.push_back({pile, 44.0f, kGold, 8});
        for (int i = 0; i < 5; ++i) dust(pile, event.direction + scatter(0.3f, 1.2f));
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void react_to_players(const Decorator& decorator, const Event& event) {
    std::visit(PlayerVfxVisitor{decorator}, event);
}

}  // namespace gg::view
