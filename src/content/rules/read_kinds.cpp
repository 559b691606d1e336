#include "content/rules/read_kinds.hpp"

#include "content/limits.hpp"
#include "content/rules/read_attributes.hpp"

namespace gg {
namespace {

void read_relic_traits(ItemKind& item, const xml::Element& element, const Rules& rules) {
    item.family = find_id(element, "family", rules.families);
    item.rarity = read_enum(element, "rarity", kRarityNames, Rarity::Common);
    item.cursed = element.as_bool("cursed", false);
    for (const Effect& effect : item.effects) item.max_rank = std::max(item.max_rank, effect.rank);
}

Emitter read_emitter(const xml::Element& element, const Rules& rules) {
    constexpr float kHalfTurn = 180.0f;
    Emitter emitter{
        .moment = static_cast<EmitMoment>(element.require("on").as_choice(kEmitMomentNames)),
        .projectile = rules.projectiles.require(element.require("projectile")),
        .amount = element.as_int("amount", 1, 1, kMaxAtOnce),
        .spread_degrees = read_degrees(element, "spread_degrees"),
        .turn_degrees = element.as_float("turn_degrees", 0.0f, -kHalfTurn, kHalfTurn)};
    if (emitter.moment == EmitMoment::Launch)
        emitter.pile_share = element.as_float("pile_share", 0.0f, 0.0f, 1.0f);
    if (emitter.moment == EmitMoment::Flight)
        emitter.every_ticks = element.as_int("every_ticks", 1, 1);
    return emitter;
}

Volley read_volley(const xml::Element& element, const Rules& rules) {
    Volley volley{.style = read_enum(element, "style", kVolleyStyleNames, VolleyStyle::Plain),
                  .damage = element.require("damage").as_int(),
                  .hits = element.as_int("hits", 1, 1, kMaxVolleyHits),
                  .ignores_guard = element.as_bool("ignores_guard", false),
                  .effect = read_status_effect(element)};
    if (const auto speed = element.find("speed")) volley.speed = speed->as_float(0.0f, kSpeedLimit);
    if (const auto ticks = element.find("ticks")) volley.ticks = ticks->as_int(1);
    if (const auto radius = element.find("radius"))
        volley.radius = radius->as_float(kMinRadius, kMaxRadius);
    if (const auto knock = element.find("knock")) volley.knock = knock->as_float(0.0f, kSpeedLimit);
    for (const xml::Element& emit : element.children("emit"))
        volley.emitters.push_back(read_emitter(emit, rules));
    return volley;
}

WeaponKind read_weapon(const xml::Element& element, const Rules& rules) {
    constexpr float kPistolMuzzle = 17.0f;
    return {.slot = read_enum(element, "slot", kWeaponSlotNames, WeaponSlot::Sidearm),
            .projectile = rules.projectiles.require(element.require("projectile")),
            .rounds = element.require("rounds").as_int(1, kMaxRounds),
            .reload_ticks = element.as_int("reload_ticks", kTicksPerSecond, 1),
            .cooldown_ticks = element.as_int("cooldown_ticks", 1, 1),
            .automatic = element.as_bool("automatic", false),
            .pellets = element.as_int("pellets", 1, 1, kMaxAtOnce),
            .spread_degrees = read_degrees(element, "spread_degrees"),
            .recoil = read_speed(element, "recoil"),
            .noise = read_length(element, "noise"),
            .despawn_ticks = read_seconds(element, "despawn_seconds"),
            .held_sprite = trim_lower(element.text("held_sprite", "pistol.held")),
            .round_sprite = trim_lower(element.text("round_sprite", "round")),
            .muzzle = read_length(element, "muzzle", kPistolMuzzle),
            .sound = trim_lower(element.text("sound", "pistol.fire")),
            .burns_powder = element.as_bool("powder", true)};
}

// Parses a count such as "2", or a range such as "1-3".
void read_count(const Value& count, LootTableEntry& entry) {
    const std::vector<std::string_view> ends = split(count.text, '-');
    const std::optional<std::int64_t> min = parse_int(ends.front());
    const std::optional<std::int64_t> max = parse_int(ends.back());
    if (ends.size() > 2 || !min || !max || *min < 1 || *min > *max || *max > kMaxCount) {
        count.throw_expected(
            fmt::format("a whole number from 1 to {}, or a range such as 1-3", kMaxCount));
    }
    entry.min_count = static_cast<std::int32_t>(*min);
    entry.max_count = static_cast<std::int32_t>(*max);
}

// Odds are parsed as doubles, so that `nothing="0.1"` is reported as exactly 0.1.
double read_odds(const xml::Element& element, std::string_view attribute, double fallback,
                 float max) {
    const std::optional<Value> value = element.find(attribute);
    if (!value) return fallback;
    value->as_float(0.0f, max);
    return std::clamp(parse_number(value->text).value_or(fallback), 0.0, double{max});
}

LootTableEntry read_entry(const xml::Element& element, const Rules& rules) {
    constexpr float kMaxWeight = 1e12f;
    const std::optional<ItemId> item = find_id(element, "item", rules.items);
    const std::optional<LootTableId> table = find_id(element, "table", rules.tables);
    if (item.has_value() == table.has_value()) {
        throw InputError(element.where(),
                         R"(<entry> needs either "item" or "table", and not both)");
    }

    LootTableEntry entry{.weight = read_odds(element, "weight", 1.0, kMaxWeight),
                         .where = element.where()};
    if (item) entry.result = *item;
    if (table) entry.result = *table;
    if (const std::optional<Value> count = element.find("count")) read_count(*count, entry);
    return entry;
}

}  // namespace

ItemKind read_item(const xml::Element& element, const Rules& rules) {
    constexpr float kDefaultShadowWidth = 12.0f;
    constexpr std::int32_t kDefaultMaxStack = 10;
    constexpr std::int32_t kDefaultPool = 16;

    const std::string sprite = trim_lower(element.text("sprite"));
    ItemKind item{.sprite = sprite,
                  .color = element.as_color("color", Color{}),
                  .shine = read_enum(element, "shine", kShineNames,
                                     sprite.empty() ? Shine::Glow : Shine::None),
                  .shadow_width = read_length(element, "shadow", kDefaultShadowWidth),
                  .sound = trim_lower(element.text("sound", "take.item")),
                  .max_stack = element.as_int("max_stack", kDefaultMaxStack, 1),
                  .pool = element.as_int("pool", kDefaultPool, 0, kMaxPoolSize),
                  .goes_in_bag = element.as_bool("bag", true),
                  .powerup = element.as_bool("powerup", false),
                  .treasure = element.as_bool("treasure", false),
                  .relic = element.as_bool("relic", false),
                  .good = element.as_bool("good", false),
                  .is_key = element.as_bool("key", false),
                  .price = element.as_int("price", 0)};
    for (const xml::Element& effect : element.children("effect")) {
        item.effects.push_back(
            read_effect(effect, rules, item.relic ? EffectOwner::Relic : EffectOwner::Item));
    }
    if (item.relic) read_relic_traits(item, element, rules);
    if (const auto volley = element.child("volley")) item.volley = read_volley(*volley, rules);
    for (const xml::Element& draw : element.children("draw")) {
        item.draw_rules.push_back(
            {draw.require("from_wallet").as_int(0, kMaxTotal), draw.require("every").as_int(1)});
    }
    if (const auto weapon = element.child("weapon")) item.weapon = read_weapon(*weapon, rules);
    if (item.relic && (item.weapon || item.powerup))
        element.require("relic").throw_expected("false, for a gun or a power-up");
    if (item.good && (item.weapon || item.powerup || item.relic || !item.effects.empty()))
        element.require("good").throw_expected(
            "false, for a gun, a power-up, a relic or an item with an <effect>");
    if (item.weapon || item.powerup || item.relic || item.good) item.goes_in_bag = false;
    return item;
}

bool is_addition(const xml::Element& element) {
    return element.as_bool("append", false);
}

void append_to_table(LootTable& table, const xml::Element& element, const Rules& rules) {
    table.nothing = read_odds(element, "nothing", table.nothing, 1.0f);
    for (const xml::Element& entry : element.children("entry")) {
        table.entries.push_back(read_entry(entry, rules));
    }
}

LootTable read_table(const xml::Element& element, const Rules& rules) {
    LootTable table;
    append_to_table(table, element, rules);
    return table;
}

ProjectileKind read_projectile(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMaxPuddles = 16;
    constexpr float kHalfTurn = 180.0f;
    ProjectileKind kind{.sprite = trim_lower(element.text("sprite", "bullet")),
                        .spins = element.as_bool("spins", false),
                        .impact = trim_lower(element.text("impact", "ricochet")),
                        .impact_sound = trim_lower(element.text("impact_sound", "shot.wall")),
                        .bounce_sound = trim_lower(element.text("bounce_sound", "ball.bounce")),
                        .glow = element.as_color("glow", kNoGlow),
                        .speed = element.require("speed").as_float(0.0f, kSpeedLimit),
                        .life_ticks = element.require("ticks").as_int(1),
                        .radius = element.as_float("radius", kMinRadius, kMinRadius, kMaxRadius),
                        .damage = element.as_int("damage", 0),
                        .knock = read_speed(element, "knock"),
                        .bounces = element.as_int("bounces", 0),
                        .pierces = element.as_int("pierces", 0, 0, kMaxVolleyHits),
                        .as_loot = element.as_bool("as_loot", false),
                        .homing_degrees = read_degrees(element, "homing_degrees", kHalfTurn),
                        .ignites = element.as_bool("ignites", false),
                        .burn_ticks = element.as_int("burn_ticks", 0)};
    if (const auto lob = element.child("lob")) {
        kind.lob = {read_speed(*lob, "rise"), read_speed(*lob, "friction")};
    }
    if (const auto trap = element.child("trap")) {
        kind.trap = {read_length(*trap, "reach"), trap->as_bool("lures", false)};
    }
    if (const auto orbit = element.child("orbit")) {
        kind.orbit = {read_length(*orbit, "radius"), read_degrees(*orbit, "degrees", kHalfTurn)};
    }
    if (const auto aura = element.child("aura")) {
        kind.aura = {read_length(*aura, "radius"), aura->require("every_ticks").as_int(1),
                     aura->as_int("heal", 0),      aura->as_int("damage", 0),
                     read_speed(*aura, "pull"),    read_status_effect(*aura)};
    }
    if (const auto shards = element.child("shards")) {
        kind.shards = {rules.projectiles.require(shards->require("projectile")),
                       shards->as_int("count", 1, 1, kMaxAtOnce), shards->where()};
    }
    if (const auto burst = element.child("burst")) {
        kind.burst = read_burst(*burst, BurstStyle::Fire);
        kind.burst->as_loot = kind.as_loot;
    }
    if (const auto oil = element.child("oil")) {
        kind.oil = {oil->as_int("puddles", 1, 1, kMaxPuddles),
                    parse_seconds_as_ticks(oil->require("seconds")), oil->as_bool("lit", false)};
    }
    return kind;
}

HazardKind read_hazard_kind(const xml::Element& element) {
    return {.style = read_enum(element, "style", kHazardStyleNames, HazardStyle::Floor),
            .look = trim_lower(element.text("look", element.require("id").text)),
            .rest_ticks = element.as_int("rest_ticks", 0),
            .warn_ticks = element.as_int("warn_ticks", kMinWarnTicks, kMinWarnTicks),
            .strike_ticks = element.as_int("strike_ticks", 1, 1),
            .damage = element.as_int("damage", 0),
            .knock = read_speed(element, "knock"),
            .radius = read_length(element, "radius"),
            .reaches_flyers = element.as_bool("reaches_flyers", false),
            .flow = {element.as_float("flow_x", 0.0f, -kSpeedLimit, kSpeedLimit),
                     element.as_float("flow_y", 0.0f, -kSpeedLimit, kSpeedLimit)},
            .draws_upright = element.as_bool("towers", element.as_bool("ignites", false)),
            .ignites = element.as_bool("ignites", false)};
}

}  // namespace gg
