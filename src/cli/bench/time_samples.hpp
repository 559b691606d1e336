#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "platform/thread_usage.hpp"

namespace gg::cli {

// The time of each tick, frame or request of a benchmark, in milliseconds.
class TimeSamples {
public:
    void add(double ms) { samples_.push_back(ms); }
    // Adds the processor time that `work` takes.
    template <class Work>
    void measure(const Work& work) {
        const double start = thread_cpu_ms();
        work();
        samples_.push_back(thread_cpu_ms() - start);
    }

    // These need at least one sample.
    double mean() const {
        return std::accumulate(samples_.begin(), samples_.end(), 0.0) /
               static_cast<double>(samples_.size());
    }
    double percentile(std::size_t percent) const {
        std::vector<double> sorted = samples_;
        std::sort(sorted.begin(), sorted.end());
        return sorted[sorted.size() * percent / 100];
    }
    // Returns the total of the samples that are longer than `ms`.
    double total_above(double ms) const {
        return std::accumulate(
            samples_.begin(), samples_.end(), 0.0,
            [ms](double sum, double each) { return each > ms ? sum + each : sum; });
    }
    double worst() const { return *std::max_element(samples_.begin(), samples_.end()); }

private:
    std::vector<double> samples_;
};

}  // namespace gg::cli
