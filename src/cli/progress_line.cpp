#include "cli/progress_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "platform/process.hpp"

namespace gg::cli {

ProgressLine::ProgressLine(std::int64_t total)
    : total_(total), is_terminal_(is_stderr_a_terminal()) {}

void ProgressLine::show(std::int64_t done, std::string_view detail) {
    constexpr std::int64_t kWidth = 30;
    const auto share_of = [&](std::int64_t whole) {
        return done >= total_ ? whole : done * whole / total_;
    };
    if (!is_terminal_ && std::exchange(logged_tenths_, share_of(10)) == share_of(10)) return;

    const std::string line = fmt::format("[{:{}}] {} of {}{}", std::string(share_of(kWidth), '#'),
                                         kWidth, done, total_, detail);
    if (is_terminal_) {
        drawn_width_ = std::max(drawn_width_, line.size());
        std::cerr << fmt::format("\r{:{}}", line, drawn_width_);
    } else {
        std::cerr << line + '\n';
    }
}

void ProgressLine::erase() {
    if (drawn_width_ > 0) std::cerr << fmt::format("\r{:{}}\r", "", std::exchange(drawn_width_, 0));
}

}  // namespace gg::cli
