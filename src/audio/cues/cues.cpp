#include "audio/cues/cues.hpp"

#include <cmath>

#include "sim/loot/gold.hpp"

namespace gg::audio {
namespace {

template <class... Parts>
SoundName sound_name(const Parts&... parts) {
    return {{std::string_view(parts)...}};
}

template <class... Parts>
Cue positional_cue(Vec2 position, const Parts&... name_parts) {
    return {.sounds = {sound_name(name_parts...)}, .position = position};
}

template <class... Parts>
Cues cue_at(Vec2 position, const Parts&... name_parts) {
    return {positional_cue(position, name_parts...)};
}

// Makes a cue for a sound named in a data file. `fallback` plays if that sound does not exist.
Cues data_cue_at(Vec2 position, std::string_view sound, std::string_view fallback) {
    if (sound.empty()) return {};
    return {Cue{.sounds = {sound_name(sound), sound_name(fallback)}, .position = position}};
}

Cues global_cue(std::string_view sound) {
    return {Cue{.sounds = {sound_name(sound)}, .ducks_music = true}};
}

Cues scale_cue(Vec2 position, std::string_view sound, int step) {
    return {Cue{.sounds = {sound_name(sound)}, .position = position, .step = step}};
}

// Returns the note for a pile of this size. It follows the square root, as the pile's radius does,
// so that a small wallet's pile climbs too.
int pour_step(std::int32_t pieces, const Tuning& tuning) {
    constexpr float kTopStep = 15.0f;
    const std::int32_t full = std::max(tuning.shovel.stake, tuning.wave.pieces);
    const float fullness =
        static_cast<float>(std::clamp(pieces, 0, full)) / static_cast<float>(full);
    return static_cast<int>(kTopStep * std::sqrt(fullness));
}

// Makes a cue from one character's footstep set; a player has no `voice`. It prefers the exact
// surface and gait, then falls back on the default surface and on walking.
template <class Step>
Cues footstep_cue(std::string_view voice, const Step& step) {
    Cue cue{.position = step.position};
    for (const Gait gait : {step.gait, Gait::Walk}) {
        for (const std::string_view surface :
             {std::string_view(step.surface), std::string_view("default")}) {
            cue.sounds.push_back(sound_name(voice, "step", surface, name_in(kGaitNames, gait)));
        }
    }
    return {cue};
}

// Maps each event to its cues. There is no catch-all, so a new event does not compile until it has
// an overload here.
struct CueSelector {
    const Rules& rules;
    const SoundSource& source;

    // Prefers the sound LOOK.ACTION, and falls back on that of the class's usual look.
    Cues look_cue(Vec2 position, std::string_view usual_look, std::string_view action) const {
        const std::string_view look = source.look.empty() ? usual_look : source.look;
        const std::string_view part = source.is_target ? "target" : "";
        return {
            Cue{.sounds = {sound_name(look, part, action), sound_name(usual_look, part, action)},
                .position = position}};
    }

    Cues player_cue(std::string_view action) const {
        const std::string_view look = source.look.empty() ? "player" : source.look;
        return {Cue{.sounds = {sound_name(look, action), sound_name("player", action)},
                    .ducks_music = true}};
    }

    template <class EnemyEvent>
    Cues voice_cue(const EnemyEvent& event, std::string_view action) const {
        return {Cue{.sounds = {sound_name(rules.enemies[event.kind].voice, action),
                               sound_name("zombie", action)},
                    .position = event.position}};
    }

    Cues operator()(const LootCollected& event) const {
        const ItemKind& item = rules.items[event.item];
        return {Cue{.sounds = {sound_name(item.sound), sound_name("take.item")},
                    .position = event.position,
                    .rises_in_pitch = gold_value(item) > 0}};
    }
    Cues operator()(const LootDropped& event) const { return cue_at(event.position, "loot.drop"); }
    Cues operator()(const LootVanished& /*event*/) const { return {}; }
    Cues operator()(const LootLanded& event) const {
        return cue_at(event.position,
                      rules.items[event.item].weapon ? "weapon.clatter" : "loot.bounce");
    }
    Cues operator()(const LootBanked& event) const { return cue_at(event.position, "volley.bank"); }
    Cues operator()(const WorthRaised& event) const { return cue_at(event.position, "worth.up"); }
    Cues operator()(const ItemUsed& event) const {
        const std::vector<Effect>& effects = rules.items[event.item].effects;
        const auto throws = [](const Effect& effect) { return effect.action == Action::Throw; };
        return std::any_of(effects.begin(), effects.end(), throws)
                   ? Cues{}
                   : data_cue_at(event.position, rules.items[event.item].sound, "take.item");
    }

    Cues operator()(const Footstep& event) const { return footstep_cue({}, event); }
    Cues operator()(const EnemyFootstep& event) const {
        const std::string& voice = rules.enemies[event.kind].voice;
        return voice.empty() ? Cues{} : footstep_cue(voice, event);
    }
    Cues operator()(const PlayerDodged& event) const { return cue_at(event.position, "dodge"); }
    Cues operator()(const PlayerHurt& event) const {
        return event.fully_shielded() ? global_cue("shield.hit") : player_cue("hurt");
    }
    Cues operator()(const PlayerTottered& event) const {
        return cue_at(event.position, "spikes.warn");
    }
    Cues operator()(const PlayerFell& event) const { return cue_at(event.position, "pit.fall"); }
    Cues operator()(const PlayerHealed& event) const { return cue_at(event.position, "heal"); }
    Cues operator()(const PlayerDied& /*event*/) const { return player_cue("die"); }

    Cues operator()(const ShotFired& event) const {
        return data_cue_at(event.position, rules.items[event.item].weapon->sound, "pistol.fire");
    }
    Cues operator()(const GunClicked& event) const { return cue_at(event.position, "gun.empty"); }
    Cues operator()(const ReloadStarted& event) const {
        return cue_at(event.position, "reload.start");
    }
    Cues operator()(const ReloadFinished& event) const {
        return cue_at(event.position, "reload.done");
    }
    Cues operator()(const WeaponSwapped& event) const {
        return cue_at(event.position, "weapon.swap");
    }
    Cues operator()(const ProjectileThrown& event) const { return cue_at(event.position, "throw"); }
    Cues operator()(const ProjectileBounced& event) const {
        return data_cue_at(event.position, rules.projectiles[event.kind].bounce_sound,
                           "ball.bounce");
    }
    Cues operator()(const ProjectileBroke& event) const {
        const ProjectileKind& kind = rules.projectiles[event.kind];
        return event.on_target || kind.burst
                   ? Cues{}
                   : data_cue_at(event.position, kind.impact_sound, "shot.wall");
    }

    Cues operator()(const ShovelRaised& event) const {
        return cue_at(event.position, "shovel.gather");
    }
    Cues operator()(const ShovelReadied& event) const {
        return cue_at(event.position, "shovel.ready");
    }
    Cues operator()(const ShovelSwung& event) const {
        if (event.tier == VolleyTier::Plain)
            return look_cue(event.position, "shovel", event.launched > 0 ? "volley" : "swing");
        Cue cue = positional_cue(event.position, "shovel", name_in(kVolleyTierNames, event.tier));
        cue.ducks_music = event.tier == VolleyTier::Wave;
        // A tier sounds the same for everyone, and another tool adds its own strike on top.
        if (source.look.empty() || source.look == "shovel") return {cue};
        return {cue, positional_cue(event.position, source.look, "volley")};
    }
    Cues operator()(const LodestoneDrained& event) const {
        return cue_at(event.position, "lodestone.empty");
    }

    Cues operator()(const EnemyRose& event) const { return cue_at(event.position, "enemy.rise"); }
    Cues operator()(const EnemyWoke& event) const { return voice_cue(event, "wake"); }
    Cues operator()(const EnemyWarned& event) const { return voice_cue(event, "warn"); }
    Cues operator()(const EnemyAttacked& event) const { return voice_cue(event, "attack"); }
    Cues operator()(const EnemyAte& event) const {
        return cue_at(event.position, rules.enemies[event.kind].greed ? "ghoul.eat" : "loot.drop");
    }
    Cues operator()(const HitBlocked& event) const { return cue_at(event.position, "guard.clang"); }
    Cues operator()(const PlatesShed& event) const {
        return cue_at(event.position, "armour.break");
    }
    Cues operator()(const EnemyStunned& event) const {
        // Being stunned is the nearest that an undying enemy comes to death.
        return rules.enemies[event.kind].undying_ticks > 0
                   ? voice_cue(event, "die")
                   : cue_at(event.position, "enemy.stunned");
    }
    Cues operator()(const SweepBegan& event) const {
        return cue_at(event.position, event.is_vacuum ? "boss.vacuum" : "boss.tide");
    }
    Cues operator()(const PhaseBegan& /*event*/) const { return global_cue("boss.phase"); }
    Cues operator()(const EnemyDied& event) const {
        return event.cause == Cause::Fall ? cue_at(event.position, "pit.fall")
                                          : voice_cue(event, "die");
    }
    Cues operator()(const EnemyHurt& event) const {
        Cues cues = voice_cue(event, "hurt");
        if (event.cause == Cause::Shovel)
            cues.push_back(positional_cue(event.position, "shovel.hit"));
        if (event.cause == Cause::Loot)
            cues.push_back(positional_cue(event.position, "volley.hit"));
        return cues;
    }

    Cues operator()(const ChestOpened& event) const {
        return {positional_cue(event.position, "chest.rattle"),
                positional_cue(event.position, "chest.open")};
    }
    Cues operator()(const BreakableHit& event) const {
        if (event.solid)
            return look_cue(event.position, "barricade", event.smashed ? "break" : "hit");
        return cue_at(event.position, event.smashed ? "urn.break" : "shot.wall");
    }

    Cues operator()(const BoxOpened& event) const { return cue_at(event.position, "box.open"); }
    Cues operator()(const BoxClosed& event) const { return cue_at(event.position, "box.close"); }
    Cues operator()(const BoxReadied& event) const { return cue_at(event.position, "box.ready"); }
    Cues operator()(const CrateAppeared& event) const {
        return cue_at(event.position, "crate.appear");
    }
    Cues operator()(const CrateTaken& event) const { return cue_at(event.position, "crate.take"); }
    Cues operator()(const BarrelHit& event) const {
        return cue_at(event.position, event.lit ? "barrel.fuse" : "barrel.roll");
    }
    Cues operator()(const BarrelFell& event) const { return cue_at(event.position, "pit.fall"); }
    Cues operator()(const Exploded& event) const {
        constexpr Names<6> kByStyle{"explosion",     "relic.shock", "eruption",
                                    "geyser.strike", "burst.ash",   "burst.chime"};
        return cue_at(event.position, name_in(kByStyle, event.style));
    }
    Cues operator()(const OilLit& event) const { return cue_at(event.position, "fire.ignite"); }
    Cues operator()(const HazardWarned& event) const {
        return cue_at(event.position, rules.hazards[event.kind].look, "warn");
    }
    Cues operator()(const HazardStruck& event) const {
        return cue_at(event.position, rules.hazards[event.kind].look, "strike");
    }

    Cues operator()(const PileGrew& event) const {
        return scale_cue(event.position, "pile.pour", pour_step(event.pieces, rules.tuning));
    }
    Cues operator()(const TierReached& event) const {
        constexpr Names<4> kByTier{"pile.pour", "pile.fan", "pile.shock", "pile.wave"};
        return cue_at(event.position, name_in(kByTier, event.tier));
    }
    Cues operator()(const PileSpilled& event) const { return cue_at(event.position, "pile.spill"); }
    Cues operator()(const RallyRaised& event) const {
        return scale_cue(event.position, "rally.step", std::max(0, event.count - 1));
    }
    // A rally of one volley has no multiplier to lose.
    Cues operator()(const RallyEnded& event) const {
        return event.count == 1 ? Cues{} : cue_at(event.position, "rally.end");
    }
    Cues operator()(const BountyEarned& event) const {
        return cue_at(event.position, "bounty.earn");
    }
    Cues operator()(const GoodStruck& event) const {
        return {Cue{
            .sounds = {sound_name("good", rules.items.name(event.item)), sound_name("volley.hit")},
            .position = event.position}};
    }
    // A sale can be made from a menu, with the seller out of earshot.
    Cues operator()(const GoodSold& /*event*/) const { return global_cue("shop.sell"); }
    Cues operator()(const TraderGreeted& event) const {
        return cue_at(event.position, "trader.greet");
    }
    Cues operator()(const GraveDug& event) const { return cue_at(event.position, "grave.dig"); }
    Cues operator()(const GraveOpened& event) const { return cue_at(event.position, "grave.open"); }
    Cues operator()(const GraveFilled& event) const {
        return cue_at(event.position, "grave.swallow");
    }

    Cues operator()(const SwitchToggled& event) const {
        return look_cue(event.position, "switch", event.on ? "on" : "off");
    }
    Cues operator()(const SwitchMissed& event) const {
        return {Cue{
            .sounds = {sound_name(source.look, "target", "miss"), sound_name("switch.target.miss")},
            .position = event.position}};
    }
    Cues operator()(const PlateChanged& event) const {
        return look_cue(event.position, "plate", event.on ? "down" : "up");
    }
    Cues operator()(const GoldLaid& event) const { return cue_at(event.position, "plate.gold"); }
    Cues operator()(const DoorOpened& event) const {
        return look_cue(event.position, "door", "open");
    }
    Cues operator()(const DoorClosed& event) const {
        return look_cue(event.position, "door", "close");
    }
    Cues operator()(const DoorUnlocked& event) const {
        return look_cue(event.position, "door", "unlock");
    }
    Cues operator()(const UseRefused& event) const {
        return source.is_plate ? cue_at(event.position, "menu.refuse")
                               : look_cue(event.position, "door", "locked");
    }
    Cues operator()(const ObjectAppeared& event) const {
        return cue_at(event.position, "object.appear");
    }
    Cues operator()(const NpcSpoke& event) const { return look_cue(event.position, "npc", "talk"); }
    Cues operator()(const NpcGave& event) const { return cue_at(event.position, "npc.give"); }
    Cues operator()(const NpcTook& event) const { return cue_at(event.position, "npc.take"); }
    Cues operator()(const MapLeft& event) const { return cue_at(event.position, "map.leave"); }
    Cues operator()(const TriggerEntered& /*event*/) const { return {}; }

    Cues operator()(const PlayerRevived& /*event*/) const { return global_cue("player.revive"); }
    Cues operator()(const PlayerLeft& event) const { return cue_at(event.position, "loot.drop"); }
    Cues operator()(const PlayerJoined& /*event*/) const { return global_cue("player.revive"); }
    Cues operator()(const SpotMarked& /*event*/) const {
        return {Cue{.sounds = {sound_name("player.mark")}}};
    }
    Cues operator()(const RelicTaken& /*event*/) const { return global_cue("relic.take"); }
    Cues operator()(const RelicActed& event) const { return cue_at(event.position, "relic.spark"); }
    Cues operator()(const Purchased& event) const {
        return cue_at(event.position, event.is_unlock ? "shop.unlock" : "shop.buy");
    }
    Cues operator()(const PurchaseRefused& event) const {
        return cue_at(event.position, "menu.refuse");
    }
    Cues operator()(const ChestRefilled& event) const {
        return cue_at(event.position, "chest.refill");
    }
    Cues operator()(const WaveBegan& /*event*/) const { return global_cue("wave.start"); }
    Cues operator()(const RoundBegan& /*event*/) const { return global_cue("round.start"); }
    Cues operator()(const RunEnded& event) const {
        return event.won ? global_cue("shift.won") : Cues{};
    }
    Cues operator()(const BallBurst& event) const { return cue_at(event.position, "ball.burst"); }
    Cues operator()(const WalletSpilled& event) const {
        return cue_at(event.position, "wallet.spill");
    }
    Cues operator()(const JobChosen& /*event*/) const { return global_cue("job.take"); }
    Cues operator()(const JobEnded& event) const {
        return global_cue(event.done ? "job.done" : "job.alarm");
    }
    Cues operator()(const CoffinBatted& event) const {
        return cue_at(event.position, "coffin.bat");
    }
    Cues operator()(const CoffinBounced& event) const {
        return cue_at(event.position, "coffin.bounce");
    }
    Cues operator()(const CoffinDelivered& /*event*/) const { return global_cue("coffin.deliver"); }
    Cues operator()(const AlarmThreatened& /*event*/) const { return global_cue("job.stir"); }
    Cues operator()(const TombAppeared& event) const { return cue_at(event.position, "tomb.rise"); }
    Cues operator()(const TombOpened& /*event*/) const { return global_cue("tomb.open"); }
    Cues operator()(const HunterArrived& /*event*/) const { return global_cue("hunter.arrive"); }
    Cues operator()(const StallsRerolled& event) const {
        return cue_at(event.position, "shop.reroll");
    }
    Cues operator()(const FamilyCompleted& /*event*/) const {
        return global_cue("family.complete");
    }
    Cues operator()(const DebtPaid& /*event*/) const { return global_cue("debt.pay"); }
    Cues operator()(const BossEntered& event) const {
        const std::string& voice = rules.enemies[event.kind].voice;
        Cues cues = global_cue("boss.enter");
        cues.push_back({.sounds = {sound_name(voice, "enter"), sound_name(voice, "wake")}});
        return cues;
    }
    Cues operator()(const GeyserBegan& /*event*/) const { return global_cue("boss.geyser"); }
    Cues operator()(const GateOpened& /*event*/) const { return global_cue("gate.open"); }
    Cues operator()(const DawnNeared& /*event*/) const { return global_cue("dawn.bell"); }
    Cues operator()(const NightEnded& event) const {
        if (!event.won) return global_cue("night.lost");
        return global_cue(event.was_round ? "round.won" : "night.won");
    }
};

}  // namespace

const std::string& SoundName::join_into(std::string& buffer) const {
    buffer.clear();
    for (const std::string_view part : parts) {
        if (part.empty()) continue;
        if (!buffer.empty()) buffer += '.';
        buffer += part;
    }
    return buffer;
}

Cues cues_for(const Event& event, const Rules& rules, const SoundSource& source) {
    return std::visit(CueSelector{rules, source}, event);
}

}  // namespace gg::audio
