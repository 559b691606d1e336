#include "bot/adventure/switch_shots.hpp"

#include <algorithm>

#include "sim/wiring/switches.hpp"

namespace gg::bot {
namespace {

float shot_range(const Tuning& tuning) {
    return tuning.volley.speed * static_cast<float>(tuning.volley.ticks) +
           tuning.shovel.pile_distance;
}

// Follows one coin from the shovel, by the rules of its flight.
bool would_turn(const physics::Walls& walls, const Tuning& tuning, const Switch& target, Vec2 from,
                Vec2 direction) {
    const Box box = hit_box(target, tuning);
    const Vec2 pile = from + direction * tuning.shovel.pile_distance;
    const auto wall = walls.raycast(from, pile + direction * tuning.flight.radius);
    physics::MoveResult coin{
        wall ? from + reduce_length(wall->point - from, tuning.flight.radius) : pile,
        direction * tuning.volley.speed};
    bool is_banked = false;
    for (std::int32_t tick = 0; tick < tuning.volley.ticks; ++tick) {
        const Vec2 before = coin.position;
        coin = walls.move(before, coin.velocity, tuning.flight.radius, 1.0f);
        is_banked = is_banked || coin.hit_wall;
        const std::optional<float> fraction = intersect_box({before, coin.position}, box);
        if (fraction &&
            walls.is_line_clear(lerp(before, coin.position, *fraction), target.position))
            return is_banked || !target.def.bank_shot;
    }
    return false;
}

void add_crossed_barriers(std::vector<int>& crossed, const ZoneMap& zones, const Segment& path) {
    for (int index = 0; index < std::ssize(zones.barriers()); ++index) {
        const Barrier& barrier = zones.barriers()[index];
        if (barrier.kind != BarrierKind::Pit && intersect_box(path, barrier.area))
            crossed.push_back(index);
    }
}

// Finds shots by following rays backwards, from the switch to the places where they could start.
struct ShotFinder {
    const Tuning& tuning;
    const ZoneMap& zones;
    const Switch& target;
    std::vector<SwitchShot> shots{};

    void try_shot(const Segment& leg, std::vector<int> crossed, float length_px) {
        constexpr float kErrorDegrees = 3.0f;
        constexpr float kMissPenalty = 80.0f;
        const std::optional<Footing> footing = zones.footing_at(leg.to);
        if (!footing) return;
        int misses = 0;
        for (const float error : {-kErrorDegrees, 0.0f, kErrorDegrees}) {
            const Vec2 direction = rotated(normalized(leg.from - footing->spot), error);
            if (!would_turn(zones.open_terrain().walls, tuning, target, footing->spot, direction))
                ++misses;
        }
        if (misses == 3) return;
        add_crossed_barriers(crossed, zones, leg);
        shots.push_back(
            {*footing, std::move(crossed), length_px + kMissPenalty * static_cast<float>(misses)});
    }

    void follow_ray(Vec2 from, Vec2 direction) {
        constexpr int kMaxBounces = 2;
        constexpr float kSampleGap = 14.0f;
        constexpr float kBouncePenalty = 40.0f;
        std::vector<int> crossed;
        float flown = 0.0f;
        for (int bounces = 0; bounces <= kMaxBounces; ++bounces) {
            const float left = shot_range(tuning) - flown;
            const auto wall = zones.open_terrain().walls.raycast(from, from + direction * left);
            const float leg = wall ? left * wall->fraction : left;
            const bool counts = bounces > 0 || !target.def.bank_shot;
            for (int sample = 2; counts && static_cast<float>(sample) * kSampleGap < leg;
                 ++sample) {
                const float along = static_cast<float>(sample) * kSampleGap;
                try_shot({from, from + direction * along}, crossed,
                         flown + along + kBouncePenalty * static_cast<float>(bounces));
            }
            if (!wall) return;
            add_crossed_barriers(crossed, zones, {from, wall->point});
            flown += leg;
            from = wall->point + wall->normal * tuning.flight.radius;
            direction = bounce_off(direction, wall->normal, 1.0f);
        }
    }
};

std::vector<SwitchShot> find_shots(const Tuning& tuning, const ZoneMap& zones,
                                   const Switch& target) {
    constexpr int kRays = 90;
    constexpr std::ptrdiff_t kShotsOfAKind = 4;
    ShotFinder finder{tuning, zones, target};
    const Vec2 middle = centre_of(hit_box(target, tuning));
    const bool is_clear = zones.open_terrain().walls.is_line_clear(middle, target.position);
    for (int ray = 0; ray < kRays; ++ray) {
        finder.follow_ray(is_clear ? middle : target.position,
                          fan_direction({1.0f, 0.0f}, 360.0f, ray, kRays));
    }
    std::stable_sort(
        finder.shots.begin(), finder.shots.end(),
        [](const SwitchShot& a, const SwitchShot& b) { return a.difficulty < b.difficulty; });

    std::vector<SwitchShot> kept;
    for (const SwitchShot& shot : finder.shots) {
        const auto is_alike = [&](const SwitchShot& other) {
            return other.footing.zone == shot.footing.zone && other.barriers == shot.barriers;
        };
        if (std::count_if(kept.begin(), kept.end(), is_alike) < kShotsOfAKind) kept.push_back(shot);
    }
    return kept;
}

}  // namespace

const std::vector<SwitchShot>& shots_at(const Perception& perception, const ZoneMap& zones,
                                        const Switch& target) {
    const auto [entry, is_new] = zones.shot_cache().try_emplace(target.id);
    if (is_new) entry->second = find_shots(perception.tuning, zones, target);
    return entry->second;
}

std::optional<SwitchShot> straight_shot_at(const Perception& perception, const ZoneMap& zones,
                                           const Switch& target, Vec2 spot) {
    if (!within(spot, target.position, shot_range(perception.tuning))) return std::nullopt;
    ShotFinder finder{perception.tuning, zones, target};
    finder.try_shot({target.position, spot}, {}, 0.0f);
    if (finder.shots.empty()) return std::nullopt;
    return finder.shots.front();
}

std::optional<Vec2> aim_at_switch(const Perception& perception, const Switch& target) {
    constexpr int kDirections = 240;
    constexpr float kStepDegrees = 360.0f / kDirections;
    std::array<bool, kDirections> hits{};
    for (int index = 0; index < kDirections; ++index) {
        hits[index] = would_turn(perception.context.terrain.walls, perception.tuning, target,
                                 perception.me.position,
                                 unit_vector(static_cast<float>(index) * kStepDegrees));
    }
    // It goes round twice, because a run of hits may span the first direction.
    int run = 0;
    int longest = 0;
    int last = 0;
    for (int index = 0; index < 2 * kDirections; ++index) {
        run = hits[index % kDirections] ? run + 1 : 0;
        if (run <= longest) continue;
        longest = run;
        last = index;
    }
    if (longest == 0) return std::nullopt;
    return unit_vector(static_cast<float>(2 * last - longest + 1) * kStepDegrees / 2);
}

}  // namespace gg::bot
