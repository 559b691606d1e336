#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace gg {

// A set of small indices, as one bit for each.
class IndexSet {
public:
    // Makes room for the indices below `limit`.
    void grow_to(std::size_t limit) {
        if (words_.size() * kWordBits < limit) words_.resize(limit / kWordBits + 1);
    }

    void insert(std::size_t index) {
        words_[index / kWordBits] |= std::uint64_t{1} << (index % kWordBits);
    }

    // Calls `visit` with each index in order, and leaves the set empty.
    template <class Visit>
    void drain(const Visit& visit) {
        const std::size_t word_count = words_.size();
        for (std::size_t word = 0; word < word_count; ++word) {
            for (std::uint64_t bits = std::exchange(words_[word], 0); bits != 0; bits &= bits - 1)
                visit(word * kWordBits + std::countr_zero(bits));
        }
    }

private:
    static constexpr std::size_t kWordBits = 64;

    std::vector<std::uint64_t> words_;
};

}  // namespace gg
