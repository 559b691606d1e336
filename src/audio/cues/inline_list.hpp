#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>

namespace gg::audio {

// A list of at most `Capacity` items that never allocates.
template <class Item, std::size_t Capacity>
class InlineList {
public:
    InlineList() = default;
    InlineList(std::initializer_list<Item> items) {
        for (const Item& item : items) push_back(item);
    }

    void push_back(const Item& item) {
        items_.at(size_) = item;
        ++size_;
    }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace gg::audio
