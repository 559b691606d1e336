#include "sim/level_context.hpp"

namespace gg {
namespace {

// With more fed enemies than this, or with more stacks in one, eating allocates.
constexpr std::size_t kSpareStackLists = 64;
constexpr std::size_t kStacksPerSpareList = 32;

}  // namespace

LevelContext::LevelContext(Rules loaded_rules, Level loaded_level)
    : rules(std::move(loaded_rules)),
      level(std::move(loaded_level)),
      terrain(level, rules, pits_in(level, rules)),
      spare_stack_lists(kSpareStackLists, kStacksPerSpareList) {}

void sync_terrain(LevelContext& context, const Scene& scene) {
    update_terrain(context.terrain, context.level, context.rules, scene);
}

}  // namespace gg
