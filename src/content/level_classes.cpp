#include "content/level_classes.hpp"

#include <cassert>
#include <functional>

#include "content/fault.hpp"
#include "content/limits.hpp"
#include "content/plan_reading.hpp"

namespace gg {

// The properties of one object, with its class's defaults behind them. One that is missing or
// unusable is noted and given a stand-in, so that reading goes on and finds the others too.
class Properties {
public:
    Properties(const LevelClass& level_class, std::span<const Value> given, const Where& where,
               std::vector<BadProperty>& bad)
        : class_(&level_class), given_(given), where_(&where), bad_(&bad) {}

    // `parse` turns a Value into what the plan holds, or throws.
    template <class Parse>
    auto read(std::string_view name, const Parse& parse) const {
        using Parsed = decltype(parse(std::declval<Value>()));
        const std::optional<Value> value = find(name);
        try {
            if (value) return parse(*value);
        } catch (const InputError& error) {
            bad_->push_back({std::string(name), problem_in(error, value->where), value->where});
        }
        return Parsed{};
    }

    std::string text(std::string_view name) const {
        return read(name, [](const Value& value) { return value.text; });
    }
    std::int32_t whole(std::string_view name, std::int32_t least,
                       std::int32_t most = kLargestCount) const {
        return read(name, [&](const Value& value) { return value.whole(least, most); });
    }
    float number(std::string_view name, float least, float most = kLargestNumber) const {
        return read(name, [&](const Value& value) { return value.number(least, most); });
    }
    std::int32_t ticks(std::string_view name) const { return read(name, ticks_in); }
    template <class Kind>
    Id<Kind> id(std::string_view name, const Catalog<Kind>& catalog) const {
        const std::size_t bad_before = bad_->size();
        const Id<Kind> id = read(name, [&](const Value& value) { return catalog.require(value); });
        if (bad_->size() == bad_before || bad_->back().missing) return id;

        const std::optional<std::size_t> meant = suggested_for(text(name), catalog.names());
        bad_->back().guessed = meant.has_value();
        return meant ? catalog.ids()[*meant] : id;
    }

private:
    // Tiled writes a property that was added but never filled in as empty, so that is "not given".
    std::optional<Value> find(std::string_view name) const {
        for (auto value = given_.rbegin(); value != given_.rend(); ++value) {
            if (folded(value->name) == name && !trimmed(value->text).empty()) return *value;
        }
        const auto rule = std::find_if(class_->properties.begin(), class_->properties.end(),
                                       [&](const PropertyRule& each) { return each.name == name; });
        assert(rule != class_->properties.end());
        if (rule->fallback) return Value{rule->name, *rule->fallback, *where_};
        bad_->push_back(
            {.name = rule->name,
             .problem = fmt::format("needs the property \"{}\": {}", name, rule->meaning),
             .where = *where_,
             .missing = true});
        return std::nullopt;
    }

    const LevelClass* class_;
    std::span<const Value> given_;
    const Where* where_;
    std::vector<BadProperty>* bad_;
};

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

Plan read_chest(const Properties& in, const Rules& rules) {
    return ChestPlan{in.id("table", rules.tables), in.whole("rolls", 0, kMostRolls)};
}

Plan read_item_box(const Properties& in, const Rules& rules) {
    ChestPlan plan = std::get<ChestPlan>(read_chest(in, rules));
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
    return SignPlan{in.text("text")};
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
          {"rolls", Kind::Whole, text(tuning.chest.rolls), "how many times"}},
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
         {},
         read_nothing<ExitPlan>},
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
         {{"text", Kind::Text, kRequired, "the words, or their id in the string table"}},
         read_sign},
    };
}

const LevelClass* find_class(std::span<const LevelClass> classes, std::string_view name) {
    const std::string wanted = folded(name);
    const auto found = std::find_if(classes.begin(), classes.end(),
                                    [&](const LevelClass& each) { return each.name == wanted; });
    return found == classes.end() ? nullptr : &*found;
}

Plan read_plan(const LevelClass& level_class, std::span<const Value> given, const Rules& rules,
               const Where& where) {
    const PlanReading reading = try_plan(level_class, given, rules, where);
    if (reading.bad.empty()) return reading.plan;
    const BadProperty& first = reading.bad.front();
    throw InputError(first.where, (first.missing ? level_class.name + " " : "") + first.problem);
}

PlanReading try_plan(const LevelClass& level_class, std::span<const Value> given,
                     const Rules& rules, const Where& where) {
    PlanReading reading;
    reading.plan = level_class.read(Properties(level_class, given, where, reading.bad), rules);
    return reading;
}

std::string unknown_class(std::span<const LevelClass> classes, std::string_view name) {
    std::vector<std::string> known;
    for (const LevelClass& each : classes) known.push_back(each.name);
    return fmt::format("unknown class \"{}\"{}", name, suggestion(name, known));
}

std::optional<std::string> unknown_property(const LevelClass& level_class, std::string_view name) {
    std::vector<std::string> known;
    for (const PropertyRule& rule : level_class.properties) {
        if (rule.name == folded(name)) return std::nullopt;
        known.push_back(rule.name);
    }
    return fmt::format("{} has no property \"{}\"{}", level_class.name, name,
                       suggestion(name, known));
}

}  // namespace gg
