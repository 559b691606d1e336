#include "render/effects/heap.hpp"
#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"
#include "sim/loot/pile.hpp"

namespace gg::render {
namespace {

struct PileVfxVisitor : VfxSpawner {
    void operator()(const TierReached& event) const {
        const auto rank = static_cast<float>(event.tier);
        const Player& player = scene.players[event.player];
        const Vec2 middle = event.position + pile_offset(player, rules().tuning) - Vec2{0.0f, 5.0f};
        const Color color = tier_color(event.tier);
        vfx.players[event.player].since_tier = 0;
        shake(rank);
        const bool is_ring = player.character.tool.shape == PileShape::Ring;
        const float rim = is_ring ? ring_radius(player.pile.pieces, rules().tuning) : 0.0f;
        vfx.pulses.push_back(
            {middle, rim + 8 + 5 * rank, rim + 22 + 9 * rank, 2 + rank, color, 14});
        vfx.flashes.push_back({middle, 30 + 14 * rank, color, 14});
        for (int spark = 0; spark < 4 * static_cast<int>(event.tier); ++spark) {
            Particle& sparkle = spawn_sprite("sparkle", middle, 0.0f, 16);
            sparkle.velocity = random_offset(2.0f, 2.5f + rank);
        }
    }

    void operator()(const ShovelSwung& event) const {
        if (event.launched == 0) return;
        restart_volley_counts(event.player);
        const LaunchStyle launch = scene.players[event.player].character.tool.launch;
        if (launch == LaunchStyle::Ball) spawn_ball_strike(event);
        if (launch == LaunchStyle::Focus) spawn_focus_flash(event);
        if (event.tier == VolleyTier::Plain) return;
        const Tuning& tuning = rules().tuning;
        const Vec2 origin = event.position - Vec2{0.0f, shot_height()};
        if (event.tier == VolleyTier::Wave) {
            shake(9.0f);
            vfx.flashes.push_back(
                {event.position + event.direction * 50.0f, 130.0f, kLampLight, 20});
        } else if (launch == LaunchStyle::Fan) {
            // Three arcs follow each other across the width of the fan.
            for (int arc = 0; arc < 3; ++arc) {
                const auto lag = static_cast<float>(arc);
                vfx.pulses.push_back({origin, 30.0f, 150.0f - 28 * lag, 9.0f - 2 * lag,
                                      arc == 0 ? kFlame : kGold, 20, event.direction,
                                      tuning.fan.degrees * 1.2f, -2 * arc});
            }
        }
        if (event.tier >= VolleyTier::Shock) spawn_shock_remains(event.position);
    }

    // Arcs spread sideways from the point where the tool meets the ball.
    void spawn_ball_strike(const ShovelSwung& event) const {
        const auto radius = static_cast<float>(ball_sprite_radius(event.launched, rules().tuning));
        const Vec2 contact = event.position - Vec2{0.0f, shot_height()} +
                             event.direction * rules().tuning.shovel.pile_distance;
        for (const float side : {-80.0f, 80.0f}) {
            vfx.pulses.push_back({contact, radius, 3 * radius, 5.0f, kWhite, 9,
                                  rotated(event.direction, side), 80.0f});
        }
    }

    // A ring closes on the focus while the pieces fly there, and another spreads as they meet.
    void spawn_focus_flash(const ShovelSwung& event) const {
        const Tuning& tuning = rules().tuning;
        const auto rank = static_cast<float>(event.tier);
        const Vec2 focus = event.position - Vec2{0.0f, shot_height()} +
                           event.direction * tuning.tools.focus_distance;
        const auto ticks =
            static_cast<int>(tuning.tools.focus_distance / std::max(tuning.volley.speed, 1.0f));
        vfx.pulses.push_back({focus, 26 + 8 * rank, 3.0f, 2 + rank / 2, kViolet, ticks});
        vfx.pulses.push_back({.position = focus,
                              .from_radius = 4.0f,
                              .to_radius = 20 + 9 * rank,
                              .thickness = 3 + rank,
                              .color = kFoam,
                              .life_ticks = 12,
                              .age_ticks = -ticks});
        vfx.flashes.push_back({focus, 40 + 12 * rank, kSpiritLight, ticks + 12});
    }

    void operator()(const BallBurst& event) const {
        const int radius = ball_sprite_radius(event.pieces, rules().tuning);
        const auto size = static_cast<float>(radius);
        shake(size / 3);
        spawn_sprite(fmt::format("gold_ball{}.burst", radius), event.position, ball_height(radius),
                     6);
        spawn_dust_ring(event.position, size);
        vfx.pulses.push_back({event.position - Vec2{0.0f, ball_height(radius)}, size, 4 * size,
                              size / 2, kFlame, 14});
        vfx.flashes.push_back({event.position, 6 * size, kLampLight, 14});
    }

    void operator()(const WalletSpilled& event) const {
        vfx.pulses.push_back(
            {event.position - Vec2{0.0f, shot_height()}, 14.0f, 30.0f, 5.0f, kGold, 12});
        if (scene.players[event.player].character.gold_armour > 0.0f)
            spawn_sprite("armour.gold", event.position, 16.0f, 14).vz = 0.5f;
        add_player_popup(event.player,
                         {.text_id = "popup.wallet_spilled", .count = event.gold, .color = kAmber});
    }

    // In a long fight the counts of kills and bounty would otherwise grow for ever.
    void restart_volley_counts(PlayerIndex player) const {
        vfx.streak = 0;
        std::erase_if(vfx.popups, [&](const Popup& popup) {
            return popup.owner == player && popup.text_id == "popup.bounty";
        });
    }

    // The shock itself is over in a few ticks, so dust and a thin ring show how far it went.
    void spawn_shock_remains(Vec2 origin) const {
        constexpr int kPuffs = 16;
        const ShockwaveTuning& shock = rules().tuning.shock;
        const auto delay = static_cast<int>(shock.reach / std::max(shock.speed, 1.0f));
        shake(6.0f);
        vfx.pulses.push_back({.position = origin,
                              .from_radius = shock.reach,
                              .to_radius = shock.reach + 5,
                              .color = kFoam,
                              .life_ticks = 8,
                              .age_ticks = -delay});
        for (int puff = 0; puff < kPuffs; ++puff) {
            const Vec2 outward = unit_vector(static_cast<float>(puff) * 360 / kPuffs);
            spawn_dust(origin + outward * 18.0f, outward * (shock.reach / 14));
        }
    }

    void operator()(const PileSpilled& event) const {
        vfx.pulses.push_back({event.position, 10.0f, 52.0f, 4.0f, kRed, 16});
        add_player_popup(event.player,
                         {.text_id = "popup.spilled", .count = event.pieces, .color = kAmber});
    }

    // One chevron rises for each volley of the rally.
    void operator()(const RallyRaised& event) const {
        constexpr std::int32_t kMaxChevrons = 5;
        if (event.count < 2) return;
        vfx.pulses.push_back({event.position, 8.0f, 26.0f, 3.0f, kAmber, 14});
        const Vec2 behind{scene.players[event.player].aim.x < 0.0f ? 20.0f : -20.0f, 0.0f};
        for (int chevron = 0; chevron < std::min(event.count, kMaxChevrons); ++chevron) {
            const float z = 6.0f * static_cast<float>(chevron);
            spawn_sprite("rally", event.position + behind, z, 34).vz = 0.6f;
        }
    }

    // The total is shown at the player, because at the kills it would hide the fight.
    void operator()(const BountyEarned& event) const {
        spawn_sprite("worth.rich", event.position, 16.0f, 24).vz = 0.8f;
        add_player_popup(
            event.player,
            {.text_id = "popup.bounty", .count = event.gold, .color = kRot, .bold = true});
    }

    void operator()(const GoodStruck& event) const {
        vfx.pulses.push_back({event.position - Vec2{0.0f, shot_height() + 6}, 8.0f, 18.0f, 3.0f,
                              rules().items[event.item].color, 8});
    }

    void operator()(const GoodSold& event) const {
        spawn_glitter(event.position, kGold);
        vfx.players[event.player].since_paid = 0;
        add_player_popup(
            event.player,
            {.text_id = "popup.gold", .count = event.price, .color = kGold, .bold = true});
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void spawn_pile_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(PileVfxVisitor{spawner}, event);
}

}  // namespace gg::render
