#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <ranges>
#include <type_traits>
#include <variant>

#include "content/catalog.hpp"
#include "core/fields.hpp"
#include "core/pool.hpp"

namespace gg {

// Hashes any part of the game by flattening it into integers that are the same on every machine.
// `Mixer` combines the integers. It must have add(bits), result() and kSkipsFreeSlots, which is
// true if only a pool's live elements are hashed.
template <class Mixer>
class Hasher {
public:
    std::uint64_t result() const { return mixer_.result(); }

    template <class T>
    void add(const T& value) {
        if constexpr (HasFields<T>) {
            value.for_each_field([this](std::string_view, const auto& field) { this->add(field); });
        } else if constexpr (std::ranges::range<T>) {
            mixer_.add(value.size());
            for (const auto& element : value) add(element);
        } else if constexpr (std::is_same_v<T, float>) {
            mixer_.add(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_same_v<T, char>) {
            mixer_.add(static_cast<std::uint8_t>(value));  // char's sign is platform-specific
        } else if constexpr (!std::is_empty_v<T>) {
            static_assert(std::is_integral_v<T> || std::is_enum_v<T>);
            mixer_.add(static_cast<std::uint64_t>(value));
        }
    }
    template <class T>
    void add(const Pool<T>& pool) {
        if constexpr (Mixer::kSkipsFreeSlots) {
            mixer_.add(pool.size());
            if (pool.size() == 0) return;
            for (const T& element : pool) add(element);
        } else {
            pool.for_each_field([this](std::string_view, const auto& list) { this->add(list); });
        }
    }
    template <class T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) add(*value);
    }
    template <class... Alternatives>
    void add(const std::variant<Alternatives...>& value) {
        add(value.index());
        std::visit([this](const auto& alternative) { this->add(alternative); }, value);
    }
    // A source location is a path on this machine, and no rule reads it.
    void add(const SourceLocation& /*where*/) {}

    template <class Kind>
    void add(const Id<Kind>& id) {
        add(id.index);
    }

private:
    Mixer mixer_;
};

}  // namespace gg
