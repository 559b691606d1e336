#pragma once

#include <cstdint>
#include <vector>

#include "core/error.hpp"

namespace gg::cli {

// A part of a replay, in ticks from its start. It includes `begin` but not `end`.
struct ReplayClip {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

// Pairs the times of --from and --to, which are in seconds. A single clip may lack either, and a
// clip ends no later than the replay. Throws InputError if a clip is empty.
std::vector<ReplayClip> choose_clips(const std::vector<float>& from, const std::vector<float>& to,
                                     std::int64_t replay_ticks, const SourceLocation& replay);

std::int64_t total_ticks(const std::vector<ReplayClip>& clips);

}  // namespace gg::cli
