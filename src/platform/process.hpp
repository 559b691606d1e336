#pragma once

namespace gg {

// Call this first in main. It makes a closed standard stream and a file size limit harmless.
void prepare_process();

// Makes a write to a closed pipe fail instead of ending the process.
void ignore_broken_pipes();

bool is_stderr_a_terminal();

// Discards standard error for its lifetime.
class StderrSilencer {
public:
    StderrSilencer();
    StderrSilencer(const StderrSilencer&) = delete;
    StderrSilencer& operator=(const StderrSilencer&) = delete;
    ~StderrSilencer();

private:
    int saved_;
};

}  // namespace gg
