#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace gg {

// Many short lists in one allocation, so that reading them in turn is cache-friendly. A list that
// outgrows its place moves to the end, and the place is not used again.
template <class T>
class JaggedArray {
public:
    // New lists are empty.
    void resize(std::size_t lists) { places_.resize(lists); }

    std::span<const T> operator[](std::size_t list) const {
        return {items_.data() + places_[list].first, places_[list].size};
    }

    // Every item has an index below index_limit(). A list's indices count up from first_index, and
    // change only when it is assigned.
    std::int32_t first_index(std::size_t list) const { return places_[list].first; }
    std::size_t index_limit() const { return items_.size(); }
    const T& item(std::int32_t index) const { return items_[index]; }

    // A list may have up to 65,535 items.
    void assign(std::size_t list, std::span<const T> items) {
        Place& place = places_[list];
        place.size = static_cast<std::uint16_t>(items.size());
        if (place.size > place.capacity) {
            place.first = static_cast<std::int32_t>(items_.size());
            place.capacity = place.size;
            items_.resize(items_.size() + place.capacity);
        }
        std::copy(items.begin(), items.end(), items_.begin() + place.first);
    }

private:
    struct Place {
        std::int32_t first = 0;
        std::uint16_t size = 0;
        std::uint16_t capacity = 0;
    };

    std::vector<Place> places_;
    std::vector<T> items_;
};

}  // namespace gg
