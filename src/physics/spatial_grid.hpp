#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace gg::physics {

// A spatial hash of boxes, which is rebuilt from scratch instead of updated: clear it, add every
// entry, and build it. A query's result depends only on the entries and their order, and is the
// same as a scan of them would give.
//
// The cells wrap round a square table, so a build's cost depends on the entries and not on the map.
// This class is not thread-safe, because the queries share buffers.
class SpatialGrid {
public:
    struct Entry {
        Vec2 position{};
        Vec2 half_size{};
        std::int32_t id = 0;  // for the caller's own use
    };

    // Boxes count as overlapping across a gap this wide, so that rounding never hides an entry.
    static constexpr float kTolerance = 0.5f;

    void clear() { entries_.clear(); }
    void add(const Entry& entry) { entries_.push_back(entry); }
    // Queries are fastest when `cell_size` is about the size of an entry or of a query.
    void build(float cell_size);

    bool empty() const { return entries_.empty(); }

    // Calls `visit` with each entry that overlaps `area`, in the order in which they were added.
    // It may run other queries, but must not rebuild the grid.
    template <class Visit>
    void for_each_in(const Box& area, const Visit& visit) const {
        if (entries_.empty() || !overlap(area, bounds_)) return;
        const std::size_t first = found_.size();
        collect_overlapping(area);
        const std::size_t end = found_.size();
        for (std::size_t next = first; next < end; ++next) visit(entries_[found_[next]]);
        found_.resize(first);
    }

    // Returns the first entry that overlaps `area` and satisfies `predicate`, or null.
    template <class Predicate>
    const Entry* find_first(const Box& area, const Predicate& predicate) const {
        const Entry* first = nullptr;
        for_each_in(area, [&](const Entry& entry) {
            if (!first && predicate(entry)) first = &entry;
        });
        return first;
    }

    // Returns the entry with the nearest position, within `reach`, that satisfies `predicate`. Ties
    // go to the one that was added first. The predicate may be costly, so the nearest entries are
    // tried first. It must not search this grid for the nearest entry itself.
    template <class Predicate>
    const Entry* find_nearest(Vec2 point, float reach, const Predicate& predicate) const {
        for (float searched = -1.0f; searched < reach;) {
            searched = collect_next_ring(point, searched, reach);
            if (const Entry* const nearest = best_candidate(predicate)) return nearest;
        }
        return nullptr;
    }

    // The ids of two entries.
    struct Pair {
        std::int32_t first = 0;
        std::int32_t second = 0;
    };

    // Treats each entry as a circle of radius half_size.x, and returns the pairs that touch. The
    // radii must be at most 32 px and half a cell. The result is valid until the next call.
    //
    // A heap of N circles has N * N / 2 pairs. So where three cells in a row hold more than
    // `max_run` entries, each is tested against only that many of them, and some pairs are
    // left out.
    std::span<const Pair> find_touching_circles(std::int32_t max_run);

private:
    // Entries are kept apart by size, so that a few large ones do not widen every search.
    static constexpr std::array kTierHalfSizes{32.0f, 256.0f};
    static constexpr float kTierCellRatio = 8.0f;

    struct Tier {
        std::int32_t count = 0;
        Vec2 max_half_size{};
        float cells_per_pixel = 0.0f;
        int side_bits = 0;  // the table is two to this power on a side
        int first_bucket = 0;

        int side() const { return 1 << side_bits; }
        int cell_at(float coordinate) const;
        int bucket(int column, int row) const {
            return first_bucket + ((row & (side() - 1)) << side_bits) + (column & (side() - 1));
        }
        int bucket_at(Vec2 point) const { return bucket(cell_at(point.x), cell_at(point.y)); }
    };

    // Says which of the four sorted entries from `first` touch the one at `place`.
    struct PairBlock {
        std::int32_t place = 0;
        std::int32_t first = 0;
        unsigned touching = 0;  // a bit for each
    };

    // A candidate is its squared distance's bits above its index, so the lowest is the nearest.
    using Candidate = std::uint64_t;

    static std::size_t tier_of(const Entry& entry) {
        const float half_size = std::max(entry.half_size.x, entry.half_size.y);
        return (half_size > kTierHalfSizes[0] ? 1 : 0) + (half_size > kTierHalfSizes[1] ? 1 : 0);
    }

    void measure_entries();
    void assign_buckets();
    template <class Visit>
    void for_each_block_in(const Tier& tier, const Box& area, const Visit& visit) const;

    void collect_overlapping(const Box& area) const;
    float collect_next_ring(Vec2 point, float searched, float reach) const;
    std::span<const PairBlock> test_neighbours(std::int32_t max_run);

    template <class Predicate>
    const Entry* best_candidate(const Predicate& predicate) const {
        // One of the nearest few is usually accepted. If not, one pass is cheaper than sorting.
        constexpr int kNearestTries = 4;
        const auto entry_of = [&](Candidate candidate) {
            return &entries_[static_cast<std::uint32_t>(candidate)];
        };
        std::span<Candidate> remaining(candidates_.data(), candidate_count_);
        for (int tried = 0; tried < kNearestTries && !remaining.empty(); ++tried) {
            std::iter_swap(remaining.begin(), std::min_element(remaining.begin(), remaining.end()));
            if (predicate(*entry_of(remaining.front()))) return entry_of(remaining.front());
            remaining = remaining.subspan(1);
        }
        std::optional<Candidate> best;
        for (const Candidate candidate : remaining) {
            if ((!best || candidate < *best) && predicate(*entry_of(candidate))) best = candidate;
        }
        return best ? entry_of(*best) : nullptr;
    }

    std::vector<Entry> entries_;
    std::array<Tier, kTierHalfSizes.size() + 1> tiers_{};
    float cell_size_ = 1.0f;
    Box bounds_{};                       // contains all the entries' boxes
    std::vector<std::int32_t> buckets_;  // of each entry
    std::vector<std::int32_t> starts_;   // each bucket's offset into sorted_, then the total

    // The entries in the order of their buckets, as a structure of arrays. Each array has some
    // padding, because four entries are read at a time.
    struct SortedEntries {
        std::vector<float> x;
        std::vector<float> y;
        std::vector<float> half_width;
        std::vector<float> half_height;
        std::vector<std::int32_t> index;  // in entries_
    };
    SortedEntries sorted_;

    std::vector<PairBlock> pair_blocks_;
    std::vector<Pair> pairs_;
    mutable std::vector<std::int32_t> found_;  // a stack of the running queries' results
    mutable std::vector<std::int32_t> unsorted_;
    mutable std::vector<std::uint64_t> marks_;  // a bit for each entry; all clear between queries
    mutable std::vector<Candidate> candidates_;
    mutable std::size_t candidate_count_ = 0;
};

}  // namespace gg::physics
