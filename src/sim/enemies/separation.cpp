#include "sim/enemies/separation.hpp"

#include <bit>
#include <numeric>

namespace gg {
namespace {

constexpr float kPairMargin = 2.0f;
// A smaller overlap is let be, or rounding would have each pass part the same pairs again.
constexpr float kSlop = 0.02f;

// Cells wrap round a square table, so that its size follows the crowd and not the map.
struct Buckets {
    int side = 0;  // a power of two
    float cell = 0.0f;

    int at(int column, int row) const { return (row & (side - 1)) * side + (column & (side - 1)); }

    int of(Vec2 point) const {
        // Whole tables away from 0, so that cutting off the fraction rounds down.
        constexpr float kShift = 1 << 20;
        return at(static_cast<int>(double{point.x} / cell + kShift),
                  static_cast<int>(double{point.y} / cell + kShift));
    }
};

Buckets buckets_for(const CrowdBuffers& crowd) {
    constexpr std::size_t kLeastSide = 4;  // with fewer, one bucket would be its own neighbour
    constexpr double kBucketsPerMember = 2.0;
    float widest = 0.0f;
    for (const CrowdBuffers::Member& member : crowd.members)
        widest = std::max(widest, member.radius);
    const auto wanted = static_cast<std::size_t>(
        std::sqrt(kBucketsPerMember * static_cast<double>(crowd.members.size())));
    return {static_cast<int>(std::bit_ceil(std::max(wanted, kLeastSide))),
            2 * widest + kPairMargin};
}

void sort_into_buckets(CrowdBuffers& crowd, const Buckets& buckets) {
    std::vector<std::int32_t>& starts = crowd.bucket_starts;
    starts.assign(static_cast<std::size_t>(buckets.side) * buckets.side + 1, 0);
    for (CrowdBuffers::Member& member : crowd.members) {
        member.bucket = buckets.of(member.position);
        ++starts[member.bucket];
    }
    // Each bucket is filled from its end, which leaves its mark at its start.
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    crowd.sorted.resize(crowd.members.size());
    for (std::int32_t index = 0; index < std::ssize(crowd.members); ++index) {
        const CrowdBuffers::Member& member = crowd.members[index];
        crowd.sorted[--starts[member.bucket]] = {member.position, member.radius, index,
                                                 member.bucket};
    }
}

// Pairs the sorted entry at `place` with those near it from `first` up to `end`. `found` counts the
// pairs so far, and the new count is returned.
inline std::size_t add_pairs(CrowdBuffers& crowd, std::size_t found, std::int32_t place,
                             std::int32_t first, std::int32_t end) {
    const std::size_t most = found + (end - first);
    if (crowd.pairs.size() < most) crowd.pairs.resize(most);
    const CrowdBuffers::Entry entry = crowd.sorted[place];
    for (std::int32_t at = first; at < end; ++at) {
        const CrowdBuffers::Entry& other = crowd.sorted[at];
        const float reach = entry.radius + other.radius + kPairMargin;
        // Each is written down and only a near one counted: a branch here is often mispredicted.
        crowd.pairs[found] = {entry.member, other.member};
        found += within(entry.position, other.position, reach) ? 1 : 0;
    }
    return found;
}

// The share of their overlap by which `a` moves.
float share_of_first(const CrowdBuffers::Member& a, const CrowdBuffers::Member& b, float a_presses,
                     float b_presses) {
    if (a.fixed || b.fixed) return a.fixed ? 0.0f : 1.0f;
    // If each is walking into the other, as in a doorway, the one that does so more squarely gives
    // way entirely. Were they to share, they would wedge there for good.
    if (std::min(a_presses, b_presses) > 0.0f) return a_presses > b_presses ? 1.0f : 0.0f;
    return 0.5f;
}

// The one with right of way slows too, but never stops.
void note_crush(CrowdBuffers::Member& member, float depth, float presses, bool gives_way) {
    const float felt = gives_way ? depth : std::min(depth, kCrushThatStops / 2);
    if (presses > 0.0f) member.crush = std::max(member.crush, felt);
}

}  // namespace

void find_pairs(CrowdBuffers& crowd) {
    const Buckets buckets = buckets_for(crowd);
    sort_into_buckets(crowd, buckets);
    const std::vector<std::int32_t>& starts = crowd.bucket_starts;
    const int side_bits = std::countr_zero(static_cast<unsigned>(buckets.side));

    std::size_t found = 0;
    for (std::int32_t place = 0; place < std::ssize(crowd.sorted); ++place) {
        const auto try_between = [&](std::int32_t first, std::int32_t end) {
            found = add_pairs(crowd, found, place, first, end);
        };
        // Half of the neighbouring cells, since the others will look this way.
        const int bucket = crowd.sorted[place].bucket;
        const int column = bucket & (buckets.side - 1);
        const int row = bucket >> side_bits;
        if (column > 0 && column < buckets.side - 1) {
            const int below = buckets.at(column, row + 1);
            try_between(place + 1, starts[bucket + 2]);
            try_between(starts[below - 1], starts[below + 2]);
            continue;
        }
        try_between(place + 1, starts[bucket + 1]);
        for (const int near : {buckets.at(column + 1, row), buckets.at(column - 1, row + 1),
                               buckets.at(column, row + 1), buckets.at(column + 1, row + 1)})
            try_between(starts[near], starts[near + 1]);
    }
    crowd.pairs.resize(found);
}

void part_pairs(CrowdBuffers& crowd, bool measures_crush) {
    for (const auto& [first, second] : crowd.pairs) {
        CrowdBuffers::Member& a = crowd.members[first];
        CrowdBuffers::Member& b = crowd.members[second];
        if (!within(a.position, b.position, a.radius + b.radius - kSlop)) continue;
        if (a.fixed && b.fixed) continue;
        const float apart = distance(a.position, b.position);
        const float depth = a.radius + b.radius - apart;
        const Vec2 way =
            apart > 0.0f ? (b.position - a.position) / apart : way_apart(a.position, b);
        const float a_presses = dot(a.velocity, way);
        const float b_presses = -dot(b.velocity, way);

        const float share = share_of_first(a, b, a_presses, b_presses);
        crowd.jostle(a, -way * (depth * share));
        crowd.jostle(b, way * (depth * (1.0f - share)));
        if (!measures_crush) continue;
        note_crush(a, depth, a_presses, a_presses > b_presses);
        note_crush(b, depth, b_presses, a_presses <= b_presses);
    }
}

Vec2 way_apart(Vec2 from, const CrowdBuffers::Member& to) {
    const Vec2 way = normalized(to.position - from);
    return way != Vec2{} ? way : heading(kGoldenAngle * static_cast<float>(to.enemy->id));
}

}  // namespace gg
