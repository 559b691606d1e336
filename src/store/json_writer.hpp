#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gg::store {

// Writes JSON straight into text. Building a tree first would cost a save ten times as much.
class JsonWriter {
public:
    void open(char bracket);
    void close(char bracket);
    void key(std::string_view name);

    void null();
    void truth(bool value);
    void whole(std::int64_t value);
    void bits(std::uint64_t value);
    // In the fewest digits that read back as the very same float.
    void number(float value);
    // Text that is not UTF-8, as a file's name may be, becomes a list of its bytes.
    void text(std::string_view value);

    std::string take() { return std::move(text_); }

private:
    void separate();

    std::string text_;
};

}  // namespace gg::store
