#pragma once

#include <array>
#include <csignal>
#include <functional>

namespace gg {

inline constexpr std::array kCrashSignals{SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
                                          SIGILL,  SIGTRAP, SIGSYS};

// A crash signal sent by another process is not a real crash. This routes such signals to
// `handler`, until it is called again with null.
void handle_sent_crash_signals(void (*handler)(int));

// While this object exists, a crash on the thread that created it calls `callback` and then
// proceeds as usual. The callback is not async-signal-safe, but the process is ending anyway. If it
// hangs, an alarm kills the process.
class CrashHandler {
public:
    explicit CrashHandler(std::function<void()> callback);
    CrashHandler(const CrashHandler&) = delete;
    CrashHandler& operator=(const CrashHandler&) = delete;
    ~CrashHandler();

private:
    std::function<void()> callback_;
};

}  // namespace gg
