#pragma once

#include <optional>
#include <string>

namespace gg {

// Call this first in main. It makes a closed standard stream and a file size limit harmless.
void prepare_process();

// Makes a write to a closed pipe fail instead of ending the process.
void ignore_broken_pipes();

bool is_stderr_a_terminal();

// Reads standard input without waiting for it.
class InputLines {
public:
    // Returns the next line, if all of it has arrived. A very long line is cut.
    std::optional<std::string> take_line();
    bool has_ended() const { return has_ended_; }

private:
    std::string line_;
    bool has_ended_ = false;
};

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
