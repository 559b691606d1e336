#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/bounds.hpp"
#include "core/fields.hpp"

namespace gg {

// What the profile keeps from one night shift to the next.
struct Savings {
    std::int64_t bank = 0;
    std::vector<std::string> unlocked{};  // stored by id, so that a missing mod loses none
    bool tutorial_done = false;

    GG_FIELDS(bank, unlocked, tutorial_done)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(bank, 0, kMaxSavedInt64); }
    bool operator==(const Savings&) const = default;
};

}  // namespace gg
