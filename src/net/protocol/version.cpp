#include "net/protocol/version.hpp"

namespace gg::net {

std::string_view online_version() {
    return GG_ONLINE_VERSION;
}

}  // namespace gg::net
