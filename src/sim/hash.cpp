#include "sim/game.hpp"
#include "sim/hasher.hpp"

namespace gg {
namespace {

// Feeds each number through the generator's mixing step, so one changed bit changes the whole.
class ThoroughMixer {
public:
    static constexpr bool kSkipsFreeSlots = false;

    void add(std::uint64_t bits) {
        Random random{state_ ^ bits};
        state_ = roll_bits(random);
    }
    std::uint64_t result() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace

std::uint64_t hash_of(const Game& game) {
    Hasher<ThoroughMixer> hasher;
    hasher.add(game);
    return hasher.result();
}

}  // namespace gg
