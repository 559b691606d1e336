#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>

#include "platform/files.hpp"
#include "support/scratch.hpp"

namespace gg::testing {

struct ResourceLimit {
    decltype(RLIMIT_AS) resource;
    rlim_t value;
};

// The built game, running in a folder that is also its home. A test can write to it and kill it.
class RunningGame {
public:
    RunningGame(const std::filesystem::path& folder, std::vector<std::string> arguments,
                std::optional<ResourceLimit> limit = {}, std::vector<std::string> variables = {}) {
        std::signal(SIGPIPE, SIG_IGN);
        std::array<int, 2> in{};
        std::array<int, 2> out{};
        if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0)
            throw std::runtime_error("no pipe");

        std::string program = GG_PROGRAM;
        std::vector<char*> words{program.data()};
        for (std::string& argument : arguments) words.push_back(argument.data());
        words.push_back(nullptr);
        std::string home = "HOME=" + folder.string();
        std::vector<char*> environment{home.data()};
        for (std::string& variable : variables) environment.push_back(variable.data());
        environment.push_back(nullptr);

        process_ = fork();
        if (process_ < 0) throw std::runtime_error("no process");
        if (process_ == 0) {
            const rlimit tight{limit ? limit->value : 0, limit ? limit->value : 0};
            if (limit) setrlimit(limit->resource, &tight);
            std::signal(SIGPIPE, SIG_DFL);
            std::signal(SIGQUIT, SIG_DFL);
            dup2(in[0], STDIN_FILENO);
            dup2(out[1], STDOUT_FILENO);
            dup2(out[1], STDERR_FILENO);
            if (chdir(folder.c_str()) == 0) execve(words[0], words.data(), environment.data());
            _exit(EXIT_FAILURE);
        }
        close(in[0]);
        close(out[1]);
        in_ = fdopen(in[1], "w");
        out_ = fdopen(out[0], "r");
    }
    RunningGame(const RunningGame&) = delete;
    RunningGame& operator=(const RunningGame&) = delete;
    ~RunningGame() {
        if (!has_ended_) end_with(SIGKILL);
        close_input();
        std::fclose(out_);
    }

    void write_input(std::string_view lines) {
        std::fputs(std::string(lines).c_str(), in_);
        std::fflush(in_);
    }

    // From standard output or standard error. It is empty once there is no more.
    std::string next_line() {
        std::string line;
        for (int letter = 0; !line.ends_with('\n') && (letter = std::fgetc(out_)) != EOF;)
            line += static_cast<char>(letter);
        return line;
    }

    struct ExitResult {
        int status = 0;  // as a shell gives it: 128 and the signal's number, if one ended it
        std::string output{};
    };

    void close_input() {
        if (in_) std::fclose(std::exchange(in_, nullptr));
    }

    ExitResult finish() {
        close_input();
        return wait_for_exit();
    }

    void send(int signal) const { kill(process_, signal); }

    ExitResult end_with(int signal) {
        send(signal);
        return wait_for_exit();
    }

private:
    ExitResult wait_for_exit() {
        ExitResult result;
        for (std::string line; !(line = next_line()).empty();) result.output += line;
        int how = 0;
        waitpid(process_, &how, 0);
        has_ended_ = true;
        result.status = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
        return result;
    }

    pid_t process_;
    bool has_ended_ = false;
    std::FILE* in_;
    std::FILE* out_;
};

// While this lives, a write fails after `bytes`. Unlike a read-only folder, it stops root too.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &usual_limit_);
        const rlimit tight{.rlim_cur = bytes, .rlim_max = usual_limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_limit_);
        std::signal(SIGXFSZ, usual_handler_);
    }

private:
    rlimit usual_limit_{};
    void (*usual_handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

// The names of all the files under a folder, from that folder.
inline std::vector<std::string> files_below(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder));
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace gg::testing
