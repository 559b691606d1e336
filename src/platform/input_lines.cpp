#include "platform/input_lines.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <thread>
#include <utility>

#include "platform/files.hpp"

namespace gg {
namespace {

bool has_input_arrived() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) == 1;
}

// Waking a sleeping core takes longer than a tick does. A program that drives the game usually
// sends its next line at once, so it pays to stay awake for a moment.
void spin_until_input() {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (!has_input_arrived() && std::chrono::steady_clock::now() < end)
        std::this_thread::yield();
}

}  // namespace

std::optional<std::string> InputLines::take_line() {
    // Reading a terminal from the background would stop the process.
    const bool may_read = isatty(STDIN_FILENO) != 1 || tcgetpgrp(STDIN_FILENO) == getpgrp();
    while (true) {
        if (std::optional<std::string> line = take_buffered_line()) return line;
        if (is_closed_ || !may_read || !has_input_arrived()) return std::nullopt;
        read_more();
    }
}

std::optional<std::string> InputLines::wait_for_line() {
    while (true) {
        if (std::optional<std::string> line = take_buffered_line()) return line;
        if (is_closed_) return std::nullopt;
        spin_until_input();
        read_more();
    }
}

std::optional<std::string> InputLines::take_buffered_line() {
    const std::size_t end = std::min(buffer_.find('\n', searched_), buffer_.size());
    searched_ = end;
    if (end == buffer_.size() && (!is_closed_ || end == start_)) return std::nullopt;
    std::string line = buffer_.substr(start_, end - start_);
    start_ = searched_ = std::min(end + 1, buffer_.size());
    return line;
}

void InputLines::read_more() {
    buffer_.erase(0, start_);
    searched_ -= std::exchange(start_, 0);
    if (buffer_.size() > kMaxFileBytes)
        throw InputError({"<stdin>"}, "a line is longer than the limit of 64 MiB");

    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) buffer_.append(bytes.data(), count);
    is_closed_ = count == 0 || (count < 0 && errno != EINTR);
}

}  // namespace gg
