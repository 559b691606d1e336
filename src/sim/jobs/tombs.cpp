#include "sim/jobs/tombs.hpp"

#include "sim/enemies/spawners.hpp"
#include "sim/jobs/mutators.hpp"
#include "sim/jobs/open_ground.hpp"
#include "sim/jobs/prizes.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/runs/hordes.hpp"

namespace gg {
namespace {

// Returns a curse that is on no other tomb, and if possible one that the players do not have.
std::optional<CurseId> roll_curse(const Scene& scene, const Rules& rules, Random& rng) {
    std::optional<CurseId> best;
    std::pair<bool, float> best_rank;
    for (const CurseId id : rules.curses.ids()) {
        const auto has_it = [id](const auto& holder) { return holder.curse == id; };
        const std::pair rank{std::none_of(scene.curses.begin(), scene.curses.end(), has_it),
                             roll_fraction(rng)};
        if (std::any_of(scene.tombs.begin(), scene.tombs.end(), has_it) ||
            (best && rank <= best_rank))
            continue;
        best = id;
        best_rank = rank;
    }
    return best;
}

// The first tomb rises in view, and each of the others farther away.
void raise_tombs(Scene& scene, const LevelContext& context, Events& events) {
    constexpr float kNearest = 60.0f;
    constexpr float kBand = 70.0f;
    const Rules& rules = context.rules;
    const Tombs& tombs = rules.modes.shift.tombs;
    const Vec2 centre = first_present_player(scene).position;
    for (std::int32_t number = 0; number < tombs.count; ++number) {
        Random rng = loot_rng(scene, LootSource::Tomb, number);
        const Prize prize = roll_prize(scene, rules, tombs.prizes, scene.modifiers.prizes, rng);
        const std::optional<CurseId> curse = roll_curse(scene, rules, rng);
        const float min = kNearest + 2 * kBand * static_cast<float>(number);
        std::optional<Vec2> position =
            roll_open_ground(scene, context, rng, centre, min, min + kBand);
        if (!position) position = roll_distant_ground(scene, context, rng, kNearest);
        if (!position || !curse) continue;
        scene.tombs.push_back({.id = scene.new_serial(),
                               .position = *position,
                               .prize = prize,
                               .curse = *curse,
                               .changed_at = scene.tick});
        context.index.invalidate(IndexLayer::Obstacles);
        events.emplace_back(TombAppeared{scene.tombs.back().id, *position});
    }
}

void empty_tomb(Scene& scene, LevelContext& context, Tomb& tomb, Events& events) {
    tomb.state = TombState::Open;
    tomb.changed_at = scene.tick;
    events.emplace_back(TombOpened{tomb.opened_by, tomb.id, tomb.curse, tomb.position});
    give_prize(scene, context, scene.players[tomb.opened_by], tomb.prize, tomb.position, events);

    scene.modifiers.hunter_delay *= context.rules.modes.shift.tombs.seal_delay;
    const Curse& curse = context.rules.curses[tomb.curse];
    scene.curses.push_back({tomb.curse, curse.levels});
    apply_modifiers(scene.modifiers, curse.mutator.modifiers);
    change_level(scene, context, curse.mutator, tomb.position, scene.random);
}

void spawn_hunter(Scene& scene, const LevelContext& context, EnemyKindId kind, Events& events) {
    constexpr float kDistance = 100.0f;  // on the screen, so that the players see it rise
    const std::optional<Vec2> position = roll_horde_spawn_point(scene, context, kDistance);
    if (!position) return;
    scene.hunter_spawned = true;
    const Enemy& hunter = spawn_enemy(scene, context, kind, *position, events);
    events.emplace_back(HunterArrived{hunter.id, hunter.kind, hunter.position});
}

void anger_hunter(Scene& scene, const Tombs& tombs) {
    if (tombs.anger_ticks == 0 || scene.tick % tombs.anger_ticks != 0) return;
    for (Enemy& enemy : scene.enemies) {
        if (enemy.kind == tombs.hunter)
            enemy.knock_downs = std::min(enemy.knock_downs + 1, kMaxKnockDowns);
    }
}

}  // namespace

void open_tomb(Tomb& tomb, const Player& player) {
    if (tomb.state != TombState::Sealed) return;
    tomb.state = TombState::Opening;
    tomb.opened_by = player.index;
}

void update_tombs(Scene& scene, LevelContext& context, Events& events) {
    if (scene.gate_opened_at == scene.tick && scene.tombs.empty())
        raise_tombs(scene, context, events);
    for (Tomb& tomb : scene.tombs) {
        if (tomb.state == TombState::Opening) empty_tomb(scene, context, tomb, events);
    }
    anger_hunter(scene, context.rules.modes.shift.tombs);
    const std::optional<EnemyKindId> hunter = context.rules.modes.shift.tombs.hunter;
    if (hunter && ticks_to_hunter(scene, context.rules) == 0)
        spawn_hunter(scene, context, *hunter, events);
}

std::optional<std::int32_t> ticks_to_hunter(const Scene& scene, const Rules& rules) {
    const Tombs& tombs = rules.modes.shift.tombs;
    if (!tombs.hunter || !scene.gate_opened_at || scene.hunter_spawned) return std::nullopt;
    const std::int32_t delay = scale_count(tombs.hunter_ticks, scene.modifiers.hunter_delay);
    return std::max(0, *scene.gate_opened_at + delay - scene.tick);
}

void expire_curses(Scene& scene, bool has_enemies) {
    std::erase_if(scene.curses, [](const ActiveCurse& active) { return active.levels_left == 0; });
    if (!has_enemies) return;
    for (ActiveCurse& active : scene.curses) --active.levels_left;
}

}  // namespace gg
