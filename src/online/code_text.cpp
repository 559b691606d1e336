#include "online/code_text.hpp"

#include <cstdint>

#include "net/transport/secret.hpp"

namespace gg::online {
namespace {

constexpr std::string_view kCodeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kBitsPerDigit = 5;
constexpr std::size_t kChecksumBytes = 3;
constexpr std::size_t kMaxPastedBytes = 1024;

std::string to_base32(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<std::uint8_t>(byte);
        for (count += 8; count >= kBitsPerDigit; count -= kBitsPerDigit)
            text += kCodeDigits[bits >> (count - kBitsPerDigit) & 31];
    }
    if (count > 0) text += kCodeDigits[bits << (kBitsPerDigit - count) & 31];
    return text;
}

std::string from_base32(std::string_view digits) {
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : digits) {
        bits = bits << kBitsPerDigit | static_cast<std::uint32_t>(kCodeDigits.find(digit));
        count += kBitsPerDigit;
        if (count < 8) continue;
        count -= 8;
        bytes += static_cast<char>(bits >> count & 0xFF);
    }
    return bytes;
}

// The letters that look like 0 and 1 are read as those.
std::string code_digits_in(std::string_view text) {
    std::string digits;
    for (char character : text) {
        if (character >= 'a' && character <= 'z') character -= 'a' - 'A';
        if (character == 'O') character = '0';
        if (character == 'I' || character == 'L') character = '1';
        if (character == 'U') character = 'V';
        if (kCodeDigits.find(character) != std::string_view::npos) digits += character;
    }
    return digits;
}

}  // namespace

std::string to_code_text(std::string_view bytes) {
    // A tag whose key everyone knows is a checksum.
    return to_base32(net::with_tag(bytes, {}).substr(0, bytes.size() + kChecksumBytes));
}

std::string from_code_text(std::string_view text) {
    if (text.size() > kMaxPastedBytes) throw CodeError("this is too long to be a code");
    const std::string digits = code_digits_in(text);
    if (digits.empty()) throw CodeError("the code is empty");

    std::string bytes = from_base32(digits);
    if (bytes.size() <= kChecksumBytes) throw CodeError(kMistypedCode);
    bytes.resize(bytes.size() - kChecksumBytes);
    if (to_code_text(bytes) != digits) throw CodeError(kMistypedCode);
    return bytes;
}

}  // namespace gg::online
