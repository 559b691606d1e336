#pragma once

#include <array>
#include <concepts>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "persistence/serialize/json_node.hpp"
#include "persistence/serialize/orphaned_entities.hpp"
#include "persistence/serialize/reflection.hpp"

namespace gg::persistence {

// Reads the JSON that Encoder wrote, possibly in another version or with other rules. Missing
// fields keep their defaults and unknown fields are ignored. A value that needs a definition
// missing from the rules is removed from the nearest enclosing list and kept as an OrphanedEntity.
class Decoder {
public:
    // `rules` may be null for values that contain no Id. `orphans` come from an earlier load; each
    // one that can now be read is restored to its list.
    explicit Decoder(const Rules* rules = nullptr, OrphanedEntities orphans = {});

    // Returns false if the value needs a definition that is missing from the rules.
    template <class T>
    bool try_read(const JsonNode& node, T& value) {
        const bool was_missing = std::exchange(missing_definition_, false);
        read(node, value);
        return !std::exchange(missing_definition_, was_missing);
    }

    // Call this after reading. It gives players back the orphaned stacks that can now be read, and
    // returns the remaining orphans.
    OrphanedEntities finish(Scene& scene, const SourceLocation& where);

private:
    static void read(const JsonNode& node, bool& value) { value = node.as_bool(); }
    static void read(const JsonNode& node, float& value) { value = node.as_float(); }
    static void read(const JsonNode& node, std::uint64_t& value) { value = node.as_uint64(); }
    static void read(const JsonNode& node, std::string& value) { value = node.as_string(); }
    static void read(const JsonNode& /*node*/, SourceLocation& /*where*/) {}

    template <std::integral T>
    void read(const JsonNode& node, T& value) {
        using Limits = std::numeric_limits<T>;
        value = static_cast<T>(node.as_int(Limits::min(), Limits::max()));
    }

    template <class T>
    requires std::is_enum_v<T>
    void read(const JsonNode& node, T& value) {
        const auto& names = names_of(value);
        const auto found = std::find(names.begin(), names.end(), node.as_string());
        if (found != names.end()) value = static_cast<T>(found - names.begin());
    }

    template <class Kind>
    void read(const JsonNode& node, Id<Kind>& id) {
        const std::optional<Id<Kind>> found = catalog_of<Kind>(*rules_).find(node.as_string());
        missing_definition_ = missing_definition_ || !found;
        id = found.value_or(Id<Kind>{});
    }

    template <Reflectable T>
    void read(const JsonNode& node, T& value) {
        read_fields(node, value);
    }

    void read(const JsonNode& node, Player& player);
    void read(const JsonNode& node, Stack& stack);
    void read(const JsonNode& node, std::optional<Stack>& stack);

    template <class T>
    void read(const JsonNode& node, std::optional<T>& value) {
        if (node.is_null() || !try_read(node, value.emplace(T{}))) value.reset();
    }

    template <class... Choices>
    void read(const JsonNode& node, std::variant<Choices...>& value) {
        if (!read_choice(node, value)) missing_definition_ = true;
    }

    // Returns false if the node has the tag of none of the alternatives.
    template <class... Choices>
    bool read_choice(const JsonNode& node, std::variant<Choices...>& value) {
        const auto read_as = [&]<class Choice>(Choice choice) {
            if (!this->read_choice(node, choice)) return false;
            value = std::move(choice);
            return true;
        };
        return (read_as(Choices{}) || ...);
    }

    template <Tagged Choice>
    bool read_choice(const JsonNode& node, Choice& choice) {
        const std::optional<JsonNode> member = node.find(Choice::kType);
        if (member) read(*member, choice);
        return member.has_value();
    }

    template <class T>
    void read(const JsonNode& node, std::vector<T>& values) {
        count_allocation(node, node.size() * sizeof(T));
        values.clear();
        values.reserve(node.size());
        for (std::size_t index = 0; index < node.size(); ++index) {
            if (try_read(node.at(index), values.emplace_back())) continue;
            values.pop_back();
            add_orphan(node, node.at(index));
        }
        if constexpr (!std::is_arithmetic_v<T>) {
            if (pending_.empty()) return;
            for (T& value : restore_orphans<T>(node.path(), node.where()))
                values.push_back(std::move(value));
        }
    }

    template <IndexedByItem T>
    void read(const JsonNode& node, std::vector<T>& values) {
        values.assign(rules_->items.ids().size(), T{});
        for (const JsonNode& member : node.members()) {
            const std::optional<ItemId> item = rules_->items.find(member.key());
            T discarded{};
            read(member, item ? values[item->index] : discarded);
        }
        if constexpr (std::is_same_v<T, Pool<Loot>>) init_new_item_pools(node, values);
    }

    template <class T, std::size_t Count>
    void read(const JsonNode& node, std::array<T, Count>& values) {
        values = {};
        for (std::size_t index = 0; index < std::min(Count, node.size()); ++index)
            read(node.at(index), values[index]);
    }

    template <class T>
    void read(const JsonNode& node, std::map<std::string, T>& values) {
        for (const JsonNode& member : node.members())
            read(member, values[std::string(member.key())]);
    }

    template <class T>
    void read(const JsonNode& node, Pool<T>& pool) {
        read(node.require("generations"), pool.generations);
        read(node.require("free_slots"), pool.free_slots);
        const JsonNode slots = node.require("slots");
        validate_pool(node, pool.generations, pool.free_slots);
        count_allocation(node, slots.size() * sizeof(T));
        pool.slots.assign(slots.size(), T{});

        for (std::size_t slot = 0; slot < pool.capacity(); ++slot) {
            const JsonNode entity = slots.at(slot);
            if (entity.is_null() && !pool.in_use(slot)) continue;
            if (try_read(entity, pool.slots[slot]) || !pool.in_use(slot)) continue;
            pool.release(pool.slots[slot]);
            add_orphan(node, entity);
        }
        if (pending_.empty()) return;
        for (T& entity : restore_orphans<T>(node.path(), node.where())) pool.add(std::move(entity));
    }

    template <class T>
    void read_fields(const JsonNode& node, T& value) {
        for_each_field_of(value, [&](std::string_view name, auto& field) {
            if (const std::optional<JsonNode> member = node.find(name)) this->read(*member, field);
        });
    }

    // Returns the orphans of the list at `place` that can now be read.
    template <class T>
    std::vector<T> restore_orphans(const std::string& place, const SourceLocation& where) {
        std::vector<T> values;
        for (OrphanedEntity& orphan : take_pending(place)) {
            const auto read_value = [&](const JsonNode& node) {
                return try_read(node, values.emplace_back());
            };
            if (!try_restore(orphan, where, read_value)) values.pop_back();
        }
        return values;
    }

    bool try_restore(OrphanedEntity& orphan, const SourceLocation& where,
                     const std::function<bool(const JsonNode&)>& read_value);
    OrphanedEntities take_pending(const std::string& place);
    void add_orphan(const JsonNode& list, const JsonNode& entity);
    void init_new_item_pools(const JsonNode& node, std::vector<Pool<Loot>>& pools);
    // Counts memory against a limit, because a few bytes of JSON can allocate hundreds.
    void count_allocation(const JsonNode& node, std::size_t bytes);
    static void validate_pool(const JsonNode& node, const std::vector<std::uint32_t>& generations,
                              const std::vector<std::uint32_t>& free_slots);

    const Rules* rules_;
    std::map<std::string, OrphanedEntities>
        pending_;  // earlier orphans not yet tried, by list path
    OrphanedEntities orphans_;
    std::vector<Stack> restored_;
    bool missing_definition_ = false;  // the value being read needs a missing definition
    bool is_restoring_ = false;
    std::optional<PlayerIndex> carrier_;  // the player being read
    std::size_t bytes_allocated_ = 0;
};

// Decodes a value that contains no Id.
template <class T>
T decode_json(const JsonNode& node) {
    T value{};
    Decoder().try_read(node, value);
    return value;
}

}  // namespace gg::persistence
