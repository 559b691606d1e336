#include "script/json.hpp"

namespace gg::script {
namespace {

// Writes any field that an event can have.
struct FieldWriter {
    const Rules& rules;

    Json operator()(ItemId id) const { return rules.items.name(id); }
    Json operator()(EnemyKindId id) const { return rules.enemies.name(id); }
    Json operator()(ProjectileKindId id) const { return rules.projectiles.name(id); }
    Json operator()(HazardKindId id) const { return rules.hazards.name(id); }
    Json operator()(JobId id) const { return rules.jobs.name(id); }
    Json operator()(CurseId id) const { return rules.curses.name(id); }
    Json operator()(Id<RelicFamily> id) const { return rules.families.name(id); }
    Json operator()(Gait gait) const { return name_in(kGaitNames, gait); }
    Json operator()(Cause cause) const { return name_in(kCauseNames, cause); }
    Json operator()(BurstStyle style) const { return name_in(kBurstStyleNames, style); }
    Json operator()(VolleyTier tier) const { return name_in(kVolleyTierNames, tier); }
    Json operator()(Vec2 point) const { return point_json(point); }
    Json operator()(float number) const { return number_json(number); }
    Json operator()(std::int32_t number) const { return number; }
    Json operator()(bool flag) const { return flag; }
    Json operator()(const std::string& text) const { return text; }

    template <class T>
    Json operator()(const std::optional<T>& value) const {
        return value ? (*this)(*value) : Json{};
    }
};

}  // namespace

Json event_json(const Event& event, std::int32_t tick, const Rules& rules) {
    Json json{{"type", type_of(event)}, {"tick", tick}};
    const auto add_field = [&](std::string_view name, const auto& field) {
        // An event's position is written as "x" and "y", as positions are in the state.
        if (name == "position") {
            json.update(FieldWriter{rules}(field));
        } else {
            json[std::string(name)] = FieldWriter{rules}(field);
        }
    };
    std::visit([&](const auto& any_event) { any_event.for_each_field(add_field); }, event);
    return json;
}

std::string_view type_of(const Event& event) {
    return std::visit([](const auto& any_event) { return any_event.kType; }, event);
}

}  // namespace gg::script
