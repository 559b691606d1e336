#include "store/last_words.hpp"

#include <unistd.h>

#include <atomic>
#include <mutex>
#include <utility>

namespace gg::store {
namespace {

std::array<struct sigaction, kCrashSignals.size()> earlier_actions;
thread_local const std::function<void()>* last_words = nullptr;
std::atomic<void (*)(int)> sent_signal_handler = nullptr;

void on_crash(int signal, siginfo_t* info, void* /*context*/) {
    constexpr unsigned kMostSeconds = 3;
    const bool was_sent = info->si_code == SI_USER && info->si_pid != getpid();
    if (const auto handler = sent_signal_handler.load(); handler && was_sent) {
        handler(signal);
        return;
    }

    for (std::size_t index = 0; index < kCrashSignals.size(); ++index)
        sigaction(kCrashSignals[index], &earlier_actions[index], nullptr);
    if (const auto* const say = std::exchange(last_words, nullptr)) {
        std::signal(SIGALRM, SIG_DFL);
        alarm(kMostSeconds);
        (*say)();
        alarm(0);
    }
    raise(signal);
}

void listen_for_crashes() {
    static std::once_flag listening;
    std::call_once(listening, [] {
        struct sigaction action {};
        action.sa_sigaction = on_crash;
        action.sa_flags = SA_SIGINFO;
        for (std::size_t index = 0; index < kCrashSignals.size(); ++index)
            sigaction(kCrashSignals[index], &action, &earlier_actions[index]);
    });
}

}  // namespace

void handle_sent_crash_signals(void (*handler)(int)) {
    sent_signal_handler = handler;
    listen_for_crashes();
}

LastWords::LastWords(std::function<void()> say) : say_(std::move(say)) {
    listen_for_crashes();
    last_words = &say_;
}

LastWords::~LastWords() {
    if (last_words == &say_) last_words = nullptr;
}

}  // namespace gg::store
