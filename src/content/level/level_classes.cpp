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

std::string read_look(const PropertyReader& reader) {
    return trim_lower(reader.get_string("look"));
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
                        reader.get_int("hp", 1), reader.get_bool("solid"), read_look(reader)};
}

ObjectDef read_grave(const PropertyReader& reader, const Rules& rules) {
    GraveDef def{.table = reader.get_id("table", rules.tables),
                 .rolls = reader.get_int("rolls", 0, kMaxRolls),
                 .epitaph = reader.get_string("epitaph"),
                 .look = read_look(reader)};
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
        .asleep = reader.get_bool("asleep")};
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
    const auto parse_map = [](const Value& value) {
        std::string path(trimmed(value.text));
        std::replace(path.begin(), path.end(), '\\', '/');
        if (path.starts_with('/') || path.find(":/") != std::string::npos)
            value.throw_expected("the path of a map, relative to this one");
        return path;
    };
    const std::string to = reader.read("to", parse_map);
    const auto parse_start = [&](const Value& value) {
        if (!value.text.empty() && reader.get_string("to").empty())
            value.throw_expected("nothing, unless \"to\" names the map that has this start");
        return std::string(trimmed(value.text));
    };
    return ExitDef{read_look(reader), to, reader.read("at", parse_start),
                   reader.get_bool("needs_quota")};
}

ObjectDef read_switch(const PropertyReader& reader, const Rules& /*rules*/) {
    return SwitchDef{read_look(reader), reader.get_bool("bank_shot"), reader.get_bool("latch")};
}

ObjectDef read_plate(const PropertyReader& reader, const Rules& /*rules*/) {
    return PlateDef{read_look(reader), reader.get_int("gold", 0), reader.get_bool("latch")};
}

ObjectDef read_door(const PropertyReader& reader, const Rules& rules) {
    DoorDef def{read_look(reader)};
    if (reader.get_string("key").empty()) return def;
    def.key = reader.get_id("key", rules.items);
    reader.read("key", [&](const Value& value) {
        const std::optional<ItemId> item = rules.items.find(value.text);
        if (item && !rules.items[*item].goes_in_bag)
            value.throw_expected("an item that goes in the bag");
        return item;
    });
    return def;
}

ObjectDef read_npc(const PropertyReader& reader, const Rules& /*rules*/) {
    return NpcDef{std::string(trimmed(reader.get_string("dialogue"))), read_look(reader)};
}

// Every object but a start or a plot may have a `when`. resolve_references reads it, once all
// objects are known.
std::vector<LevelClass> with_when(std::vector<LevelClass> classes) {
    for (LevelClass& each : classes) {
        if (each.name == StartDef::kType || each.name == PlotDef::kType) continue;
        each.properties.push_back({"when", PropertyKind::When, "",
                                   "another object, or names with and, or, not and brackets"});
    }
    return classes;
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
    const auto look = [](const char* default_look) {
        return PropertySpec{"look", PropertyKind::String, default_look,
                            "the start of its sprites' ids"};
    };
    const PropertySpec latch{"latch", PropertyKind::Bool, "false", "once on, it stays on"};
    return with_when({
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
          {"hp", PropertyKind::Int, text(tuning.breakable.hp), "the damage that smashes it"},
          {"solid", PropertyKind::Bool, "false", "its box is a wall until it breaks"},
          look("barricade")},
         read_breakable},
        {"grave",
         "A grave to dig up. Once open, it swallows one enemy.",
         {{"table", PropertyKind::Table, rules.tables.name(tuning.grave.table),
           "the table to roll"},
          {"rolls", PropertyKind::Int, text(tuning.grave.rolls), "how many times"},
          {"occupant", PropertyKind::Enemy, "", "the enemy that climbs out, if any"},
          {"epitaph", PropertyKind::String, "", "its words, or their id in the string table"},
          look("grave")},
         read_grave},
        {"enemy",
         "One enemy, there from the start.",
         {{"kind", PropertyKind::Enemy, "zombie", "which enemy"},
          {"table", PropertyKind::Table, "", "what it drops, in place of its kind's table"},
          {"asleep", PropertyKind::Bool, "false", "lies still until a noise or a hit wakes it"},
          {"patrol", PropertyKind::Object, "", "a polyline to walk until it notices a player"}},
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
         "The gate. Once the quota is met, stepping into this area wins, or leads to another map.",
         {look("gate"),
          {"to", PropertyKind::Map, "", "the map that it leads to, if it does not end the level"},
          {"at", PropertyKind::String, "", "the name of a player_start in that map"},
          {"needs_quota", PropertyKind::Bool, "true",
           "it is shut until the quota is met and no boss is alive"}},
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
           "a free relic, wares for gold, an unlock, a job, a reroll, or a payment of the debt"}},
         read_stall},
        {"trader", "The fence, who stands behind the stalls.", {}, read_empty<TraderDef>},
        {"shelf", "Shows the grave goods that the profile has found.", {}, read_empty<ShelfDef>},
        {"plot",
         "A rectangle that the seed fills with another map of its size.",
         {{"plots", PropertyKind::String, kRequired, "the folder of those maps"}},
         read_plot},
        {"switch",
         "Turns on or off when it is used, or hit by loot.",
         {look("switch"),
          {"bank_shot", PropertyKind::Bool, "false",
           "only loot that has bounced off a wall works it"},
          latch},
         read_switch},
        {"plate",
         "On while a player, an enemy, a barrel or enough gold lies on it.",
         {look("plate"),
          {"gold", PropertyKind::Int, "0", "the gold that presses it; 0 if gold does not"},
          latch},
         read_plate},
        {"trigger",
         "An unseen area that is on once a player has entered it.",
         {},
         read_empty<TriggerDef>},
        {"door",
         "A wall while it is shut. It is open while its when holds, or once its key is used.",
         {look("door"), {"key", PropertyKind::Key, "", "the item that opens it, and is spent"}},
         read_door},
        {"npc",
         "A character who talks. It is on once talked to.",
         {{"dialogue", PropertyKind::Dialogue, "",
           "the id of a dialogue, or the words of one page"},
          look("sexton")},
         read_npc},
    });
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
