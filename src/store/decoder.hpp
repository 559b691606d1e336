#pragma once

#include <array>
#include <concepts>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "store/json_node.hpp"
#include "store/shapes.hpp"
#include "store/shelf.hpp"

namespace gg::store {

// Reads what Encoder wrote, perhaps in another version or by other rules. A missing field keeps
// its default, and an unknown one is passed over. Whatever needs a definition that the rules lack
// is taken out of the nearest list, and shelved.
class Decoder {
public:
    // `rules` may be null for values that hold no Id. `waiting` is what was shelved before: each
    // of those that can now be read goes back into its list.
    explicit Decoder(const Rules* rules = nullptr, Shelf waiting = {});

    // False if it needs a definition that the rules lack.
    template <class T>
    bool try_reading(const JsonNode& node, T& value) {
        const bool lacked_before = std::exchange(lacks_kind_, false);
        read(node, value);
        return !std::exchange(lacks_kind_, lacked_before);
    }

    // After the lists: gives players back the stacks that can now be read, and returns what is
    // still on the shelf.
    Shelf finish(Scene& scene, const Where& where);

private:
    static void read(const JsonNode& node, bool& value) { value = node.truth(); }
    static void read(const JsonNode& node, float& value) { value = node.number(); }
    static void read(const JsonNode& node, std::uint64_t& value) { value = node.bits(); }
    static void read(const JsonNode& node, std::string& value) { value = node.text(); }
    static void read(const JsonNode& /*node*/, Where& /*where*/) {}

    template <std::integral T>
    void read(const JsonNode& node, T& value) {
        using Limits = std::numeric_limits<T>;
        value = static_cast<T>(node.whole(Limits::min(), Limits::max()));
    }

    template <class T>
    requires std::is_enum_v<T>
    void read(const JsonNode& node, T& value) {
        const auto& names = names_of(value);
        const auto found = std::find(names.begin(), names.end(), node.text());
        if (found != names.end()) value = static_cast<T>(found - names.begin());
    }

    template <class Kind>
    void read(const JsonNode& node, Id<Kind>& id) {
        const std::optional<Id<Kind>> found = catalog_of<Kind>(*rules_).find(node.text());
        lacks_kind_ = lacks_kind_ || !found;
        id = found.value_or(Id<Kind>{});
    }

    template <Plain T>
    void read(const JsonNode& node, T& value) {
        read_fields(node, value);
    }

    void read(const JsonNode& node, Player& player);
    void read(const JsonNode& node, Stack& stack);
    void read(const JsonNode& node, std::optional<Stack>& stack);

    template <class T>
    void read(const JsonNode& node, std::optional<T>& value) {
        if (node.is_null() || !try_reading(node, value.emplace(T{}))) value.reset();
    }

    template <class... Choices>
    void read(const JsonNode& node, std::variant<Choices...>& value) {
        const auto read_as = [&]<class Choice>(Choice choice) {
            const std::optional<JsonNode> member = node.find(Choice::kType);
            if (member) this->read(*member, value.template emplace<Choice>(std::move(choice)));
            return member.has_value();
        };
        if (!(read_as(Choices{}) || ...)) lacks_kind_ = true;
    }

    template <class T>
    void read(const JsonNode& node, std::vector<T>& values) {
        spend(node, node.size() * sizeof(T));
        values.clear();
        values.reserve(node.size());
        for (std::size_t index = 0; index < node.size(); ++index) {
            if (try_reading(node.at(index), values.emplace_back())) continue;
            values.pop_back();
            shelve(node, node.at(index));
        }
        if constexpr (!std::is_arithmetic_v<T>) {
            if (waiting_.empty()) return;
            for (T& value : unshelve<T>(node.path(), node.where()))
                values.push_back(std::move(value));
        }
    }

    template <OnePerItem T>
    void read(const JsonNode& node, std::vector<T>& values) {
        values.assign(rules_->items.ids().size(), T{});
        for (const JsonNode& member : node.members()) {
            const std::optional<ItemId> item = rules_->items.find(member.key());
            T of_missing_item{};
            read(member, item ? values[item->index] : of_missing_item);
        }
        if constexpr (std::is_same_v<T, Pool<Loot>>) stock_new_pools(node, values);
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
        require_sound_pool(node, pool.generations, pool.free_slots);
        spend(node, slots.size() * sizeof(T));
        pool.slots.assign(slots.size(), T{});

        for (std::size_t slot = 0; slot < pool.capacity(); ++slot) {
            const JsonNode thing = slots.at(slot);
            if (thing.is_null() && !pool.in_use(slot)) continue;
            if (try_reading(thing, pool.slots[slot]) || !pool.in_use(slot)) continue;
            pool.release(pool.slots[slot]);
            shelve(node, thing);
        }
        if (waiting_.empty()) return;
        for (T& thing : unshelve<T>(node.path(), node.where())) pool.add(std::move(thing));
    }

    template <class T>
    void read_fields(const JsonNode& node, T& value) {
        each_field(value, [&](std::string_view name, auto& field) {
            if (const std::optional<JsonNode> member = node.find(name)) this->read(*member, field);
        });
    }

    // Those of `place` that can now be read.
    template <class T>
    std::vector<T> unshelve(const std::string& place, const Where& where) {
        std::vector<T> values;
        for (Shelved& shelved : take_waiting(place)) {
            const auto read_it = [&](const JsonNode& node) {
                return try_reading(node, values.emplace_back());
            };
            if (!try_returning(shelved, where, read_it)) values.pop_back();
        }
        return values;
    }

    bool try_returning(Shelved& shelved, const Where& where,
                       const std::function<bool(const JsonNode&)>& read_it);
    Shelf take_waiting(const std::string& place);
    void shelve(const JsonNode& list, const JsonNode& thing);
    void stock_new_pools(const JsonNode& node, std::vector<Pool<Loot>>& pools);
    // A few bytes of JSON can ask for hundreds of memory, so that is counted too.
    void spend(const JsonNode& node, std::size_t bytes);
    static void require_sound_pool(const JsonNode& node,
                                   const std::vector<std::uint32_t>& generations,
                                   const std::vector<std::uint32_t>& free_slots);

    const Rules* rules_;
    std::map<std::string, Shelf> waiting_;  // by place
    Shelf shelved_;
    std::vector<Stack> returned_;
    bool lacks_kind_ = false;  // of the value being read, so far
    bool is_returning_ = false;
    std::optional<PlayerIndex> carrier_;  // the player being read
    std::size_t bytes_spent_ = 0;
};

// For a value that holds no Id.
template <class T>
T decoded(const JsonNode& node) {
    T value{};
    Decoder().try_reading(node, value);
    return value;
}

}  // namespace gg::store
