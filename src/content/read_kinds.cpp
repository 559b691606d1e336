#include "content/read_kinds.hpp"

#include "content/limits.hpp"

namespace gg {
namespace {

template <class Enum>
Enum choose(const xml::Element& in, std::string_view attribute,
            std::span<const std::string_view> names, Enum fallback) {
    const std::optional<Value> value = in.find(attribute);
    return value ? static_cast<Enum>(value->choice(names)) : fallback;
}

template <class Kind>
std::optional<Id<Kind>> find_id(const xml::Element& in, std::string_view attribute,
                                const Catalog<Kind>& catalog) {
    const std::optional<Value> value = in.find(attribute);
    if (!value) return std::nullopt;
    return catalog.require(*value);
}

float read_length(const xml::Element& in, std::string_view attribute, float fallback = 0.0f) {
    return in.number(attribute, fallback, 0.0f, kLongestReach);
}

float read_speed(const xml::Element& in, std::string_view attribute) {
    return in.number(attribute, 0.0f, 0.0f, kFastest);
}

std::int32_t read_seconds(const xml::Element& in, std::string_view attribute) {
    const std::optional<Value> seconds = in.find(attribute);
    return seconds ? ticks_in(*seconds) : 0;
}

// A warning any shorter than this 0.3 s cannot be reacted to.
constexpr std::int32_t kShortestWarning = 18;
constexpr std::int32_t kMostPellets = 64;

Effect read_effect(const xml::Element& in, const Rules& rules) {
    Effect effect{.trigger = static_cast<Trigger>(in.require("on").choice(kTriggerNames)),
                  .condition = choose(in, "if", kConditionNames, Condition::Always),
                  .action = static_cast<Action>(in.require("do").choice(kActionNames))};
    if (effect.action == Action::Throw) {
        effect.projectile = rules.projectiles.require(in.require("projectile"));
    } else {
        effect.amount = in.whole("amount", 1, 1);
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
            .pellets = in.whole("pellets", 1, 1, kMostPellets),
            .spread_degrees = in.number("spread_degrees", 0.0f, 0.0f, 360.0f),
            .recoil = read_speed(in, "recoil"),
            .noise = read_length(in, "noise"),
            .despawn_ticks = read_seconds(in, "despawn_seconds"),
            .held_sprite = folded(in.text("held_sprite", "pistol.held")),
            .round_sprite = folded(in.text("round_sprite", "round")),
            .muzzle = read_length(in, "muzzle", kPistolMuzzle),
            .sound = folded(in.text("sound", "pistol.fire"))};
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

Attack read_attack(const xml::Element& in, const Rules& rules) {
    return {.range = in.require("range").number(0.0f, kLongestReach),
            .warn_ticks = in.require("warn_ticks").whole(kShortestWarning),
            .ticks = in.whole("ticks", 1, 1),
            .recover_ticks = in.whole("recover_ticks", 0),
            .cooldown_ticks = in.whole("cooldown_ticks", 0),
            .dash_speed = read_speed(in, "dash_speed"),
            .reach = read_length(in, "reach"),
            .damage = in.whole("damage", 0),
            .knock = read_speed(in, "knock"),
            .projectile = find_id(in, "projectile", rules.projectiles),
            .shots = in.whole("shots", 1, 1, kMostPellets),
            .spread_degrees = in.number("spread_degrees", 0.0f, 0.0f, 360.0f)};
}

Greed read_greed(const xml::Element& in) {
    constexpr std::int32_t kLargestBelly = 1000;
    return {
        .sight = in.require("sight").number(0.0f, kLongestReach),
        .eat_ticks = in.whole("eat_ticks", 0),
        .most_stacks = in.require("most_stacks").whole(1, kLargestBelly),
        .hp_per_stack = in.whole("hp_per_stack", 0),
        .interest_per_thousand = scaled(1000, in.number("interest", 0.0f, 0.0f, kLargestFactor))};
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
        .treasure = in.truth("treasure", false)};
    for (const xml::Element& effect : in.children("effect")) {
        item.effects.push_back(read_effect(effect, rules));
    }
    if (const auto volley = in.child("volley")) item.volley = read_volley(*volley);
    if (const auto weapon = in.child("weapon")) item.weapon = read_weapon(*weapon, rules);
    if (item.weapon || item.powerup) item.goes_in_bag = false;
    return item;
}

Table read_table(const xml::Element& in, const Rules& rules) {
    Table table{.nothing = read_odds(in, "nothing", 0.0, 1.0f)};
    for (const xml::Element& entry : in.children("entry")) {
        table.entries.push_back(read_entry(entry, rules));
    }
    return table;
}

EnemyKind read_enemy(const xml::Element& in, const Rules& rules) {
    constexpr float kRadius = 7.0f;
    constexpr float kBodyWidth = 26.0f;
    constexpr float kBodyHeight = 28.0f;
    constexpr float kBodyBelow = 3.0f;
    constexpr float kLightest = 0.1f;

    const float hover = read_length(in, "hover");
    const float half_width = read_length(in, "body_width", kBodyWidth) / 2;
    EnemyKind enemy{.look = folded(in.text("look", in.require("id").text)),
                    .hp = in.require("hp").whole(1),
                    .radius = in.number("radius", kRadius, kLeastRadius, kMostRadius),
                    .mass = in.number("mass", 1.0f, kLightest, kLargestFactor),
                    .hover = hover,
                    .body = {{-half_width, -hover - read_length(in, "body_height", kBodyHeight)},
                             {half_width, -hover + read_length(in, "body_below", kBodyBelow)}},
                    .table = find_id(in, "table", rules.tables),
                    .disguised = in.truth("disguised", false),
                    .glow = in.color("glow", kNoGlow)};
    if (const auto move = in.child("move")) {
        enemy.approach = choose(*move, "style", kApproachNames, Approach::Chase);
        enemy.speed = read_speed(*move, "speed");
        enemy.keep_distance = read_length(*move, "distance");
        enemy.stride = read_length(*move, "stride");
        enemy.passes_walls = move->truth("through_walls", false);
    }
    if (const auto attack = in.child("attack")) enemy.attack = read_attack(*attack, rules);
    if (const auto greed = in.child("greed")) enemy.greed = read_greed(*greed);
    return enemy;
}

ProjectileKind read_projectile(const xml::Element& in) {
    constexpr std::int32_t kMostPuddles = 16;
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
                        .homing_degrees = in.number("homing_degrees", 0.0f, 0.0f, 180.0f),
                        .ignites = in.truth("ignites", false)};
    if (const auto lob = in.child("lob")) {
        kind.lob = {read_speed(*lob, "rise"), read_speed(*lob, "friction")};
    }
    if (const auto trap = in.child("trap")) {
        kind.trap = {read_length(*trap, "reach"), trap->truth("lures", false)};
    }
    if (const auto burst = in.child("burst")) {
        kind.burst = {read_length(*burst, "radius"), burst->whole("damage", 0),
                      read_speed(*burst, "knock")};
    }
    if (const auto oil = in.child("oil")) {
        kind.oil = {oil->whole("puddles", 1, 1, kMostPuddles), ticks_in(oil->require("seconds"))};
    }
    return kind;
}

HazardKind read_hazard(const xml::Element& in) {
    return {.style = choose(in, "style", kHazardStyleNames, HazardStyle::Floor),
            .look = folded(in.text("look", in.require("id").text)),
            .rest_ticks = in.whole("rest_ticks", 0),
            .warn_ticks = in.whole("warn_ticks", kShortestWarning, kShortestWarning),
            .strike_ticks = in.whole("strike_ticks", 1, 1),
            .damage = in.whole("damage", 0),
            .knock = read_speed(in, "knock"),
            .radius = read_length(in, "radius"),
            .reaches_flyers = in.truth("reaches_flyers", false),
            .ignites = in.truth("ignites", false)};
}

}  // namespace gg
