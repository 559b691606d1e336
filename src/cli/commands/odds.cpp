#include <iostream>
#include <numeric>

#include "cli/command_line.hpp"
#include "content/limits.hpp"
#include "content/rules/loot_tables.hpp"
#include "script/json.hpp"
#include "sim/load_rules.hpp"

namespace gg::cli {
namespace {

struct OddsOptions {
    std::string table{};
    std::int32_t rolls = 100'000;
    bool json = false;
};

struct OddsRow {
    std::string name;
    double exact;
    double sampled;
};

// Returns the rows from most to least likely, with "nothing" last.
std::vector<OddsRow> compute_odds_rows(const Rules& rules, LootTableId table, std::int32_t rolls,
                                       Random rng) {
    const std::vector<double> exact = exact_odds(rules.tables, table, rules.items.ids().size());
    std::vector<std::int32_t> hits(exact.size());
    for (std::int32_t roll = 0; roll < rolls; ++roll) {
        if (const std::optional<Drop> drop = roll_table(rules.tables, table, rng))
            ++hits[drop->item.index];
    }

    // Rounds away floating-point error, as in 0.30000000000000004.
    const auto round_odds = [](double chance) {
        return parse_number(fmt::format("{:.12g}", chance)).value_or(0.0);
    };
    constexpr double kOddsEpsilon = 1e-13;
    const auto frequency = [rolls](std::int32_t count) {
        return static_cast<double>(count) / rolls;
    };

    std::vector<OddsRow> rows;
    for (const ItemId item : rules.items.ids()) {
        if (exact[item.index] > 0.0)
            rows.push_back({rules.items.name(item), round_odds(exact[item.index]),
                            frequency(hits[item.index])});
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [](const OddsRow& a, const OddsRow& b) { return a.exact > b.exact; });
    const double nothing = 1.0 - std::accumulate(exact.begin(), exact.end(), 0.0);
    rows.push_back({"nothing", nothing < kOddsEpsilon ? 0.0 : round_odds(nothing),
                    frequency(rolls - std::accumulate(hits.begin(), hits.end(), 0))});
    return rows;
}

void print_bars(const std::vector<OddsRow>& rows) {
    constexpr double kFullBar = 50.0;
    std::size_t width = 0;
    for (const OddsRow& row : rows) width = std::max(width, row.name.size());

    std::cout << fmt::format("{:{}}  {:>7}  {:>7}\n", "", width, "exact", "sampled");
    for (const OddsRow& row : rows) {
        const std::string bar(static_cast<std::size_t>(std::lround(row.sampled * kFullBar)), '#');
        std::cout << fmt::format("{:{}}  {:6.2f}%  {:6.2f}%{}{}\n", row.name, width,
                                 100 * row.exact, 100 * row.sampled, bar.empty() ? "" : "  ", bar);
    }
}

ExitStatus show_odds(const OddsOptions& options, const CommandContext& context) {
    const Rules rules = load_rules(asset_roots(context.assets()));
    const LootTableId table = rules.tables.require({"TABLE", options.table, {"gravegoods"}});
    const std::vector<OddsRow> rows =
        compute_odds_rows(rules, table, options.rolls, {context.options().seed.value_or(1)});
    if (!options.json) {
        print_bars(rows);
        return Success;
    }
    script::Json json;
    for (const OddsRow& row : rows)
        json[row.name] = {{"exact", row.exact}, {"sampled", row.sampled}};
    std::cout << script::one_line(json) << '\n';
    return Success;
}

}  // namespace

void add_odds_command(CommandLine& command_line) {
    const auto command =
        command_line.add("odds", "Show the exact and sampled odds of a loot table", show_odds);
    command.parser.add_option("TABLE", command.options.table, "The table's id")->required();
    add_value(
        command.parser, "--rolls", "How many rolls to sample; 100000 if left out",
        [command](const Value& value) { command.options.rolls = value.as_int(1, kMaxTotal); });
    command.parser.add_flag("--json", command.options.json, "Print JSON in place of bars");
}

}  // namespace gg::cli
