#include "app/measure/balance_run.hpp"

#include "core/overloaded.hpp"
#include "sim/audit.hpp"
#include "sim/loot/bag.hpp"
#include "sim/runs/journey.hpp"
#include "sim/world/night.hpp"

namespace gg::app {
namespace {

std::shared_ptr<Stage> stage_for(const Trial& trial, const Destination& destination,
                                 StageShelf& shelf) {
    const std::filesystem::path path =
        trial.setup.names_level ? trial.level : find_level(trial.library, destination.level);
    if (const auto kept = shelf.find(path); kept != shelf.end()) return kept->second;
    auto stage =
        std::make_shared<Stage>(trial.rules, load_level(path, trial.rules, {}, {destination.seed}));
    if (stage->level.plots.empty()) shelf[path] = stage;
    return stage;
}

bool has_nothing_to_fire(const Player& player, const Rules& rules) {
    const auto is_loaded = [](const std::optional<Stack>& gun) {
        return gun && (gun->data.rounds > 0 || gun->data.spare > 0);
    };
    return player.alive() &&
           std::none_of(player.weapons.begin(), player.weapons.end(), is_loaded) &&
           count_in_bag(player.bag, rules.tuning.supplies.clip) == 0;
}

std::string cause_of_death(const Player& player, const Rules& rules) {
    const Killer killer = player.killer.value_or(Killer{});
    return killer.enemy ? rules.enemies.name(*killer.enemy)
                        : std::string(name_in(kCauseNames, killer.cause));
}

void begin_leg(RunRecord& record, const Scene& scene) {
    Leg& leg = record.legs.emplace_back();
    for (const Stall& stall : scene.stalls)
        leg.on_sale += stall.offers == Offering::Wares ? stall.price : 0;
}

void note_events(RunRecord& record, const Scene& scene, const Rules& rules, const Events& events) {
    const std::size_t leg = record.legs.size() - 1;
    const Overloaded note{
        [&](const PlayerHurt& hurt) { record.legs.back().hurt += hurt.damage; },
        [&](const RelicTaken& taken) {
            record.picks.push_back({taken.item, leg});
        },
        [&](const Purchased& bought) {
            if (rules.items[bought.item].weapon) record.picks.push_back({bought.item, leg});
        },
        [&](const PlayerDied& died) {
            record.deaths.push_back(
                {cause_of_death(scene.players[died.player], rules), died.position});
        },
        [](const auto& /*other*/) {}};
    for (const Event& event : events) std::visit(note, event);
}

void note_scene(RunRecord& record, const Scene& scene, const Rules& rules) {
    Leg& leg = record.legs.back();
    ++leg.ticks;
    leg.boss_ticks +=
        !scene.gate_opened_at && scene.terms.quota == 0 && living_boss(scene, rules) ? 1 : 0;
    // A market's wallets are emptied into the bank as it ends.
    if (!scene.ended_at) leg.gold = gold_carried(scene);
    leg.spent = scene.gold_spent;
    leg.chests = scene.chests_opened;
    leg.kills = scene.kills;
    leg.clips = count_in_bag(scene.players.front().bag, rules.tuning.supplies.clip);
    leg.survived = scene.outcome == Outcome::Won;

    const auto is_dry = [&](const Player& player) { return has_nothing_to_fire(player, rules); };
    record.dry_ticks += std::any_of(scene.players.begin(), scene.players.end(), is_dry) ? 1 : 0;
    record.most_enemies = std::max(record.most_enemies, scene.enemies.size());
}

// A game has stalled when nobody has gone anywhere for a minute, or a level will not end.
class StallWatch {
public:
    explicit StallWatch(bot::Habit habit)
        : may_stand_(habit != bot::Habit::Usual && habit != bot::Habit::NoVolley) {}

    std::string check(const Scene& scene) {
        constexpr float kSomewhereElse = 64.0f;
        constexpr std::int32_t kLongestLevelMinutes = 30;
        for (const Player& player : scene.players) {
            if (scene.tick > 1 && within(player.position, places_[player.index], kSomewhereElse))
                continue;
            places_[player.index] = player.position;
            moved_at_ = scene.tick;
        }
        if (scene.tick >= kLongestLevelMinutes * kTicksPerMinute)
            return fmt::format("no end after {} minutes", kLongestLevelMinutes);
        if (may_stand_ || scene.tick - moved_at_ < kTicksPerMinute) return {};
        const Vec2 place = scene.players.front().position;
        return fmt::format("a minute near {:.0f}, {:.0f}", place.x, place.y);
    }

private:
    bool may_stand_;
    std::array<Vec2, kMostPlayers> places_{};
    std::int32_t moved_at_ = 0;
};

// A miscount stays, so a look now and then finds it.
void audit_now_and_then(RunRecord& record, const Game& game, const Stage& stage) {
    constexpr std::int32_t kAuditEveryTicks = 10;
    if (!record.fault.empty() || (game.tick % kAuditEveryTicks != 0 && !game.scene.ended_at))
        return;
    const std::vector<std::string> faults = audit(game.scene, stage);
    if (!faults.empty()) record.fault = fmt::format("tick {}: {}", game.tick, faults.front());
}

void hand_out(std::span<const ItemId> gifts, Game& game, Stage& stage) {
    Input input{.passes_time = false};
    for (const Player& player : game.scene.players) {
        for (const ItemId gift : gifts) input.commands.emplace_back(Give{player.index, gift, 1});
    }
    Events unheard;
    tick(game, stage, input, unheard);
}

std::string ending_of(const RunRecord& record, const Game& game) {
    if (outcome_of(game) != Outcome::Lost) return {};
    if (game.mode == Mode::Arena) return "a rival's match";
    return ticks_to_dawn(game.scene) == 0 || record.deaths.empty() ? "dawn"
                                                                   : record.deaths.back().cause;
}

}  // namespace

RunRecord play_run(const Trial& trial, std::uint64_t seed, StageShelf& shelf) {
    const Rules& rules = trial.rules;
    Setup setup = trial.setup;
    setup.seed = seed;
    std::shared_ptr<Stage> stage = stage_for(trial, first_destination(rules, setup), shelf);
    Game game = new_game(*stage, setup);
    hand_out(trial.gifts, game, *stage);
    std::vector<bot::Bot> bots(game.scene.players.size(),
                               {.skill = trial.skill, .habit = trial.habit});

    RunRecord record{.seed = seed};
    begin_leg(record, game.scene);
    StallWatch watch(trial.habit);
    Events events;
    while (outcome_of(game) == Outcome::Playing && record.stall.empty()) {
        Input input;
        for (const Player& player : game.scene.players)
            bot::play(bots[player.index], game, *stage, player.index, input);
        const bool was_playing = !game.scene.ended_at;
        events.clear();
        tick(game, *stage, input, events);

        note_events(record, game.scene, rules, events);
        if (was_playing) note_scene(record, game.scene, rules);
        if (trial.audits) audit_now_and_then(record, game, *stage);
        if (const std::string stall = watch.check(game.scene); !stall.empty())
            record.stall = fmt::format("stop {}, tick {}: {}", game.run.stop, game.tick, stall);

        if (const std::optional<Destination> next = next_destination(game, rules)) {
            if (!next->level.empty()) stage = stage_for(trial, *next, shelf);
            move_on(game, *stage);
            begin_leg(record, game.scene);
        }
    }
    record.won = outcome_of(game) == Outcome::Won;
    record.ticks = game.tick;
    record.banked = game.run.ledger.banked;
    record.ending = ending_of(record, game);
    return record;
}

}  // namespace gg::app
