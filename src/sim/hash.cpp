#include <bit>
#include <ranges>

#include "sim/game.hpp"

namespace gg {
namespace {

// Feeds each value through the generator's mixing step, so one changed bit changes the whole.
class Hasher {
public:
    std::uint64_t result() const { return mixer_.state; }

    template <class T>
    void add(const T& value) {
        if constexpr (HasFields<T>) {
            value.for_each_field([this](std::string_view, const auto& field) { this->add(field); });
        } else if constexpr (std::ranges::range<T>) {
            add_bits(value.size());
            for (const auto& each : value) add(each);
        } else if constexpr (std::is_same_v<T, float>) {
            add_bits(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_same_v<T, char>) {
            add_bits(static_cast<std::uint8_t>(value));  // its sign differs between machines
        } else {
            static_assert(std::is_integral_v<T> || std::is_enum_v<T>);
            add_bits(static_cast<std::uint64_t>(value));
        }
    }

    template <class T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    template <class Kind>
    void add(const Id<Kind>& id) {
        add(id.index);
    }

private:
    void add_bits(std::uint64_t bits) {
        mixer_.state ^= bits;
        const std::uint64_t mixed = roll_bits(mixer_);
        mixer_.state = mixed;
    }

    Random mixer_;
};

}  // namespace

std::uint64_t hash_of(const Game& game) {
    Hasher hasher;
    hasher.add(game);
    return hasher.result();
}

}  // namespace gg
