#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gg::cli {

// Shows on standard error how much of a long job is done. A terminal gets one line, which is
// redrawn. A log gets a new line for each tenth of the job.
class ProgressLine {
public:
    explicit ProgressLine(std::int64_t total);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    // `detail` follows the count, as in "3 of 10 scripts".
    void show(std::int64_t done, std::string_view detail = {});
    // Call this before printing anything else. The next `show` draws the line again.
    void erase();

private:
    std::int64_t total_;
    bool is_terminal_;
    std::size_t drawn_width_ = 0;
    std::int64_t logged_tenths_ = 0;
};

}  // namespace gg::cli
