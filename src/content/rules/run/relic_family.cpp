#include "content/rules/run/relic_family.hpp"

namespace gg {

RelicFamily read_relic_family(const xml::Element& /*element*/, const Rules& /*rules*/) {
    return {};
}

}  // namespace gg
