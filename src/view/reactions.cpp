// What each event looks like. The numbers here are matters of taste, set by eye: lengths in
// pixels and times in ticks.
#include "sim/loot/effects.hpp"
#include "view/decor.hpp"
#include "view/palette.hpp"

namespace gg::view {
namespace {

constexpr float kHeadHeight = 30.0f;
constexpr float kAboveHat = 44.0f;

struct Debris {
    std::string sprite{};
    int pieces = 1;
    Vec2 position{};
    float z = 0.0f;
    Vec2 drift{};
    int life_ticks = 150;
};

struct Reaction {
    Decor& decor;
    const Scene& scene;
    const Stage& stage;

    const Rules& rules() const { return stage.rules; }
    float shot_height() const { return rules().tuning.fighting.shot_height; }

    void shake(float pixels) const { decor.camera.shake = std::max(decor.camera.shake, pixels); }

    Vec2 scatter(float least, float most) const {
        const Vec2 direction = heading(roll_between(decor.random, 0.0f, 360.0f));
        return direction * roll_between(decor.random, least, most);
    }

    // Plays a sprite once where it is.
    Particle& burst(std::string sprite, Vec2 position, float z, int life_ticks) const {
        return decor.particles.emplace_back(Particle{.pose = {.sprite = std::move(sprite)},
                                                     .position = position,
                                                     .z = z,
                                                     .life_ticks = life_ticks});
    }

    void dust(Vec2 position, Vec2 velocity) const {
        Particle& puff = burst("puff", position, 2.0f, 16);
        puff.plane = Plane::Standing;
        puff.velocity = velocity;
        puff.vz = 0.12f;
    }

    void dust_ring(Vec2 centre, float radius) const {
        for (int i = 0; i < 6; ++i) {
            const Vec2 outward = scatter(0.3f, 0.9f);
            dust(centre + normalized(outward) * radius, outward);
        }
    }

    void throw_debris(const Debris& debris) const {
        for (int piece = 0; piece < debris.pieces; ++piece) {
            decor.particles.push_back({.pose = {.sprite = debris.sprite, .frame = Variant{piece}},
                                       .plane = Plane::Standing,
                                       .position = debris.position,
                                       .velocity = debris.drift + scatter(0.3f, 1.3f),
                                       .z = debris.z,
                                       .vz = roll_between(decor.random, 1.5f, 3.2f),
                                       .falls = true,
                                       .life_ticks = debris.life_ticks + piece * 6});
        }
    }

    void pop_up(Popup popup) const {
        constexpr int kAddsWithinTicks = 24;
        for (Popup& earlier : decor.popups) {
            if (earlier.key != popup.key || earlier.age_ticks > kAddsWithinTicks) continue;
            popup.count += earlier.count;
            earlier = std::move(popup);
            return;
        }
        decor.popups.push_back(std::move(popup));
    }

    void pop_over(PlayerIndex player, Popup popup) const {
        popup.key = fmt::format("{} {} {}", player, popup.text_id, popup.name);
        popup.position = scene.players[player].position - Vec2{0.0f, kAboveHat};
        pop_up(std::move(popup));
    }

    void operator()(const LootCollected& event) const {
        const ItemKind& item = rules().items[event.item];
        burst("sparkle", event.position, 6.0f, 16);
        const std::int64_t gold = std::int64_t{gold_value(item)} * event.count * event.worth;
        if (gold > 0) {
            decor.players[event.player].paid = 0;
            pop_over(event.player,
                     {.text_id = "popup.gold", .count = gold, .color = kGold, .bold = true});
        } else {
            pop_over(event.player, {.text_id = "popup.item",
                                    .name = item_name(rules(), event.item),
                                    .count = event.count,
                                    .color = kBone});
        }
    }

    void operator()(const LootDropped& event) const { dust(event.position, {}); }

    void operator()(const LootBanked& event) const {
        burst("ricochet", event.position, shot_height(), 9);
    }

    void operator()(const WorthRaised& event) const {
        if (!event.banked) return;
        pop_up({.key = "bank",
                .text_id = "popup.bank_shot",
                .position = event.position - Vec2{0.0f, kAboveHat},
                .color = kSpectre});
    }

    void operator()(const Footstep& event) const {
        if (event.surface == "water") {
            burst("splash", event.position, 0.0f, 14).plane = Plane::Standing;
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
            burst("shield_flash", event.position, 0.0f, 13);
            pop_over(event.player, {.text_id = "popup.shielded",
                                    .count = event.damage,
                                    .color = kSpectre,
                                    .bold = true});
            return;
        }
        decor.players[event.player].hurt = 0;
        shake(5.0f);
        burst("hit", event.position - event.direction * 5.0f, 14.0f, 8);
        pop_over(event.player, {.text_id = "popup.hurt",
                                .count = event.damage - event.shielded,
                                .color = kRed,
                                .bold = true});
    }

    void operator()(const PlayerHealed& event) const {
        for (int i = 0; i < 4; ++i) {
            Particle& plus = burst("heal", event.position + scatter(5.0f, 11.0f), 8.0f, 26);
            plus.vz = roll_between(decor.random, 0.4f, 0.8f);
        }
        pop_over(event.player,
                 {.text_id = "popup.healed", .count = event.amount, .color = kRot, .bold = true});
    }

    void operator()(const PlayerDied& event) const {
        decor.players[event.player].died = 0;
        shake(8.0f);
    }

    void operator()(const ShotFired& event) const {
        const WeaponKind& weapon = *rules().items[event.item].weapon;
        decor.players[event.player].fired = 0;
        shake(1.0f + weapon.recoil);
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

    void operator()(const PlayerFell& event) const { decor.players[event.player].fell = 0; }

    void operator()(const ProjectileBounced& event) const {
        if (!rules().projectiles[event.kind].lob)
            burst("ricochet", event.position, shot_height(), 9);
    }

    void operator()(const ProjectileBroke& event) const {
        const ProjectileKind& kind = rules().projectiles[event.kind];
        if (!kind.burst) burst(kind.impact, event.position, kind.lob ? 0.0f : shot_height(), 14);
        if (kind.trap)
            throw_debris({.sprite = "crate.parts",
                          .pieces = 5,
                          .position = event.position,
                          .life_ticks = 60});
    }

    void operator()(const Exploded& event) const {
        shake(7.0f);
        burst("scorch", event.position, 0.0f, 900).plane = Plane::Ground;
        burst("explosion", event.position, shot_height(), 23);
        decor.flashes.push_back({event.position, 84.0f, kLampLight, 18});
        throw_debris(
            {.sprite = "barrel.parts", .pieces = 5, .position = event.position, .life_ticks = 50});
        // The dust runs out as far as the harm does.
        for (int i = 0; i < 14; ++i)
            dust(event.position, heading(static_cast<float>(i) * 360 / 14) * (event.radius / 8));
    }

    void operator()(const BarrelHit& event) const { decor.struck[event.id] = 0; }

    void operator()(const BarrelFell& event) const { dust(event.position, {}); }

    void operator()(const LootVanished& event) const { dust(event.position, {}); }

    void operator()(const EnemyAte& event) const { burst("sparkle", event.position, 6.0f, 16); }

    void operator()(const BoxOpened& event) const {
        for (int i = 0; i < 6; ++i)
            burst("sparkle", event.position + Vec2{0.0f, 16.0f} + scatter(4.0f, 24.0f), 6.0f, 16);
    }

    void operator()(const CrateAppeared& event) const { dust_ring(event.position, 8.0f); }

    void operator()(const CrateTaken& event) const {
        throw_debris({.sprite = "crate.parts",
                      .pieces = 5,
                      .position = event.position,
                      .z = 6.0f,
                      .life_ticks = 50});
        if (!event.item) return;
        pop_over(event.player, {.text_id = "popup.item",
                                .name = item_name(rules(), *event.item),
                                .count = event.count,
                                .color = kSpectre,
                                .bold = true});
    }

    void operator()(const ShovelReadied& event) const {
        burst("sparkle", event.position - scene.players[event.player].aim * 14.0f, 26.0f, 16);
    }

    void operator()(const ShovelSwung& event) const {
        if (event.launched == 0) return;
        const Vec2 pile = event.position + event.direction * rules().tuning.shovel.pile_distance;
        shake(std::min(1.5f + static_cast<float>(event.launched) / 5, 5.0f));
        burst("hit", pile, shot_height(), 8);
        decor.flashes.push_back({pile, 44.0f, kGold, 8});
        for (int i = 0; i < 5; ++i) dust(pile, event.direction + scatter(0.3f, 1.2f));
    }

    void operator()(const EnemyRose& event) const {
        burst("grave_crack", event.position, 0.0f, 130).plane = Plane::Ground;
        throw_debris({.sprite = "clod", .pieces = 4, .position = event.position, .life_ticks = 40});
    }

    void operator()(const EnemyHurt& event) const {
        const float hover = rules().enemies[event.kind].hover;
        shake(event.cause == Cause::Shovel ? 3.0f : 1.0f);
        // Blows that land together share one spark and one flash.
        if (!is_flashing(decor, event.id)) {
            decor.struck[event.id] = 0;
            burst("hit", event.position - event.direction * 6.0f, shot_height() + hover, 8);
        }
        pop_up({.key = fmt::format("hurt {}", event.id),
                .text_id = "popup.damage",
                .count = event.damage,
                .position = event.position - Vec2{0.0f, kHeadHeight + hover / 2},
                .color = kWhite});
    }

    void operator()(const EnemyDied& event) const {
        const EnemyKind& kind = rules().enemies[event.kind];
        if (event.cause == Cause::Fall) {
            dust_ring(event.position, 0.0f);
            return;
        }
        shake(2.5f);
        // Dusky, and among the actors: a volley's worth of white clouds would hide the fight.
        Particle& cloud = burst("poof", event.position, shot_height() + kind.hover, 19);
        cloud.plane = Plane::Standing;
        cloud.pose.tint = with_opacity(kStone, 0.8f);
        throw_debris({.sprite = kind.look + ".parts",
                      .pieces = 4,
                      .position = event.position,
                      .z = shot_height() + kind.hover,
                      .drift = event.direction * 1.1f,
                      .life_ticks = 80});
        if (event.cause == Cause::Loot && event.player) count_streak(*event.player);
    }

    void count_streak(PlayerIndex player) const {
        constexpr int kStreakGapTicks = 45;
        constexpr int kWorthTelling = 3;
        decor.streak = decor.streak_age_ticks > kStreakGapTicks ? 1 : decor.streak + 1;
        decor.streak_age_ticks = 0;
        if (decor.streak < kWorthTelling) return;
        std::erase_if(decor.popups,
                      [](const Popup& popup) { return popup.text_id == "popup.streak"; });
        pop_over(player,
                 {.text_id = "popup.streak", .count = decor.streak, .color = kFlame, .bold = true});
    }

    void operator()(const ChestOpened& event) const {
        shake(2.0f);
        dust_ring(event.position, 10.0f);
    }

    void operator()(const BreakableHit& event) const {
        decor.struck[event.id] = 0;
        burst("hit", event.position, shot_height(), 8);
        if (!event.smashed) return;
        shake(2.0f);
        burst("urn.broken", event.position, 0.0f, 3600).plane = Plane::Ground;
        throw_debris({.sprite = "urn.parts",
                      .pieces = 5,
                      .position = event.position,
                      .z = shot_height(),
                      .drift = event.direction * 0.6f,
                      .life_ticks = 60});
    }

    void operator()(const GateOpened& /*event*/) const {
        if (stage.level.quota > 0) decor.banner = Banner{"banner.gate_open"};
    }

    void operator()(const DawnNeared& event) const {
        decor.banner = Banner{"banner.dawn", event.seconds};
    }

    // The rest are heard, or show in the scene itself.
    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void react(Decor& decor, const Events& events, const Scene& scene, const Stage& stage) {
    for (const Event& event : events) std::visit(Reaction{decor, scene, stage}, event);

    // A player who was put somewhere else is not worth chasing across the map.
    const Camera fresh = camera_on(scene, stage.level.bounds);
    if (!within(fresh.centre, decor.camera.centre, kFrameSize.y / 2)) decor.camera = fresh;
}

}  // namespace gg::view
