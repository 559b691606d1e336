#include "session/achievement_tracker.hpp"

#include "sim/modes/game_mode.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg {
namespace {

// A script's choices at stalls obey the rules, apart from the walk to the stall.
bool is_cheat(const Command& command) {
    const auto* const debug = std::get_if<DebugCommand>(&command);
    return debug && !std::holds_alternative<TurnPlayer>(*debug) &&
           !std::holds_alternative<ChooseRelic>(*debug) &&
           !std::holds_alternative<BuyWare>(*debug) && !std::holds_alternative<ChooseJob>(*debug);
}

// These are about the profile that the game began with.
bool is_hosts_alone(Statistic statistic) {
    return statistic == Statistic::DebtPercent || statistic == Statistic::OwnGraves;
}

bool is_standard_game(const Game& game) {
    const ModeTraits traits = traits_of(game.mode);
    return (traits.uses_bank || traits.keeps_best_scores) && !game.run.keeps_level;
}

std::int64_t count_goods(const IdList& finds, const Rules& rules) {
    return std::count_if(finds.begin(), finds.end(), [&](const std::string& name) {
        const std::optional<ItemId> item = rules.items.find(name);
        return item && rules.items[*item].good;
    });
}

}  // namespace

void AchievementTracker::begin_game(const Game& game) {
    log_ = {.counts = game.run.stop == 0, .is_whole = true};
    sampler_ = {};
    is_guest_ = false;
}

void AchievementTracker::join_game(const Game& game, bool is_same_run) {
    if (!is_same_run) log_ = {};
    log_.is_whole = game.tick == 0;
    sampler_ = {};
    is_guest_ = true;
}

bool AchievementTracker::after_step(const Simulation& simulation, const Input& input,
                                    const Events& events) {
    if (std::any_of(input.commands.begin(), input.commands.end(), is_cheat)) log_.counts = false;
    const Game& game = simulation.game();
    if (!is_enabled_ || !log_.counts || !is_standard_game(game)) return false;

    const Rules& rules = simulation.context().rules;
    bool has_changed = record_finds(game.scene, rules);
    for (const StatSample& sample : sampler_.sample(game, rules, events))
        has_changed = record(sample) || has_changed;
    return has_changed && award_achievements(rules);
}

bool AchievementTracker::record(const StatSample& sample) {
    if (is_guest_ && is_hosts_alone(sample.statistic)) return false;
    const std::string none;
    const std::string& subject = sample.subject ? *sample.subject : none;
    // What does not change the level's statistics cannot change those that include them.
    if (!record_stat(log_.level, sample.statistic, sample.amount, subject)) return false;
    record_stat(log_.run, sample.statistic, sample.amount, subject);
    record_stat(progress_->records.stats, sample.statistic, sample.amount, subject);
    return true;
}

bool AchievementTracker::record_finds(const Scene& scene, const Rules& rules) {
    IdList& finds = progress_->savings.finds;
    const std::size_t known = finds.size();
    const auto add = [&](ItemId item) {
        if (!contains_id(finds, rules.items.name(item))) finds.push_back(rules.items.name(item));
    };
    for (const Relic& relic : scene.relics) add(relic.item);
    for (const Player& player : scene.players) {
        for (const Stack& good : player.goods) {
            if (good.count > 0) add(good.item);
        }
    }
    return finds.size() > known && record({Statistic::GoodsFound, count_goods(finds, rules)});
}

bool AchievementTracker::award_achievements(const Rules& rules) {
    const std::size_t earned_before = log_.earned.size();
    for (const Id<Achievement> id : rules.achievements.ids()) {
        const Achievement& achievement = rules.achievements[id];
        // What a log has missed could have broken an upper limit.
        if (is_earned(progress_->savings, rules, id) ||
            (!log_.is_whole && has_upper_limit(achievement)))
            continue;
        const std::string& name = rules.achievements.name(id);
        const Stats& stats = stats_in(achievement.scope);
        if (const std::int64_t value = goal_value(achievement.goals.front(), stats); value > 0) {
            std::int64_t& best = progress_->records.best_attempts[name];
            best = std::max(best, value);
        }
        if (!meets_goals(achievement, stats)) continue;
        progress_->savings.achievements.push_back(name);
        log_.earned.push_back(name);
    }
    return log_.earned.size() > earned_before;
}

const Stats& AchievementTracker::stats_in(StatScope scope) const {
    if (scope == StatScope::Career) return progress_->records.stats;
    return scope == StatScope::Run ? log_.run : log_.level;
}

}  // namespace gg
