#pragma once

#include <array>
#include <concepts>
#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "persistence/serialize/fast_hash.hpp"
#include "persistence/serialize/json_writer.hpp"
#include "persistence/serialize/reflection.hpp"

namespace gg::persistence {

// Writes any game value as JSON. Fields, enumerators, variant alternatives and rule definitions are
// all stored by name. Decoder reads the result. Both are slow to compile, so few files include
// them.
class Encoder {
public:
    // `rules` may be null for values that contain no Id.
    template <class T>
    static std::string json_of(const T& value, const Rules* rules = nullptr) {
        Encoder encoder(rules);
        encoder.write(value);
        return encoder.out_.take();
    }

private:
    explicit Encoder(const Rules* rules) : rules_(rules) {}

    void write(bool value) { out_.write_bool(value); }
    void write(float value) { out_.write_float(value); }
    void write(std::uint64_t value) { out_.write_uint64(value); }
    void write(const std::string& value) { out_.write_string(value); }
    // A source location is a path on this machine and no rule reads it, so it is not saved.
    void write(const SourceLocation& /*where*/) { out_.null(); }

    template <std::integral T>
    void write(T value) {
        out_.write_int(value);
    }

    template <class T>
    requires std::is_enum_v<T>
    void write(T value) { out_.write_string(name_in(names_of(value), value)); }

    template <class Kind>
    void write(const Id<Kind>& id) {
        const std::vector<std::string>& names = catalog_of<Kind>(*rules_).names();
        out_.write_string(id.index < std::ssize(names) ? std::string_view(names[id.index]) : "");
    }

    template <Reflectable T>
    void write(const T& value) {
        out_.open('{');
        for_each_field_of(value, [this](std::string_view name, const auto& field) {
            this->write_member(name, field);
        });
        out_.close('}');
    }

    template <class T>
    void write(const std::optional<T>& value) {
        if (value) {
            write(*value);
        } else {
            out_.null();
        }
    }

    template <class... Choices>
    void write(const std::variant<Choices...>& value) {
        std::visit([this](const auto& choice) { this->write_choice(choice); }, value);
    }

    template <class Choice>
    void write_choice(const Choice& choice) {
        if constexpr (Tagged<Choice>) {
            out_.open('{');
            write_member(Choice::kType, choice);
            out_.close('}');
        } else {
            write(choice);
        }
    }

    template <class T>
    void write(const std::vector<T>& values) {
        out_.open('[');
        for (const T& value : values) write(value);
        out_.close(']');
    }

    template <IndexedByItem T>
    void write(const std::vector<T>& values) {
        out_.open('{');
        for (std::size_t item = 0; item < values.size(); ++item)
            write_member(rules_->items.names().at(item), values[item]);
        out_.close('}');
    }

    // Trailing default values are omitted.
    template <class T, std::size_t Count>
    void write(const std::array<T, Count>& values) {
        std::size_t used = Count;
        while (used > 0 && is_default(values[used - 1])) --used;
        out_.open('[');
        for (std::size_t index = 0; index < used; ++index) write(values[index]);
        out_.close(']');
    }

    template <class T>
    void write(const std::map<std::string, T>& values) {
        out_.open('{');
        for (const auto& [name, value] : values) write_member(name, value);
        out_.close('}');
    }

    // Free slots are saved too, because the order in which they are reused affects the simulation.
    template <class T>
    void write(const Pool<T>& pool) {
        out_.open('{');
        write_member("generations", pool.generations);
        write_member("free_slots", pool.free_slots);
        out_.key("slots");
        out_.open('[');
        for (std::size_t slot = 0; slot < pool.capacity(); ++slot) {
            if (!pool.in_use(slot) && is_default(pool.slots[slot])) {
                out_.null();
            } else {
                write(pool.slots[slot]);
            }
        }
        out_.close(']');
        out_.close('}');
    }

    template <class T>
    void write_member(std::string_view name, const T& value) {
        out_.key(name);
        write(value);
    }

    const Rules* rules_;
    JsonWriter out_;
};

}  // namespace gg::persistence
