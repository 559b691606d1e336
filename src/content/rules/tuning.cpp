#include "content/rules/tuning.hpp"

#include "content/limits.hpp"
#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"
#include "xml/document.hpp"

namespace gg {
namespace {

// One child of <tuning>, such as <flight>, merged across all data files.
class TuningSection {
public:
    TuningSection(std::span<const xml::Element> tunings, std::string_view name,
                  const SourceLocation& default_file)
        : name_(name), default_file_(&default_file) {
        for (const xml::Element& tuning : tunings) {
            for (const xml::Element& each : tuning.children(name)) elements_.push_back(each);
        }
    }

    Value value(std::string_view attribute) const {
        std::optional<Value> latest;
        for (const xml::Element& element : elements_) {
            if (std::optional<Value> found = element.find(attribute)) latest = std::move(found);
        }
        if (latest) return *latest;
        throw InputError(elements_.empty() ? *default_file_ : elements_.front().where(),
                         fmt::format("<tuning> needs <{} {}=\"...\">", name_, attribute));
    }

    float get_float(std::string_view name, float min, float max) const {
        return value(name).as_float(min, max);
    }
    float get_length(std::string_view name) const { return get_float(name, 0.0f, kDistanceLimit); }
    float get_radius(std::string_view name) const {
        return get_float(name, kMinRadius, kMaxRadius);
    }
    float get_speed(std::string_view name) const { return get_float(name, 0.0f, kSpeedLimit); }
    float get_fraction(std::string_view name) const { return get_float(name, 0.0f, 1.0f); }
    float get_factor(std::string_view name) const { return get_float(name, 0.0f, kMaxFactor); }
    float get_degrees(std::string_view name) const { return get_float(name, 0.0f, 360.0f); }
    std::int32_t get_int(std::string_view name, std::int32_t min = 0,
                         std::int32_t max = kMaxCount) const {
        return value(name).as_int(min, max);
    }
    Box get_body() const {
        const float half_width = get_length("body_width") / 2;
        return {{-half_width, -get_length("body_height")}, {half_width, get_length("body_below")}};
    }

private:
    std::string_view name_;
    const SourceLocation* default_file_;
    std::vector<xml::Element> elements_;
};

FlightTuning read_flight(const TuningSection& section) {
    constexpr float kMinGravity = 0.001f;  // without gravity, loot would never come to rest
    return {
        .gravity = section.get_float("gravity", kMinGravity, kSpeedLimit),
        .bounce = section.get_fraction("bounce"),
        .bounce_loss = section.get_speed("bounce_loss"),
        .min_bounce = section.get_speed("least_bounce"),
        .friction = section.get_speed("friction"),
        .wall_bounce = section.get_fraction("wall_bounce"),
        .radius = section.get_radius("radius"),
        .shadow_halving_height = section.get_float("shadow_halving_height", 1.0f, kDistanceLimit)};
}

FountainTuning read_fountain(const TuningSection& section) {
    return {.min_speed = section.get_speed("least_speed"),
            .max_speed = section.get_speed("most_speed"),
            .min_rise = section.get_speed("least_rise"),
            .max_rise = section.get_speed("most_rise"),
            .min_height = section.get_length("least_height"),
            .spill_share = section.get_fraction("spill_share")};
}

PickupTuning read_taking(const TuningSection& section) {
    return {.reach = section.get_length("reach"),
            .magnet_reach = section.get_length("magnet_reach"),
            .magnet_gain = section.get_speed("magnet_gain"),
            .magnet_speed = section.get_speed("magnet_speed"),
            .drop_distance = section.get_length("drop_distance"),
            .bag_slots = section.get_int("bag_slots", 0, kMaxBagSlots),
            .max_coins = section.get_int("most_coins", 0, kMaxTotal)};
}

SupplyTuning read_supplies(const TuningSection& section, const Rules& rules) {
    const Value weapon = section.value("first_weapon");
    if (!rules.items[rules.items.require(weapon)].weapon)
        weapon.throw_expected("an item with a <weapon>");
    return {.coin = rules.items.require(section.value("coin")),
            .clip = rules.items.require(section.value("clip")),
            .potion = rules.items.require(section.value("potion")),
            .grenade = rules.items.require(section.value("grenade")),
            .first_weapon = rules.items.require(weapon),
            .short_rounds = section.get_int("short_rounds"),
            .short_ammo_weight = section.get_factor("short_ammo_weight")};
}

PlayerTuning read_player(const TuningSection& section) {
    return {.hp = section.get_int("hp", 1),
            .max_shield = section.get_int("most_shield"),
            .grace_ticks = section.get_int("grace_ticks"),
            .radius = section.get_radius("radius"),
            .run_speed = section.get_speed("run_speed"),
            .walk_share = section.get_fraction("walk_share"),
            .totter_share = section.get_fraction("totter_share"),
            .stride = section.get_float("stride", 1.0f, kDistanceLimit),
            .run_noise = section.get_length("run_noise"),
            .walk_noise = section.get_length("walk_noise"),
            .body = section.get_body()};
}

DodgeTuning read_dodge(const TuningSection& section) {
    return {.ticks = section.get_int("ticks", 1),
            .cooldown_ticks = section.get_int("cooldown_ticks"),
            .speed = section.get_speed("speed")};
}

JetpackTuning read_jetpack(const TuningSection& section) {
    return {.max_fuel = section.get_int("most_fuel"),
            .ticks_per_fuel = section.get_int("ticks_per_fuel", 1),
            .speed_share = section.get_factor("speed_share"),
            .height = section.get_length("height")};
}

GunTuning read_guns(const TuningSection& section) {
    return {.drop_hold_ticks = section.get_int("drop_hold_ticks", 1),
            .max_upgrades = section.get_int("most_upgrades", 0, kMaxUpgrades),
            .upgrade_damage = section.get_factor("upgrade_damage"),
            .drop_speed = section.get_speed("drop_speed"),
            .drop_rise = section.get_speed("drop_rise"),
            .drop_spin = section.get_float("drop_spin", 0.0f, 90.0f),
            .spin_kept = section.get_fraction("spin_kept")};
}

CombatTuning read_fighting(const TuningSection& section) {
    return {.shot_height = section.get_length("shot_height"),
            .knock_kept = section.get_fraction("knock_kept"),
            .burst_share_to_players = section.get_fraction("burst_share_to_players"),
            .burst_noise = section.get_length("burst_noise"),
            .stagger_ticks = section.get_int("stagger_ticks"),
            .hazard_grace_ticks = section.get_int("hazard_grace_ticks", 1),
            .press_memory_ticks = section.get_int("press_memory_ticks", 1)};
}

ShovelTuning read_shovel(const TuningSection& section) {
    return {.gather_reach = section.get_length("gather_reach"),
            .gather_speed = section.get_speed("gather_speed"),
            .pile_distance = section.get_length("pile_distance"),
            .pile_radius = section.get_length("pile_radius"),
            .pile_height = section.get_length("pile_height"),
            .move_share = section.get_fraction("move_share"),
            .wind_up_ticks = section.get_int("wind_up_ticks", 1),
            .swing_ticks = section.get_int("swing_ticks", 1),
            .damage = section.get_int("damage"),
            .stake = section.get_int("stake", 0, kMaxRolls),
            .reach = section.get_length("reach"),
            .arc_degrees = section.get_degrees("arc_degrees"),
            .knock = section.get_speed("knock"),
            .noise = section.get_length("noise")};
}

PileTuning read_pile(const TuningSection& section) {
    return {.draw_rate = section.get_factor("draw_rate"),
            .draw_rate_gain = section.get_fraction("draw_rate_gain"),
            .haste_per_gold = section.get_fraction("haste_per_gold"),
            .max_haste = section.get_float("most_haste", 1.0f, kMaxFactor),
            .growth = section.get_factor("growth"),
            .full_move_share = section.get_fraction("full_move_share"),
            .spill_speed = section.get_speed("spill_speed"),
            .spill_ticks = section.get_int("spill_ticks")};
}

FanTuning read_fan(const TuningSection& section) {
    return {.pieces = section.get_int("pieces", 1),
            .degrees = section.get_degrees("degrees"),
            .min_speed_share = section.get_fraction("least_speed_share")};
}

ShockwaveTuning read_shockwave(const TuningSection& section) {
    return {.pieces = section.get_int("pieces", 1),
            .reach = section.get_length("reach"),
            .speed = section.get_float("speed", 1.0f, kSpeedLimit),
            .arc_degrees = section.get_degrees("arc_degrees"),
            .damage_per_piece = section.get_factor("damage_per_piece"),
            .knock = section.get_speed("knock")};
}

RallyTuning read_rally(const TuningSection& section) {
    return {.gain = section.get_factor("gain"),
            .max_multiplier = section.get_float("most_multiplier", 1.0f, kMaxFactor),
            .recharge_ticks = static_cast<float>(section.get_int("recharge_ticks")),
            .idle_ticks = section.get_int("idle_ticks", 1)};
}

ToolTuning read_tools(const TuningSection& section) {
    return {.ball_damage_share = section.get_factor("ball_damage_share"),
            .ball_kept = section.get_fraction("ball_kept"),
            .ball_growth = section.get_fraction("ball_growth"),
            .ball_knock = section.get_speed("ball_knock"),
            .ball_burst_factor = section.get_factor("ball_burst_factor"),
            .burst_range_share = section.get_fraction("burst_range_share"),
            .ring_radius = section.get_length("ring_radius"),
            .ring_degrees = section.get_degrees("ring_degrees"),
            .ring_damage_per_piece = section.get_factor("ring_damage_per_piece"),
            .ring_knock = section.get_speed("ring_knock"),
            .focus_distance = section.get_length("focus_distance"),
            .armour_gold_share = section.get_fraction("armour_gold_share"),
            .ring_ticks = section.get_int("ring_ticks", 1)};
}

GoodTuning read_goods(const TuningSection& section) {
    return {.price_per_kill = section.get_int("price_per_kill"),
            .max_price_factor = section.get_float("most_price_factor", 1.0f, kMaxFactor)};
}

StatusTuning read_statuses(const TuningSection& section) {
    constexpr float kMaxShare = 2.0f;
    return {.slowed_share = section.get_fraction("slowed_share"),
            .blinded_share = section.get_float("blinded_share", 0.0f, kMaxShare),
            .afraid_share = section.get_float("afraid_share", 0.0f, kMaxShare)};
}

OfferTuning read_offers(const TuningSection& section) {
    constexpr std::int32_t kMaxWeight = 100;  // each point costs a random roll
    return {.common_weight = section.get_int("common_weight", 1, kMaxWeight),
            .uncommon_weight = section.get_int("uncommon_weight", 1, kMaxWeight),
            .rare_weight = section.get_int("rare_weight", 1, kMaxWeight),
            .rank_weight = section.get_int("rank_weight", 0, kMaxWeight),
            .family_weight = section.get_int("family_weight", 0, kMaxWeight),
            .reroll_price = section.get_int("reroll_price", 1),
            .reroll_price_gain = section.get_int("reroll_price_gain")};
}

BurningTuning read_burning(const TuningSection& section) {
    return {.damage = section.get_int("damage"), .every_ticks = section.get_int("every_ticks", 1)};
}

GraveTuning read_grave(const TuningSection& section, const Rules& rules) {
    return {.table = rules.tables.require(section.value("table")),
            .rolls = section.get_int("rolls", 0, kMaxRolls),
            .dig_ticks = section.get_int("dig_ticks", 1),
            .spadeful_ticks = section.get_int("spadeful_ticks", 1),
            .noise = section.get_length("noise"),
            .half_width = section.get_length("half_width"),
            .half_height = section.get_length("half_height")};
}

VolleyTuning read_volley(const TuningSection& section) {
    return {.speed = section.get_speed("speed"),
            .fan_degrees = section.get_degrees("fan_degrees"),
            .radius = section.get_length("radius"),
            .knock = section.get_speed("knock"),
            .seek_reach = section.get_length("seek_reach"),
            .home_reach = section.get_length("home_reach"),
            .turn_degrees = section.get_degrees("turn_degrees"),
            .scatter_degrees = section.get_degrees("scatter_degrees"),
            .hop_speed = section.get_speed("hop_speed"),
            .hop_rise = section.get_speed("hop_rise"),
            .orbit_radius = section.get_float("orbit_radius", 1.0f, kDistanceLimit),
            .ticks = section.get_int("ticks", 1),
            .damage = section.get_int("damage"),
            .kill_gain = section.get_int("kill_gain", 0, kMaxWorth),
            .bank_factor = section.get_int("bank_factor", 1, kMaxWorth),
            .max_worth = section.get_int("most_worth", 1, kMaxWorth),
            .repeat_ticks = section.get_int("repeat_ticks", 1)};
}

LodestoneTuning read_lodestone(const TuningSection& section) {
    return {.reach = section.get_length("reach"),
            .pull_gain = section.get_speed("pull_gain"),
            .pull_speed = section.get_speed("pull_speed"),
            .damage_share = section.get_factor("damage_share"),
            .charge_ticks = section.get_int("charge_ticks", 1),
            .start_cost_ticks = section.get_int("start_cost_ticks"),
            .recharge = section.get_factor("recharge")};
}

InteractionTuning read_interaction(const TuningSection& section) {
    return {.reach = section.get_length("reach"),
            .cone_degrees = section.get_degrees("cone_degrees"),
            .pointer_reach = section.get_length("pointer_reach"),
            .touch_reach = section.get_length("touch_reach")};
}

BossTuning read_bosses(const TuningSection& section, const Rules& rules) {
    const ProjectileKindId mark = rules.projectiles.require(section.value("mark"));
    const ProjectileKind& kind = rules.projectiles[mark];
    if (!kind.is_mark() || kind.life_ticks < kMinWarnTicks)
        section.value("mark").throw_expected(
            fmt::format("a projectile with no speed, a burst and {} ticks or more", kMinWarnTicks));
    return {.mark = mark,
            .mark_reach = section.get_length("mark_reach"),
            .patience_ticks = section.get_int("patience_ticks"),
            .mark_every_ticks = section.get_int("mark_every_ticks", 1)};
}

ChestTuning read_chest(const TuningSection& section, const Rules& rules) {
    return {.table = rules.tables.require(section.value("table")),
            .rolls = section.get_int("rolls", 0, kMaxRolls),
            .rattle_ticks = section.get_int("rattle_ticks"),
            .pour_ticks = section.get_int("pour_ticks"),
            .radius = section.get_radius("radius"),
            .height = section.get_length("height"),
            .noise = section.get_length("noise")};
}

ItemBoxTuning read_item_box(const TuningSection& section, const Rules& rules) {
    return {.table = rules.tables.require(section.value("table")),
            .rolls = section.get_int("rolls", 0, kMaxRolls),
            .open_ticks = parse_seconds_as_ticks(section.value("open_seconds")),
            .cooldown_ticks = parse_seconds_as_ticks(section.value("cooldown_seconds")),
            .offer_distance = section.get_length("offer_distance"),
            .offer_gap = section.get_length("offer_gap")};
}

CrateTuning read_crates(const TuningSection& section, const Rules& rules) {
    return {.table = rules.tables.require(section.value("table")),
            .return_ticks = section.get_int("return_ticks", 1),
            .reach = section.get_length("reach")};
}

OilTuning read_oil(const TuningSection& section) {
    return {.half_width = section.get_float("half_width", 1.0f, kDistanceLimit),
            .half_height = section.get_float("half_height", 1.0f, kDistanceLimit),
            .grip = section.get_fraction("grip"),
            .burn_ticks = section.get_int("burn_ticks", 1),
            .spread_ticks = section.get_int("spread_ticks", 1),
            .damage = section.get_int("damage")};
}

BarrelTuning read_barrel(const TuningSection& section) {
    return {.hp = section.get_int("hp", 1),
            .fuse_ticks = section.get_int("fuse_ticks", 1),
            .radius = section.get_radius("radius"),
            .friction = section.get_speed("friction"),
            .bounce = section.get_fraction("bounce"),
            .bursts_at_speed = section.get_speed("bursts_at_speed"),
            .burst = {section.get_length("burst_radius"), section.get_int("burst_damage"),
                      section.get_speed("burst_knock"), BurstStyle::Fire},
            .body = section.get_body()};
}

BreakableTuning read_breakable(const TuningSection& section, const Rules& rules) {
    return {.table = rules.tables.require(section.value("table")),
            .rolls = section.get_int("rolls", 0, kMaxRolls),
            .hp = section.get_int("hp", 1),
            .radius = section.get_radius("radius"),
            .height = section.get_length("height"),
            .noise = section.get_length("noise"),
            .body = section.get_body()};
}

EnemyTuning read_enemies(const TuningSection& section) {
    return {.rise_ticks = section.get_int("rise_ticks", 1),
            .wake_ticks = section.get_int("wake_ticks"),
            .burst_gap_ticks = section.get_int("burst_gap_ticks", 1),
            .max_spawned = section.get_int("most_spawned"),
            .sight = section.get_length("sight"),
            .earshot = section.get_length("earshot"),
            .shove = section.get_fraction("shove"),
            .spawn_scatter = section.get_length("spawn_scatter")};
}

NightTuning read_night(const TuningSection& section) {
    return {.danger_per_minute = section.get_factor("danger_per_minute"),
            .danger_per_chest = section.get_factor("danger_per_chest"),
            .haste_per_danger = section.get_factor("haste_per_danger"),
            .dawn_seconds = section.get_int("dawn_seconds"),
            .warning_seconds = section.get_int("warning_seconds")};
}

}  // namespace

std::int32_t parse_seconds_as_ticks(const Value& seconds) {
    constexpr float kMaxDurationSeconds = 86'400.0f;
    const float ticks = seconds.as_float(0.0f, kMaxDurationSeconds) * kTicksPerSecond;
    return ticks > 0.0f ? std::max(1, static_cast<std::int32_t>(std::lround(ticks))) : 0;
}

Tuning read_tuning(std::span<const xml::Element> elements, const Rules& rules,
                   const SourceLocation& default_file) {
    const auto section = [&](std::string_view name) {
        return TuningSection(elements, name, default_file);
    };
    return {.flight = read_flight(section("flight")),
            .fountain = read_fountain(section("fountain")),
            .taking = read_taking(section("taking")),
            .supplies = read_supplies(section("supplies"), rules),
            .player = read_player(section("player")),
            .dodge = read_dodge(section("dodge")),
            .jetpack = read_jetpack(section("jetpack")),
            .guns = read_guns(section("guns")),
            .fighting = read_fighting(section("fighting")),
            .shovel = read_shovel(section("shovel")),
            .pile = read_pile(section("pile")),
            .fan = read_fan(section("fan")),
            .shock = read_shockwave(section("shock")),
            .wave = read_shockwave(section("wave")),
            .rally = read_rally(section("rally")),
            .tools = read_tools(section("tools")),
            .goods = read_goods(section("goods")),
            .statuses = read_statuses(section("statuses")),
            .grave = read_grave(section("grave"), rules),
            .volley = read_volley(section("volley")),
            .lodestone = read_lodestone(section("lodestone")),
            .interaction = read_interaction(section("interaction")),
            .bosses = read_bosses(section("bosses"), rules),
            .chest = read_chest(section("chest"), rules),
            .item_box = read_item_box(section("item_box"), rules),
            .crates = read_crates(section("crates"), rules),
            .oil = read_oil(section("oil")),
            .barrel = read_barrel(section("barrel")),
            .breakable = read_breakable(section("breakable"), rules),
            .enemies = read_enemies(section("enemies")),
            .night = read_night(section("night")),
            .offers = read_offers(section("offers")),
            .burning = read_burning(section("burning"))};
}

}  // namespace gg
