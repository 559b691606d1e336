#pragma once

#include <array>
#include <csignal>
#include <functional>

namespace gg::store {

inline constexpr std::array kCrashSignals{SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
                                          SIGILL,  SIGTRAP, SIGSYS};

// One of those signals is no crash when another process sends it. It then goes to `handler`, until
// this is called again with null.
void handle_sent_crash_signals(void (*handler)(int));

// While one lives, a crash on the thread that made it first calls `say`, and then goes on as it
// would have. That is not safe in a signal handler, but the program is lost anyway; if `say` hangs,
// an alarm ends it.
class LastWords {
public:
    explicit LastWords(std::function<void()> say);
    LastWords(const LastWords&) = delete;
    LastWords& operator=(const LastWords&) = delete;
    ~LastWords();

private:
    std::function<void()> say_;
};

}  // namespace gg::store
