#include "cli/balance/sweep.hpp"

#include <fstream>
#include <iostream>
#include <mutex>

#include "cli/progress_line.hpp"
#include "platform/background_job.hpp"

namespace gg::cli {
namespace {

// Returns 0 on a system that does not report it.
double resident_megabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0.0;
    for (std::string word; status >> word;) {
        if (word == "VmRSS:") status >> kilobytes;
    }
    return kilobytes / 1024;
}

// Collects the results of all the jobs, and shows a progress bar.
class SweepCollector {
public:
    SweepCollector(std::int32_t runs, bool audit_enabled)
        : audit_enabled_(audit_enabled), progress_(runs) {
        sweep_.records.resize(runs);
        progress_.show(0);
    }

    void add_result(std::size_t index, RunRecord record) {
        constexpr double kTicksPerHour = 3600.0 * kTicksPerSecond;
        constexpr double kHoursPerSample = 0.5;
        const std::scoped_lock lock(mutex_);
        ++done_;
        hours_ += record.ticks / kTicksPerHour;
        stuck_runs_ += record.stuck_reason.empty() ? 0 : 1;
        sweep_.records[index] = std::move(record);

        const bool sample_is_due = sweep_.memory.empty() || done_ == sweep_.records.size() ||
                                   hours_ >= sweep_.memory.back().game_hours + kHoursPerSample;
        if (audit_enabled_ && sample_is_due) {
            sweep_.memory.push_back({hours_, resident_megabytes()});
            progress_.erase();
            std::cerr << fmt::format("{:6.2f} game hours, {} stalls, {:.1f} MB resident\n", hours_,
                                     stuck_runs_, sweep_.memory.back().resident_megabytes);
        }
        progress_.show(static_cast<std::int64_t>(done_));
    }

    SweepResults finish() { return std::move(sweep_); }

private:
    bool audit_enabled_;
    ProgressLine progress_;
    std::mutex mutex_;
    SweepResults sweep_;
    std::size_t done_ = 0;
    std::int32_t stuck_runs_ = 0;
    double hours_ = 0.0;
};

}  // namespace

SweepResults play_sweep(const SweepConfig& config, std::int32_t runs, std::int32_t jobs) {
    if (jobs == 0) jobs = core_count();
    SweepCollector collector(runs, config.audit_enabled);
    std::vector<LevelCache> caches(jobs);
    run_in_parallel(runs, jobs, [&](std::size_t index, std::size_t worker) {
        collector.add_result(index, play_run(config, config.setup.seed + index, caches[worker]));
    });
    return collector.finish();
}

}  // namespace gg::cli
