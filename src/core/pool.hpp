#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "core/fields.hpp"

namespace gg {

// Names one thing in a Pool. Once that thing is released it names nothing, even after the
// slot is used again.
template <class T>
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    GG_FIELDS(slot, generation)
    bool operator==(const Handle&) const = default;
};

// Walks the things in use, in slot order.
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

// Slots that are made ahead of need and used again. Releasing during a loop over the pool is
// safe. Adding is not, because a full pool grows and so moves.
template <class T>
struct Pool {
    std::vector<T> slots{};
    std::vector<std::uint32_t> generations{};  // odd while the slot is in use
    std::vector<std::uint32_t> free_slots{};   // the last is used next

    GG_FIELDS(slots, generations, free_slots)

    bool in_use(std::size_t slot) const { return generations[slot] % 2 == 1; }
    std::size_t size() const { return slots.size() - free_slots.size(); }
    std::size_t capacity() const { return slots.size(); }

    void grow(std::size_t more) {
        const std::size_t old_capacity = capacity();
        slots.resize(old_capacity + more);
        generations.resize(old_capacity + more);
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

    Handle<T> handle_of(const T& thing) const {
        const auto slot = static_cast<std::uint32_t>(&thing - slots.data());
        assert(slot < slots.size() && in_use(slot));
        return {slot, generations[slot]};
    }

    T* find(Handle<T> handle) { return const_cast<T*>(std::as_const(*this).find(handle)); }
    const T* find(Handle<T> handle) const {
        const bool current = handle.slot < slots.size() && in_use(handle.slot) &&
                             generations[handle.slot] == handle.generation;
        return current ? &slots[handle.slot] : nullptr;
    }

    // The slot is wiped, so that nothing of a past thing lingers in a hash.
    void release(T& thing) {
        const std::uint32_t slot = handle_of(thing).slot;
        thing = T{};
        ++generations[slot];
        free_slots.push_back(slot);
    }

    auto begin() { return PoolIterator<Pool>{this, 0}.skip_free(); }
    auto end() { return PoolIterator<Pool>{this, slots.size()}; }
    auto begin() const { return PoolIterator<const Pool>{this, 0}.skip_free(); }
    auto end() const { return PoolIterator<const Pool>{this, slots.size()}; }
};

}  // namespace gg
