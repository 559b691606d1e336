#include "sim/game.hpp"
#include "sim/hasher.hpp"

namespace gg {
namespace {

// Passes each number through the random number generator's mixing step, so that changing one bit
// changes the whole hash.
class AvalancheMixer {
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
    Hasher<AvalancheMixer> hasher;
    hasher.add(game);
    return hasher.result();
}

}  // namespace gg
