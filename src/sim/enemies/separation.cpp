#include "sim/enemies/separation.hpp"

#include <bit>
#include <numeric>

namespace gg {
namespace {

constexpr float kPairMargin = 2.0f;
// Smaller overlaps are ignored, or rounding errors would make each pass separate the same pairs
// again.
constexpr float kSlop = 0.02f;

// Cells wrap around a square table, so its size depends on the crowd and not on the map.
struct SpatialHash {
    int side = 0;  // a power of two
    float cell = 0.0f;

    int at(int column, int row) const { return (row & (side - 1)) * side + (column & (side - 1)); }

    int of(Vec2 point) const {
        // Shifting by a multiple of the table size makes the value positive, so truncation rounds
        // down.
        constexpr float kShift = 1 << 20;
        return at(static_cast<int>(double{point.x} / cell + kShift),
                  static_cast<int>(double{point.y} / cell + kShift));
    }
};

SpatialHash make_spatial_hash(const CrowdBuffers& crowd) {
    constexpr std::size_t kMinSide = 4;  // with fewer, a bucket would neighbour itself
    constexpr double kBucketsPerAgent = 2.0;
    float max_radius = 0.0f;
    for (const CrowdBuffers::Agent& agent : crowd.agents)
        max_radius = std::max(max_radius, agent.radius);
    const auto ideal_side = static_cast<std::size_t>(
        std::sqrt(kBucketsPerAgent * static_cast<double>(crowd.agents.size())));
    return {static_cast<int>(std::bit_ceil(std::max(ideal_side, kMinSide))),
            2 * max_radius + kPairMargin};
}

void sort_into_buckets(CrowdBuffers& crowd, const SpatialHash& grid) {
    std::vector<std::int32_t>& starts = crowd.bucket_starts;
    starts.assign(static_cast<std::size_t>(grid.side) * grid.side + 1, 0);
    for (CrowdBuffers::Agent& agent : crowd.agents) {
        agent.bucket = grid.of(agent.position);
        ++starts[agent.bucket];
    }
    // This is a counting sort. Filling each bucket from its end leaves `starts` pointing at its
    // start.
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    crowd.sorted.resize(crowd.agents.size());
    for (std::int32_t index = 0; index < std::ssize(crowd.agents); ++index) {
        const CrowdBuffers::Agent& agent = crowd.agents[index];
        crowd.sorted[--starts[agent.bucket]] = {agent.position, agent.radius, index, agent.bucket};
    }
}

// Pairs the entry at `sorted_index` with the nearby entries in [first, end). `found` is the number
// of pairs so far. Returns the new number.
inline std::size_t add_pairs(CrowdBuffers& crowd, std::size_t found, std::int32_t sorted_index,
                             std::int32_t first, std::int32_t end) {
    const std::size_t max_pairs = found + (end - first);
    if (crowd.pairs.size() < max_pairs) crowd.pairs.resize(max_pairs);
    const CrowdBuffers::SortedAgent entry = crowd.sorted[sorted_index];
    for (std::int32_t other_index = first; other_index < end; ++other_index) {
        const CrowdBuffers::SortedAgent& other = crowd.sorted[other_index];
        const float reach = entry.radius + other.radius + kPairMargin;
        // Write every pair but count only the close ones, because a branch here is often
        // mispredicted.
        crowd.pairs[found] = {entry.agent, other.agent};
        found += within(entry.position, other.position, reach) ? 1 : 0;
    }
    return found;
}

// Returns the fraction of the overlap by which `a` moves.
float push_fraction_of_first(const CrowdBuffers::Agent& a, const CrowdBuffers::Agent& b,
                             float a_approach, float b_approach) {
    if (a.fixed || b.fixed) return a.fixed ? 0.0f : 1.0f;
    // If two enemies walk into each other, as in a doorway, the one that approaches faster takes
    // the whole push. If they shared it, they would stay wedged.
    if (std::min(a_approach, b_approach) > 0.0f) return a_approach > b_approach ? 1.0f : 0.0f;
    return 0.5f;
}

// Records the overlap that slows an agent. The agent with right of way slows but never stops.
void record_overlap(CrowdBuffers::Agent& agent, float depth, float approach_speed, bool gives_way) {
    const float effective_depth = gives_way ? depth : std::min(depth, kStoppingOverlap / 2);
    if (approach_speed > 0.0f) agent.crush = std::max(agent.crush, effective_depth);
}

}  // namespace

void find_pairs(CrowdBuffers& crowd) {
    const SpatialHash grid = make_spatial_hash(crowd);
    sort_into_buckets(crowd, grid);
    const std::vector<std::int32_t>& starts = crowd.bucket_starts;
    const int side_bits = std::countr_zero(static_cast<unsigned>(grid.side));

    std::size_t found = 0;
    for (std::int32_t sorted_index = 0; sorted_index < std::ssize(crowd.sorted); ++sorted_index) {
        const auto add_range = [&](std::int32_t first, std::int32_t end) {
            found = add_pairs(crowd, found, sorted_index, first, end);
        };
        // Check only half of the neighbouring cells. The other half check this cell in their turn.
        const int bucket = crowd.sorted[sorted_index].bucket;
        const int column = bucket & (grid.side - 1);
        const int row = bucket >> side_bits;
        if (column > 0 && column < grid.side - 1) {
            const int below = grid.at(column, row + 1);
            add_range(sorted_index + 1, starts[bucket + 2]);
            add_range(starts[below - 1], starts[below + 2]);
            continue;
        }
        add_range(sorted_index + 1, starts[bucket + 1]);
        for (const int neighbour : {grid.at(column + 1, row), grid.at(column - 1, row + 1),
                                    grid.at(column, row + 1), grid.at(column + 1, row + 1)})
            add_range(starts[neighbour], starts[neighbour + 1]);
    }
    crowd.pairs.resize(found);
}

void separate_pairs(CrowdBuffers& crowd, bool records_overlap) {
    for (const auto& [first, second] : crowd.pairs) {
        CrowdBuffers::Agent& a = crowd.agents[first];
        CrowdBuffers::Agent& b = crowd.agents[second];
        if (!within(a.position, b.position, a.radius + b.radius - kSlop)) continue;
        if (a.fixed && b.fixed) continue;
        const float dist = distance(a.position, b.position);
        const float depth = a.radius + b.radius - dist;
        const Vec2 direction =
            dist > 0.0f ? (b.position - a.position) / dist : separation_direction(a.position, b);
        const float a_approach = dot(a.velocity, direction);
        const float b_approach = -dot(b.velocity, direction);

        const float fraction = push_fraction_of_first(a, b, a_approach, b_approach);
        crowd.displace(a, -direction * (depth * fraction));
        crowd.displace(b, direction * (depth * (1.0f - fraction)));
        if (!records_overlap) continue;
        record_overlap(a, depth, a_approach, a_approach > b_approach);
        record_overlap(b, depth, b_approach, a_approach <= b_approach);
    }
}

Vec2 separation_direction(Vec2 from, const CrowdBuffers::Agent& to) {
    const Vec2 direction = normalized(to.position - from);
    return direction != Vec2{} ? direction
                               : unit_vector(kGoldenAngle * static_cast<float>(to.enemy->id));
}

}  // namespace gg
