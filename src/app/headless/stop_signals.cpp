#include "app/headless/stop_signals.hpp"

#include <unistd.h>

#include <iostream>
#include <stdexcept>

namespace gg::app {
namespace {

volatile std::sig_atomic_t caught_signal = 0;

// Closing wakes a read that is waiting, and fails one that is just about to begin.
void note_signal(int signal) {
    caught_signal = signal;
    close(STDIN_FILENO);
}

}  // namespace

StopSignals::StopSignals() {
    struct sigaction noting {};
    noting.sa_handler = note_signal;
    noting.sa_flags = static_cast<int>(SA_RESETHAND);
    for (std::size_t index = 0; index < kSignals.size(); ++index) {
        sigaction(kSignals[index], nullptr, &usual_[index]);
        if (usual_[index].sa_handler != SIG_IGN) sigaction(kSignals[index], &noting, nullptr);
    }
}

StopSignals::~StopSignals() {
    for (std::size_t index = 0; index < kSignals.size(); ++index)
        sigaction(kSignals[index], &usual_[index], nullptr);
    // A failed write is the more important news.
    if (caught_signal == 0 || std::uncaught_exceptions() > 0) return;
    std::cout.flush();
    std::raise(caught_signal);
}

void StopSignals::throw_if_stopped() {
    if (caught_signal != 0) throw std::runtime_error("stopped by a signal");
}

}  // namespace gg::app
