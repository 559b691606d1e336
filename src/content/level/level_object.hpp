#pragma once

#include <optional>
#include <string>
#include <variant>

#include "content/bounds.hpp"
#include "content/rules/kinds.hpp"
#include "core/fields.hpp"

// One struct for each class of level object. Each holds the object's validated properties, with
// defaults filled in.
namespace gg {

struct StartDef {
    static constexpr std::string_view kType = "player_start";
};

struct WallDef {
    static constexpr std::string_view kType = "wall";
};

struct LootDef {
    ItemId item{};
    std::int32_t count = 1;
    float radius = 0.0f;
    std::string save_id{};
    GunFinish look = GunFinish::Plain;
    std::int32_t upgrades = 0;

    GG_TAGGED("loot", item, count, radius, save_id, look, upgrades)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(count, 0, kMaxTotal);
        clamp_range(upgrades, 0, kMaxUpgrades);
    }
};

struct LootPointDef {
    LootTableId table{};

    GG_TAGGED("loot_point", table)
};

// The timers that make a chest an item box.
struct ItemBoxTimers {
    std::int32_t open_ticks = 0;
    std::int32_t cooldown_ticks = 0;

    GG_FIELDS(open_ticks, cooldown_ticks)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(open_ticks, cooldown_ticks); }
};

// The settings of a chest that can be opened again.
struct Refill {
    std::int32_t ticks = 0;
    LootTableId table{};

    GG_FIELDS(ticks, table)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(ticks); }
};

struct ChestDef {
    LootTableId table{};
    std::int32_t rolls = 0;
    std::optional<ItemBoxTimers> box{};
    std::optional<Refill> refill{};

    GG_TAGGED("chest", table, rolls, box, refill)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(rolls, 0, kMaxRolls); }
};

struct CratePointDef {
    static constexpr std::string_view kType = "crate_point";
};

struct BarrelDef {
    static constexpr std::string_view kType = "barrel";
};

struct HazardDef {
    HazardKindId kind{};
    std::int32_t delay_ticks = 0;

    GG_TAGGED("hazard", kind, delay_ticks)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(delay_ticks); }
};

struct BreakableDef {
    LootTableId table{};
    std::int32_t rolls = 0;
    std::int32_t hp = 1;

    GG_TAGGED("breakable", table, rolls, hp)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(rolls, 0, kMaxRolls); }
};

struct GraveDef {
    LootTableId table{};
    std::int32_t rolls = 0;
    std::optional<EnemyKindId> occupant{};
    std::string epitaph{};  // the words, or their id in the string table
    std::string look{};

    GG_TAGGED("grave", table, rolls, occupant, epitaph, look)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(rolls, 0, kMaxRolls); }
};

struct EnemyDef {
    EnemyKindId kind{};
    std::optional<LootTableId> table{};
    bool asleep = false;

    GG_TAGGED("enemy", kind, table, asleep)
};

struct SpawnerDef {
    EnemyKindId kind{};
    std::int32_t every_ticks = 0;  // if 0, it spawns only when a chest is opened
    std::int32_t burst = 0;
    float from_danger = 0.0f;
    float range = 0.0f;

    GG_TAGGED("spawner", kind, every_ticks, burst, from_danger, range)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_durations(every_ticks);
        clamp_range(burst, 0, kMaxCount);
    }
};

struct ExitDef {
    std::string look{};

    GG_TAGGED("exit", look)
};

struct SurfaceDef {
    std::string surface{};

    GG_TAGGED("surface", surface)
};

struct LightDef {
    float radius = 0.0f;
    Color color{};
    float power = 1.0f;
    float flicker = 0.0f;

    GG_TAGGED("light", radius, color, power, flicker)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(radius, 0.0f, kMaxLightRadius);
        clamp_range(power, 0.0f, kMaxLightPower);
        clamp_range(flicker, 0.0f, 1.0f);
    }
};

struct FogDef {
    float power = 1.0f;

    GG_TAGGED("fog", power)
};

struct SignDef {
    std::string text{};
    std::string control{};  // if set, the control is shown with the text and no signpost is drawn

    GG_TAGGED("sign", text, control)
};

enum class StallKind { Relic, Wares, Unlock };
inline constexpr Names<3> kStallKindNames{"relic", "wares", "unlock"};
constexpr const auto& names_of(StallKind /*any*/) {
    return kStallKindNames;
}

struct StallDef {
    StallKind offers = StallKind::Wares;

    GG_TAGGED("stall", offers)
};

struct TraderDef {
    static constexpr std::string_view kType = "trader";
};

// A plot has no data here, because fill_plots has filled it before objects are parsed.
struct PlotDef {
    static constexpr std::string_view kType = "plot";
};

using ObjectDef =
    std::variant<StartDef, WallDef, LootDef, LootPointDef, ChestDef, CratePointDef, BarrelDef,
                 HazardDef, BreakableDef, EnemyDef, SpawnerDef, ExitDef, SurfaceDef, LightDef,
                 FogDef, SignDef, StallDef, TraderDef, PlotDef, GraveDef>;

// One object of a level, or one that a script places.
struct LevelObject {
    ObjectDef def{};
    Vec2 position{};  // the object's centre
    Outline outline{};
    SourceLocation where{};

    GG_FIELDS(saved_as("plan", def), position, outline, where)
};

}  // namespace gg
