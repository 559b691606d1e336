#include "audio/cues/sound_source.hpp"

#include "core/overloaded.hpp"

namespace gg::audio {
namespace {

SoundSource wiring_source(const Scene& scene, Serial id) {
    for (const Switch& each : scene.switches) {
        if (each.id == id) return {.look = each.def.look, .is_target = each.def.bank_shot};
    }
    for (const Plate& plate : scene.plates) {
        if (plate.id == id) return {.look = plate.def.look, .is_plate = true};
    }
    for (const Door& door : scene.doors) {
        if (door.id == id) return {door.def.look};
    }
    for (const Npc& npc : scene.npcs) {
        if (npc.id == id) return {npc.def.look};
    }
    return {};
}

SoundSource barricade_source(const BreakableHit& hit, const Scene& scene, const Level& level) {
    for (const Breakable& breakable : scene.breakables) {
        if (breakable.id == hit.id) return {breakable.look};
    }
    // One that has just been smashed is no longer in the scene.
    for (const LevelObject& object : level.objects) {
        const auto* const def = std::get_if<BreakableDef>(&object.def);
        if (def && def->solid && contains(area_of(object), hit.position)) return {def->look};
    }
    return {};
}

}  // namespace

SoundSource find_sound_source(const Event& event, const Scene& scene, const Level& level) {
    const auto by_id = [&](const auto& each) { return wiring_source(scene, each.id); };
    const auto body_of = [&](PlayerIndex player) {
        return SoundSource{scene.players[player].character.look};
    };
    return std::visit(
        Overloaded{[&](const PlayerHurt& each) { return body_of(each.player); },
                   [&](const PlayerDied& each) { return body_of(each.player); },
                   [&](const ShovelSwung& each) {
                       return SoundSource{scene.players[each.player].character.tool.look};
                   },
                   [&](const SwitchToggled& each) { return by_id(each); },
                   [&](const SwitchMissed& each) { return by_id(each); },
                   [&](const PlateChanged& each) { return by_id(each); },
                   [&](const DoorOpened& each) { return by_id(each); },
                   [&](const DoorClosed& each) { return by_id(each); },
                   [&](const DoorUnlocked& each) { return by_id(each); },
                   [&](const UseRefused& each) { return by_id(each); },
                   [&](const NpcSpoke& each) { return by_id(each); },
                   [&](const BreakableHit& hit) {
                       return hit.solid ? barricade_source(hit, scene, level) : SoundSource{};
                   },
                   [](const auto& /*other*/) { return SoundSource{}; }},
        event);
}

}  // namespace gg::audio
