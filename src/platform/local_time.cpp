#include "platform/local_time.hpp"

#include <fmt/chrono.h>

namespace gg {

std::string format_local_time(std::time_t time) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return fmt::format("{:%Y-%m-%d %H.%M.%S}", parts);
}

}  // namespace gg
