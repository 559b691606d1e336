#include "cli/program.hpp"

#include <iostream>

#include "cli/command_line.hpp"

namespace gg::cli {

ExitStatus run_program(std::vector<std::string> arguments, std::string name) {
    const ExitStatus status = CommandLine().run(std::move(name), std::move(arguments));
    if (!std::cout.flush()) throw InputError({"standard output"}, "cannot write");
    return status;
}

}  // namespace gg::cli
