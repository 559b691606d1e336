#pragma once

#include <optional>
#include <string>
#include <variant>

#include "content/bounds.hpp"
#include "content/condition.hpp"
#include "content/rules/kinds.hpp"
#include "core/fields.hpp"

// One struct for each class of level object. Each holds the object's validated properties, with
// defaults filled in.
namespace gg {

struct Rules;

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
    bool solid = false;
    std::string look{};  // used only if it is solid

    GG_TAGGED("breakable", table, rolls, hp, solid, look)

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
    std::optional<Outline> patrol{};

    GG_TAGGED("enemy", kind, table, asleep, patrol)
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
    std::string to{};  // another map, relative to this one; empty if the exit ends the level
    std::string at{};  // the name of a start in that map
    bool needs_quota = true;

    GG_TAGGED("exit", look, to, at, needs_quota)
};

struct SwitchDef {
    std::string look{};
    bool bank_shot = false;  // only loot that has bounced off a wall works it
    bool latch = false;      // once on, it stays on

    GG_TAGGED("switch", look, bank_shot, latch)
};

struct PlateDef {
    std::string look{};
    std::int32_t gold = 0;  // if 0, gold does not press it
    bool latch = false;

    GG_TAGGED("plate", look, gold, latch)

    void clamp_to(const Bounds& /*bounds*/) { clamp_range(gold, 0, kMaxCount); }
};

struct TriggerDef {
    static constexpr std::string_view kType = "trigger";
};

struct DoorDef {
    std::string look{};
    std::optional<ItemId> key{};

    GG_TAGGED("door", look, key)
};

struct NpcDef {
    std::string dialogue{};  // the id of a <dialogue>, or else one page of text or its string id
    std::string look{};

    GG_TAGGED("npc", dialogue, look)
};

// An object with no class, which has a `when`. Other scenery is a fixed part of the level.
struct SceneryDef {
    std::vector<Outline> walls{};

    GG_TAGGED("scenery", walls)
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

enum class StallKind { Relic, Wares, Unlock, Job, Reroll, Debt };
inline constexpr Names<6> kStallKindNames{"relic", "wares", "unlock", "job", "reroll", "debt"};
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

struct ShelfDef {
    static constexpr std::string_view kType = "shelf";
};

// A plot has no data here, because fill_plots has filled it before objects are parsed.
struct PlotDef {
    static constexpr std::string_view kType = "plot";
};

using ObjectDef =
    std::variant<StartDef, WallDef, LootDef, LootPointDef, ChestDef, CratePointDef, BarrelDef,
                 HazardDef, BreakableDef, EnemyDef, SpawnerDef, ExitDef, SurfaceDef, LightDef,
                 FogDef, SignDef, StallDef, TraderDef, PlotDef, GraveDef, SwitchDef, PlateDef,
                 TriggerDef, DoorDef, NpcDef, SceneryDef, ShelfDef>;

template <class... Defs>
bool is_one_of(const ObjectDef& def) {
    return (std::holds_alternative<Defs>(def) || ...);
}

// Returns true if objects of this class are on or off, so that a `when` can name them.
bool has_signal(const ObjectDef& def);
// Returns true if a `when` makes this object appear. Other objects work while their `when` holds.
bool appears_on_condition(const ObjectDef& def, const Rules& rules);

// One object of a level, or one that a script places.
struct LevelObject {
    ObjectDef def{};
    Vec2 position{};  // the object's centre
    Outline outline{};
    SourceLocation where{};
    std::string name{};
    std::int32_t id = 0;         // its id in Tiled
    bool is_referenced = false;  // some `when` is a reference to this object
    SignalCondition when{};

    GG_FIELDS(saved_as("plan", def), position, outline, where, name, id, is_referenced, when)
};

// Returns the object's bounding box, grown to at least one tile if it has no width or height.
Box area_of(const LevelObject& object);

// Returns the area that presses a plate. It always includes one tile around the plate's position.
Box plate_area(const LevelObject& plate);

// Returns the shape that sets off a trigger. A trigger that is a point covers one tile.
Outline trigger_outline(const LevelObject& trigger);

}  // namespace gg
