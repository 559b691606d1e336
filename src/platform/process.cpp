#include "platform/process.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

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
