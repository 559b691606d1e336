#pragma once

#include <vector>

namespace gg {

// While this object exists, a signal that would end the program only closes standard input and sets
// a flag, so that files can still be written. A signal that arrives two seconds after the first is
// not deferred, in case the program is stuck. SIGKILL cannot be deferred.
class StopSignals {
public:
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    // Returns true if such a signal has arrived since this object was created.
    static bool caught();
    // Throws std::runtime_error if one has, so that the work unwinds.
    static void throw_if_caught();
    // Raises the deferred signal, if there is one, which ends the program.
    void release();

private:
    void restore();

    std::vector<int> handled_;
};

}  // namespace gg
