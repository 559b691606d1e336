#include "content/level_classes.hpp"

#include <cassert>

#include "content/limits.hpp"

namespace gg {

// The properties of one object, with its class's defaults behind them.
class Properties {
public:
    Properties(const LevelClass& level_class, std::span<const Value> given, const Where& where)
        : class_(&level_class), given_(given), where_(&where) {}

    // Tiled writes a property that was added but never filled in as empty, so that is "not given".
    Value operator[](std::string_view name) const {
        for (auto value = given_.rbegin(); value != given_.rend(); ++value) {
            if (folded(value->name) == name && !trimmed(value->text).empty()) return *value;
        }
        const auto rule = std::find_if(class_->properties.begin(), class_->properties.end(),
                                       [&](const PropertyRule& each) { return each.name == name; });
        assert(rule != class_->properties.end());
        if (rule->fallback) return {rule->name, *rule->fallback, *where_};
        throw InputError(*where_, fmt::format("{} needs the property \"{}\": {}", class_->name,
                                              name, rule->meaning));
    }

private:
    const LevelClass* class_;
    std::span<const Value> given_;
    const Where* where_;
};

namespace {

using Kind = PropertyKind;

template <class Simple>
Plan read_nothing(const Properties& /*in*/, const Rules& /*rules*/) {
    return Simple{};
}

Plan read_loot(const Properties& in, const Rules& rules) {
    return LootPlan{.item = rules.items.require(in["item"]),
                    .count = in["count"].whole(1),
                    .radius = in["radius"].number(0.0f, kLongestReach),
                    .save_id = std::string(trimmed(in["save_id"].text)),
                    .look = static_cast<Look>(in["look"].choice(kLookNames)),
                    .upgrades = in["upgrades"].whole(0, rules.tuning.guns.most_upgrades)};
}

Plan read_loot_point(const Properties& in, const Rules& rules) {
    return LootPointPlan{rules.tables.require(in["table"])};
}

Plan read_chest(const Properties& in, const Rules& rules) {
    return ChestPlan{rules.tables.require(in["table"]), in["rolls"].whole(0, kMostRolls)};
}

Plan read_item_box(const Properties& in, const Rules& rules) {
    ChestPlan plan = std::get<ChestPlan>(read_chest(in, rules));
    plan.box = {ticks_in(in["open_seconds"]), ticks_in(in["cooldown_seconds"])};
    return plan;
}

Plan read_hazard(const Properties& in, const Rules& rules) {
    return HazardPlan{rules.hazards.require(in["kind"]), ticks_in(in["delay_seconds"])};
}

Plan read_breakable(const Properties& in, const Rules& rules) {
    return BreakablePlan{rules.tables.require(in["table"]), in["rolls"].whole(0, kMostRolls),
                         in["hp"].whole(1)};
}

Plan read_enemy(const Properties& in, const Rules& rules) {
    const EnemyKindId kind = rules.enemies.require(in["kind"]);
    const Value table = in["table"];
    return EnemyPlan{
        .kind = kind,
        .table = table.text.empty() ? rules.enemies[kind].table : rules.tables.require(table),
        .asleep = in["asleep"].truth()};
}

Plan read_spawner(const Properties& in, const Rules& rules) {
    return SpawnerPlan{.kind = rules.enemies.require(in["kind"]),
                       .every_ticks = ticks_in(in["every_seconds"]),
                       .burst = in["burst"].whole(0, kMostRolls),
                       .from_danger = in["from_danger"].number(0.0f),
                       .range = in["range"].number(0.0f)};
}

Plan read_surface(const Properties& in, const Rules& /*rules*/) {
    return SurfacePlan{folded(in["surface"].text)};
}

Plan read_light(const Properties& in, const Rules& /*rules*/) {
    return LightPlan{.radius = in["radius"].number(1.0f, kLargestLight),
                     .color = in["color"].color(),
                     .power = in["power"].number(0.0f, kBrightestLight),
                     .flicker = in["flicker"].number(0.0f, 1.0f)};
}

Plan read_fog(const Properties& in, const Rules& /*rules*/) {
    return FogPlan{in["power"].number(0.0f, kBrightestLight)};
}

Plan read_sign(const Properties& in, const Rules& /*rules*/) {
    return SignPlan{in["text"].text};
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
    return level_class.read(Properties(level_class, given, where), rules);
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
