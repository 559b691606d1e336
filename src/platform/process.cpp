#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace gg {

void prepare_process() {
    // The first file to be opened would otherwise take a closed stream's descriptor, and its
    // output.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
    // A write past the file size limit then fails as it does on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

void ignore_broken_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

bool is_stderr_a_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

std::optional<std::string> InputLines::take_line() {
    constexpr std::size_t kMaxBytes = 1U << 16U;
    // Reading a terminal from the background would stop the process.
    if (isatty(STDIN_FILENO) == 1 && tcgetpgrp(STDIN_FILENO) != getpgrp()) return std::nullopt;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    char byte = 0;
    while (!has_ended_ && poll(&input, 1, 0) == 1) {
        has_ended_ = read(STDIN_FILENO, &byte, 1) != 1;
        if (has_ended_) return line_.empty() ? std::nullopt : std::optional(line_);
        if (byte == '\n' || line_.size() == kMaxBytes) return std::exchange(line_, {});
        line_ += byte;
    }
    return std::nullopt;
}

StderrSilencer::StderrSilencer() : saved_(dup(STDERR_FILENO)) {
    const int null_fd = open("/dev/null", O_WRONLY);
    if (null_fd < 0) return;
    if (saved_ >= 0) dup2(null_fd, STDERR_FILENO);
    close(null_fd);
}

StderrSilencer::~StderrSilencer() {
    if (saved_ < 0) return;
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

}  // namespace gg
