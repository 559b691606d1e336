#pragma once

#include <array>
#include <csignal>

namespace gg::app {

// While one lives, a signal to stop only ends standard input and is noted, so that files can still
// be written. The destructor then lets it take its course. A second signal is not held back.
class StopSignals {
public:
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    static void throw_if_stopped();

private:
    static constexpr std::array kSignals{SIGTERM, SIGINT, SIGHUP};

    std::array<struct sigaction, kSignals.size()> usual_{};
};

}  // namespace gg::app
