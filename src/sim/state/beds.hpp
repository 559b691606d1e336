#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace gg {

// Which slots of one pool of loot the systems may skip, because they are free or their loot lies
// still with nobody near. It changes no result, so it is neither saved nor hashed: a new one has
// every slot awake, which is always right.
class Beds {
public:
    void wake_all() { asleep_.clear(); }

    void wake(std::size_t slot) {
        if (slot / kPerWord < asleep_.size()) asleep_[slot / kPerWord] &= ~bit_of(slot);
    }

    void put_to_sleep(std::size_t slot, Vec2 place) {
        if (slot / kPerWord >= asleep_.size()) {
            asleep_.resize(slot / kPerWord + 1);
            places_.resize(asleep_.size() * kPerWord);
        }
        asleep_[slot / kPerWord] |= bit_of(slot);
        places_[slot] = place;
    }

    void wake_within(Vec2 point, float reach) {
        for (std::size_t word = 0; word < asleep_.size(); ++word) {
            if (asleep_[word] == 0) continue;
            for (std::size_t slot = word * kPerWord; slot < (word + 1) * kPerWord; ++slot) {
                if (within(places_[slot], point, reach)) asleep_[word] &= ~bit_of(slot);
            }
        }
    }

    // Calls `visit` with each slot below `count` that is awake, in order.
    template <class Visit>
    void for_each_awake(std::size_t count, const Visit& visit) const {
        for (std::size_t word = 0; word * kPerWord < count; ++word) {
            std::uint64_t awake = word < asleep_.size() ? ~asleep_[word] : ~std::uint64_t{0};
            for (; awake != 0; awake &= awake - 1) {
                const std::size_t slot = word * kPerWord + std::countr_zero(awake);
                if (slot >= count) return;
                visit(slot);
            }
        }
    }

private:
    static constexpr std::size_t kPerWord = 64;
    static std::uint64_t bit_of(std::size_t slot) { return std::uint64_t{1} << (slot % kPerWord); }

    std::vector<std::uint64_t> asleep_;
    std::vector<Vec2> places_;  // apart from the loot, so that a search reads little memory
};

// One for each item. It shows no fields to whatever walks the game.
struct Dormitory {
    std::vector<Beds> beds{};

    template <class Visit>
    void for_each_field(Visit&& /*visit*/) const {}
};

}  // namespace gg
