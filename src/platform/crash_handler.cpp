#include "platform/crash_handler.hpp"

#include <unistd.h>

#include <atomic>
#include <mutex>
#include <utility>

namespace gg {
namespace {

std::array<struct sigaction, kCrashSignals.size()> previous_actions;
thread_local const std::function<void()>* crash_callback = nullptr;
std::atomic<void (*)(int)> sent_signal_handler = nullptr;

void on_crash(int signal, siginfo_t* info, void* /*context*/) {
    constexpr unsigned kTimeoutSeconds = 3;
    const bool was_sent = info->si_code == SI_USER && info->si_pid != getpid();
    if (const auto handler = sent_signal_handler.load(); handler && was_sent) {
        handler(signal);
        return;
    }

    for (std::size_t index = 0; index < kCrashSignals.size(); ++index)
        sigaction(kCrashSignals[index], &previous_actions[index], nullptr);
    if (const auto* const callback = std::exchange(crash_callback, nullptr)) {
        std::signal(SIGALRM, SIG_DFL);
        alarm(kTimeoutSeconds);
        (*callback)();
        alarm(0);
    }
    raise(signal);
}

void install_crash_handlers() {
    static std::once_flag installed;
    std::call_once(installed, [] {
        struct sigaction action {};
        action.sa_sigaction = on_crash;
        action.sa_flags = SA_SIGINFO;
        for (std::size_t index = 0; index < kCrashSignals.size(); ++index)
            sigaction(kCrashSignals[index], &action, &previous_actions[index]);
    });
}

}  // namespace

void handle_sent_crash_signals(void (*handler)(int)) {
    sent_signal_handler = handler;
    install_crash_handlers();
}

CrashHandler::CrashHandler(std::function<void()> callback) : callback_(std::move(callback)) {
    install_crash_handlers();
    crash_callback = &callback_;
}

CrashHandler::~CrashHandler() {
    if (crash_callback == &callback_) crash_callback = nullptr;
}

}  // namespace gg
