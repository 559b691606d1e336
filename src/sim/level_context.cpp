#include "sim/level_context.hpp"

namespace gg {

LevelContext::LevelContext(Rules loaded_rules, Level loaded_level)
    : rules(std::move(loaded_rules)),
      level(std::move(loaded_level)),
      terrain(level, rules, pits_in(level, rules)) {}

void sync_terrain(LevelContext& context, const Scene& scene) {
    update_terrain(context.terrain, context.level, context.rules, scene);
}

}  // namespace gg
