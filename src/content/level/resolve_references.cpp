#include "content/level/resolve_references.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "content/level/linked_levels.hpp"
#include "core/text.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

const tiled::Property* find_set_property(const tiled::Properties& properties,
                                         std::string_view name) {
    const tiled::Property* const property = tiled::find_property(properties, name);
    if (!property || trimmed(property->text).empty()) return nullptr;
    const bool is_reference = property->type == tiled::PropertyType::Object;
    return is_reference && parse_int(property->text) == 0 ? nullptr : property;
}

class ReferenceResolver {
public:
    ReferenceResolver(ParsedLevel& result, const Rules& rules)
        : result_(&result), names_(signal_names(result.level, rules)) {
        for (const LevelObject& object : result.level.objects) {
            const std::vector<std::string> phases = phase_signals(object, rules);
            names_.insert(names_.end(), phases.begin(), phases.end());
        }
        std::stable_sort(names_.begin(), names_.end());
        for (const tiled::Layer& layer : result.level.map.layers) {
            for (const tiled::Object& object : layer.objects) {
                by_id_.try_emplace(object.id, MapObject{&layer, &object});
                // An enemy may share its name with its route.
                const auto [named, is_new] =
                    by_name_.try_emplace(signal_key(object.name), MapObject{&layer, &object});
                if (!object.points.empty() && named->second.object->points.empty())
                    named->second = {&layer, &object};
            }
        }
        for (const InferredObject& object : result.objects) {
            if (!has_signal(object.def)) continue;
            sources_.try_emplace(object.source->id, &object);
            // An object with a fault of its own still has its name, so one mistake gives one fault.
            if (!object.level_object) faulty_names_.push_back(signal_key(object.source->name));
        }
    }

    void resolve(const InferredObject& object) {
        const tiled::Properties& properties = object.source->properties;
        LevelObject& placed = result_->level.objects[*object.level_object];
        const tiled::Property* const when = find_set_property(properties, "when");
        const tiled::Property* const patrol = find_set_property(properties, "patrol");
        auto* const enemy = std::get_if<EnemyDef>(&placed.def);
        if (when) try_read(object, *when, [&] { placed.when = read_when(*when); });
        if (patrol && enemy)
            try_read(object, *patrol, [&] { enemy->patrol = read_route(*patrol); });
    }

private:
    struct MapObject {
        const tiled::Layer* layer;
        const tiled::Object* object;
    };

    // Scenery may have custom properties, so its `when` need not be meant for the game.
    template <class Read>
    void try_read(const InferredObject& object, const tiled::Property& property, const Read& read) {
        try {
            read();
        } catch (const InputError& error) {
            result_->faults.push_back({object.source->where,
                                       fmt::format("{}: {}", object_label(*object.source),
                                                   strip_location(error, property.where)),
                                       object.position,
                                       !std::holds_alternative<SceneryDef>(object.def)});
        }
    }

    MapObject find_referenced(const tiled::Property& property) const {
        const auto found = by_id_.find(parse_int(property.text).value_or(0));
        if (found != by_id_.end()) return found->second;
        throw InputError(property.where, fmt::format("{} refers to object {}, which does not exist",
                                                     property.name, property.text));
    }

    [[noreturn]] static void throw_no_signal(const tiled::Property& when,
                                             const tiled::Object& target) {
        throw InputError(
            when.where, fmt::format("when: {} is never on or off; a when can read a switch, plate, "
                                    "trigger, door, npc, chest, grave, enemy or breakable",
                                    object_label(target)));
    }

    SignalCondition read_when(const tiled::Property& when) const {
        if (when.type == tiled::PropertyType::Object) {
            const tiled::Object& target = *find_referenced(when).object;
            const auto source = sources_.find(target.id);
            if (source == sources_.end()) throw_no_signal(when, target);
            if (const std::optional<std::size_t> index = source->second->level_object)
                result_->level.objects[*index].is_referenced = true;
            return {{{.signal = reference_key(target.id)}}};
        }
        SignalCondition condition = parse_condition({when.name, when.text, when.where});
        for (const ConditionTerm& term : condition.terms) {
            if (term.op == ConditionOp::Signal && term.map.empty()) require_name(when, term.signal);
        }
        return condition;
    }

    void require_name(const tiled::Property& when, const std::string& name) const {
        if (std::binary_search(names_.begin(), names_.end(), name)) return;
        if (std::find(faulty_names_.begin(), faulty_names_.end(), name) != faulty_names_.end())
            return;
        if (const auto other = by_name_.find(name); other != by_name_.end())
            throw_no_signal(when, *other->second.object);
        throw InputError(when.where, fmt::format("when: nothing is named \"{}\"{}", name,
                                                 format_suggestion(name, names_)));
    }

    Outline read_route(const tiled::Property& patrol) const {
        const Value value{patrol.name, patrol.text, patrol.where};
        const bool is_reference = patrol.type == tiled::PropertyType::Object;
        const auto named = by_name_.find(signal_key(patrol.text));
        if (!is_reference && named == by_name_.end())
            value.throw_expected("the name of a polyline, but nothing has that name");
        const MapObject route = is_reference ? find_referenced(patrol) : named->second;
        Outline outline = tiled::outline_of(result_->level.map, *route.layer, *route.object);
        if (outline.points.size() < 2 || route.object->shape == tiled::Shape::Tile)
            value.throw_expected(
                fmt::format("a polyline, which {} is not", object_label(*route.object)));
        return outline;
    }

    ParsedLevel* result_;
    std::vector<std::string> names_;
    std::vector<std::string> faulty_names_;
    std::map<std::int64_t, MapObject> by_id_;
    std::map<std::string, MapObject> by_name_;
    std::map<int, const InferredObject*> sources_;  // the objects that are on or off, by id
};

}  // namespace

void resolve_references(ParsedLevel& result, const Rules& rules) {
    std::optional<ReferenceResolver> resolver;  // most maps need none
    for (const InferredObject& object : result.objects) {
        const tiled::Properties& properties = object.source->properties;
        if (!object.level_object) continue;
        if (!has_when(properties) && !find_set_property(properties, "patrol")) continue;
        if (!resolver) resolver.emplace(result, rules);
        resolver->resolve(object);
    }
}

std::vector<std::string> phase_signals(const LevelObject& object, const Rules& rules) {
    std::vector<std::string> names;
    const auto* const enemy = std::get_if<EnemyDef>(&object.def);
    if (!enemy || object.name.empty()) return names;
    while (names.size() < rules.enemies[enemy->kind].phases.size())
        names.push_back(phase_key(object.name, names.size() + 1));
    return names;
}

bool has_when(const tiled::Properties& properties) {
    return find_set_property(properties, "when") != nullptr;
}

}  // namespace gg
