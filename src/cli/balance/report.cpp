#include "cli/balance/report.hpp"

namespace gg::cli {
namespace {

using script::Json;

std::string totals_table(const BalanceStats& stats) {
    std::string text;
    const auto row = [&text](std::string_view name, const std::string& value) {
        text += fmt::format("{:22}{}\n", name, value);
    };
    row("runs", fmt::format("{} ({:.1f} game hours)", stats.runs, stats.game_hours));
    row("wins", fmt::format("{} ({:.0f}%)", stats.wins, 100.0 * stats.wins / stats.runs));
    row("stuck", std::to_string(stats.stuck_runs.size()));
    row("median minutes", fmt::format("{:.1f}", stats.median_minutes));
    if (stats.wins > 0) row("  of wins", fmt::format("{:.1f}", stats.median_win_minutes));
    row("time without ammo", fmt::format("{:.1f}%", stats.no_ammo_percent));
    if (!stats.stops.empty()) row("mean gold banked", fmt::format("{:.0f}", stats.mean_banked));
    if (!stats.stops.empty()) {
        const VarietyStats& variety = stats.variety;
        row("  in a win", fmt::format("{:.0f}", variety.banked_in_win));
        row("relics in a win", fmt::format("{:.1f}", variety.relics_in_win));
        row("  shared by two wins", fmt::format("{:.0f}%", variety.shared_relics_percent));
        row("tombs in a run", fmt::format("{:.1f}", variety.tombs_per_run));
        row("losses to bosses",
            fmt::format("{} of {}", variety.losses_to_bosses, stats.runs - stats.wins));
    }
    row("most enemies, median", fmt::format("{:.0f}", stats.median_peak_enemies));
    row("volley, median pieces", fmt::format("{:.0f}", stats.median_volley));
    row("kills by loot", fmt::format("{:.0f}%", stats.loot_kill_percent));
    row("last clips, median", fmt::format("{:.0f}", stats.median_final_clips));
    return text;
}

std::string stops_table(const BalanceStats& stats) {
    if (stats.stops.empty()) return {};
    std::string text =
        fmt::format("\n{:22}{:>8}{:>6}{:>8}{:>6}{:>7}{:>7}{:>7}{:>7}{:>7}{:>7}{:>7}{:>14}\n",
                    "stop", "reached", "lost", "seconds", "boss", "hurt", "kills", "chests",
                    "clips", "volley", "gained", "gold", "spent");
    for (const StopStats& stop : stats.stops) {
        const std::string boss =
            stop.boss_seconds > 0 ? fmt::format("{:.0f}", stop.boss_seconds) : "";
        const std::string spent =
            stop.on_sale > 0
                ? fmt::format("{:>14}", fmt::format("{:.0f} of {:.0f}", stop.spent, stop.on_sale))
                : "";
        text += fmt::format(
            "{:22}{:8}{:6}{:8.0f}{:>6}{:7.0f}{:7.0f}{:7.1f}{:7.1f}{:7.0f}{:7.0f}{:7.0f}{}\n",
            short_level_name(stop.level), stop.reached, stop.reached - stop.survived, stop.seconds,
            boss, stop.hurt, stop.kills, stop.chests, stop.clips, stop.median_volley, stop.gained,
            stop.gold, spent);
    }
    return text;
}

std::string nights_table(const BalanceStats& stats) {
    if (stats.nights.empty()) return {};
    std::string text =
        fmt::format("\n{:22}{:>8}{:>8}{:>16}\n", "night", "volley", "gained", "times the first");
    const double first = std::max(stats.nights.front().gained, 1.0);
    for (const NightStats& night : stats.nights) {
        text += fmt::format("{:<22}{:8.0f}{:8.0f}{:16.1f}\n", night.night, night.median_volley,
                            night.gained, night.gained / first);
    }
    return text;
}

std::string groups_table(std::string_view title, const std::vector<GroupStats>& groups) {
    if (groups.empty()) return {};
    const bool has_levels = groups.front().seconds > 0.0;
    std::string text = fmt::format("\n{:22}{:>8}{:>6}", title, "runs", "wins");
    if (has_levels)
        text +=
            fmt::format("{:>6}{:>6}{:>9}{:>7}{:>8}", "lost", "done", "seconds", "hurt", "gained");
    for (const GroupStats& group : groups) {
        text += fmt::format("\n{:22}{:8}{:6}", group.id, group.runs, group.wins);
        if (!has_levels) continue;
        text += fmt::format("{:6}{:6}{:9.0f}{:7.0f}{:8.0f}", group.lost_there, group.done,
                            group.seconds, group.hurt, group.gained);
    }
    return text + '\n';
}

std::string losses_table(const BalanceStats& stats) {
    std::string text =
        stats.loss_causes.empty() ? "" : fmt::format("\n{:22}{:>8}\n", "lost to", "runs");
    for (const auto& [cause, runs] : stats.loss_causes)
        text += fmt::format("{:22}{:8}\n", cause, runs);
    return text;
}

std::string effects_table(const BalanceStats& stats) {
    if (stats.effects.empty()) return {};
    const auto cell = [](const Estimate& estimate) {
        return fmt::format("{:+9.0f} +-{:3.0f}", estimate.value, estimate.error);
    };
    std::string text = fmt::format("\n{:22}{:>8}{:>15}{:>15}{:>15}\n", "against the others",
                                   "picks", "wins, points", "hurt, %", "gold, %");
    for (const ItemEffect& effect : stats.effects) {
        text += fmt::format("{:22}{:8}{}{}{}\n", effect.item, effect.picks, cell(effect.wins),
                            cell(effect.hurt), cell(effect.gold));
    }
    return text;
}

double to_hundredths(double number) {
    return std::round(number * 100) / 100;
}

Json stop_json(const StopStats& stop) {
    Json json{{"level", stop.level}, {"reached", stop.reached}, {"survived", stop.survived}};
    json["median_seconds"] = to_hundredths(stop.seconds);
    json["median_boss_seconds"] = to_hundredths(stop.boss_seconds);
    json["hurt"] = to_hundredths(stop.hurt);
    json["kills"] = to_hundredths(stop.kills);
    json["chests"] = to_hundredths(stop.chests);
    json["clips"] = to_hundredths(stop.clips);
    json["gold"] = to_hundredths(stop.gold);
    json["gained"] = to_hundredths(stop.gained);
    json["earned"] = to_hundredths(stop.earned);
    json["median_volley"] = stop.median_volley;
    json["spent"] = to_hundredths(stop.spent);
    json["on_sale"] = to_hundredths(stop.on_sale);
    return json;
}

Json effect_json(const ItemEffect& effect) {
    Json json{{"picks", effect.picks}};
    const auto add = [&json](const std::string& name, const Estimate& estimate) {
        json[name] = to_hundredths(estimate.value);
        json[name + "_error"] = to_hundredths(estimate.error);
    };
    add("wins", effect.wins);
    add("hurt", effect.hurt);
    add("gold", effect.gold);
    return json;
}

Json groups_json(const std::vector<GroupStats>& groups) {
    Json json = Json::object();
    for (const GroupStats& group : groups) {
        Json& entry = json[group.id] = {{"runs", group.runs}, {"wins", group.wins}};
        if (group.seconds == 0.0) continue;
        entry["lost"] = group.lost_there;
        entry["done"] = group.done;
        entry["seconds"] = to_hundredths(group.seconds);
        entry["hurt"] = to_hundredths(group.hurt);
        entry["gained"] = to_hundredths(group.gained);
    }
    return json;
}

void add_variety(Json& json, const VarietyStats& variety) {
    json["mean_banked_in_win"] = to_hundredths(variety.banked_in_win);
    json["mean_relics_in_win"] = to_hundredths(variety.relics_in_win);
    json["percent_shared_relics"] = to_hundredths(variety.shared_relics_percent);
    json["mean_tombs"] = to_hundredths(variety.tombs_per_run);
    json["losses_to_bosses"] = variety.losses_to_bosses;
    json["jobs"] = groups_json(variety.jobs);
    json["bosses"] = groups_json(variety.bosses);
    json["families"] = groups_json(variety.families);
}

Json run_json(const RunRecord& record, const RunContents& contents) {
    Json json{{"seed", record.seed}, {"won", record.won}, {"ticks", record.ticks}};
    json["stop"] = record.levels.size() - 1;
    json["banked"] = record.banked;
    std::int64_t kills = 0;
    for (const LevelRecord& level : record.levels) kills += level.kills;
    json["kills"] = kills;
    json["most_enemies"] = record.peak_enemies;

    json["lost_to"] = record.loss_cause.empty() ? Json() : Json(record.loss_cause);
    json["tombs"] = record.tombs;
    json["relics"] = contents.relics;
    json["jobs"] = contents.jobs;
    json["bosses"] = contents.bosses;
    return json;
}

}  // namespace

std::string balance_table(const BalanceStats& stats) {
    std::string text = totals_table(stats) + stops_table(stats) + nights_table(stats) +
                       groups_table("job", stats.variety.jobs) +
                       groups_table("boss", stats.variety.bosses) +
                       groups_table("main family", stats.variety.families) + losses_table(stats) +
                       effects_table(stats);
    for (const std::string& report : stats.stuck_runs) text += "Stuck: " + report + '\n';
    for (const std::string& error : stats.audit_errors) text += "Audit: " + error + '\n';
    return text;
}

Json balance_json(const BalanceStats& stats, const SweepResults& sweep) {
    Json json{{"runs", stats.runs}, {"wins", stats.wins}, {"stuck", stats.stuck_runs.size()}};
    json["median_minutes"] = to_hundredths(stats.median_minutes);
    json["median_win_minutes"] = to_hundredths(stats.median_win_minutes);
    json["game_hours"] = to_hundredths(stats.game_hours);
    json["percent_without_ammo"] = to_hundredths(stats.no_ammo_percent);
    json["mean_banked"] = to_hundredths(stats.mean_banked);
    json["median_most_enemies"] = stats.median_peak_enemies;
    json["median_volley"] = stats.median_volley;
    json["percent_loot_kills"] = to_hundredths(stats.loot_kill_percent);
    json["median_final_clips"] = stats.median_final_clips;
    add_variety(json, stats.variety);
    json["stalls"] = stats.stuck_runs;
    json["faults"] = stats.audit_errors;

    for (const char* const key : {"lost_to", "guns", "relics"}) json[key] = Json::object();
    for (const auto& [cause, runs] : stats.loss_causes) json["lost_to"][cause] = runs;
    for (const ItemEffect& effect : stats.effects)
        json[effect.is_gun ? "guns" : "relics"][effect.item] = effect_json(effect);

    for (const char* const key : {"stops", "nights", "memory", "each_run"})
        json[key] = Json::array();
    for (const StopStats& stop : stats.stops) json["stops"].push_back(stop_json(stop));
    for (const NightStats& night : stats.nights) {
        json["nights"].push_back({{"night", night.night},
                                  {"median_volley", night.median_volley},
                                  {"gained", to_hundredths(night.gained)}});
    }
    for (const auto& [hours, megabytes] : sweep.memory) {
        json["memory"].push_back({{"game_hours", to_hundredths(hours)},
                                  {"resident_megabytes", to_hundredths(megabytes)}});
    }
    for (std::size_t run = 0; run < sweep.records.size(); ++run)
        json["each_run"].push_back(run_json(sweep.records[run], stats.variety.each_run[run]));
    return json;
}

std::string short_level_name(const std::string& level) {
    constexpr std::string_view kFolder = "levels/";
    const std::size_t start = level.starts_with(kFolder) ? kFolder.size() : 0;
    return std::filesystem::path(level.substr(start)).replace_extension().string();
}

}  // namespace gg::cli
