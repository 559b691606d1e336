#include "cli/balance/career.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "cli/balance/variety.hpp"
#include "session/session.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::cli {
namespace {

IdList locked_rewards(const Savings& savings, const Rules& rules) {
    IdList locked;
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (!is_bought(savings, rules, id)) locked.push_back(rules.unlocks.name(id));
    }
    for (const Id<Achievement> id : rules.achievements.ids()) {
        if (rules.achievements[id].reward && !is_earned(savings, rules, id))
            locked.push_back(rules.achievements.name(id));
    }
    return locked;
}

// Takes the character with the fewest wins, and of those the one that was played least.
std::string choose_career_character(const persistence::Progress& progress, const Career& career,
                                    const Rules& rules) {
    std::string chosen;
    std::pair<std::int64_t, std::int64_t> best_rank;
    for (const Id<Character> id : rules.characters.ids()) {
        const std::string& name = rules.characters.name(id);
        const std::pair<std::int64_t, std::int64_t> rank{
            stat_value(progress.records.stats, Statistic::Wins, name),
            std::count_if(career.runs.begin(), career.runs.end(),
                          [&](const CareerRun& run) { return run.character == name; })};
        if (character_lock(progress.savings, rules, id) || (!chosen.empty() && rank >= best_rank))
            continue;
        chosen = name;
        best_rank = rank;
    }
    return chosen;
}

// Goes up a writ after a win, and down one after a loss.
std::int32_t choose_career_writ(const persistence::Progress& progress, const Career& career) {
    if (career.runs.empty()) return 0;
    const CareerRun& last = career.runs.back();
    return std::clamp(last.writ + (last.record.won ? 1 : -1), 0, progress.highest_writ);
}

// Returns the index for BuyWare of the cheapest unlock or instalment that the bank can pay for.
std::optional<std::int32_t> cheapest_bank_purchase(const Scene& scene) {
    std::optional<std::int32_t> cheapest;
    std::int64_t limit = scene.savings.bank + 1;
    std::int32_t index = 0;
    for (const Stall& stall : scene.stalls) {
        if (stall_list_of(stall) != StallList::Shop) continue;
        if (is_paid_from_bank(stall) && stall.is_stocked() && stall.price < limit) {
            cheapest = index;
            limit = stall.price;
        }
        ++index;
    }
    return cheapest;
}

void spend_bank_in_lodge(const SweepConfig& config, ProgressTracker& tracker) {
    Session session(config.assets, config.setup);
    session.progress().set(tracker.get());
    session.start_mode();
    while (const std::optional<std::int32_t> ware = cheapest_bank_purchase(session.game().scene))
        session.execute(BuyWare{0, *ware});
    tracker.set(session.progress().get());
}

// The lists of a profile only grow at the end.
IdList ids_added(const IdList& before, const IdList& after) {
    return {after.begin() + std::ssize(before), after.end()};
}

std::int32_t longest_dry_spell(const Career& career) {
    std::int32_t longest = 0;
    std::int32_t current = 0;
    for (const CareerRun& run : career.runs) {
        current = run.earned().empty() ? current + 1 : 0;
        longest = std::max(longest, current);
    }
    return longest;
}

std::string_view career_result(const RunRecord& record) {
    if (!record.stuck_reason.empty()) return "stuck";
    return record.won ? "won" : "lost";
}

script::Json career_run_json(const CareerRun& run, std::size_t number, const Rules& rules) {
    const RunRecord& record = run.record;
    const auto [relics, jobs, bosses] = contents_of(record, rules);
    return {{"run", number},
            {"seed", record.seed},
            {"character", run.character},
            {"writ", run.writ},
            {"won", record.won},
            {"result", career_result(record)},
            {"loss_cause", record.loss_cause},
            {"stuck", record.stuck_reason},
            {"banked", record.banked},
            {"earned", run.earned()},
            {"achievements", run.achievements},
            {"unlocks", run.unlocks},
            {"relics", relics},
            {"jobs", jobs},
            {"bosses", bosses}};
}

}  // namespace

IdList CareerRun::earned() const {
    IdList all = achievements;
    all.insert(all.end(), unlocks.begin(), unlocks.end());
    if (writ_unlocked) all.push_back(fmt::format("writ_{}", *writ_unlocked));
    return all;
}

Career play_career(SweepConfig config, std::int32_t max_runs) {
    const Rules& rules = config.rules;
    ProgressTracker tracker(config.assets);
    LevelCache cache;
    Career career{.still_locked = locked_rewards({}, rules)};
    while (!career.still_locked.empty() && std::ssize(career.runs) < max_runs) {
        const persistence::Progress before = tracker.get();
        CareerRun run{.character = choose_career_character(before, career, rules),
                      .writ = choose_career_writ(before, career)};
        config.setup.savings = before.savings;
        config.setup.characters.assign(config.setup.players, run.character);
        config.setup.writ = run.writ;
        run.record = play_run(config, config.setup.seed + career.runs.size(), cache, &tracker);
        spend_bank_in_lodge(config, tracker);

        const persistence::Progress& after = tracker.get();
        run.achievements = ids_added(before.savings.achievements, after.savings.achievements);
        run.unlocks = ids_added(before.savings.unlocked, after.savings.unlocked);
        if (after.highest_writ > before.highest_writ) run.writ_unlocked = after.highest_writ;
        career.runs.push_back(std::move(run));
        career.still_locked = locked_rewards(after.savings, rules);
        std::cerr << fmt::format("\rrun {}: {} still locked  ", career.runs.size(),
                                 career.still_locked.size());
    }
    std::cerr << '\n';
    career.stats = tracker.get().records.stats;
    return career;
}

std::string career_table(const Career& career) {
    const auto row = [](const auto&... cells) {
        return fmt::format("{:>3}  {:<12} {:>4}  {:<6} {:>7}  {}\n", cells...);
    };
    std::string table = row("run", "character", "writ", "result", "banked", "earned");
    std::size_t number = 0;
    for (const CareerRun& run : career.runs) {
        table += row(++number, run.character, run.writ, career_result(run.record),
                     run.record.banked, fmt::format("{}", fmt::join(run.earned(), ", ")));
    }
    table += career.still_locked.empty()
                 ? fmt::format("\nEverything was unlocked after run {}.\n", number)
                 : fmt::format("\nStill locked after run {}, the limit: {}.\n", number,
                               fmt::join(career.still_locked, ", "));
    return table +
           fmt::format("Most runs in a row that earned nothing: {}.\n", longest_dry_spell(career));
}

script::Json career_json(const Career& career, const Rules& rules) {
    script::Json each_run = script::Json::array();
    for (const CareerRun& run : career.runs)
        each_run.push_back(career_run_json(run, each_run.size() + 1, rules));
    const bool is_complete = career.still_locked.empty();
    return {{"runs", career.runs.size()},
            {"runs_to_unlock_everything",
             is_complete ? script::Json(career.runs.size()) : script::Json()},
            {"longest_dry_spell", longest_dry_spell(career)},
            {"still_locked", career.still_locked},
            {"totals", career.stats.totals},
            {"peaks", career.stats.peaks},
            {"each_run", std::move(each_run)}};
}

}  // namespace gg::cli
