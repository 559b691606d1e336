#include "sim/runs/last_grave.hpp"

#include <fmt/format.h>

#include "sim/jobs/open_ground.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/runs/progression.hpp"
#include "sim/world/night.hpp"
#include "sim/world/receipt.hpp"

namespace gg {
namespace {

constexpr std::string_view kLastEpitaph = "last_grave.";

EnemyKindId plain_kind_of(const Rules& rules, EnemyKindId kind) {
    for (const EnemyKindId id : rules.enemies.ids()) {
        if (rules.enemies[id].elite == kind) return id;
    }
    return kind;
}

// The limit keeps the grave from meeting a night's quota by itself.
std::int32_t gold_for_grave(std::int64_t lost, const RunStop& stop) {
    constexpr std::int64_t kLostPerGold = 3;
    constexpr std::int32_t kMaxGoldPerNight = 150;
    const std::int32_t limit = scale_count(kMaxGoldPerNight, static_cast<float>(stop.night));
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(lost / kLostPerGold, 0, limit));
}

// The epitaph is an id, so that the state is the same in every language.
std::string last_epitaph(const LastRun& last, const Rules& rules) {
    std::string of_killer = fmt::format("{}killer.{}", kLastEpitaph, last.killer);
    if (rules.strings.has(of_killer)) return of_killer;
    return fmt::format("{}{}", kLastEpitaph,
                       last.cause ? name_in(kCauseNames, *last.cause) : "dawn");
}

// The grave is on the night of the death, or on the first if this run has no such night.
bool is_stop_of_last_grave(const Run& run, const LastRun& last) {
    auto stop = std::find_if(run.stops.begin(), run.stops.end(), [&](const RunStop& each) {
        return each.jobs && each.night == last.night;
    });
    if (stop == run.stops.end())
        stop = std::find_if(run.stops.begin(), run.stops.end(), std::mem_fn(&RunStop::jobs));
    return stop - run.stops.begin() == run.stop;
}

// It goes last among the graves and has a random stream of its own, so no other loot changes.
void place_last_grave(Scene& scene, const LevelContext& context, const LastRun& last) {
    constexpr float kMinDistance = 56.0f;
    constexpr float kInView = 104.0f;
    Random rng = loot_rng(scene, LootSource::Grave, std::ssize(scene.graves), 1);
    const Vec2 start = first_present_player(scene).position;
    std::optional<Vec2> position =
        roll_open_ground(scene, context, rng, start, kMinDistance, kInView);
    if (!position) position = roll_open_ground(scene, context, rng, start, kInView, 3 * kInView);
    if (!position) return;
    const std::string look = scene.graves.empty() ? "grave" : scene.graves.front().def.look;
    scene.graves.push_back({.id = scene.new_serial(),
                            .position = *position,
                            .def = {.epitaph = last_epitaph(last, context.rules), .look = look}});
}

}  // namespace

std::int64_t gold_at_stake(const Scene& scene, const Rules& rules) {
    // The blow that kills also spills the pile, so the gold on the ground counts too.
    return gold_carried(scene) + receipt_of(scene, rules).left_behind;
}

void record_last_run(Game& game, const Rules& rules) {
    Scene& scene = game.scene;
    const std::optional<LastRun>& previous = scene.savings.last_run;
    LastRun last{
        .number = previous ? std::clamp<std::int64_t>(previous->number + 1, 1, kMaxTotal) : 1,
        .won = game.run.outcome == Outcome::Won,
        .night = game.night,
        .was_cursed = !scene.curses.empty(),
        .banked = std::clamp<std::int64_t>(game.run.totals.banked, 0, kMaxTotal)};
    if (scene.job) last.job = rules.jobs.name(scene.job->offer.job);
    if (!last.won) {
        last.gold_lost = std::clamp<std::int64_t>(gold_at_stake(scene, rules), 0, kMaxTotal);
        last.grave_gold = gold_for_grave(last.gold_lost, current_stop(game));
    }
    if (!last.won && ticks_to_dawn(scene) != 0) {
        const Killer killer = first_present_player(scene).killer.value_or(Killer{});
        last.cause = killer.cause;
        if (killer.enemy) last.killer = rules.enemies.name(plain_kind_of(rules, *killer.enemy));
    }
    scene.savings.last_run = std::move(last);
}

void update_last_grave(Game& game, const LevelContext& context) {
    constexpr std::int32_t kPieces = 60;
    Scene& scene = game.scene;
    std::optional<LastRun>& last = scene.savings.last_run;
    if (!last || last->grave_gold == 0) return;
    if (scene.tick == 1 && is_stop_of_last_grave(game.run, *last))
        place_last_grave(scene, context, *last);

    for (const Grave& grave : scene.graves) {
        if (grave.state == GraveState::Intact || !is_last_grave(grave)) continue;
        spawn_gold(scene, context,
                   {.position = grave.position,
                    .gold = std::exchange(last->grave_gold, 0),
                    .pieces = kPieces,
                    .pour_ticks = context.rules.tuning.chest.pour_ticks});
    }
}

bool is_last_grave(const Grave& grave) {
    return grave.def.epitaph.starts_with(kLastEpitaph);
}

}  // namespace gg
