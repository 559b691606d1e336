#include "cli/balance/run.hpp"

#include "content/level/linked_levels.hpp"
#include "core/overloaded.hpp"
#include "session/bot_input.hpp"
#include "session/game_loop.hpp"
#include "sim/audit.hpp"
#include "sim/loot/bag.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "sim/world/night.hpp"

namespace gg::cli {
namespace {

// Loads the levels of one run.
class RunLevels {
public:
    RunLevels(const SweepConfig& config, LevelCache& cache) : config_(&config), cache_(&cache) {}

    std::shared_ptr<LevelContext> load(const Destination& destination) {
        if (destination.is_linked) return linked_.at(destination.level);
        const std::filesystem::path path = config_->level.empty()
                                               ? find_level(config_->assets, destination.level)
                                               : config_->level;
        if (const auto cached = cache_->find(path); cached != cache_->end()) return cached->second;

        LinkedLevels loaded =
            load_linked_levels(*config_->assets.files, path, config_->rules, destination.seed);
        const std::string first = map_key(loaded.levels.front().level);
        linked_.clear();
        for (LinkedLevel& each : loaded.levels) {
            auto context = std::make_shared<LevelContext>(config_->rules, std::move(each.level));
            linked_[map_key(context->level)] = context;
        }
        const std::shared_ptr<LevelContext>& context = linked_.at(first);
        if (context->level.plots.empty() && !has_linked_exit(context->level))
            (*cache_)[path] = context;
        return context;
    }

private:
    const SweepConfig* config_;
    LevelCache* cache_;
    std::map<std::string, std::shared_ptr<LevelContext>> linked_;  // by map_key
};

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

void begin_level_record(RunRecord& record, const Scene& scene) {
    if (scene.job) record.jobs.push_back({scene.job->offer.job, record.levels.size()});
    LevelRecord& level = record.levels.emplace_back();
    for (const Stall& stall : scene.stalls)
        level.on_sale += stall.offers == StallKind::Wares ? stall.price : 0;
}

void record_events(RunRecord& record, const Scene& scene, const LevelContext& context,
                   const Events& events) {
    const Rules& rules = context.rules;
    const std::size_t level_index = record.levels.size() - 1;
    const Overloaded visitor{
        [&](const PlayerHurt& hurt) { record.levels.back().hurt += hurt.damage; },
        [&](const ShovelSwung& swing) {
            if (swing.launched > 0) record.levels.back().volleys.push_back(swing.launched);
        },
        [&](const EnemyDied& died) {
            if (died.cause == Cause::Loot) ++record.levels.back().loot_kills;
        },
        [&](const RelicTaken& taken) {
            record.picks.push_back({taken.item, level_index});
        },
        [&](const Purchased& bought) {
            if (rules.items[bought.item].weapon) record.picks.push_back({bought.item, level_index});
        },
        [&](const JobEnded& ended) { record.jobs.back().done = ended.done; },
        [&](const TombOpened& /*opened*/) { ++record.tombs; },
        [&](const PlayerDied& died) {
            record.deaths.push_back({cause_of_death(scene.players[died.player], rules),
                                     died.position, context.level.file});
        },
        [](const auto& /*other*/) {}};
    for (const Event& event : events) std::visit(visitor, event);
}

void record_scene(RunRecord& record, const Game& game, const Rules& rules) {
    const Scene& scene = game.scene;
    LevelRecord& level = record.levels.back();
    ++level.ticks;
    const Enemy* const boss = !scene.gate_opened_at && scene.modifiers.quota == 0 && !scene.job
                                  ? living_boss(scene, rules)
                                  : nullptr;
    if (boss && level.boss_ticks++ == 0) record.bosses.push_back(boss->kind);
    level.gold = scene.gold_at_end.value_or(gold_carried(scene));
    level.gained = gold_gained(scene);
    level.earned = scene.volley_stats.earned;
    level.spent = scene.gold_spent;
    level.chests = scene.chests_opened;
    level.kills = scene.kills;
    for (const VisitedMap& visited : game.visited_maps) {
        if (!visited.scene) continue;
        level.earned += visited.scene->volley_stats.earned;
        level.spent += visited.scene->gold_spent;
        level.chests += visited.scene->chests_opened;
        level.kills += visited.scene->kills;
    }
    level.clips = count_in_bag(scene.players.front().bag, rules.tuning.supplies.clip);
    level.survived = scene.outcome == Outcome::Won;

    const auto is_out_of_ammo = [&](const Player& player) {
        return has_nothing_to_fire(player, rules);
    };
    record.no_ammo_ticks +=
        std::any_of(scene.players.begin(), scene.players.end(), is_out_of_ammo) ? 1 : 0;
    record.peak_enemies = std::max(record.peak_enemies, scene.enemies.size());
}

// A game is stuck if no player has moved far for a minute, or if a level does not end. Each
// linked map has its own clock.
class StuckDetector {
public:
    explicit StuckDetector(bot::Habit habit)
        : may_stand_still_(habit == bot::Habit::Camper || habit == bot::Habit::WallBatter ||
                           habit == bot::Habit::Still) {}

    std::string check(const Scene& scene) {
        constexpr float kMinMoveDistance = 64.0f;
        constexpr std::int32_t kMaxLevelMinutes = 30;
        for (const Player& player : scene.players) {
            if (scene.tick > scene.entered_at + 1 &&
                within(player.position, positions_[player.index], kMinMoveDistance))
                continue;
            positions_[player.index] = player.position;
            moved_at_ = scene.tick;
        }
        if (scene.tick >= kMaxLevelMinutes * kTicksPerMinute)
            return fmt::format("no end after {} minutes", kMaxLevelMinutes);
        if (may_stand_still_ || scene.tick - moved_at_ < kTicksPerMinute) return {};
        const Vec2 position = scene.players.front().position;
        return fmt::format("a minute near {:.0f}, {:.0f}", position.x, position.y);
    }

private:
    bool may_stand_still_;
    std::array<Vec2, kMaxPlayers> positions_{};
    std::int32_t moved_at_ = 0;
};

// An accounting error persists, so auditing every few ticks is enough to find it.
void audit_periodically(RunRecord& record, const Game& game, const LevelContext& context) {
    constexpr std::int32_t kAuditEveryTicks = 10;
    if (!record.audit_error.empty() || (game.tick % kAuditEveryTicks != 0 && !game.scene.ended_at))
        return;
    const std::vector<std::string> errors = audit(game.scene, context);
    if (!errors.empty()) record.audit_error = fmt::format("tick {}: {}", game.tick, errors.front());
}

std::string name_place(const Simulation& simulation) {
    const Game& game = simulation.game();
    return game.visited_maps.empty() ? fmt::format("stop {}", game.run.stop)
                                     : simulation.context().level.file;
}

// Fills in a RunRecord as the game is played.
class RunRecorder final : public GameListener {
public:
    RunRecorder(const SweepConfig& config, RunRecord& record)
        : config_(&config), record_(&record), stuck_detector_(config.habit) {}

    void on_next_level(const Simulation& simulation) override {
        // Linked maps count as one level.
        if (simulation.game().visited_maps.empty())
            begin_level_record(*record_, simulation.game().scene);
    }

    void before_step(const Simulation& simulation, const Input& /*input*/) override {
        was_playing_ = !simulation.game().scene.ended_at;
    }

    void after_step(const Simulation& simulation, const Input& /*input*/,
                    const Events& events) override {
        const Game& game = simulation.game();
        record_events(*record_, game.scene, simulation.context(), events);
        if (was_playing_) record_scene(*record_, game, config_->rules);
        if (config_->audit_enabled) audit_periodically(*record_, game, simulation.context());
        if (const std::string reason = stuck_detector_.check(game.scene); !reason.empty())
            record_->stuck_reason =
                fmt::format("{}, tick {}: {}", name_place(simulation), game.tick, reason);
    }

private:
    const SweepConfig* config_;
    RunRecord* record_;
    StuckDetector stuck_detector_;
    bool was_playing_ = true;
};

std::string find_loss_cause(const RunRecord& record, const Game& game) {
    if (outcome_of(game) != Outcome::Lost) return {};
    if (traits_of(game.mode).party == Party::Versus) return "a rival's match";
    return ticks_to_dawn(game.scene) == 0 || record.deaths.empty() ? "dawn"
                                                                   : record.deaths.back().cause;
}

}  // namespace

RunRecord play_run(const SweepConfig& config, std::uint64_t seed, LevelCache& cache,
                   GameListener* listener) {
    Setup setup = config.setup;
    setup.seed = seed;
    RunLevels levels(config, cache);
    const auto load = [&](const Destination& destination) { return levels.load(destination); };
    GameLoop loop(load);
    if (listener) loop.add_listener(*listener);
    loop.start_game(Simulation(load(first_destination(config.rules, setup)), setup));
    const Game& game = loop.simulation().game();
    for (PlayerIndex player = 0; player < std::ssize(game.scene.players); ++player) {
        for (const ItemId gift : config.gifts) loop.execute(Give{player, gift, 1});
    }

    BotInput bots({.skill = config.skill, .habit = config.habit, .plays_all_seats = true});
    bots.reset(game);
    loop.set_input_sources({&bots});

    RunRecord record{.seed = seed};
    begin_level_record(record, game.scene);
    RunRecorder recorder(config, record);
    loop.add_listener(recorder);
    while (outcome_of(game) == Outcome::Playing && record.stuck_reason.empty()) loop.step();

    record.won = outcome_of(game) == Outcome::Won;
    record.ticks = game.tick;
    record.banked = game.run.totals.banked;
    for (const Relic& relic : game.scene.relics) record.relics.push_back(relic.item);
    record.lost_to_boss =
        outcome_of(game) == Outcome::Lost && living_boss(game.scene, config.rules);
    record.loss_cause = find_loss_cause(record, game);
    return record;
}

}  // namespace gg::cli
