#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gg {

// Another program, whose standard input and output are pipes to this one. It shares standard error.
// No shell reads its arguments.
class ChildProcess {
public:
    // The first word is the program, which is looked for on the PATH unless it has a folder. Throws
    // std::system_error if it cannot be started.
    explicit ChildProcess(std::vector<std::string> command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    // Kills the program, unless `finish` has been called.
    ~ChildProcess();

    // Returns false if the program no longer reads its input.
    bool write(std::string_view bytes);
    // Waits for a line of its output, and returns it without the line break. Returns nothing at the
    // end.
    std::optional<std::string> read_line();
    // Closes the pipes and waits for the program to end. Returns true if it succeeded.
    bool finish();

private:
    int id_ = 0;  // 0 once it has ended
    std::FILE* input_ = nullptr;
    std::FILE* output_ = nullptr;
};

// Returns the text in single quotes, so that a shell reads it as one word.
std::string shell_quoted(std::string_view text);
// Returns the command as a user would type it in a shell.
std::string quote_command(const std::vector<std::string>& command);

}  // namespace gg
