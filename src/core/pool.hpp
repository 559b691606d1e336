#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "core/fields.hpp"

namespace gg {

// A generational handle to an item in a Pool. It becomes invalid when the item is released, and
// stays invalid when the slot is reused.
template <class T>
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    GG_FIELDS(slot, generation)
    bool operator==(const Handle&) const = default;
};

// Iterates over the items in use, in slot order.
template <class Owner>
struct PoolIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = typename decltype(Owner::slots)::value_type;
    using difference_type = std::ptrdiff_t;
    using pointer = value_type*;
    using reference = value_type&;

    Owner* pool;
    std::size_t slot;

    PoolIterator& skip_free() {
        while (slot < pool->slots.size() && !pool->in_use(slot)) ++slot;
        return *this;
    }
    PoolIterator& operator++() {
        ++slot;
        return skip_free();
    }
    auto& operator*() const { return pool->slots[slot]; }
    bool operator==(const PoolIterator&) const = default;
};

// An object pool with preallocated, reusable slots. Releasing an item while iterating is safe.
// Adding one is not, because a full pool reallocates.
template <class T>
struct Pool {
    std::vector<T> slots{};
    std::vector<std::uint32_t> generations{};  // odd while the slot is in use
    std::vector<std::uint32_t> free_slots{};   // a stack: the last slot is used next

    GG_FIELDS(slots, generations, free_slots)

    bool in_use(std::size_t slot) const { return generations[slot] % 2 == 1; }
    std::size_t size() const { return slots.size() - free_slots.size(); }
    std::size_t capacity() const { return slots.size(); }

    void grow(std::size_t extra) {
        const std::size_t old_capacity = capacity();
        slots.resize(old_capacity + extra);
        generations.resize(old_capacity + extra);
        for (std::size_t slot = capacity(); slot > old_capacity; --slot) {
            free_slots.push_back(static_cast<std::uint32_t>(slot - 1));
        }
    }

    T& add(T value) {
        if (free_slots.empty()) grow(capacity() / 2 + 1);
        const std::uint32_t slot = free_slots.back();
        free_slots.pop_back();
        ++generations[slot];
        return slots[slot] = std::move(value);
    }

    Handle<T> handle_of(const T& item) const {
        const auto slot = static_cast<std::uint32_t>(&item - slots.data());
        assert(slot < slots.size() && in_use(slot));
        return {slot, generations[slot]};
    }

    T* find(Handle<T> handle) { return const_cast<T*>(std::as_const(*this).find(handle)); }
    const T* find(Handle<T> handle) const {
        const bool is_valid = handle.slot < slots.size() && in_use(handle.slot) &&
                              generations[handle.slot] == handle.generation;
        return is_valid ? &slots[handle.slot] : nullptr;
    }

    // Resets the slot, so that stale data cannot affect the state hash.
    void release(T& item) {
        const std::uint32_t slot = handle_of(item).slot;
        item = T{};
        ++generations[slot];
        free_slots.push_back(slot);
    }

    auto begin() { return PoolIterator<Pool>{this, 0}.skip_free(); }
    auto end() { return PoolIterator<Pool>{this, slots.size()}; }
    auto begin() const { return PoolIterator<const Pool>{this, 0}.skip_free(); }
    auto end() const { return PoolIterator<const Pool>{this, slots.size()}; }
};

}  // namespace gg
