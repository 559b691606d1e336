#pragma once

#include <string>

#include "content/things.hpp"
#include "sim/state/loot.hpp"

// The things of a scene that stay where they are put.
namespace gg {

struct Chest {
    Serial id = 0;
    Vec2 position{};
    TableId table{};
    std::int32_t rolls = 0;
    std::optional<std::int32_t> opened_at{};  // the tick

    GG_FIELDS(id, position, table, rolls, opened_at)
};

struct Breakable {
    Serial id = 0;
    Vec2 position{};
    TableId table{};
    std::int32_t rolls = 0;
    std::int32_t hp = 0;

    GG_FIELDS(id, position, table, rolls, hp)
};

struct Spawner {
    Vec2 position{};
    SpawnerPlan plan{};
    float waited_ticks = 0.0f;  // danger makes these pass faster
    std::int32_t owed = 0;      // still to rise, of those that a chest called up

    GG_FIELDS(position, plan, waited_ticks, owed)
};

struct Exit {
    Vec2 position{};
    Box area{};

    GG_FIELDS(position, area)
};

struct SurfaceArea {
    Outline outline{};
    std::string surface{};

    GG_FIELDS(outline, surface)
};

struct Light {
    Vec2 position{};
    LightPlan plan{};

    GG_FIELDS(position, plan)
};

struct Fog {
    Box area{};
    float power = 1.0f;

    GG_FIELDS(area, power)
};

struct Sign {
    Vec2 position{};
    std::string text{};

    GG_FIELDS(position, text)
};

}  // namespace gg
