#include "content/level_classes.hpp"

#include <functional>

#include "content/limits.hpp"
#include "content/named.hpp"
#include "content/plan_reading.hpp"

namespace gg {

namespace {

using Kind = PropertyKind;

template <class Simple>
Plan read_nothing(const Properties& /*in*/, const Rules& /*rules*/) {
    return Simple{};
}

Look look_in(const Value& value) {
    return static_cast<Look>(value.choice(kLookNames));
}

Plan read_loot(const Properties& in, const Rules& rules) {
    return LootPlan{.item = in.id("item", rules.items),
                    .count = in.whole("count", 1),
                    .radius = in.number("radius", 0.0f, kLongestReach),
                    .save_id = std::string(trimmed(in.text("save_id"))),
                    .look = in.read("look", look_in),
                    .upgrades = in.whole("upgrades", 0, rules.tuning.guns.most_upgrades)};
}

Plan read_loot_point(const Properties& in, const Rules& rules) {
    return LootPointPlan{in.id("table", rules.tables)};
}

ChestPlan read_rolls(const Properties& in, const Rules& rules) {
    return {in.id("table", rules.tables), in.whole("rolls", 0, kMostRolls)};
}

Plan read_chest(const Properties& in, const Rules& rules) {
    ChestPlan plan = read_rolls(in, rules);
    const bool changes = !in.text("refill_table").empty();
    const Refill refill{in.ticks("refill_seconds"),
                        changes ? in.id("refill_table", rules.tables) : plan.table};
    if (refill.ticks > 0) plan.refill = refill;
    return plan;
}

Plan read_item_box(const Properties& in, const Rules& rules) {
    ChestPlan plan = read_rolls(in, rules);
    plan.box = {in.ticks("open_seconds"), in.ticks("cooldown_seconds")};
    return plan;
}

Plan read_hazard(const Properties& in, const Rules& rules) {
    return HazardPlan{in.id("kind", rules.hazards), in.ticks("delay_seconds")};
}

Plan read_breakable(const Properties& in, const Rules& rules) {
    return BreakablePlan{in.id("table", rules.tables), in.whole("rolls", 0, kMostRolls),
                         in.whole("hp", 1)};
}

Plan read_enemy(const Properties& in, const Rules& rules) {
    const EnemyKindId kind = in.id("kind", rules.enemies);
    const bool has_table = !in.text("table").empty();
    return EnemyPlan{.kind = kind,
                     .table = has_table ? in.id("table", rules.tables) : rules.enemies[kind].table,
                     .asleep = in.read("asleep", std::mem_fn(&Value::truth))};
}

Plan read_spawner(const Properties& in, const Rules& rules) {
    return SpawnerPlan{.kind = in.id("kind", rules.enemies),
                       .every_ticks = in.ticks("every_seconds"),
                       .burst = in.whole("burst", 0, kMostRolls),
                       .from_danger = in.number("from_danger", 0.0f),
                       .range = in.number("range", 0.0f)};
}

Plan read_surface(const Properties& in, const Rules& /*rules*/) {
    return SurfacePlan{folded(in.text("surface"))};
}

Plan read_light(const Properties& in, const Rules& /*rules*/) {
    return LightPlan{.radius = in.number("radius", 1.0f, kLargestLight),
                     .color = in.read("color", std::mem_fn(&Value::color)),
                     .power = in.number("power", 0.0f, kBrightestLight),
                     .flicker = in.number("flicker", 0.0f, 1.0f)};
}

Plan read_fog(const Properties& in, const Rules& /*rules*/) {
    return FogPlan{in.number("power", 0.0f, kBrightestLight)};
}

Plan read_sign(const Properties& in, const Rules& /*rules*/) {
    const auto control_in = [](const Value& value) {
        return std::string(value.text.empty() ? "" : kControlNames[value.choice(kControlNames)]);
    };
    return SignPlan{in.text("text"), in.read("control", control_in)};
}

Plan read_exit(const Properties& in, const Rules& /*rules*/) {
    return ExitPlan{folded(in.text("look"))};
}

Plan read_stall(const Properties& in, const Rules& /*rules*/) {
    const auto offering_in = [](const Value& value) {
        return static_cast<Offering>(value.choice(kOfferingNames));
    };
    return StallPlan{in.read("offers", offering_in)};
}

Plan read_plot(const Properties& in, const Rules& /*rules*/) {
    in.text("plots");  // only to require it: fill_plots has already used it
    return PlotPlan{};
}

}  // namespace

std::vector<LevelClass> level_classes(const Rules& rules) {
    const Tuning& tuning = rules.tuning;
    const auto text = [](auto number) { return fmt::format("{}", number); };
    const auto seconds = [&](std::int32_t ticks) {
        return text(static_cast<float>(ticks) / kTicksPerSecond);
    };
    constexpr std::nullopt_t kRequired = std::nullopt;
    constexpr bool kKeepsPicture = true;
    return {
        {"player_start",
         "Where a player begins. Players take them in order, and share if there are too few.",
         {},
         read_nothing<StartPlan>},
        {"wall",
         "Solid, in any shape. A polyline is a thin fence.",
         {},
         read_nothing<WallPlan>,
         kKeepsPicture},
        {"loot",
         "A stack lying on the ground.",
         {{"item", Kind::Item, kRequired, "which item"},
          {"count", Kind::Whole, "1", "how many"},
          {"radius", Kind::Number, text(tuning.taking.reach),
           "how near a player must be to take it"},
          {"save_id", Kind::Text, "", "a name of its own in all levels, by which it stays taken"},
          {"look", Kind::Look, "plain", "a gun's finish"},
          {"upgrades", Kind::Whole, "0", "a gun's upgrades"}},
         read_loot},
        {"loot_point",
         "One roll of a table, laid as the level starts.",
         {{"table", Kind::Table, kRequired, "the table to roll"}},
         read_loot_point},
        {"chest",
         "Opens once and throws its rolls in a fountain.",
         {{"table", Kind::Table, rules.tables.name(tuning.chest.table), "the table to roll"},
          {"rolls", Kind::Whole, text(tuning.chest.rolls), "how many times"},
          {"refill_seconds", Kind::Number, "0",
           "how long until it can be opened again; 0 for never"},
          {"refill_table", Kind::Table, "", "the table to roll from then on, if another"}},
         read_chest},
        {"item_box",
         "Offers its rolls for a while, then closes on what is left and cools down.",
         {{"table", Kind::Table, rules.tables.name(tuning.item_box.table), "the table to roll"},
          {"rolls", Kind::Whole, text(tuning.item_box.rolls), "how many times"},
          {"open_seconds", Kind::Number, seconds(tuning.item_box.open_ticks),
           "how long it stays open"},
          {"cooldown_seconds", Kind::Number, seconds(tuning.item_box.cooldown_ticks),
           "from closing until it can be opened again"}},
         read_item_box},
        {"crate_point",
         "A place where a power-up crate may stand.",
         {},
         read_nothing<CratePointPlan>},
        {"barrel",
         "A powder barrel. It rolls when pushed or batted, and bursts.",
         {},
         read_nothing<BarrelPlan>},
        {"hazard",
         "A trap that fills the object's box. A blade swings across its width.",
         {{"kind", Kind::Hazard, "spikes", "which hazard"},
          {"delay_seconds", Kind::Number, "0", "how far it lags others of its kind"}},
         read_hazard},
        {"breakable",
         "An urn that spills its rolls when smashed.",
         {{"table", Kind::Table, rules.tables.name(tuning.breakable.table), "the table to roll"},
          {"rolls", Kind::Whole, text(tuning.breakable.rolls), "how many times"},
          {"hp", Kind::Whole, text(tuning.breakable.hp), "the damage that smashes it"}},
         read_breakable},
        {"enemy",
         "One enemy, there from the start.",
         {{"kind", Kind::Enemy, "zombie", "which enemy"},
          {"table", Kind::Table, "", "what it drops, in place of its kind's table"},
          {"asleep", Kind::Truth, "false", "lies still until a noise or a hit wakes it"}},
         read_enemy},
        {"spawner",
         "A grave from which enemies rise.",
         {{"kind", Kind::Enemy, "zombie", "which enemy"},
          {"every_seconds", Kind::Number, "12", "the wait between two, at no danger; 0 for never"},
          {"burst", Kind::Whole, "0", "how many rise when it hears a chest open"},
          {"from_danger", Kind::Number, "0", "it is idle while the danger is lower"},
          {"range", Kind::Number, "260", "its wait runs only while a player is this near"}},
         read_spawner,
         kKeepsPicture},
        {"exit",
         "The gate. Once the quota is met, stepping into this area wins.",
         {{"look", Kind::Text, "gate", "the start of its sprites' ids"}},
         read_exit},
        {"surface",
         "An area that sets the sound of footsteps, over what the tiles say.",
         {{"surface", Kind::Surface, kRequired, "what is underfoot"}},
         read_surface,
         kKeepsPicture},
        {"light",
         "A pool of light on the ground.",
         {{"radius", Kind::Number, "46", "in pixels"},
          {"color", Kind::Color, "#ffff962c", "its colour"},
          {"power", Kind::Number, "1", "its brightness"},
          {"flicker", Kind::Number, "0", "from 0, steady, to 1"}},
         read_light,
         kKeepsPicture},
        {"fog",
         "A bank of fog that fills the object's box.",
         {{"power", Kind::Number, "1", "its thickness"}},
         read_fog},
        {"sign",
         "A signpost whose words show when a player is near.",
         {{"text", Kind::Text, kRequired, "the words, or their id in the string table"},
          {"control", Kind::Control, "",
           "a control whose key is shown with the words, on the ground"}},
         read_sign},
        {"stall",
         "A pedestal with one thing on offer.",
         {{"offers", Kind::Offering, "wares", "a free relic, wares for gold, or an unlock"}},
         read_stall},
        {"trader", "The fence, who stands behind the stalls.", {}, read_nothing<TraderPlan>},
        {"plot",
         "A rectangle that the seed fills with another map of its size.",
         {{"plots", Kind::Text, kRequired, "the folder of those maps"}},
         read_plot},
    };
}

const LevelClass* find_class(std::span<const LevelClass> classes, std::string_view name) {
    return find_by_name(classes, name);
}

const PropertyRule* find_rule(const LevelClass& level_class, std::string_view name) {
    return find_by_name(level_class.properties, name);
}

std::string unknown_class(std::span<const LevelClass> classes, std::string_view name) {
    return fmt::format("unknown class \"{}\"{}", name, suggestion(name, names_among(classes)));
}

std::optional<std::string> unknown_property(const LevelClass& level_class, std::string_view name) {
    if (find_rule(level_class, name)) return std::nullopt;
    return fmt::format("{} has no property \"{}\"{}", level_class.name, name,
                       suggestion(name, names_among(level_class.properties)));
}

}  // namespace gg
