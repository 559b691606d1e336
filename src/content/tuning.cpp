#include "content/tuning.hpp"

#include "content/limits.hpp"
#include "content/read_attributes.hpp"
#include "content/rules.hpp"
#include "xml/document.hpp"

namespace gg {
namespace {

// One child of <tuning>, such as <flight>, as all the files together give it.
class Section {
public:
    Section(std::span<const xml::Element> tunings, std::string_view name, const Where& home)
        : name_(name), home_(&home) {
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
        throw InputError(elements_.empty() ? *home_ : elements_.front().where(),
                         fmt::format("<tuning> needs <{} {}=\"...\">", name_, attribute));
    }

    float number(std::string_view name, float least, float most) const {
        return value(name).number(least, most);
    }
    float length(std::string_view name) const { return number(name, 0.0f, kLongestReach); }
    float radius(std::string_view name) const { return number(name, kLeastRadius, kMostRadius); }
    float speed(std::string_view name) const { return number(name, 0.0f, kFastest); }
    float share(std::string_view name) const { return number(name, 0.0f, 1.0f); }
    float factor(std::string_view name) const { return number(name, 0.0f, kLargestFactor); }
    float degrees(std::string_view name) const { return number(name, 0.0f, 360.0f); }
    std::int32_t count(std::string_view name, std::int32_t least = 0,
                       std::int32_t most = kLargestCount) const {
        return value(name).whole(least, most);
    }
    Box body() const {
        const float half_width = length("body_width") / 2;
        return {{-half_width, -length("body_height")}, {half_width, length("body_below")}};
    }

private:
    std::string_view name_;
    const Where* home_;
    std::vector<xml::Element> elements_;
};

Tuning::Flight read_flight(const Section& in) {
    constexpr float kLeastLoss = 0.001f;  // with none, loot would never come to rest
    return {.gravity = in.number("gravity", kLeastLoss, kFastest),
            .bounce = in.share("bounce"),
            .bounce_loss = in.speed("bounce_loss"),
            .least_bounce = in.speed("least_bounce"),
            .friction = in.speed("friction"),
            .wall_bounce = in.share("wall_bounce"),
            .radius = in.radius("radius"),
            .shadow_halving_height = in.number("shadow_halving_height", 1.0f, kLongestReach)};
}

Tuning::Fountain read_fountain(const Section& in) {
    return {.least_speed = in.speed("least_speed"),
            .most_speed = in.speed("most_speed"),
            .least_rise = in.speed("least_rise"),
            .most_rise = in.speed("most_rise"),
            .least_height = in.length("least_height"),
            .spill_share = in.share("spill_share")};
}

Tuning::Taking read_taking(const Section& in) {
    return {.reach = in.length("reach"),
            .magnet_reach = in.length("magnet_reach"),
            .magnet_gain = in.speed("magnet_gain"),
            .magnet_speed = in.speed("magnet_speed"),
            .drop_distance = in.length("drop_distance"),
            .bag_slots = in.count("bag_slots", 0, kMostBagSlots),
            .most_coins = in.count("most_coins", 0, kLargestTotal)};
}

Tuning::Supplies read_supplies(const Section& in, const Rules& rules) {
    const Value weapon = in.value("first_weapon");
    if (!rules.items[rules.items.require(weapon)].weapon) weapon.refuse("an item with a <weapon>");
    return {.coin = rules.items.require(in.value("coin")),
            .clip = rules.items.require(in.value("clip")),
            .potion = rules.items.require(in.value("potion")),
            .grenade = rules.items.require(in.value("grenade")),
            .first_weapon = rules.items.require(weapon),
            .short_rounds = in.count("short_rounds"),
            .short_ammo_weight = in.factor("short_ammo_weight")};
}

Tuning::Player read_player(const Section& in) {
    return {.hp = in.count("hp", 1),
            .most_shield = in.count("most_shield"),
            .grace_ticks = in.count("grace_ticks"),
            .radius = in.radius("radius"),
            .run_speed = in.speed("run_speed"),
            .walk_share = in.share("walk_share"),
            .totter_share = in.share("totter_share"),
            .stride = in.number("stride", 1.0f, kLongestReach),
            .run_noise = in.length("run_noise"),
            .walk_noise = in.length("walk_noise"),
            .body = in.body()};
}

Tuning::Dodge read_dodge(const Section& in) {
    return {.ticks = in.count("ticks", 1),
            .cooldown_ticks = in.count("cooldown_ticks"),
            .speed = in.speed("speed")};
}

Tuning::Jetpack read_jetpack(const Section& in) {
    return {.most_fuel = in.count("most_fuel"),
            .ticks_per_fuel = in.count("ticks_per_fuel", 1),
            .speed_share = in.factor("speed_share"),
            .height = in.length("height")};
}

Tuning::Guns read_guns(const Section& in) {
    return {.drop_hold_ticks = in.count("drop_hold_ticks", 1),
            .most_upgrades = in.count("most_upgrades", 0, kMostUpgrades),
            .upgrade_damage = in.factor("upgrade_damage"),
            .drop_speed = in.speed("drop_speed"),
            .drop_rise = in.speed("drop_rise"),
            .drop_spin = in.number("drop_spin", 0.0f, 90.0f),
            .spin_kept = in.share("spin_kept")};
}

Tuning::Fighting read_fighting(const Section& in) {
    return {.shot_height = in.length("shot_height"),
            .knock_kept = in.share("knock_kept"),
            .burst_share_to_players = in.share("burst_share_to_players"),
            .burst_noise = in.length("burst_noise"),
            .stagger_ticks = in.count("stagger_ticks"),
            .hazard_grace_ticks = in.count("hazard_grace_ticks", 1),
            .press_memory_ticks = in.count("press_memory_ticks", 1)};
}

Tuning::Shovel read_shovel(const Section& in) {
    return {.gather_reach = in.length("gather_reach"),
            .gather_speed = in.speed("gather_speed"),
            .pile_distance = in.length("pile_distance"),
            .pile_radius = in.length("pile_radius"),
            .pile_height = in.length("pile_height"),
            .move_share = in.share("move_share"),
            .wind_up_ticks = in.count("wind_up_ticks", 1),
            .swing_ticks = in.count("swing_ticks", 1),
            .damage = in.count("damage"),
            .stake = in.count("stake", 0, kMostRolls),
            .reach = in.length("reach"),
            .arc_degrees = in.degrees("arc_degrees"),
            .knock = in.speed("knock"),
            .noise = in.length("noise")};
}

Tuning::Volley read_volley(const Section& in) {
    return {.speed = in.speed("speed"),
            .fan_degrees = in.degrees("fan_degrees"),
            .radius = in.length("radius"),
            .knock = in.speed("knock"),
            .seek_reach = in.length("seek_reach"),
            .home_reach = in.length("home_reach"),
            .turn_degrees = in.degrees("turn_degrees"),
            .scatter_degrees = in.degrees("scatter_degrees"),
            .hop_speed = in.speed("hop_speed"),
            .hop_rise = in.speed("hop_rise"),
            .ticks = in.count("ticks", 1),
            .damage = in.count("damage"),
            .kill_gain = in.count("kill_gain", 0, kMostWorth),
            .bank_factor = in.count("bank_factor", 1, kMostWorth),
            .most_worth = in.count("most_worth", 1, kMostWorth)};
}

Tuning::Lodestone read_lodestone(const Section& in) {
    return {.reach = in.length("reach"),
            .pull_gain = in.speed("pull_gain"),
            .pull_speed = in.speed("pull_speed"),
            .damage_share = in.factor("damage_share"),
            .charge_ticks = in.count("charge_ticks", 1),
            .start_cost_ticks = in.count("start_cost_ticks"),
            .recharge = in.factor("recharge")};
}

Tuning::Interaction read_interaction(const Section& in) {
    return {.reach = in.length("reach"),
            .cone_degrees = in.degrees("cone_degrees"),
            .pointer_reach = in.length("pointer_reach"),
            .touch_reach = in.length("touch_reach")};
}

Tuning::Bosses read_bosses(const Section& in, const Rules& rules) {
    const ProjectileKindId mark = rules.projectiles.require(in.value("mark"));
    const ProjectileKind& kind = rules.projectiles[mark];
    if (!kind.is_mark() || kind.life_ticks < kShortestWarning)
        in.value("mark").refuse(fmt::format(
            "a projectile with no speed, a burst and {} ticks or more", kShortestWarning));
    return {.mark = mark,
            .mark_reach = in.length("mark_reach"),
            .patience_ticks = in.count("patience_ticks"),
            .mark_every_ticks = in.count("mark_every_ticks", 1)};
}

Tuning::Chest read_chest(const Section& in, const Rules& rules) {
    return {.table = rules.tables.require(in.value("table")),
            .rolls = in.count("rolls", 0, kMostRolls),
            .rattle_ticks = in.count("rattle_ticks"),
            .pour_ticks = in.count("pour_ticks"),
            .radius = in.radius("radius"),
            .height = in.length("height"),
            .noise = in.length("noise")};
}

Tuning::ItemBox read_item_box(const Section& in, const Rules& rules) {
    return {.table = rules.tables.require(in.value("table")),
            .rolls = in.count("rolls", 0, kMostRolls),
            .open_ticks = ticks_in(in.value("open_seconds")),
            .cooldown_ticks = ticks_in(in.value("cooldown_seconds")),
            .offer_distance = in.length("offer_distance"),
            .offer_gap = in.length("offer_gap")};
}

Tuning::Crates read_crates(const Section& in, const Rules& rules) {
    return {.table = rules.tables.require(in.value("table")),
            .return_ticks = in.count("return_ticks", 1),
            .reach = in.length("reach")};
}

Tuning::Oil read_oil(const Section& in) {
    return {.half_width = in.number("half_width", 1.0f, kLongestReach),
            .half_height = in.number("half_height", 1.0f, kLongestReach),
            .grip = in.share("grip"),
            .burn_ticks = in.count("burn_ticks", 1),
            .spread_ticks = in.count("spread_ticks", 1),
            .damage = in.count("damage")};
}

Tuning::Barrel read_barrel(const Section& in) {
    return {.hp = in.count("hp", 1),
            .fuse_ticks = in.count("fuse_ticks", 1),
            .radius = in.radius("radius"),
            .friction = in.speed("friction"),
            .bounce = in.share("bounce"),
            .bursts_at_speed = in.speed("bursts_at_speed"),
            .burst = {in.length("burst_radius"), in.count("burst_damage"), in.speed("burst_knock"),
                      BurstStyle::Fire},
            .body = in.body()};
}

Tuning::Breakable read_breakable(const Section& in, const Rules& rules) {
    return {.table = rules.tables.require(in.value("table")),
            .rolls = in.count("rolls", 0, kMostRolls),
            .hp = in.count("hp", 1),
            .radius = in.radius("radius"),
            .height = in.length("height"),
            .noise = in.length("noise"),
            .body = in.body()};
}

Tuning::Enemies read_enemies(const Section& in) {
    return {.rise_ticks = in.count("rise_ticks", 1),
            .wake_ticks = in.count("wake_ticks"),
            .burst_gap_ticks = in.count("burst_gap_ticks", 1),
            .most_spawned = in.count("most_spawned"),
            .sight = in.length("sight"),
            .earshot = in.length("earshot"),
            .shove = in.share("shove"),
            .spawn_scatter = in.length("spawn_scatter")};
}

Tuning::Night read_night(const Section& in) {
    return {.danger_per_minute = in.factor("danger_per_minute"),
            .danger_per_chest = in.factor("danger_per_chest"),
            .haste_per_danger = in.factor("haste_per_danger"),
            .dawn_seconds = in.count("dawn_seconds"),
            .warning_seconds = in.count("warning_seconds")};
}

}  // namespace

std::int32_t ticks_in(const Value& seconds) {
    constexpr float kLongestSeconds = 86'400.0f;
    const float ticks = seconds.number(0.0f, kLongestSeconds) * kTicksPerSecond;
    return ticks > 0.0f ? std::max(1, static_cast<std::int32_t>(std::lround(ticks))) : 0;
}

Tuning read_tuning(std::span<const xml::Element> elements, const Rules& rules, const Where& home) {
    const auto section = [&](std::string_view name) { return Section(elements, name, home); };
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
            .night = read_night(section("night"))};
}

}  // namespace gg
