#pragma once

#include <vector>

namespace gg {

// While one lives, any signal that would end the program only ends standard input and is noted, so
// that files can still be written. A signal that comes two seconds after the first is not held
// back, in case the program is stuck. Nothing can hold back SIGKILL.
class StopSignals {
public:
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    // Whether such a signal has come since this object was made.
    static bool caught();
    // Lets the signal that came, if any, take its usual course. That ends the program.
    void release();

private:
    void restore();

    std::vector<int> handled_;
};

}  // namespace gg
