#include "content/level/level_classes.hpp"

#include <functional>

#include "content/find_by_name.hpp"
#include "content/level/property_reader.hpp"
#include "content/limits.hpp"

namespace gg {

namespace {

template <class Def>
ObjectDef read_empty(const PropertyReader& /*in*/, const Rules& /*rules*/) {
    return Def{};
}

GunFinish parse_look(const Value& value) {
    return static_cast<GunFinish>(value.as_choice(kGunFinishNames));
}

ObjectDef read_loot(const PropertyReader& reader, const Rules& rules) {
    return LootDef{.item = reader.get_id("item", rules.items),
                   .count = reader.get_int("count", 1),
                   .radius = reader.get_float("radius", 0.0f, kDistanceLimit),
                   .save_id = std::string(trimmed(reader.get_string("save_id"))),
                   .look = reader.read("look", parse_look),
                   .upgrades = reader.get_int("upgrades", 0, rules.tuning.guns.max_upgrades)};
}

ObjectDef read_loot_point(const PropertyReader& reader, const Rules& rules) {
    return LootPointDef{reader.get_id("table", rules.tables)};
}

ChestDef read_chest_loot(const PropertyReader& reader, const Rules& rules) {
    return {reader.get_id("table", rules.tables), reader.get_int("rolls", 0, kMaxRolls)};
}

ObjectDef read_chest(const PropertyReader& reader, const Rules& rules) {
    ChestDef def = read_chest_loot(reader, rules);
    const bool has_refill_table = !reader.get_string("refill_table").empty();
    const Refill refill{reader.get_ticks("refill_seconds"),
                        has_refill_table ? reader.get_id("refill_table", rules.tables) : def.table};
    if (refill.ticks > 0) def.refill = refill;
    return def;
}

ObjectDef read_item_box(const PropertyReader& reader, const Rules& rules) {
    ChestDef def = read_chest_loot(reader, rules);
    def.box = {reader.get_ticks("open_seconds"), reader.get_ticks("cooldown_seconds")};
    return def;
}

ObjectDef read_hazard(const PropertyReader& reader, const Rules& rules) {
    return HazardDef{reader.get_id("kind", rules.hazards), reader.get_ticks("delay_seconds")};
}

ObjectDef read_breakable(const PropertyReader& reader, const Rules& rules) {
    return BreakableDef{reader.get_id("table", rules.tables), reader.get_int("rolls", 0, kMaxRolls),
                        reader.get_int("hp", 1)};
}

ObjectDef read_grave(const PropertyReader& reader, const Rules& rules) {
    GraveDef def{.table = reader.get_id("table", rules.tables),
                 .rolls = reader.get_int("rolls", 0, kMaxRolls),
                 .epitaph = reader.get_string("epitaph"),
                 .look = trim_lower(reader.get_string("look"))};
    if (!reader.get_string("occupant").empty())
        def.occupant = reader.get_id("occupant", rules.enemies);
    return def;
}

ObjectDef read_enemy(const PropertyReader& reader, const Rules& rules) {
    const EnemyKindId kind = reader.get_id("kind", rules.enemies);
    const bool has_table = !reader.get_string("table").empty();
    return EnemyDef{
        .kind = kind,
        .table = has_table ? reader.get_id("table", rules.tables) : rules.enemies[kind].table,
        .asleep = reader.read("asleep", std::mem_fn(&Value::as_bool))};
}

ObjectDef read_spawner(const PropertyReader& reader, const Rules& rules) {
    return SpawnerDef{.kind = reader.get_id("kind", rules.enemies),
                      .every_ticks = reader.get_ticks("every_seconds"),
                      .burst = reader.get_int("burst", 0, kMaxRolls),
                      .from_danger = reader.get_float("from_danger", 0.0f),
                      .range = reader.get_float("range", 0.0f)};
}

ObjectDef read_surface(const PropertyReader& reader, const Rules& /*rules*/) {
    return SurfaceDef{trim_lower(reader.get_string("surface"))};
}

ObjectDef read_light(const PropertyReader& reader, const Rules& /*rules*/) {
    return LightDef{.radius = reader.get_float("radius", 1.0f, kMaxLightRadius),
                    .color = reader.read("color", std::mem_fn(&Value::as_color)),
                    .power = reader.get_float("power", 0.0f, kMaxLightPower),
                    .flicker = reader.get_float("flicker", 0.0f, 1.0f)};
}

ObjectDef read_fog(const PropertyReader& reader, const Rules& /*rules*/) {
    return FogDef{reader.get_float("power", 0.0f, kMaxLightPower)};
}

ObjectDef read_sign(const PropertyReader& reader, const Rules& /*rules*/) {
    const auto parse_control = [](const Value& value) {
        return std::string(value.text.empty() ? "" : kControlNames[value.as_choice(kControlNames)]);
    };
    return SignDef{reader.get_string("text"), reader.read("control", parse_control)};
}

ObjectDef read_exit(const PropertyReader& reader, const Rules& /*rules*/) {
    return ExitDef{trim_lower(reader.get_string("look"))};
}

ObjectDef read_stall(const PropertyReader& reader, const Rules& /*rules*/) {
    const auto parse_offering = [](const Value& value) {
        return static_cast<StallKind>(value.as_choice(kStallKindNames));
    };
    return StallDef{reader.read("offers", parse_offering)};
}

ObjectDef read_plot(const PropertyReader& reader, const Rules& /*rules*/) {
    reader.get_string(
        "plots");  // called only to report it if missing; fill_plots has already used it
    return PlotDef{};
}

}  // namespace

std::vector<LevelClass> level_classes(const Rules& rules) {
    const Tuning& tuning = rules.tuning;
    const auto text = [](auto number) { return fmt::format("{}", number); };
    const auto seconds = [&](std::int32_t ticks) {
        return text(static_cast<float>(ticks) / kTicksPerSecond);
    };
    constexpr std::nullopt_t kRequired = std::nullopt;
    constexpr bool kDrawsTile = true;
    return {
        {"player_start",
         "Where a player begins. Players take them in order, and share if there are too few.",
         {},
         read_empty<StartDef>},
        {"wall",
         "Solid, in any shape. A polyline is a thin fence.",
         {},
         read_empty<WallDef>,
         kDrawsTile},
        {"loot",
         "A stack lying on the ground.",
         {{"item", PropertyKind::Item, kRequired, "which item"},
          {"count", PropertyKind::Int, "1", "how many"},
          {"radius", PropertyKind::Float, text(tuning.taking.reach),
           "how near a player must be to take it"},
          {"save_id", PropertyKind::String, "",
           "a name of its own in all levels, by which it stays taken"},
          {"look", PropertyKind::GunFinish, "plain", "a gun's finish"},
          {"upgrades", PropertyKind::Int, "0", "a gun's upgrades"}},
         read_loot},
        {"loot_point",
         "One roll of a table, laid as the level starts.",
         {{"table", PropertyKind::Table, kRequired, "the table to roll"}},
         read_loot_point},
        {"chest",
         "Opens once and throws its rolls in a fountain.",
         {{"table", PropertyKind::Table, rules.tables.name(tuning.chest.table),
           "the table to roll"},
          {"rolls", PropertyKind::Int, text(tuning.chest.rolls), "how many times"},
          {"refill_seconds", PropertyKind::Float, "0",
           "how long until it can be opened again; 0 for never"},
          {"refill_table", PropertyKind::Table, "", "the table to roll from then on, if another"}},
         read_chest},
        {"item_box",
         "Offers its rolls for a while, then closes on what is left and cools down.",
         {{"table", PropertyKind::Table, rules.tables.name(tuning.item_box.table),
           "the table to roll"},
          {"rolls", PropertyKind::Int, text(tuning.item_box.rolls), "how many times"},
          {"open_seconds", PropertyKind::Float, seconds(tuning.item_box.open_ticks),
           "how long it stays open"},
          {"cooldown_seconds", PropertyKind::Float, seconds(tuning.item_box.cooldown_ticks),
           "from closing until it can be opened again"}},
         read_item_box},
        {"crate_point", "A place where a power-up crate may stand.", {}, read_empty<CratePointDef>},
        {"barrel",
         "A powder barrel. It rolls when pushed or batted, and bursts.",
         {},
         read_empty<BarrelDef>},
        {"hazard",
         "A trap that fills the object's box. A blade swings across its width.",
         {{"kind", PropertyKind::Hazard, "spikes", "which hazard"},
          {"delay_seconds", PropertyKind::Float, "0", "how far it lags others of its kind"}},
         read_hazard},
        {"breakable",
         "An urn that spills its rolls when smashed.",
         {{"table", PropertyKind::Table, rules.tables.name(tuning.breakable.table),
           "the table to roll"},
          {"rolls", PropertyKind::Int, text(tuning.breakable.rolls), "how many times"},
          {"hp", PropertyKind::Int, text(tuning.breakable.hp), "the damage that smashes it"}},
         read_breakable},
        {"grave",
         "A grave to dig up. Once open, it swallows one enemy.",
         {{"table", PropertyKind::Table, rules.tables.name(tuning.grave.table),
           "the table to roll"},
          {"rolls", PropertyKind::Int, text(tuning.grave.rolls), "how many times"},
          {"occupant", PropertyKind::Enemy, "", "the enemy that climbs out, if any"},
          {"epitaph", PropertyKind::String, "", "its words, or their id in the string table"},
          {"look", PropertyKind::String, "grave", "the start of its sprites' ids"}},
         read_grave},
        {"enemy",
         "One enemy, there from the start.",
         {{"kind", PropertyKind::Enemy, "zombie", "which enemy"},
          {"table", PropertyKind::Table, "", "what it drops, in place of its kind's table"},
          {"asleep", PropertyKind::Bool, "false", "lies still until a noise or a hit wakes it"}},
         read_enemy},
        {"spawner",
         "A place where enemies rise.",
         {{"kind", PropertyKind::Enemy, "zombie", "which enemy"},
          {"every_seconds", PropertyKind::Float, "12",
           "the wait between two, at no danger; 0 for never"},
          {"burst", PropertyKind::Int, "0", "how many rise when it hears a chest open"},
          {"from_danger", PropertyKind::Float, "0", "it is idle while the danger is lower"},
          {"range", PropertyKind::Float, "260", "its wait runs only while a player is this near"}},
         read_spawner,
         kDrawsTile},
        {"exit",
         "The gate. Once the quota is met, stepping into this area wins.",
         {{"look", PropertyKind::String, "gate", "the start of its sprites' ids"}},
         read_exit},
        {"surface",
         "An area that sets the sound of footsteps, over what the tiles say.",
         {{"surface", PropertyKind::Surface, kRequired, "what is underfoot"}},
         read_surface,
         kDrawsTile},
        {"light",
         "A pool of light on the ground.",
         {{"radius", PropertyKind::Float, "46", "in pixels"},
          {"color", PropertyKind::Color, "#ffff962c", "its colour"},
          {"power", PropertyKind::Float, "1", "its brightness"},
          {"flicker", PropertyKind::Float, "0", "from 0, steady, to 1"}},
         read_light,
         kDrawsTile},
        {"fog",
         "A bank of fog that fills the object's box.",
         {{"power", PropertyKind::Float, "1", "its thickness"}},
         read_fog},
        {"sign",
         "A signpost whose words show when a player is near.",
         {{"text", PropertyKind::String, kRequired, "the words, or their id in the string table"},
          {"control", PropertyKind::Control, "",
           "a control whose key is shown with the words, on the ground"}},
         read_sign},
        {"stall",
         "A pedestal with one thing on offer.",
         {{"offers", PropertyKind::StallKind, "wares",
           "a free relic, wares for gold, or an unlock"}},
         read_stall},
        {"trader", "The fence, who stands behind the stalls.", {}, read_empty<TraderDef>},
        {"plot",
         "A rectangle that the seed fills with another map of its size.",
         {{"plots", PropertyKind::String, kRequired, "the folder of those maps"}},
         read_plot},
    };
}

const LevelClass* find_class(std::span<const LevelClass> classes, std::string_view name) {
    return find_by_name(classes, name);
}

const PropertySpec* find_property_spec(const LevelClass& level_class, std::string_view name) {
    return find_by_name(level_class.properties, name);
}

std::string unknown_class_error(std::span<const LevelClass> classes, std::string_view name) {
    return fmt::format("unknown class \"{}\"{}", name,
                       format_suggestion(name, collect_names(classes)));
}

std::optional<std::string> unknown_property_error(const LevelClass& level_class,
                                                  std::string_view name) {
    if (find_property_spec(level_class, name)) return std::nullopt;
    return fmt::format("{} has no property \"{}\"{}", level_class.name, name,
                       format_suggestion(name, collect_names(level_class.properties)));
}

}  // namespace gg
