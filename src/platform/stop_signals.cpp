#include "platform/stop_signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <iostream>
#include <stdexcept>

#include "platform/crash_handler.hpp"

namespace gg {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<std::time_t> caught_at = 0;

// Closing a terminal or logging out sends several signals at once, and they must not cut a save
// short.
void on_stop_signal(int signal) {
    constexpr std::time_t kGraceSeconds = 2;
    if (caught_signal == 0) {
        caught_at = std::time(nullptr);
        caught_signal = signal;
        // Closing standard input wakes a blocked read, and fails one that is about to begin.
        close(STDIN_FILENO);
    } else if (std::time(nullptr) - caught_at > kGraceSeconds && signal != SIGPIPE) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

// Returns the signals that end a program by default, apart from the crash signals.
std::vector<int> ending_signals() {
    std::vector<int> signals{SIGTERM, SIGINT,    SIGHUP,  SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1,
                             SIGUSR2, SIGVTALRM, SIGPROF, SIGXCPU, SIGIO,   SIGPWR,  SIGSTKFLT};
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal) signals.push_back(signal);
    return signals;
}

}  // namespace

StopSignals::StopSignals() {
    struct sigaction action {};
    action.sa_handler = on_stop_signal;
    for (const int signal : ending_signals()) {
        // A signal that nohup ignores or a profiler handles is left alone.
        struct sigaction previous {};
        sigaction(signal, nullptr, &previous);
        if (previous.sa_handler == SIG_DFL && sigaction(signal, &action, nullptr) == 0)
            handled_.push_back(signal);
    }
    handle_sent_crash_signals(on_stop_signal);
}

StopSignals::~StopSignals() {
    restore();
    caught_signal = 0;
}

bool StopSignals::caught() {
    return caught_signal != 0;
}

void StopSignals::throw_if_caught() {
    if (caught()) throw std::runtime_error("stopped by a signal");
}

void StopSignals::release() {
    restore();
    if (!caught()) return;
    std::cout.flush();
    std::raise(caught_signal);
}

void StopSignals::restore() {
    handle_sent_crash_signals(nullptr);
    for (const int signal : handled_) std::signal(signal, SIG_DFL);
    handled_.clear();
}

}  // namespace gg
