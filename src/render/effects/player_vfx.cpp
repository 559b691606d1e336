#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

struct PlayerVfxVisitor : VfxSpawner {
    void operator()(const Footstep& event) const {
        if (event.surface == "water") {
            spawn_sprite("splash", event.position, 0.0f, 14).layer = DrawLayer::YSorted;
            return;
        }
        if (event.gait == Gait::Run)
            spawn_dust(event.position, scene.players[event.player].velocity * -0.2f);
    }

    void operator()(const PlayerDodged& event) const {
        const Vec2 behind = -scene.players[event.player].dodge_direction;
        for (int i = 0; i < 4; ++i)
            spawn_dust(event.position, behind * 0.8f + random_offset(0.2f, 0.7f));
    }

    void operator()(const PlayerHurt& event) const {
        if (event.fully_shielded()) {
            shake(2.5f);
            spawn_sprite("shield_flash", event.position, 0.0f, 13);
            add_player_popup(event.player, {.text_id = "popup.shielded",
                                            .count = event.damage,
                                            .color = kSpectre,
                                            .bold = true});
            return;
        }
        vfx.players[event.player].since_hurt = 0;
        shake(scene.modifiers.pvp ? 2.0f : 5.0f);
        spawn_hit_spark(event.position - event.direction * 5.0f, 14.0f);
        add_player_popup(event.player, {.text_id = "popup.hurt",
                                        .count = event.damage - event.shielded,
                                        .color = kRed,
                                        .bold = true});
    }

    void operator()(const PlayerHealed& event) const {
        for (int i = 0; i < 4; ++i) {
            Particle& plus =
                spawn_sprite("heal", event.position + random_offset(5.0f, 11.0f), 8.0f, 26);
            plus.vz = roll_between(vfx.rng, 0.4f, 0.8f);
        }
        add_player_popup(
            event.player,
            {.text_id = "popup.healed", .count = event.amount, .color = kRot, .bold = true});
    }

    void operator()(const PlayerFell& event) const { vfx.players[event.player].since_fell = 0; }

    void operator()(const PlayerDied& event) const {
        vfx.players[event.player].since_died = 0;
        shake(8.0f);
    }

    void operator()(const PlayerRevived& event) const { spawn_glitter(event.position, kRot); }

    void operator()(const PlayerLeft& event) const { spawn_glitter(event.position, kMoonlit); }

    void operator()(const PlayerJoined& event) const { spawn_glitter(event.position, kMoonlit); }

    void operator()(const SpotMarked& event) const {
        vfx.players[event.player].since_marked = 0;
        vfx.players[event.player].marked_spot = event.position;
        for (const int delay : {0, 10})
            vfx.pulses.push_back({.position = event.position,
                                  .from_radius = 3.0f,
                                  .to_radius = 26.0f,
                                  .color = kSeatColors[event.player],
                                  .life_ticks = 22,
                                  .age_ticks = -delay});
    }

    void operator()(const ShotFired& event) const {
        const WeaponKind& weapon = *rules().items[event.item].weapon;
        vfx.players[event.player].since_fired = 0;
        shake(1.0f + weapon.recoil);
        if (!weapon.burns_powder) return;
        vfx.flashes.push_back(
            {event.position + event.direction * (weapon.muzzle + 10.0f), 30.0f, kLampLight, 5});
        spawn_debris({.sprite = "casing",
                      .position = event.position + event.direction * 8.0f,
                      .z = shot_height(),
                      .drift = event.direction * -0.4f,
                      .life_ticks = 70});
    }

    void operator()(const GunClicked& event) const {
        add_player_popup(event.player, {.text_id = "popup.no_ammo", .color = kMoonlit});
    }

    void operator()(const ShovelReadied& event) const {
        spawn_sprite("sparkle", event.position - scene.players[event.player].aim * 14.0f, 26.0f,
                     16);
    }

    void operator()(const ShovelSwung& event) const {
        if (event.launched == 0) return;
        const Vec2 pile = event.position + event.direction * rules().tuning.shovel.pile_distance;
        shake(std::min(1.5f + static_cast<float>(event.launched) / 5, 5.0f));
        spawn_hit_spark(pile, shot_height());
        vfx.flashes.push_back({pile, 44.0f, kGold, 8});
        for (int i = 0; i < 5; ++i) spawn_dust(pile, event.direction + random_offset(0.3f, 1.2f));
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void spawn_player_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(PlayerVfxVisitor{spawner}, event);
}

}  // namespace gg::render
