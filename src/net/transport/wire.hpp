#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/fields.hpp"

// The binary form of packets and messages. A struct is its GG_FIELDS in order, with no names, and
// an integer is a varint.
namespace gg::net {

// Thrown for bytes that no honest peer sends.
struct ProtocolError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Bytes that need no length, because they end their message.
struct TrailingBytes {
    std::string bytes{};
};

class ByteWriter {
public:
    std::string take() { return std::move(bytes_); }

    void write_varint(std::uint64_t value);
    void write(std::uint8_t value) { bytes_ += static_cast<char>(value); }
    void write(float value);
    void write(const std::string& value);
    void write(const TrailingBytes& value) { bytes_ += value.bytes; }

    template <class T>
    void write(const T& value) {
        if constexpr (HasFields<T>) {
            value.for_each_field(
                [this](std::string_view, const auto& field) { this->write(field); });
        } else if constexpr (std::signed_integral<T>) {
            const auto bits = static_cast<std::uint64_t>(std::int64_t{value});
            write_varint(value < 0 ? ~(bits << 1U) : bits << 1U);
        } else if constexpr (!std::is_empty_v<T>) {
            write_varint(static_cast<std::uint64_t>(value));
        }
    }
    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }
    template <class T>
    void write(const std::vector<T>& values) {
        write_varint(values.size());
        for (const T& value : values) write(value);
    }
    template <class T, std::size_t Count>
    void write(const std::array<T, Count>& values) {
        for (const T& value : values) write(value);
    }
    template <class... Choices>
    void write(const std::variant<Choices...>& value) {
        write_varint(value.index());
        std::visit([this](const auto& choice) { this->write(choice); }, value);
    }

private:
    std::string bytes_;
};

// Every function throws ProtocolError if the bytes run out, or hold a value that the type cannot.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }

    std::uint64_t read_varint(std::uint64_t max = std::numeric_limits<std::uint64_t>::max());
    void read(std::uint8_t& value) { value = static_cast<std::uint8_t>(take(1).front()); }
    void read(float& value);
    void read(std::string& value) { value = take(read_varint()); }
    void read(TrailingBytes& value) { value.bytes = take(rest_.size()); }

    template <class T>
    void read(T& value) {
        if constexpr (HasFields<T>) {
            value.for_each_field([this](std::string_view, auto& field) { this->read(field); });
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(read_varint(names_of(value).size() - 1));
        } else if constexpr (std::signed_integral<T>) {
            const std::uint64_t bits =
                read_varint(std::numeric_limits<std::make_unsigned_t<T>>::max());
            value = static_cast<T>(bits % 2 == 1 ? ~(bits >> 1U) : bits >> 1U);
        } else if constexpr (!std::is_empty_v<T>) {
            value = static_cast<T>(read_varint(std::numeric_limits<T>::max()));
        }
    }
    template <class T>
    void read(std::optional<T>& value) {
        value.reset();
        if (read_varint(1) == 1) read(value.emplace(T{}));
    }
    template <class T>
    void read(std::vector<T>& values) {
        values.clear();
        const std::uint64_t count = read_varint(elements_left_);
        elements_left_ -= count;
        for (std::uint64_t left = count; left > 0; --left) read(values.emplace_back());
    }
    template <class T, std::size_t Count>
    void read(std::array<T, Count>& values) {
        for (T& value : values) read(value);
    }
    template <class... Choices>
    void read(std::variant<Choices...>& value) {
        const std::uint64_t chosen = read_varint(sizeof...(Choices) - 1);
        std::uint64_t index = 0;
        ((index++ == chosen ? read(value.template emplace<Choices>()) : void()), ...);
    }

private:
    std::string_view take(std::uint64_t count);

    std::string_view rest_;
    // All lists share one limit, because an element can take far more memory than bytes.
    std::uint64_t elements_left_ = 250'000;
};

template <class T>
std::string to_bytes(const T& value) {
    ByteWriter writer;
    writer.write(value);
    return writer.take();
}

template <class T>
T from_bytes(std::string_view bytes) {
    ByteReader reader(bytes);
    T value{};
    reader.read(value);
    if (!reader.rest().empty()) throw ProtocolError("a message is too long for its kind");
    return value;
}

}  // namespace gg::net
