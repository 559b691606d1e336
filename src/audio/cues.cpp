#include "audio/cues.hpp"

#include "sim/loot/effects.hpp"

namespace gg::audio {
namespace {

using Cues = std::vector<Cue>;

Cues at(Vec2 position, std::string sound) {
    return {{{std::move(sound)}, position}};
}

// For a sound that data names, which may not exist.
Cues named_at(Vec2 position, std::string sound, std::string stand_in) {
    if (sound.empty()) return {};
    return {{{std::move(sound), std::move(stand_in)}, position}};
}

Cues everywhere(std::string sound) {
    return {{.sounds = {std::move(sound)}, .ducks_music = true}};
}

// From one character's set: for the surface and gait, or else as near to those as the set has.
template <class Step>
Cues footstep(std::string_view set, const Step& step) {
    Cue cue{.position = step.position};
    for (const Gait gait : {step.gait, Gait::Walk}) {
        for (const std::string_view surface :
             {std::string_view(step.surface), std::string_view("default")}) {
            cue.sounds.push_back(fmt::format("{}.{}.{}", set, surface, name_in(kGaitNames, gait)));
        }
    }
    return {cue};
}

// There is no catch-all here, so a new event does not compile until someone has chosen its sound.
struct Chooser {
    const Rules& rules;

    template <class EnemyEvent>
    Cues voice(const EnemyEvent& event, std::string_view action) const {
        return {{{fmt::format("{}.{}", rules.enemies[event.kind].voice, action),
                  fmt::format("zombie.{}", action)},
                 event.position}};
    }

    Cues operator()(const LootCollected& event) const {
        const ItemKind& item = rules.items[event.item];
        return {{.sounds = {item.sound, "take.item"},
                 .position = event.position,
                 .climbs = gold_value(item) > 0}};
    }
    Cues operator()(const LootDropped& event) const { return at(event.position, "loot.drop"); }
    Cues operator()(const LootVanished& /*event*/) const { return {}; }
    Cues operator()(const LootLanded& event) const {
        return at(event.position,
                  rules.items[event.item].weapon ? "weapon.clatter" : "loot.bounce");
    }
    Cues operator()(const LootBanked& event) const { return at(event.position, "volley.bank"); }
    Cues operator()(const WorthRaised& event) const { return at(event.position, "worth.up"); }
    Cues operator()(const ItemUsed& event) const {
        const std::vector<Effect>& effects = rules.items[event.item].effects;
        const auto throws = [](const Effect& effect) { return effect.action == Action::Throw; };
        return std::any_of(effects.begin(), effects.end(), throws)
                   ? Cues{}
                   : named_at(event.position, rules.items[event.item].sound, "take.item");
    }

    Cues operator()(const Footstep& event) const { return footstep("step", event); }
    Cues operator()(const EnemyFootstep& event) const {
        return footstep(rules.enemies[event.kind].voice + ".step", event);
    }
    Cues operator()(const PlayerDodged& event) const { return at(event.position, "dodge"); }
    Cues operator()(const PlayerHurt& event) const {
        return everywhere(event.wholly_shielded() ? "shield.hit" : "player.hurt");
    }
    Cues operator()(const PlayerTottered& event) const { return at(event.position, "spikes.warn"); }
    Cues operator()(const PlayerFell& event) const { return at(event.position, "pit.fall"); }
    Cues operator()(const PlayerHealed& event) const { return at(event.position, "heal"); }
    Cues operator()(const PlayerDied& /*event*/) const { return everywhere("player.die"); }

    Cues operator()(const ShotFired& event) const {
        return named_at(event.position, rules.items[event.item].weapon->sound, "pistol.fire");
    }
    Cues operator()(const GunClicked& event) const { return at(event.position, "gun.empty"); }
    Cues operator()(const ReloadStarted& event) const { return at(event.position, "reload.start"); }
    Cues operator()(const ReloadFinished& event) const { return at(event.position, "reload.done"); }
    Cues operator()(const WeaponSwapped& event) const { return at(event.position, "weapon.swap"); }
    Cues operator()(const ProjectileThrown& event) const { return at(event.position, "throw"); }
    Cues operator()(const ProjectileBounced& event) const {
        return named_at(event.position, rules.projectiles[event.kind].bounce_sound, "ball.bounce");
    }
    Cues operator()(const ProjectileBroke& event) const {
        const ProjectileKind& kind = rules.projectiles[event.kind];
        return event.on_target || kind.burst
                   ? Cues{}
                   : named_at(event.position, kind.impact_sound, "shot.wall");
    }

    Cues operator()(const ShovelRaised& event) const { return at(event.position, "shovel.gather"); }
    Cues operator()(const ShovelReadied& event) const { return at(event.position, "shovel.ready"); }
    Cues operator()(const ShovelSwung& event) const {
        return at(event.position, event.launched > 0 ? "shovel.volley" : "shovel.swing");
    }
    Cues operator()(const LodestoneDrained& event) const {
        return at(event.position, "lodestone.empty");
    }

    Cues operator()(const EnemyRose& event) const { return at(event.position, "enemy.rise"); }
    Cues operator()(const EnemyWoke& event) const { return voice(event, "wake"); }
    Cues operator()(const EnemyWarned& event) const { return voice(event, "warn"); }
    Cues operator()(const EnemyAttacked& event) const { return voice(event, "attack"); }
    Cues operator()(const EnemyAte& event) const {
        return at(event.position, rules.enemies[event.kind].greed ? "ghoul.eat" : "loot.drop");
    }
    Cues operator()(const BlowBlocked& event) const { return at(event.position, "guard.clang"); }
    Cues operator()(const PlatesShed& event) const { return at(event.position, "armour.break"); }
    Cues operator()(const EnemyStunned& event) const { return at(event.position, "enemy.stunned"); }
    Cues operator()(const SweepBegan& event) const {
        return at(event.position, event.is_vacuum ? "boss.vacuum" : "boss.tide");
    }
    Cues operator()(const PhaseBegan& /*event*/) const { return everywhere("boss.phase"); }
    Cues operator()(const EnemyDied& event) const {
        return event.cause == Cause::Fall ? at(event.position, "pit.fall") : voice(event, "die");
    }
    Cues operator()(const EnemyHurt& event) const {
        Cues cues = voice(event, "hurt");
        if (event.cause == Cause::Shovel) cues.push_back({{"shovel.hit"}, event.position});
        if (event.cause == Cause::Loot) cues.push_back({{"volley.hit"}, event.position});
        return cues;
    }

    Cues operator()(const ChestOpened& event) const {
        return {{{"chest.rattle"}, event.position}, {{"chest.open"}, event.position}};
    }
    Cues operator()(const BreakableHit& event) const {
        return at(event.position, event.smashed ? "urn.break" : "shot.wall");
    }

    Cues operator()(const BoxOpened& event) const { return at(event.position, "box.open"); }
    Cues operator()(const BoxClosed& event) const { return at(event.position, "box.close"); }
    Cues operator()(const BoxReadied& event) const { return at(event.position, "box.ready"); }
    Cues operator()(const CrateAppeared& event) const { return at(event.position, "crate.appear"); }
    Cues operator()(const CrateTaken& event) const { return at(event.position, "crate.take"); }
    Cues operator()(const BarrelHit& event) const {
        return at(event.position, event.lit ? "barrel.fuse" : "barrel.roll");
    }
    Cues operator()(const BarrelFell& event) const { return at(event.position, "pit.fall"); }
    Cues operator()(const Exploded& event) const {
        constexpr Names<4> kByStyle{"explosion", "relic.shock", "eruption", "geyser.strike"};
        return at(event.position, std::string(name_in(kByStyle, event.style)));
    }
    Cues operator()(const OilLit& event) const { return at(event.position, "fire.ignite"); }
    Cues operator()(const HazardWarned& event) const {
        return at(event.position, rules.hazards[event.kind].look + ".warn");
    }
    Cues operator()(const HazardStruck& event) const {
        return at(event.position, rules.hazards[event.kind].look + ".strike");
    }

    Cues operator()(const PlayerRevived& /*event*/) const { return everywhere("player.revive"); }
    Cues operator()(const PlayerLeft& event) const { return at(event.position, "loot.drop"); }
    Cues operator()(const PlayerJoined& /*event*/) const { return everywhere("player.revive"); }
    Cues operator()(const RelicTaken& /*event*/) const { return everywhere("relic.take"); }
    Cues operator()(const RelicActed& event) const { return at(event.position, "relic.spark"); }
    Cues operator()(const Purchased& event) const {
        return at(event.position, event.is_unlock ? "shop.unlock" : "shop.buy");
    }
    Cues operator()(const PurchaseRefused& event) const {
        return at(event.position, "menu.refuse");
    }
    Cues operator()(const ChestRefilled& event) const { return at(event.position, "chest.refill"); }
    Cues operator()(const WaveBegan& /*event*/) const { return everywhere("wave.start"); }
    Cues operator()(const RoundBegan& /*event*/) const { return everywhere("round.start"); }
    Cues operator()(const RunEnded& event) const {
        return event.won ? everywhere("shift.won") : Cues{};
    }
    Cues operator()(const GateOpened& /*event*/) const { return everywhere("gate.open"); }
    Cues operator()(const DawnNeared& /*event*/) const { return everywhere("dawn.bell"); }
    Cues operator()(const NightEnded& event) const {
        if (!event.won) return everywhere("night.lost");
        return everywhere(event.was_round ? "round.won" : "night.won");
    }
};

}  // namespace

std::vector<Cue> cues_for(const Event& event, const Rules& rules) {
    return std::visit(Chooser{rules}, event);
}

}  // namespace gg::audio
