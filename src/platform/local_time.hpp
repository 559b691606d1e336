#pragma once

#include <ctime>
#include <string>

namespace gg {

// Formats a time in the user's time zone, as in "2030-10-31 23.59.00". It is safe in a file name.
std::string format_local_time(std::time_t time);

}  // namespace gg
