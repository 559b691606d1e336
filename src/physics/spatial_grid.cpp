#include "physics/spatial_grid.hpp"

#include <limits>
#include <numeric>

namespace gg::physics {
namespace {

constexpr int kMarksPerWord = 64;

int table_side_bits(std::int32_t entries) {
    constexpr std::int32_t kMaxInOneBucket = 8;  // so few are scanned faster than looked up
    constexpr double kBucketsPerEntry = 2.0;
    if (entries <= kMaxInOneBucket) return 0;
    const auto ideal_side = static_cast<unsigned>(std::sqrt(kBucketsPerEntry * entries));
    return std::countr_zero(std::bit_ceil(ideal_side));
}

// A vector that is resized to each build's needs would otherwise reallocate at every new maximum.
template <class T>
void grow_to(std::vector<T>& buffer, std::size_t size) {
    if (buffer.size() < size) buffer.resize(std::bit_ceil(size));
}

}  // namespace

// Truncation makes the cells at zero twice as wide, which does no harm. A save may hold any
// position, so the value is clamped first.
int SpatialGrid::Tier::cell_at(float coordinate) const {
    constexpr float kMaxCell = 1 << 24;
    return static_cast<int>(std::min(kMaxCell, std::max(-kMaxCell, coordinate * cells_per_pixel)));
}

void SpatialGrid::clear() {
    entries_.clear();
    tiers_ = {};
}

void SpatialGrid::build(float cell_size) {
    cell_size_ = cell_size;
    int bucket_count = 0;
    for (Tier& tier : tiers_) {
        tier.cells_per_pixel = 1.0f / cell_size;
        tier.side_bits = table_side_bits(tier.count);
        tier.first_bucket = bucket_count;
        bucket_count += tier.side() * tier.side();
        cell_size *= kTierCellRatio;
    }
    const std::size_t count = entries_.size();
    grow_to(buckets_, count);
    grow_to(sorted_, count);
    grow_to(unsorted_, count);
    grow_to(candidates_, count);
    grow_to(marks_, count / kMarksPerWord + 1);
    starts_.assign(bucket_count + 1, 0);

    constexpr float kFar = std::numeric_limits<float>::max();
    Box bounds{{kFar, kFar}, {-kFar, -kFar}};
    const auto tiers = tiers_;  // a copy, which the writes below cannot alias
    for (std::size_t index = 0; index < count; ++index) {
        const Entry& entry = entries_[index];
        const Tier& tier = tiers[tier_of(entry)];
        bounds = combined(bounds, box_around(entry.position, entry.half_size));
        buckets_[index] =
            tier.bucket(tier.cell_at(entry.position.x), tier.cell_at(entry.position.y));
        ++starts_[buckets_[index]];
    }
    bounds_ = inflated(bounds, kTolerance);

    // This is a counting sort. Filling each bucket from its end leaves starts_ at its start.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t index = 0; index < count; ++index) {
        const Entry& entry = entries_[index];
        sorted_[--starts_[buckets_[index]]] = {entry.position, entry.half_size,
                                               static_cast<std::int32_t>(index)};
    }
}

// Calls `visit` with runs of sorted entries. Together they include, once, each of the tier's
// entries whose position is in `area`.
template <class Visit>
void SpatialGrid::for_each_run_in(const Tier& tier, const Box& area, const Visit& visit) const {
    const int first_column = tier.cell_at(area.min.x);
    const int first_row = tier.cell_at(area.min.y);
    const int columns = std::min(tier.cell_at(area.max.x) - first_column + 1, tier.side());
    const int rows = std::min(tier.cell_at(area.max.y) - first_row + 1, tier.side());
    if (columns <= 0) return;
    const int wrapped = std::max(0, (first_column & (tier.side() - 1)) + columns - tier.side());

    const auto visit_buckets = [&](int first, int count) {
        visit(std::span(sorted_.data() + starts_[first], sorted_.data() + starts_[first + count]));
    };
    for (int row = first_row; row < first_row + rows; ++row) {
        visit_buckets(tier.bucket(first_column, row), columns - wrapped);
        if (wrapped > 0) visit_buckets(tier.bucket(0, row), wrapped);
    }
}

// Pushes the indices of the entries that overlap `area` onto found_, in order.
void SpatialGrid::collect_overlapping(const Box& area) const {
    const Box padded = inflated(area, kTolerance);
    std::int32_t* const unsorted = unsorted_.data();
    std::size_t count = 0;
    for (const Tier& tier : tiers_) {
        if (tier.count == 0) continue;
        const Box positions{padded.min - tier.max_half_size, padded.max + tier.max_half_size};
        for_each_run_in(tier, positions, [&](std::span<const Entry> run) {
            // Write every entry but count only the matches, because a branch is often mispredicted.
            for (const Entry& entry : run) {
                const Vec2 before = padded.min - entry.position;
                const Vec2 after = entry.position - padded.max;
                const float gap = std::max(std::max(before.x, after.x) - entry.half_size.x,
                                           std::max(before.y, after.y) - entry.half_size.y);
                unsorted[count] = entry.id;
                count += gap <= 0.0f ? 1 : 0;
            }
        });
    }

    // The indices are distinct, so they can be sorted by setting a bit for each.
    std::size_t word = marks_.size();
    for (const std::size_t index : std::span(unsorted, count)) {
        marks_[index / kMarksPerWord] |= std::uint64_t{1} << (index % kMarksPerWord);
        word = std::min(word, index / kMarksPerWord);
    }
    for (; count > 0; ++word) {
        for (std::uint64_t& marks = marks_[word]; marks != 0; marks &= marks - 1, --count)
            found_.push_back(static_cast<int>(word) * kMarksPerWord + std::countr_zero(marks));
    }
}

// Widens a search that has covered the radius `searched`, which is negative at first. The entries
// that come into range become the candidates. Returns the new radius.
float SpatialGrid::collect_next_ring(Vec2 point, float searched, float reach) const {
    constexpr float kGrowth = 1.5f;
    candidate_count_ = 0;
    if (entries_.empty()) return reach;

    float radius =
        std::max(searched * kGrowth, distance(point, clamped(point, bounds_)) + cell_size_);
    // A search as wide as the table reads all of it, so it may as well be the last.
    if (2 * radius >= cell_size_ * static_cast<float>(tiers_.front().side())) radius = reach;
    radius = std::min(reach, radius);

    const float inner = searched < 0.0f ? searched : searched * searched;
    const float outer = radius * radius;
    Candidate* const candidates = candidates_.data();
    std::size_t count = 0;
    for (const Tier& tier : tiers_) {
        if (tier.count == 0) continue;
        for_each_run_in(
            tier, box_around(point, radius + kTolerance), [&](std::span<const Entry> run) {
                for (const Entry& entry : run) {
                    const float squared = length_squared(entry.position - point);
                    candidates[count] = Candidate{std::bit_cast<std::uint32_t>(squared)} << 32U |
                                        static_cast<std::uint32_t>(entry.id);
                    count += (squared <= outer ? 1 : 0) - (squared <= inner ? 1 : 0);
                }
            });
    }
    candidate_count_ = count;
    return radius;
}

}  // namespace gg::physics
