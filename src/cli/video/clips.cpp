#include "cli/video/clips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/rules/tuning.hpp"

namespace gg::cli {
namespace {

std::int64_t nearest_tick(float seconds) {
    return std::llround(static_cast<double>(seconds) * kTicksPerSecond);
}

std::string seconds_text(std::int64_t ticks) {
    return fmt::format("{:.2f} s", static_cast<double>(ticks) / kTicksPerSecond);
}

}  // namespace

std::vector<ReplayClip> choose_clips(const std::vector<float>& from, const std::vector<float>& to,
                                     std::int64_t replay_ticks, const SourceLocation& replay) {
    const std::size_t count = std::max({from.size(), to.size(), std::size_t{1}});
    if (count > 1 && from.size() != to.size())
        throw InputError({"gravegoods"}, "each of several clips needs both --from and --to");

    std::vector<ReplayClip> clips;
    for (std::size_t index = 0; index < count; ++index) {
        const std::int64_t begin = from.empty() ? 0 : nearest_tick(from[index]);
        const std::int64_t end = to.empty() ? replay_ticks : nearest_tick(to[index]);
        if (begin >= std::min(end, replay_ticks)) {
            throw InputError(
                replay,
                fmt::format("the clip from {} to {} is empty; the replay lasts {}",
                            seconds_text(begin), seconds_text(end), seconds_text(replay_ticks)));
        }
        clips.push_back({begin, std::min(end, replay_ticks)});
    }
    return clips;
}

std::int64_t total_ticks(const std::vector<ReplayClip>& clips) {
    std::int64_t total = 0;
    for (const ReplayClip& clip : clips) total += clip.end - clip.begin;
    return total;
}

}  // namespace gg::cli
