#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "core/simd.hpp"

namespace gg {

// A bit set of the slots in one loot pool that the systems may skip, because the slot is free or
// its loot is at rest with no player near. It never affects results, so it is neither saved nor
// hashed. A new set has every slot awake, which is always correct.
class SleepSet {
public:
    void wake_all() { asleep_.clear(); }

    void wake(std::size_t slot) {
        if (slot / kSlotsPerWord < asleep_.size()) asleep_[slot / kSlotsPerWord] &= ~bit_of(slot);
    }

    void put_to_sleep(std::size_t slot, Vec2 position) {
        if (slot / kSlotsPerWord >= asleep_.size()) {
            asleep_.resize(slot / kSlotsPerWord + 1);
            xs_.resize(asleep_.size() * kSlotsPerWord);
            ys_.resize(xs_.size());
        }
        asleep_[slot / kSlotsPerWord] |= bit_of(slot);
        xs_[slot] = position.x;
        ys_[slot] = position.y;
    }

    void wake_within(Vec2 point, float reach) {
        for (std::size_t word = 0; word < asleep_.size(); ++word) {
            if (asleep_[word] == 0) continue;
            const std::size_t first = word * kSlotsPerWord;
            // Most words have no loot in reach, so that is tested first, four slots at a time.
            Int4 any_near{};
            for (std::size_t slot = first; slot < first + kSlotsPerWord; slot += kLanes) {
                any_near |= squared_distances(&xs_[slot], &ys_[slot], point) <= reach * reach;
            }
            if (lane_bits(any_near) == 0) continue;
            for (std::size_t slot = first; slot < first + kSlotsPerWord; ++slot) {
                if (within({xs_[slot], ys_[slot]}, point, reach)) asleep_[word] &= ~bit_of(slot);
            }
        }
    }

    // Calls `visit` with each slot below `count` that is awake, in order.
    template <class Visit>
    void for_each_awake(std::size_t count, const Visit& visit) const {
        for (std::size_t word = 0; word * kSlotsPerWord < count; ++word) {
            std::uint64_t awake = word < asleep_.size() ? ~asleep_[word] : ~std::uint64_t{0};
            for (; awake != 0; awake &= awake - 1) {
                const std::size_t slot = word * kSlotsPerWord + std::countr_zero(awake);
                if (slot >= count) return;
                visit(slot);
            }
        }
    }

private:
    static constexpr std::size_t kSlotsPerWord = 64;
    static std::uint64_t bit_of(std::size_t slot) {
        return std::uint64_t{1} << (slot % kSlotsPerWord);
    }

    std::vector<std::uint64_t> asleep_;
    // The positions are stored apart from the loot, so that a search reads less memory.
    std::vector<float> xs_;
    std::vector<float> ys_;
};

// Holds a SleepSet for each item. It exposes no fields, so saving and hashing skip it.
struct SleepState {
    std::vector<SleepSet> sets{};

    template <class Visit>
    void for_each_field(Visit&& /*visit*/) const {}
};

}  // namespace gg
