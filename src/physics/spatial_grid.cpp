#include "physics/spatial_grid.hpp"

#include <bit>
#include <cassert>
#include <limits>
#include <numeric>

#include "core/simd.hpp"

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

// Makes a buffer at least this long. It never shrinks, so it is filled with zeros only once.
template <class T>
void grow_to(std::vector<T>& buffer, std::size_t size) {
    if (buffer.size() < size) buffer.resize(std::bit_ceil(size));
}

// Calls `visit` with the start of each block of four entries from `first` to `end`, and with the
// lanes that are before `end`. Most runs fit in one block, so even an empty run gets one: the
// processor can then predict the loop.
template <class Visit>
void for_each_block(std::int32_t first, std::int32_t end, const Visit& visit) {
    do {
        visit(first, kLaneIndices < end - first);
        first += kLanes;
    } while (first < end);
}

// Appends make(lane) for each lane that is set. It writes every lane but counts only those, because
// a branch would often be mispredicted.
template <class T, class Make>
void append_lanes(T* list, std::size_t& count, Int4 lanes, const Make& make) {
    for (int lane = 0; lane < kLanes; ++lane) {
        list[count] = make(lane);
        count -= lanes[lane];
    }
}

}  // namespace

// Truncation makes the cells at zero twice as wide, which does no harm. A save may hold any
// position, so the value is clamped first.
int SpatialGrid::Tier::cell_at(float coordinate) const {
    constexpr float kMaxCell = 1 << 24;
    return static_cast<int>(std::min(kMaxCell, std::max(-kMaxCell, coordinate * cells_per_pixel)));
}

// Counts the entries of each tier, and finds their sizes and their bounds.
void SpatialGrid::measure_entries() {
    const auto larger = [](Vec2 a, Vec2 b) { return Vec2{std::max(a.x, b.x), std::max(a.y, b.y)}; };
    constexpr float kFar = std::numeric_limits<float>::max();
    Box positions{{kFar, kFar}, {-kFar, -kFar}};
    Vec2 largest;
    for (const Entry& entry : entries_) {
        positions = combined(positions, {entry.position, entry.position});
        largest = larger(largest, entry.half_size);
    }
    bounds_ = inflated({positions.min - largest, positions.max + largest}, kTolerance);

    tiers_ = {};
    if (tier_of({.half_size = largest}) == 0) {
        tiers_.front() = {.count = static_cast<std::int32_t>(entries_.size()),
                          .max_half_size = largest};
        return;
    }
    for (const Entry& entry : entries_) {
        Tier& tier = tiers_[tier_of(entry)];
        ++tier.count;
        tier.max_half_size = larger(tier.max_half_size, entry.half_size);
    }
}

// Finds each entry's bucket. The compiler vectorises the first loop, which is all that most grids
// need.
void SpatialGrid::assign_buckets() {
    const std::span<const Entry> entries = entries_;
    std::int32_t* const buckets = buckets_.data();
    const Tier first = tiers_.front();
    for (std::size_t index = 0; index < entries.size(); ++index)
        buckets[index] = first.bucket_at(entries[index].position);
    if (first.count == std::ssize(entries)) return;
    for (std::size_t index = 0; index < entries.size(); ++index)
        buckets[index] = tiers_[tier_of(entries[index])].bucket_at(entries[index].position);
}

void SpatialGrid::build(float cell_size) {
    const std::size_t count = entries_.size();
    grow_to(buckets_, count);
    for (std::vector<float>* const field :
         {&sorted_.x, &sorted_.y, &sorted_.half_width, &sorted_.half_height})
        grow_to(*field, count + kLanes);
    grow_to(sorted_.index, count + kLanes);
    grow_to(unsorted_, count + kLanes);
    grow_to(candidates_, count + kLanes);
    grow_to(marks_, count / kMarksPerWord + 1);

    measure_entries();
    cell_size_ = cell_size;
    int bucket_count = 0;
    for (Tier& tier : tiers_) {
        tier.cells_per_pixel = 1.0f / cell_size;
        tier.side_bits = table_side_bits(tier.count);
        tier.first_bucket = bucket_count;
        bucket_count += tier.side() * tier.side();
        cell_size *= kTierCellRatio;
    }
    assign_buckets();

    // This is a counting sort. Filling each bucket from its end leaves starts_ at its start.
    starts_.assign(bucket_count + 1, 0);
    for (std::size_t index = 0; index < count; ++index) ++starts_[buckets_[index]];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t index = 0; index < count; ++index) {
        const Entry& entry = entries_[index];
        const std::int32_t place = --starts_[buckets_[index]];
        sorted_.x[place] = entry.position.x;
        sorted_.y[place] = entry.position.y;
        sorted_.half_width[place] = entry.half_size.x;
        sorted_.half_height[place] = entry.half_size.y;
        sorted_.index[place] = static_cast<std::int32_t>(index);
    }
}

// Calls `visit` as for_each_block does. Together the blocks include, once, each of the tier's
// entries whose position is in `area`.
template <class Visit>
void SpatialGrid::for_each_block_in(const Tier& tier, const Box& area, const Visit& visit) const {
    const int first_column = tier.cell_at(area.min.x);
    const int first_row = tier.cell_at(area.min.y);
    const int columns = std::min(tier.cell_at(area.max.x) - first_column + 1, tier.side());
    const int rows = std::min(tier.cell_at(area.max.y) - first_row + 1, tier.side());
    if (columns <= 0) return;
    const int wrapped = std::max(0, (first_column & (tier.side() - 1)) + columns - tier.side());

    const auto visit_buckets = [&](int first, int count) {
        if (starts_[first] < starts_[first + count])
            for_each_block(starts_[first], starts_[first + count], visit);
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
        for_each_block_in(tier, positions, [&](std::int32_t first, Int4 in_run) {
            const Float4 x = load4(&sorted_.x[first]);
            const Float4 y = load4(&sorted_.y[first]);
            const Int4 overlaps =
                (max4(padded.min.x - x, x - padded.max.x) <= load4(&sorted_.half_width[first])) &
                (max4(padded.min.y - y, y - padded.max.y) <= load4(&sorted_.half_height[first]));
            append_lanes(unsorted, count, overlaps & in_run,
                         [&](int lane) { return sorted_.index[first + lane]; });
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
        std::max(distance(point, clamped(point, bounds_)) + cell_size_, searched * kGrowth);
    // A search as wide as the table reads all of it, so it may as well be the last.
    const float table_radius = cell_size_ * static_cast<float>(tiers_.front().side()) / 2;
    radius = radius < std::min(table_radius, reach) ? radius : reach;

    const float inner = searched < 0.0f ? searched : searched * searched;
    const float outer = radius * radius;
    Candidate* const candidates = candidates_.data();
    std::size_t count = 0;
    for (const Tier& tier : tiers_) {
        if (tier.count == 0) continue;
        for_each_block_in(
            tier, box_around(point, radius + kTolerance), [&](std::int32_t first, Int4 in_run) {
                const Float4 squared =
                    squared_distances(&sorted_.x[first], &sorted_.y[first], point);
                append_lanes(
                    candidates, count, (squared <= outer) & (squared > inner) & in_run,
                    [&](int lane) {
                        return Candidate{std::bit_cast<std::uint32_t>(float{squared[lane]})}
                                   << 32U |
                               static_cast<std::uint32_t>(sorted_.index[first + lane]);
                    });
            });
    }
    candidate_count_ = count;
    return radius;
}

// Tests each entry against those in half of the neighbouring cells. The other half test it in their
// turn. Returns the results, one for each block.
[[gnu::flatten]] std::span<const SpatialGrid::PairBlock> SpatialGrid::test_neighbours(
    std::int32_t max_run) {
    constexpr std::size_t kMaxRuns = 5;
    const Tier tier = tiers_.front();
    const int last_column = tier.side() - 1;
    const std::size_t max_blocks_per_entry = kMaxRuns * (max_run / kLanes + 1);
    const float* const xs = sorted_.x.data();
    const float* const ys = sorted_.y.data();
    const float* const radii = sorted_.half_width.data();
    const std::int32_t* const starts = starts_.data();

    std::size_t count = 0;
    for (std::int32_t place = 0; place < tier.count; ++place) {
        grow_to(pair_blocks_, count + max_blocks_per_entry);
        PairBlock* const blocks = pair_blocks_.data();
        const Vec2 position{xs[place], ys[place]};
        const float radius = radii[place];
        const auto test_run = [&](std::int32_t first, std::int32_t end) {
            if (end - first > max_run) {
                first += sorted_.index[place] % (end - first - max_run + 1);
                end = first + max_run;
            }
            for_each_block(first, end, [&](std::int32_t block, Int4 in_run) {
                const Float4 reach = load4(radii + block) + radius;
                blocks[count++] = {place, block,
                                   lane_bits((squared_distances(xs + block, ys + block, position) <=
                                              reach * reach) &
                                             in_run)};
            });
        };

        const int bucket = buckets_[sorted_.index[place]];
        const int column = bucket & last_column;
        const int row = bucket >> tier.side_bits;
        if (column > 0 && column < last_column) {
            const int below = tier.bucket(column, row + 1);
            test_run(place + 1, starts[bucket + 2]);
            test_run(starts[below - 1], starts[below + 2]);
            continue;
        }
        test_run(place + 1, starts[bucket + 1]);
        if (last_column == 0) continue;
        for (const int neighbour : {tier.bucket(column + 1, row), tier.bucket(column - 1, row + 1),
                                    tier.bucket(column, row + 1), tier.bucket(column + 1, row + 1)})
            test_run(starts[neighbour], starts[neighbour + 1]);
    }
    return {pair_blocks_.data(), count};
}

std::span<const SpatialGrid::Pair> SpatialGrid::find_touching_circles(std::int32_t max_run) {
    assert(tiers_.front().count == std::ssize(entries_) &&
           2 * tiers_.front().max_half_size.x <= cell_size_);
    const std::span<const PairBlock> blocks = test_neighbours(max_run);
    grow_to(pairs_, blocks.size() * kLanes);

    Pair* end = pairs_.data();
    for_each_where(
        blocks.size(), [&](std::size_t index) { return blocks[index].touching != 0; },
        [&](std::size_t index) {
            const auto [place, first, touching] = blocks[index];
            for (int lane = 0; lane < kLanes; ++lane) {
                *end = {place, first + lane};
                end += touching >> lane & 1U;
            }
        });
    const std::span<Pair> pairs(pairs_.data(), end);
    const auto id_at = [&](std::int32_t place) { return entries_[sorted_.index[place]].id; };
    for (Pair& pair : pairs) pair = {id_at(pair.first), id_at(pair.second)};
    return pairs;
}

}  // namespace gg::physics
