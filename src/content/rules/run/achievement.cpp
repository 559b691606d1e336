#include "content/rules/run/achievement.hpp"

namespace gg {

Achievement read_achievement(const xml::Element& /*element*/, const Rules& /*rules*/) {
    return {};
}

}  // namespace gg
