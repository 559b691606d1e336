#include "store/last_words.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <utility>

namespace gg::store {
namespace {

constexpr std::array kCrashes{SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

std::array<struct sigaction, kCrashes.size()> earlier_actions;
thread_local const std::function<void()>* last_words = nullptr;

void on_crash(int signal) {
    constexpr unsigned kMostSeconds = 3;
    for (std::size_t index = 0; index < kCrashes.size(); ++index)
        sigaction(kCrashes[index], &earlier_actions[index], nullptr);
    if (const auto* const say = std::exchange(last_words, nullptr)) {
        alarm(kMostSeconds);
        (*say)();
        alarm(0);
    }
    raise(signal);
}

void listen_for_crashes() {
    struct sigaction action {};
    action.sa_handler = on_crash;
    for (std::size_t index = 0; index < kCrashes.size(); ++index)
        sigaction(kCrashes[index], &action, &earlier_actions[index]);
}

}  // namespace

LastWords::LastWords(std::function<void()> say) : say_(std::move(say)) {
    static std::once_flag listening;
    std::call_once(listening, listen_for_crashes);
    last_words = &say_;
}

LastWords::~LastWords() {
    if (last_words == &say_) last_words = nullptr;
}

}  // namespace gg::store
