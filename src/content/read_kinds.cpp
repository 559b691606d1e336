#include "content/read_kinds.hpp"

#include "content/limits.hpp"
#include "content/read_attributes.hpp"

namespace gg {
namespace {

// A relic is never consumed, so relics and other items allow different triggers and actions.
void validate_effect(const Effect& effect, const xml::Element& element, bool is_relic) {
    const bool consumes_item = effect.trigger == Trigger::Taken || effect.trigger == Trigger::Used;
    if (is_relic && consumes_item)
        element.require("on").refuse("a trigger for relics, such as kill or held");
    if (!is_relic && !consumes_item)
        element.require("on").refuse(R"(taken or used, unless relic="true")");
    if (!is_relic && effect.action > Action::Throw)
        element.require("do").refuse(
            R"(heal, pay, shield, fuel, upgrade or throw, unless relic="true")");
    if (effect.trigger == Trigger::Held && effect.condition != Condition::Always)
        element.require("if").refuse(R"(always, when on="held")");
    if (!is_relic && effect.condition == Condition::ByLoot)
        element.require("if").refuse(R"(always, hurt or whole, unless relic="true")");
    if ((effect.trigger == Trigger::Held) != (effect.action == Action::Grant))
        throw InputError(element.where(), R"(on="held" and do="grant" must be used together)");
}

Effect read_effect(const xml::Element& element, const Rules& rules, bool is_relic) {
    Effect effect{.trigger = static_cast<Trigger>(element.require("on").choice(kTriggerNames)),
                  .condition = choose(element, "if", kConditionNames, Condition::Always),
                  .action = static_cast<Action>(element.require("do").choice(kActionNames))};
    validate_effect(effect, element, is_relic);
    if (is_relic) effect.every = element.whole("every", 1, 1);

    const bool shoots = effect.action == Action::Shoot;
    if (shoots || effect.action == Action::Throw)
        effect.projectile = rules.projectiles.require(element.require("projectile"));
    if (shoots) effect.spread_degrees = read_degrees(element, "spread_degrees");
    if (effect.action == Action::Drop) effect.item = rules.items.require(element.require("item"));
    if (effect.action == Action::Grant)
        effect.perk = static_cast<Perk>(element.require("perk").choice(kPerkNames));
    if (effect.action != Action::Throw) {
        const std::int32_t max_amount = is_relic ? kLargestAmount : kLargestCount;
        effect.amount = element.whole("amount", 1, 1, shoots ? kMostAtOnce : max_amount);
    }
    return effect;
}

Volley read_volley(const xml::Element& element) {
    return {.style = choose(element, "style", kVolleyStyleNames, VolleyStyle::Plain),
            .damage = element.require("damage").whole(),
            .hits = element.whole("hits", 1, 1, kMostVolleyHits)};
}

WeaponKind read_weapon(const xml::Element& element, const Rules& rules) {
    constexpr float kPistolMuzzle = 17.0f;
    return {.slot = choose(element, "slot", kWeaponSlotNames, WeaponSlot::Sidearm),
            .projectile = rules.projectiles.require(element.require("projectile")),
            .rounds = element.require("rounds").whole(1, kMostRounds),
            .reload_ticks = element.whole("reload_ticks", kTicksPerSecond, 1),
            .cooldown_ticks = element.whole("cooldown_ticks", 1, 1),
            .automatic = element.truth("automatic", false),
            .pellets = element.whole("pellets", 1, 1, kMostAtOnce),
            .spread_degrees = read_degrees(element, "spread_degrees"),
            .recoil = read_speed(element, "recoil"),
            .noise = read_length(element, "noise"),
            .despawn_ticks = read_seconds(element, "despawn_seconds"),
            .held_sprite = folded(element.text("held_sprite", "pistol.held")),
            .round_sprite = folded(element.text("round_sprite", "round")),
            .muzzle = read_length(element, "muzzle", kPistolMuzzle),
            .sound = folded(element.text("sound", "pistol.fire")),
            .burns_powder = element.truth("powder", true)};
}

// Parses a count such as "2", or a range such as "1-3".
void read_count(const Value& count, TableEntry& entry) {
    const std::vector<std::string_view> ends = split(count.text, '-');
    const std::optional<std::int64_t> min = parse_whole(ends.front());
    const std::optional<std::int64_t> max = parse_whole(ends.back());
    if (ends.size() > 2 || !min || !max || *min < 1 || *min > *max || *max > kLargestCount) {
        count.refuse(
            fmt::format("a whole number from 1 to {}, or a range such as 1-3", kLargestCount));
    }
    entry.min_count = static_cast<std::int32_t>(*min);
    entry.max_count = static_cast<std::int32_t>(*max);
}

// Odds are parsed as doubles, so that `nothing="0.1"` is reported as exactly 0.1.
double read_odds(const xml::Element& element, std::string_view attribute, double fallback,
                 float max) {
    const std::optional<Value> value = element.find(attribute);
    if (!value) return fallback;
    value->number(0.0f, max);
    return std::clamp(parse_number(value->text).value_or(fallback), 0.0, double{max});
}

TableEntry read_entry(const xml::Element& element, const Rules& rules) {
    constexpr float kMaxWeight = 1e12f;
    const std::optional<ItemId> item = find_id(element, "item", rules.items);
    const std::optional<TableId> table = find_id(element, "table", rules.tables);
    if (item.has_value() == table.has_value()) {
        throw InputError(element.where(),
                         R"(<entry> needs either "item" or "table", and not both)");
    }

    TableEntry entry{.weight = read_odds(element, "weight", 1.0, kMaxWeight),
                     .where = element.where()};
    if (item) entry.gives = *item;
    if (table) entry.gives = *table;
    if (const std::optional<Value> count = element.find("count")) read_count(*count, entry);
    return entry;
}

}  // namespace

ItemKind read_item(const xml::Element& element, const Rules& rules) {
    constexpr float kDefaultShadowWidth = 12.0f;
    constexpr std::int32_t kDefaultMaxStack = 10;
    constexpr std::int32_t kDefaultPool = 16;

    const std::string sprite = folded(element.text("sprite"));
    ItemKind item{
        .sprite = sprite,
        .color = element.color("color", Color{}),
        .shine = choose(element, "shine", kShineNames, sprite.empty() ? Shine::Glow : Shine::None),
        .shadow_width = read_length(element, "shadow", kDefaultShadowWidth),
        .sound = folded(element.text("sound", "take.item")),
        .max_stack = element.whole("max_stack", kDefaultMaxStack, 1),
        .pool = element.whole("pool", kDefaultPool, 0, kLargestPool),
        .goes_in_bag = element.truth("bag", true),
        .powerup = element.truth("powerup", false),
        .treasure = element.truth("treasure", false),
        .relic = element.truth("relic", false),
        .price = element.whole("price", 0)};
    for (const xml::Element& effect : element.children("effect")) {
        item.effects.push_back(read_effect(effect, rules, item.relic));
    }
    if (const auto volley = element.child("volley")) item.volley = read_volley(*volley);
    if (const auto weapon = element.child("weapon")) item.weapon = read_weapon(*weapon, rules);
    if (item.relic && (item.weapon || item.powerup))
        element.require("relic").refuse("false, for a gun or a power-up");
    if (item.weapon || item.powerup || item.relic) item.goes_in_bag = false;
    return item;
}

Table read_table(const xml::Element& element, const Rules& rules) {
    Table table{.nothing = read_odds(element, "nothing", 0.0, 1.0f)};
    for (const xml::Element& entry : element.children("entry")) {
        table.entries.push_back(read_entry(entry, rules));
    }
    return table;
}

ProjectileKind read_projectile(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMostPuddles = 16;
    constexpr float kHalfTurn = 180.0f;
    ProjectileKind kind{.sprite = folded(element.text("sprite", "bullet")),
                        .spins = element.truth("spins", false),
                        .impact = folded(element.text("impact", "ricochet")),
                        .impact_sound = folded(element.text("impact_sound", "shot.wall")),
                        .bounce_sound = folded(element.text("bounce_sound", "ball.bounce")),
                        .glow = element.color("glow", kNoGlow),
                        .speed = element.require("speed").number(0.0f, kFastest),
                        .life_ticks = element.require("ticks").whole(1),
                        .radius = element.number("radius", kLeastRadius, kLeastRadius, kMostRadius),
                        .damage = element.whole("damage", 0),
                        .knock = read_speed(element, "knock"),
                        .bounces = element.whole("bounces", 0),
                        .pierces = element.whole("pierces", 0, 0, kMostVolleyHits),
                        .as_loot = element.truth("as_loot", false),
                        .homing_degrees = read_degrees(element, "homing_degrees", kHalfTurn),
                        .ignites = element.truth("ignites", false)};
    if (const auto lob = element.child("lob")) {
        kind.lob = {read_speed(*lob, "rise"), read_speed(*lob, "friction")};
    }
    if (const auto trap = element.child("trap")) {
        kind.trap = {read_length(*trap, "reach"), trap->truth("lures", false)};
    }
    if (const auto orbit = element.child("orbit")) {
        kind.orbit = {read_length(*orbit, "radius"), read_degrees(*orbit, "degrees", kHalfTurn)};
    }
    if (const auto aura = element.child("aura")) {
        kind.aura = {read_length(*aura, "radius"), aura->require("every_ticks").whole(1),
                     aura->whole("heal", 0), aura->whole("damage", 0)};
    }
    if (const auto shards = element.child("shards")) {
        kind.shards = {rules.projectiles.require(shards->require("projectile")),
                       shards->whole("count", 1, 1, kMostAtOnce), shards->where()};
    }
    if (const auto burst = element.child("burst"))
        kind.burst = read_burst(*burst, BurstStyle::Fire);
    if (const auto oil = element.child("oil")) {
        kind.oil = {oil->whole("puddles", 1, 1, kMostPuddles), ticks_in(oil->require("seconds")),
                    oil->truth("lit", false)};
    }
    return kind;
}

HazardKind read_hazard_kind(const xml::Element& element) {
    return {.style = choose(element, "style", kHazardStyleNames, HazardStyle::Floor),
            .look = folded(element.text("look", element.require("id").text)),
            .rest_ticks = element.whole("rest_ticks", 0),
            .warn_ticks = element.whole("warn_ticks", kShortestWarning, kShortestWarning),
            .strike_ticks = element.whole("strike_ticks", 1, 1),
            .damage = element.whole("damage", 0),
            .knock = read_speed(element, "knock"),
            .radius = read_length(element, "radius"),
            .reaches_flyers = element.truth("reaches_flyers", false),
            .flow = {element.number("flow_x", 0.0f, -kFastest, kFastest),
                     element.number("flow_y", 0.0f, -kFastest, kFastest)},
            .towers = element.truth("towers", element.truth("ignites", false)),
            .ignites = element.truth("ignites", false)};
}

}  // namespace gg
