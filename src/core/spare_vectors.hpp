#pragma once

#include <utility>
#include <vector>

namespace gg {

// A free list of empty vectors, for short lists that come and go without allocating.
template <class T>
class SpareVectors {
public:
    SpareVectors(std::size_t count, std::size_t capacity) : spares_(count) {
        for (std::vector<T>& spare : spares_) spare.reserve(capacity);
    }

    // Appends to `list`. If that is full, it first moves into a spare vector that has room.
    void push_back(std::vector<T>& list, const T& item) {
        if (list.size() == list.capacity() && !spares_.empty() &&
            spares_.back().capacity() > list.size()) {
            spares_.back().assign(list.begin(), list.end());
            list = std::move(spares_.back());
            spares_.pop_back();
        }
        list.push_back(item);
    }

    // Empties `list`, and keeps its memory if a spare is missing.
    void recycle(std::vector<T>& list) {
        list.clear();
        if (spares_.size() < spares_.capacity()) spares_.push_back(std::exchange(list, {}));
    }

private:
    std::vector<std::vector<T>> spares_;
};

}  // namespace gg
