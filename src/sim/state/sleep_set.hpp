#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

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
            positions_.resize(asleep_.size() * kSlotsPerWord);
        }
        asleep_[slot / kSlotsPerWord] |= bit_of(slot);
        positions_[slot] = position;
    }

    void wake_within(Vec2 point, float reach) {
        for (std::size_t word = 0; word < asleep_.size(); ++word) {
            if (asleep_[word] == 0) continue;
            for (std::size_t slot = word * kSlotsPerWord; slot < (word + 1) * kSlotsPerWord;
                 ++slot) {
                if (within(positions_[slot], point, reach)) asleep_[word] &= ~bit_of(slot);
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
    std::vector<Vec2> positions_;  // stored apart from the loot, so that a search reads less memory
};

// Holds a SleepSet for each item. It exposes no fields, so saving and hashing skip it.
struct SleepState {
    std::vector<SleepSet> sets{};

    template <class Visit>
    void for_each_field(Visit&& /*visit*/) const {}
};

}  // namespace gg
