#pragma once

#include <string>

#include "net/failure.hpp"

namespace gg::cli {

// Returns what happened and what to try, for a terminal.
std::string describe_failure(const net::Failure& failure);

}  // namespace gg::cli
