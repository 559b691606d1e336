#pragma once

#include <string_view>

namespace gg::net {

// Returns the version that every machine in a game must share, such as "0.1.0+3fa2c1".
std::string_view online_version();

}  // namespace gg::net
