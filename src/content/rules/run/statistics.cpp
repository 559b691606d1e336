#include "content/rules/run/statistics.hpp"

#include <algorithm>

#include "content/bounds.hpp"

namespace gg {
namespace {

// A stored count may be anything, so each is clamped before any arithmetic.
std::int64_t clamped_count(std::int64_t count) {
    return std::clamp(count, std::int64_t{0}, kMaxSavedInt64);
}

std::int64_t count_in(const CountsByName& counts, const std::string& name) {
    const auto found = counts.find(name);
    return found == counts.end() ? 0 : clamped_count(found->second);
}

const CountsByName& counts_in(const StatTotals& totals, const std::string& name) {
    static const CountsByName none;
    const auto found = totals.find(name);
    return found == totals.end() ? none : found->second;
}

void add_to_count(std::int64_t& count, std::int64_t amount) {
    count = clamped_count(clamped_count(count) + amount);
}

}  // namespace

bool record_stat(Stats& stats, Statistic statistic, std::int64_t amount,
                 const std::string& subject) {
    const StatisticInfo& info = info_of(statistic);
    const std::string name(info.name);
    if (amount <= (info.is_peak ? count_in(stats.peaks, name) : 0)) return false;
    if (info.is_peak) {
        stats.peaks[name] = amount;
    } else {
        add_to_count(stats.totals[name][subject], clamped_count(amount));
    }
    return true;
}

std::int64_t stat_value(const Stats& stats, Statistic statistic, const std::string& subject) {
    const StatisticInfo& info = info_of(statistic);
    const std::string name(info.name);
    if (info.is_peak) return count_in(stats.peaks, name);
    const CountsByName& counts = counts_in(stats.totals, name);
    if (!subject.empty()) return count_in(counts, subject);
    std::int64_t sum = 0;
    for (const auto& [id, count] : counts) add_to_count(sum, clamped_count(count));
    return sum;
}

std::int64_t distinct_subjects(const Stats& stats, Statistic statistic) {
    const CountsByName& counts = counts_in(stats.totals, std::string(info_of(statistic).name));
    return std::ssize(counts) - static_cast<std::int64_t>(counts.count({}));
}

void add_difference(StatTotals& into, const StatTotals& before, const StatTotals& after) {
    for (const auto& [name, counts] : after) {
        for (const auto& [subject, count] : counts) {
            const std::int64_t gain =
                clamped_count(count) - count_in(counts_in(before, name), subject);
            if (gain > 0) add_to_count(into[name][subject], gain);
        }
    }
}

void keep_highest(CountsByName& into, const CountsByName& other) {
    for (const auto& [name, count] : other) {
        if (count > count_in(into, name)) into[name] = count;
    }
}

}  // namespace gg
