#include "content/rules/run/job.hpp"

#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"

namespace gg {
namespace {

CoffinObjective read_coffin(const xml::Element& element) {
    constexpr float kMinFriction = 0.01f;
    return {.speed = element.require("speed").as_float(1.0f, kSpeedLimit),
            .friction = element.require("friction").as_float(kMinFriction, 1.0f),
            .damage = element.as_int("damage", 0),
            .gold = element.as_int("gold", 0)};
}

KeyObjective read_key(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMaxDecoys = 16;
    const KeyObjective objective{.carrier = rules.enemies.require(element.require("carrier")),
                                 .decoys = element.as_int("decoys", 0, 0, kMaxDecoys),
                                 .key = rules.items.require(element.require("item"))};
    // A key that went into the bag could be refused, or dropped again.
    const std::vector<Effect>& effects = rules.items[objective.key].effects;
    const auto is_always_taken = [](const Effect& effect) {
        return effect.trigger == Trigger::Taken && effect.action == Action::Pay &&
               effect.condition == Condition::Always;
    };
    if (std::none_of(effects.begin(), effects.end(), is_always_taken))
        element.require("item").throw_expected(R"(an item with <effect on="taken" do="pay"/>)");
    return objective;
}

JobObjective read_objective(const xml::Element& job, const Rules& rules) {
    std::vector<JobObjective> found;
    if (const auto coffin = job.child("coffin")) found.emplace_back(read_coffin(*coffin));
    if (const auto key = job.child("key")) found.emplace_back(read_key(*key, rules));
    if (const auto stealth = job.child("stealth")) {
        found.emplace_back(StealthObjective{
            std::max(1, parse_seconds_as_ticks(stealth->require("alarm_seconds")))});
    }
    if (found.size() > 1)
        throw InputError(job.where(), "a <job> can have only one of <coffin>, <key> and <stealth>");
    return found.empty() ? JobObjective{} : found.front();
}

}  // namespace

Job read_job(const xml::Element& element, const Rules& rules) {
    return {.objective = read_objective(element, rules),
            .from_night = element.as_int("from_night", 1, 1),
            .prizes = read_prizes(element, rules),
            .mutator = read_mutator(element, rules)};
}

Curse read_curse(const xml::Element& element, const Rules& rules) {
    return {.levels = element.as_int("levels", 0), .mutator = read_mutator(element, rules)};
}

}  // namespace gg
