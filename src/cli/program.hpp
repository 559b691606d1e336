#pragma once

#include <string>
#include <vector>

#include "core/exit_status.hpp"

namespace gg::cli {

// Runs the program with these arguments, which do not include its name. Bad input throws
// InputError.
ExitStatus run_program(std::vector<std::string> arguments, std::string name = "gravegoods");

}  // namespace gg::cli
