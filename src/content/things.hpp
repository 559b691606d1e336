#pragma once

#include <optional>
#include <string>
#include <variant>

#include "content/kinds.hpp"
#include "core/fields.hpp"

// What each class of level object asks for, checked and with its defaults filled in.
namespace gg {

struct StartPlan {};

struct WallPlan {};

struct LootPlan {
    ItemId item{};
    std::int32_t count = 1;
    float radius = 0.0f;
    std::string save_id{};
    Look look = Look::Plain;
    std::int32_t upgrades = 0;
};

struct LootPointPlan {
    TableId table{};
};

// What makes a chest an item box.
struct BoxTimes {
    std::int32_t open_ticks = 0;
    std::int32_t cooldown_ticks = 0;

    GG_FIELDS(open_ticks, cooldown_ticks)
};

struct ChestPlan {
    TableId table{};
    std::int32_t rolls = 0;
    std::optional<BoxTimes> box{};
};

struct CratePointPlan {};

struct BarrelPlan {};

struct HazardPlan {
    HazardKindId kind{};
    std::int32_t delay_ticks = 0;
};

struct BreakablePlan {
    TableId table{};
    std::int32_t rolls = 0;
    std::int32_t hp = 1;
};

struct EnemyPlan {
    EnemyKindId kind{};
    std::optional<TableId> table{};
    bool asleep = false;
};

struct SpawnerPlan {
    EnemyKindId kind{};
    std::int32_t every_ticks = 0;  // 0: only when a chest is opened
    std::int32_t burst = 0;
    float from_danger = 0.0f;
    float range = 0.0f;

    GG_FIELDS(kind, every_ticks, burst, from_danger, range)
};

struct ExitPlan {};

struct SurfacePlan {
    std::string surface{};
};

struct LightPlan {
    float radius = 0.0f;
    Color color{};
    float power = 1.0f;
    float flicker = 0.0f;

    GG_FIELDS(radius, color, power, flicker)
};

struct FogPlan {
    float power = 1.0f;
};

struct SignPlan {
    std::string text{};
};

using Plan = std::variant<StartPlan, WallPlan, LootPlan, LootPointPlan, ChestPlan, CratePointPlan,
                          BarrelPlan, HazardPlan, BreakablePlan, EnemyPlan, SpawnerPlan, ExitPlan,
                          SurfacePlan, LightPlan, FogPlan, SignPlan>;

// One object of a level, or one that a script places.
struct Thing {
    Plan plan{};
    Vec2 position{};  // its centre
    Outline outline{};
    Where where{};
};

}  // namespace gg
