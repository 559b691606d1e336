#include "sim/enemies/separation.hpp"

#include "content/limits.hpp"

namespace gg {
namespace {

// Agents this far apart count as a pair, because a push may bring them together.
constexpr float kPairMargin = 1.0f;
// Smaller overlaps are ignored, or rounding errors would make each pass separate the same pairs
// again.
constexpr float kSlop = 0.02f;

// Returns twice the number of the smallest agents that fit in three cells without overlapping.
std::int32_t max_run_for(float cell_size, float min_radius) {
    constexpr float kPackedAreaPerSquaredRadius = 3.46f;
    constexpr float kMinRun = 12.0f;
    constexpr float kMaxRun = 128.0f;
    const float fitting =
        3 * cell_size * cell_size / (kPackedAreaPerSquaredRadius * min_radius * min_radius);
    return static_cast<std::int32_t>(std::clamp(2 * fitting, kMinRun, kMaxRun));
}

// Returns the fraction of the overlap by which `a` moves.
float push_fraction_of_first(const CrowdBuffers::Agent& a, const CrowdBuffers::Agent& b,
                             float a_approach, float b_approach) {
    if (a.fixed || b.fixed) return a.fixed ? 0.0f : 1.0f;
    // If two enemies walk into each other, as in a doorway, the one that approaches faster takes
    // the whole push. If they shared it, they would stay wedged. A table avoids two branches.
    static constexpr std::array kFractions{0.5f, 0.5f, 0.0f, 1.0f};
    return kFractions[(std::min(a_approach, b_approach) > 0.0f ? 2 : 0) +
                      (a_approach > b_approach ? 1 : 0)];
}

// Records the overlap that slows an agent. The agent with right of way slows but never stops.
void record_overlap(CrowdBuffers::Agent& agent, float depth, float approach_speed, bool gives_way) {
    static constexpr std::array kLimits{0.0f, 0.0f, kStoppingOverlap / 2, kDistanceLimit};
    const float limit = kLimits[(approach_speed > 0.0f ? 2 : 0) + (gives_way ? 1 : 0)];
    agent.crush = std::max(agent.crush, std::min(depth, limit));
}

AgentPairs keep_overlapping(CrowdBuffers& crowd, AgentPairs pairs) {
    if (crowd.overlapping.size() < pairs.size()) crowd.overlapping.resize(2 * pairs.size());
    const CrowdBuffers::Agent* const agents = crowd.agents.data();
    physics::SpatialGrid::Pair* end = crowd.overlapping.data();
    const auto overlaps = [&](std::size_t index) {
        const CrowdBuffers::Agent& a = agents[pairs[index].first];
        const CrowdBuffers::Agent& b = agents[pairs[index].second];
        return within(a.position, b.position, a.radius + b.radius - kSlop);
    };
    for_each_where(pairs.size(), overlaps, [&](std::size_t index) { *end++ = pairs[index]; });
    return {crowd.overlapping.data(), end};
}

}  // namespace

AgentPairs find_pairs(CrowdBuffers& crowd) {
    float min_radius = kMaxRadius;
    float max_radius = kMinRadius;
    crowd.grid.clear();
    for (const CrowdBuffers::Agent& agent : crowd.agents) {
        if (agent.buried) continue;
        min_radius = std::min(min_radius, agent.radius);
        max_radius = std::max(max_radius, agent.radius);
        const float reach = agent.radius + kPairMargin / 2;
        crowd.grid.add({agent.position,
                        {reach, reach},
                        static_cast<std::int32_t>(&agent - crowd.agents.data())});
    }
    const float cell_size = 2 * (max_radius + kPairMargin / 2);
    crowd.grid.build(cell_size);
    return crowd.grid.find_touching_circles(max_run_for(cell_size, min_radius));
}

void separate_pairs(CrowdBuffers& crowd, AgentPairs pairs, bool records_overlap) {
    CrowdBuffers::Agent* const agents = crowd.agents.data();
    const auto separate = [&](physics::SpatialGrid::Pair pair) {
        CrowdBuffers::Agent& a = agents[pair.first];
        CrowdBuffers::Agent& b = agents[pair.second];
        if (a.fixed && b.fixed) return;
        const Vec2 offset = b.position - a.position;
        const float dist = length(offset);
        // An earlier pair's push may already have separated these two.
        const float depth = positive_part(a.radius + b.radius - dist);
        const Vec2 direction =
            dist > 0.0f ? offset / dist
                        : separation_direction(offset, *crowd.sources[pair.second].enemy);
        const float a_approach = dot(a.velocity, direction);
        const float b_approach = -dot(b.velocity, direction);

        const float fraction = push_fraction_of_first(a, b, a_approach, b_approach);
        a.position -= direction * (depth * fraction);
        b.position += direction * (depth * (1.0f - fraction));
        crowd.pushed.insert(pair.first);
        crowd.pushed.insert(pair.second);
        if (!records_overlap) return;
        record_overlap(a, depth, a_approach, a_approach > b_approach);
        record_overlap(b, depth, b_approach, a_approach <= b_approach);
    };

    // Neighbouring pairs share an agent, so each must wait for the one before. Taking pairs from
    // several parts of the list in turn lets the processor work on them at the same time.
    constexpr std::size_t kParts = 4;
    const AgentPairs overlapping = keep_overlapping(crowd, pairs);
    const std::size_t part_size = (overlapping.size() + kParts - 1) / kParts;
    for (std::size_t first = 0; first < part_size; ++first) {
        for (std::size_t index = first; index < overlapping.size(); index += part_size)
            separate(overlapping[index]);
    }
}

Vec2 separation_direction(Vec2 offset, const Enemy& enemy) {
    const Vec2 direction = normalized(offset);
    return direction != Vec2{} ? direction
                               : unit_vector(kGoldenAngle * static_cast<float>(enemy.id));
}

}  // namespace gg
