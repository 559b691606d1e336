#include "core/base64.hpp"

#include <array>
#include <cstdint>

namespace gg {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kDigitBits = 6;
constexpr int kByteBits = 8;

constexpr std::uint8_t kSkipped = 64;
constexpr std::uint8_t kNotBase64 = 65;

// Maps each character to its 6-bit value, or to one of the two markers above.
constexpr std::array<std::uint8_t, 256> kBase64Values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(kNotBase64);
    for (const char character : std::string_view(" \t\r\n=")) values[character] = kSkipped;
    for (std::size_t i = 0; i < kBase64Digits.size(); ++i) {
        values[kBase64Digits[i]] = static_cast<std::uint8_t>(i);
    }
    return values;
}();

char low_bits_to_digit(std::uint32_t bits) {
    return kBase64Digits[bits % kBase64Digits.size()];
}

}  // namespace

std::string encode_base64(std::string_view bytes) {
    constexpr std::size_t kDigitsInGroup = 4;
    std::string text;
    std::uint32_t bits = 0;
    int bits_held = 0;
    for (const char byte : bytes) {
        bits = (bits << kByteBits) | static_cast<std::uint8_t>(byte);
        bits_held += kByteBits;
        while (bits_held >= kDigitBits) {
            bits_held -= kDigitBits;
            text += low_bits_to_digit(bits >> bits_held);
        }
    }
    if (bits_held > 0) text += low_bits_to_digit(bits << (kDigitBits - bits_held));
    while (text.size() % kDigitsInGroup != 0) text += '=';
    return text;
}

std::string decode_base64(std::string_view text, const SourceLocation& where) {
    std::string bytes;
    bytes.reserve(text.size() * kDigitBits / kByteBits);
    std::uint32_t bits = 0;
    int bits_held = 0;
    for (const char character : text) {
        const std::uint8_t value = kBase64Values[static_cast<std::uint8_t>(character)];
        if (value == kSkipped) continue;
        if (value == kNotBase64) {
            throw InputError(where, "the data is corrupt: it holds a character that is not base64");
        }
        bits = (bits << kDigitBits) | value;
        bits_held += kDigitBits;
        if (bits_held >= kByteBits) {
            bits_held -= kByteBits;
            bytes.push_back(static_cast<char>(bits >> bits_held));
        }
    }
    return bytes;
}

}  // namespace gg
