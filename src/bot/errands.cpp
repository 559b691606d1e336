#include "bot/errands.hpp"

#include "bot/detours.hpp"
#include "bot/routes.hpp"
#include "bot/shopping.hpp"
#include "content/limits.hpp"
#include "sim/combat/targets.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

constexpr float kSamePlace = 12.0f;
constexpr float kQuestSeconds = 60.0f;

// The gate that the HUD's arrow points to.
std::optional<Vec2> way_out(const Outlook& seen) {
    std::optional<Vec2> nearest;
    for (const Exit& exit : seen.scene.exits) {
        const Vec2 place = standing_room(seen.stage, exit.position);
        if ((!nearest || seen.away(place) < seen.away(*nearest)) && can_get_to(seen, place))
            nearest = place;
    }
    return nearest;
}

bool dawn_presses(const Outlook& seen) {
    // The way is seldom straight, and never empty.
    constexpr float kTicksPerPixel = 2.0f;
    constexpr float kSpareTicks = 20.0f * kTicksPerSecond;
    const std::optional<std::int32_t> left = ticks_to_dawn(seen.scene);
    if (!left || seen.scene.exits.empty()) return false;
    const float needed =
        seen.away(seen.scene.exits.front().position) * kTicksPerPixel + kSpareTicks;
    return static_cast<float>(*left) < needed;
}

// With the gate open: whether to go home rather than risk one more chest.
bool has_had_enough(const Outlook& seen) {
    constexpr float kCautionPerChest = 0.04f;
    const auto beyond = static_cast<float>(seen.scene.chests_beyond_quota);
    return vigour_of(seen) < seen.knack.caution + beyond * kCautionPerChest;
}

// The places of all that looks like a shut chest: those on the screen, the one that she was
// already going to, and the nearest, to which the HUD points.
std::vector<Vec2> known_chests(const Mind& mind, const Outlook& seen) {
    const Scene& scene = seen.scene;
    const auto is_known = [&](Vec2 place) {
        return seen.shows(place) || place == mind.quest.place;
    };
    const auto is_open_to_her = [&](Vec2 place) {
        return !is_shunned(mind, seen, place) && can_get_to(seen, place);
    };
    std::vector<Vec2> places;
    std::optional<Vec2> nearest;
    for (const Chest& chest : scene.chests) {
        const bool is_spent = chest.refill && scene.gate_opened_at;
        if (chest.state != ChestState::Closed || is_spent || !is_open_to_her(chest.position))
            continue;
        if (is_known(chest.position)) places.push_back(chest.position);
        if (!chest.box && (!nearest || seen.away(chest.position) < seen.away(*nearest)))
            nearest = chest.position;
    }
    if (nearest) places.push_back(*nearest);
    for (const Enemy& enemy : scene.enemies) {
        if (is_disguised(enemy, seen.rules) && is_known(enemy.position) &&
            is_open_to_her(enemy.position))
            places.push_back(enemy.position);
    }
    return places;
}

// She keeps to the one that she chose, unless she walks right past another.
std::optional<Errand> go_for_chest(Mind& mind, const Outlook& seen) {
    constexpr float kRightPast = 70.0f;
    std::optional<Vec2> nearest;
    bool quest_stands = false;
    for (const Vec2 place : known_chests(mind, seen)) {
        quest_stands = quest_stands || place == mind.quest.place;
        if (!nearest || seen.away(place) < seen.away(*nearest)) nearest = place;
    }
    if (!nearest) return std::nullopt;

    if (quest_stands && seen.scene.tick >= mind.quest.until) {
        shun(mind, mind.quest.place, seen.in_seconds(kQuestSeconds / 2));
        quest_stands = false;
    }
    const bool passes_another =
        *nearest != mind.quest.place && seen.away(*nearest) < kRightPast && seen.in_line(*nearest);
    if (!quest_stands || passes_another) mind.quest = {*nearest, seen.in_seconds(kQuestSeconds)};
    return Errand{Task::Use, mind.quest.place};
}

Vec2 roll_place(Mind& mind, const Outlook& seen, const Box& area) {
    constexpr int kTries = 8;
    for (int tried = 0; tried < kTries; ++tried) {
        const float x = roll_between(mind.dice, area.min.x, area.max.x);
        const float y = roll_between(mind.dice, area.min.y, area.max.y);
        const Vec2 place = clamped({x, y}, seen.stage.level.bounds);
        if (seen.stage.terrain.node_at(place) && can_get_to(seen, place)) return place;
    }
    return seen.me.position;
}

// Toward a foe, or else anywhere: there may be urns, sleepers and coins that she has not seen.
Errand roam(Mind& mind, const Outlook& seen) {
    constexpr float kRoamSeconds = 15.0f;
    constexpr float kArrived = 32.0f;
    if (seen.boss) return {Task::Roam, seen.boss->position};
    for (const Foe& foe : seen.foes) {
        if (!is_shunned(mind, seen, foe.position) && can_get_to(seen, foe.position))
            return {Task::Roam, foe.position};
    }
    if (seen.scene.tick >= mind.quest.until || seen.away(mind.quest.place) < kArrived)
        mind.quest = {roll_place(mind, seen, seen.stage.level.bounds),
                      seen.in_seconds(kRoamSeconds)};
    return {Task::Roam, mind.quest.place};
}

// The first of her side who lives.
const Player& leader_of(const Outlook& seen) {
    if (!seen.scene.terms.together) return seen.me;
    return *std::find_if(seen.scene.players.begin(), seen.scene.players.end(),
                         std::mem_fn(&Player::alive));
}

// To one who has fallen, or who is about to be left behind.
std::optional<Errand> go_to_friend(const Mind& mind, const Outlook& seen) {
    constexpr float kStrainedShare = 0.95f;
    if (!seen.scene.terms.together) return std::nullopt;
    const Company& company = seen.rules.modes.company;
    const Box slack =
        box_around(seen.me.position, Vec2{company.widest, company.tallest} * kStrainedShare);
    for (const Player& other : seen.scene.players) {
        if (other.absent() || (other.alive() && contains(slack, other.position))) continue;
        if (!is_shunned(mind, seen, other.position) && can_get_to(seen, other.position))
            return Errand{Task::Join, other.position, true};
    }
    return std::nullopt;
}

// The leader chooses the chests, the wares and the time to go.
Errand follow(const Mind& mind, const Outlook& seen, const Player& leader) {
    constexpr float kLeash = 110.0f;
    constexpr float kAtHand = 56.0f;
    const float apart = seen.away(leader.position);
    if (apart > kLeash) return {Task::Join, leader.position, true};
    if (const std::optional<Errand> detour =
            choose_detour(mind, seen, leader.position, kAtHand * 1.5f))
        return *detour;
    if (apart > kAtHand || !seen.in_line(leader.position)) return {Task::Join, leader.position};
    return {Task::Wait, seen.me.position};
}

// Against a boss a chest is for ammunition, so she opens one when little is lying about.
bool wants_chest(const Outlook& seen) {
    constexpr std::ptrdiff_t kPlentyLying = 16;
    if (seen.boss) return std::ssize(seen.loot) < kPlentyLying && !seen.me.gathering();
    if (seen.scene.terms.rivalry)
        return !has_any_rounds(seen) || foes_round(seen, seen.me.position, kLargestNumber) == 0;
    return !seen.scene.gate_opened_at || !has_had_enough(seen);
}

Errand choose_errand(Mind& mind, const Outlook& seen) {
    const std::optional<Vec2> gate = seen.scene.gate_opened_at ? way_out(seen) : std::nullopt;
    if (gate && dawn_presses(seen)) return {Task::Leave, *gate, true};
    if (const std::optional<Errand> help = go_to_friend(mind, seen)) return *help;
    if (const Player& leader = leader_of(seen); &leader != &seen.me)
        return follow(mind, seen, leader);

    const Stall* const stall = wanted_stall(seen);
    if (const std::optional<Errand> detour =
            choose_detour(mind, seen, seen.me.position, kLargestNumber))
        return *detour;
    if (stall && !is_shunned(mind, seen, stall->position) && can_get_to(seen, stall->position))
        return {Task::Use, stall->position, true};
    if (is_farming(seen)) return {Task::Wait, mind.quest.place};
    if (wants_chest(seen)) {
        if (const std::optional<Errand> chest = go_for_chest(mind, seen)) return *chest;
    }
    if (gate) return {Task::Leave, *gate, has_had_enough(seen)};
    return roam(mind, seen);
}

// A chest, which may be far off, has the quest's own time.
std::int32_t deadline_for(const Errand& errand, const Outlook& seen) {
    constexpr float kDetourSeconds = 6.0f;
    const bool is_detour = errand.task == Task::Fetch || errand.task == Task::Smash;
    return seen.in_seconds(is_detour ? kDetourSeconds : kQuestSeconds);
}

}  // namespace

void review_errand(Mind& mind, const Outlook& seen) {
    constexpr std::int32_t kPlanEveryTicks = 12;
    constexpr float kShunSeconds = 20.0f;
    const std::int32_t now = seen.scene.tick;
    if (now < mind.next_plan_at) return;
    mind.next_plan_at = now + kPlanEveryTicks;

    const Errand before = mind.errand;
    const bool is_overdue = before.task != Task::Wait && now >= mind.errand_until;
    if (is_overdue) shun(mind, before.place, seen.in_seconds(kShunSeconds));
    mind.errand = choose_errand(mind, seen);
    if (is_overdue || mind.errand.task != before.task ||
        !within(mind.errand.place, before.place, kSamePlace))
        mind.errand_until = deadline_for(mind.errand, seen);
}

void notice_if_stuck(Mind& mind, const Outlook& seen, bool is_walking) {
    constexpr float kHeadway = 20.0f;
    // Longer than any hazard keeps her waiting.
    constexpr float kPatienceSeconds = 3.0f;
    constexpr float kShunSeconds = 6.0f;
    constexpr float kAside = 64.0f;
    const Vec2 here = seen.me.position;
    const bool stays = is_walking && within(here, mind.anchor.place, kHeadway);
    if (stays && seen.scene.tick < mind.anchor.until) return;
    mind.anchor = {here, seen.in_seconds(kPatienceSeconds)};
    if (!stays) return;

    shun(mind, mind.errand.place, seen.in_seconds(kShunSeconds));
    mind.errand = {Task::Roam, roll_place(mind, seen, grown({here, here}, kAside)), true};
    mind.next_plan_at = seen.in_seconds(1.0f);
}

void shun(Mind& mind, Vec2 place, std::int32_t until) {
    const auto ends_sooner = [](const Note& a, const Note& b) { return a.until < b.until; };
    *std::min_element(mind.shunned.begin(), mind.shunned.end(), ends_sooner) = {place, until};
}

bool is_shunned(const Mind& mind, const Outlook& seen, Vec2 place) {
    return std::any_of(mind.shunned.begin(), mind.shunned.end(), [&](const Note& note) {
        return seen.scene.tick < note.until && within(note.place, place, kSamePlace);
    });
}

bool is_farming(const Outlook& seen) {
    const bool farms = seen.habit == Habit::Camper || seen.habit == Habit::WallBatter;
    const Terms& terms = seen.scene.terms;
    return farms && seen.scene.gate_opened_at && terms.quota > 0 && terms.dawn_ticks > 0 &&
           !dawn_presses(seen) && !has_had_enough(seen);
}

}  // namespace gg::bot
