#pragma once

#include "content/bounds.hpp"

namespace gg {

// What the receipt needs to remember of a level.
struct VolleyStats {
    std::int64_t earned = 0;  // the gold that kills added
    std::int32_t best_volley = 0;
    std::int32_t longest_rally = 0;

    GG_FIELDS(earned, best_volley, longest_rally)
};

}  // namespace gg
