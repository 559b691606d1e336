#include "content/read_kinds.hpp"

#include "content/limits.hpp"
#include "content/read_attributes.hpp"

namespace gg {
namespace {

// A relic is never used up, so it has triggers and actions of its own.
void refuse_misfit(const Effect& effect, const xml::Element& in, bool of_relic) {
    const bool uses_up = effect.trigger == Trigger::Taken || effect.trigger == Trigger::Used;
    if (of_relic && uses_up) in.require("on").refuse("a trigger for relics, such as kill or held");
    if (!of_relic && !uses_up) in.require("on").refuse(R"(taken or used, unless relic="true")");
    if (!of_relic && effect.action > Action::Throw)
        in.require("do").refuse(
            R"(heal, pay, shield, fuel, upgrade or throw, unless relic="true")");
    if (effect.trigger == Trigger::Held && effect.condition != Condition::Always)
        in.require("if").refuse("none, for what is held");
    if (!of_relic && effect.condition == Condition::ByLoot)
        in.require("if").refuse(R"(always, hurt or whole, unless relic="true")");
    if ((effect.trigger == Trigger::Held) != (effect.action == Action::Grant))
        throw InputError(in.where(), R"(on="held" and do="grant" go only with each other)");
}

Effect read_effect(const xml::Element& in, const Rules& rules, bool of_relic) {
    Effect effect{.trigger = static_cast<Trigger>(in.require("on").choice(kTriggerNames)),
                  .condition = choose(in, "if", kConditionNames, Condition::Always),
                  .action = static_cast<Action>(in.require("do").choice(kActionNames))};
    refuse_misfit(effect, in, of_relic);
    if (of_relic) effect.every = in.whole("every", 1, 1);

    const bool shoots = effect.action == Action::Shoot;
    if (shoots || effect.action == Action::Throw)
        effect.projectile = rules.projectiles.require(in.require("projectile"));
    if (shoots) effect.spread_degrees = read_degrees(in, "spread_degrees");
    if (effect.action == Action::Drop) effect.item = rules.items.require(in.require("item"));
    if (effect.action == Action::Grant)
        effect.perk = static_cast<Perk>(in.require("perk").choice(kPerkNames));
    if (effect.action != Action::Throw) {
        const std::int32_t most = of_relic ? kLargestAmount : kLargestCount;
        effect.amount = in.whole("amount", 1, 1, shoots ? kMostAtOnce : most);
    }
    return effect;
}

Volley read_volley(const xml::Element& in) {
    return {.style = choose(in, "style", kVolleyStyleNames, VolleyStyle::Plain),
            .damage = in.require("damage").whole(),
            .hits = in.whole("hits", 1, 1, kMostVolleyHits)};
}

WeaponKind read_weapon(const xml::Element& in, const Rules& rules) {
    constexpr float kPistolMuzzle = 17.0f;
    return {.slot = choose(in, "slot", kWeaponSlotNames, WeaponSlot::Sidearm),
            .projectile = rules.projectiles.require(in.require("projectile")),
            .rounds = in.require("rounds").whole(1, kMostRounds),
            .reload_ticks = in.whole("reload_ticks", kTicksPerSecond, 1),
            .cooldown_ticks = in.whole("cooldown_ticks", 1, 1),
            .automatic = in.truth("automatic", false),
            .pellets = in.whole("pellets", 1, 1, kMostAtOnce),
            .spread_degrees = read_degrees(in, "spread_degrees"),
            .recoil = read_speed(in, "recoil"),
            .noise = read_length(in, "noise"),
            .despawn_ticks = read_seconds(in, "despawn_seconds"),
            .held_sprite = folded(in.text("held_sprite", "pistol.held")),
            .round_sprite = folded(in.text("round_sprite", "round")),
            .muzzle = read_length(in, "muzzle", kPistolMuzzle),
            .sound = folded(in.text("sound", "pistol.fire")),
            .burns_powder = in.truth("powder", true)};
}

// "2", or a range such as "1-3".
void read_count(const Value& count, TableEntry& entry) {
    const std::vector<std::string_view> ends = split(count.text, '-');
    const std::optional<std::int64_t> least = parse_whole(ends.front());
    const std::optional<std::int64_t> most = parse_whole(ends.back());
    if (ends.size() > 2 || !least || !most || *least < 1 || *least > *most ||
        *most > kLargestCount) {
        count.refuse(
            fmt::format("a whole number from 1 to {}, or a range such as 1-3", kLargestCount));
    }
    entry.least = static_cast<std::int32_t>(*least);
    entry.most = static_cast<std::int32_t>(*most);
}

// Odds keep their double precision, so that `nothing="0.1"` is reported as 0.1.
double read_odds(const xml::Element& in, std::string_view attribute, double fallback, float most) {
    const std::optional<Value> value = in.find(attribute);
    if (!value) return fallback;
    value->number(0.0f, most);
    return std::clamp(parse_number(value->text).value_or(fallback), 0.0, double{most});
}

TableEntry read_entry(const xml::Element& in, const Rules& rules) {
    constexpr float kHeaviest = 1e12f;
    const std::optional<ItemId> item = find_id(in, "item", rules.items);
    const std::optional<TableId> table = find_id(in, "table", rules.tables);
    if (item.has_value() == table.has_value()) {
        throw InputError(in.where(), R"(<entry> needs either "item" or "table", and not both)");
    }

    TableEntry entry{.weight = read_odds(in, "weight", 1.0, kHeaviest), .where = in.where()};
    if (item) entry.gives = *item;
    if (table) entry.gives = *table;
    if (const std::optional<Value> count = in.find("count")) read_count(*count, entry);
    return entry;
}

}  // namespace

ItemKind read_item(const xml::Element& in, const Rules& rules) {
    constexpr float kShadowWidth = 12.0f;
    constexpr std::int32_t kMaxStack = 10;
    constexpr std::int32_t kPool = 16;

    const std::string sprite = folded(in.text("sprite"));
    ItemKind item{
        .sprite = sprite,
        .color = in.color("color", Color{}),
        .shine = choose(in, "shine", kShineNames, sprite.empty() ? Shine::Glow : Shine::None),
        .shadow_width = read_length(in, "shadow", kShadowWidth),
        .sound = folded(in.text("sound", "take.item")),
        .max_stack = in.whole("max_stack", kMaxStack, 1),
        .pool = in.whole("pool", kPool, 0, kLargestPool),
        .goes_in_bag = in.truth("bag", true),
        .powerup = in.truth("powerup", false),
        .treasure = in.truth("treasure", false),
        .relic = in.truth("relic", false),
        .price = in.whole("price", 0)};
    for (const xml::Element& effect : in.children("effect")) {
        item.effects.push_back(read_effect(effect, rules, item.relic));
    }
    if (const auto volley = in.child("volley")) item.volley = read_volley(*volley);
    if (const auto weapon = in.child("weapon")) item.weapon = read_weapon(*weapon, rules);
    if (item.relic && (item.weapon || item.powerup))
        in.require("relic").refuse("false, for a gun or a power-up");
    if (item.weapon || item.powerup || item.relic) item.goes_in_bag = false;
    return item;
}

Table read_table(const xml::Element& in, const Rules& rules) {
    Table table{.nothing = read_odds(in, "nothing", 0.0, 1.0f)};
    for (const xml::Element& entry : in.children("entry")) {
        table.entries.push_back(read_entry(entry, rules));
    }
    return table;
}

ProjectileKind read_projectile(const xml::Element& in, const Rules& rules) {
    constexpr std::int32_t kMostPuddles = 16;
    constexpr float kHalfTurn = 180.0f;
    ProjectileKind kind{.sprite = folded(in.text("sprite", "bullet")),
                        .spins = in.truth("spins", false),
                        .impact = folded(in.text("impact", "ricochet")),
                        .impact_sound = folded(in.text("impact_sound", "shot.wall")),
                        .bounce_sound = folded(in.text("bounce_sound", "ball.bounce")),
                        .glow = in.color("glow", kNoGlow),
                        .speed = in.require("speed").number(0.0f, kFastest),
                        .life_ticks = in.require("ticks").whole(1),
                        .radius = in.number("radius", kLeastRadius, kLeastRadius, kMostRadius),
                        .damage = in.whole("damage", 0),
                        .knock = read_speed(in, "knock"),
                        .bounces = in.whole("bounces", 0),
                        .pierces = in.whole("pierces", 0, 0, kMostVolleyHits),
                        .as_loot = in.truth("as_loot", false),
                        .homing_degrees = read_degrees(in, "homing_degrees", kHalfTurn),
                        .ignites = in.truth("ignites", false)};
    if (const auto lob = in.child("lob")) {
        kind.lob = {read_speed(*lob, "rise"), read_speed(*lob, "friction")};
    }
    if (const auto trap = in.child("trap")) {
        kind.trap = {read_length(*trap, "reach"), trap->truth("lures", false)};
    }
    if (const auto orbit = in.child("orbit")) {
        kind.orbit = {read_length(*orbit, "radius"), read_degrees(*orbit, "degrees", kHalfTurn)};
    }
    if (const auto aura = in.child("aura")) {
        kind.aura = {read_length(*aura, "radius"), aura->require("every_ticks").whole(1),
                     aura->whole("heal", 0), aura->whole("damage", 0)};
    }
    if (const auto shards = in.child("shards")) {
        kind.shards = {rules.projectiles.require(shards->require("projectile")),
                       shards->whole("count", 1, 1, kMostAtOnce), shards->where()};
    }
    if (const auto burst = in.child("burst")) kind.burst = read_burst(*burst, BurstStyle::Fire);
    if (const auto oil = in.child("oil")) {
        kind.oil = {oil->whole("puddles", 1, 1, kMostPuddles), ticks_in(oil->require("seconds")),
                    oil->truth("lit", false)};
    }
    return kind;
}

HazardKind read_hazard_kind(const xml::Element& in) {
    return {.style = choose(in, "style", kHazardStyleNames, HazardStyle::Floor),
            .look = folded(in.text("look", in.require("id").text)),
            .rest_ticks = in.whole("rest_ticks", 0),
            .warn_ticks = in.whole("warn_ticks", kShortestWarning, kShortestWarning),
            .strike_ticks = in.whole("strike_ticks", 1, 1),
            .damage = in.whole("damage", 0),
            .knock = read_speed(in, "knock"),
            .radius = read_length(in, "radius"),
            .reaches_flyers = in.truth("reaches_flyers", false),
            .flow = {in.number("flow_x", 0.0f, -kFastest, kFastest),
                     in.number("flow_y", 0.0f, -kFastest, kFastest)},
            .towers = in.truth("towers", in.truth("ignites", false)),
            .ignites = in.truth("ignites", false)};
}

}  // namespace gg
