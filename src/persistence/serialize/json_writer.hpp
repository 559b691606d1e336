#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gg::persistence {

// Writes JSON directly to a string. Building a tree first would make saving ten times slower.
class JsonWriter {
public:
    void open(char bracket);
    void close(char bracket);
    void key(std::string_view name);

    void null();
    void write_bool(bool value);
    void write_int(std::int64_t value);
    void write_uint64(std::uint64_t value);
    // Writes the fewest digits that read back as exactly the same float.
    void write_float(float value);
    // Text that is not UTF-8, such as some file names, is written as an array of bytes.
    void write_string(std::string_view value);

    std::string take() { return std::move(text_); }

private:
    void separate();

    std::string text_;
};

}  // namespace gg::persistence
