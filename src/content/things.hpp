#pragma once

#include <optional>
#include <string>
#include <variant>

#include "content/kinds.hpp"
#include "core/fields.hpp"

// One struct for each class of level object. Each holds the object's validated properties, with
// defaults filled in.
namespace gg {

struct StartPlan {
    static constexpr std::string_view kType = "player_start";
};

struct WallPlan {
    static constexpr std::string_view kType = "wall";
};

struct LootPlan {
    ItemId item{};
    std::int32_t count = 1;
    float radius = 0.0f;
    std::string save_id{};
    Look look = Look::Plain;
    std::int32_t upgrades = 0;

    GG_TAGGED("loot", item, count, radius, save_id, look, upgrades)
};

struct LootPointPlan {
    TableId table{};

    GG_TAGGED("loot_point", table)
};

// The timers that make a chest an item box.
struct BoxTimes {
    std::int32_t open_ticks = 0;
    std::int32_t cooldown_ticks = 0;

    GG_FIELDS(open_ticks, cooldown_ticks)
};

// The settings of a chest that can be opened again.
struct Refill {
    std::int32_t ticks = 0;
    TableId table{};

    GG_FIELDS(ticks, table)
};

struct ChestPlan {
    TableId table{};
    std::int32_t rolls = 0;
    std::optional<BoxTimes> box{};
    std::optional<Refill> refill{};

    GG_TAGGED("chest", table, rolls, box, refill)
};

struct CratePointPlan {
    static constexpr std::string_view kType = "crate_point";
};

struct BarrelPlan {
    static constexpr std::string_view kType = "barrel";
};

struct HazardPlan {
    HazardKindId kind{};
    std::int32_t delay_ticks = 0;

    GG_TAGGED("hazard", kind, delay_ticks)
};

struct BreakablePlan {
    TableId table{};
    std::int32_t rolls = 0;
    std::int32_t hp = 1;

    GG_TAGGED("breakable", table, rolls, hp)
};

struct EnemyPlan {
    EnemyKindId kind{};
    std::optional<TableId> table{};
    bool asleep = false;

    GG_TAGGED("enemy", kind, table, asleep)
};

struct SpawnerPlan {
    EnemyKindId kind{};
    std::int32_t every_ticks = 0;  // if 0, it spawns only when a chest is opened
    std::int32_t burst = 0;
    float from_danger = 0.0f;
    float range = 0.0f;

    GG_TAGGED("spawner", kind, every_ticks, burst, from_danger, range)
};

struct ExitPlan {
    std::string look{};

    GG_TAGGED("exit", look)
};

struct SurfacePlan {
    std::string surface{};

    GG_TAGGED("surface", surface)
};

struct LightPlan {
    float radius = 0.0f;
    Color color{};
    float power = 1.0f;
    float flicker = 0.0f;

    GG_TAGGED("light", radius, color, power, flicker)
};

struct FogPlan {
    float power = 1.0f;

    GG_TAGGED("fog", power)
};

struct SignPlan {
    std::string text{};
    std::string control{};  // if set, the control is shown with the text and no signpost is drawn

    GG_TAGGED("sign", text, control)
};

enum class Offering { Relic, Wares, Unlock };
inline constexpr Names<3> kOfferingNames{"relic", "wares", "unlock"};
constexpr const auto& names_of(Offering /*any*/) {
    return kOfferingNames;
}

struct StallPlan {
    Offering offers = Offering::Wares;

    GG_TAGGED("stall", offers)
};

struct TraderPlan {
    static constexpr std::string_view kType = "trader";
};

// A plot has no data here, because fill_plots has filled it before objects are parsed.
struct PlotPlan {
    static constexpr std::string_view kType = "plot";
};

using Plan =
    std::variant<StartPlan, WallPlan, LootPlan, LootPointPlan, ChestPlan, CratePointPlan,
                 BarrelPlan, HazardPlan, BreakablePlan, EnemyPlan, SpawnerPlan, ExitPlan,
                 SurfacePlan, LightPlan, FogPlan, SignPlan, StallPlan, TraderPlan, PlotPlan>;

// One object of a level, or one that a script places.
struct Thing {
    Plan plan{};
    Vec2 position{};  // the object's centre
    Outline outline{};
    Where where{};

    GG_FIELDS(plan, position, outline, where)
};

}  // namespace gg
