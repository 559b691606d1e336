#include "platform/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "platform/process.hpp"

namespace gg {
namespace {

struct Pipe {
    int reader = -1;
    int writer = -1;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    return {ends[0], ends[1]};
}

bool needs_no_quotes(std::string_view word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("_-./:=+,@").find(static_cast<char>(letter)) != std::string::npos;
    };
    return !word.empty() && std::all_of(word.begin(), word.end(), is_plain);
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command) {
    ignore_broken_pipes();
    const Pipe input = open_pipe();
    const Pipe output = open_pipe();
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.reader, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.writer, STDOUT_FILENO);
    const int error = posix_spawnp(&id_, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(input.reader);
    close(output.writer);
    if (error != 0) {
        close(input.writer);
        close(output.reader);
        throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
    }
    input_ = fdopen(input.writer, "wb");
    output_ = fdopen(output.reader, "rb");
}

ChildProcess::~ChildProcess() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    finish();
}

bool ChildProcess::write(std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), input_) == bytes.size() &&
           std::fflush(input_) == 0;
}

std::optional<std::string> ChildProcess::read_line() {
    std::string line;
    for (int byte = 0; (byte = getc_unlocked(output_)) != EOF;) {
        if (byte == '\n') return line;
        line += static_cast<char>(byte);
    }
    return std::nullopt;
}

bool ChildProcess::finish() {
    std::fclose(input_);
    std::fclose(output_);
    const int id = std::exchange(id_, 0);
    int status = 0;
    while (waitpid(id, &status, 0) < 0) {
        if (errno != EINTR) return false;
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

std::string shell_quoted(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string{letter};
    return quoted + '\'';
}

std::string quote_command(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command)
        line += (line.empty() ? "" : " ") + (needs_no_quotes(word) ? word : shell_quoted(word));
    return line;
}

}  // namespace gg
