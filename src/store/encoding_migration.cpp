#include "store/encoding_migration.hpp"

#include <utf8.h>

#include "tiled/image_size.hpp"

namespace gg::store {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<std::uint8_t>(bytes[at]);
        const auto second = static_cast<std::uint8_t>(bytes[at + 1]);
        units += static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
    }
    // The unchecked form passes a lone surrogate through, and needs a unit to follow the last.
    units += u'\n';
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // It is Latin-1 but for these 32 codes.
    constexpr char32_t kFirstOdd = 0x80;
    constexpr std::u32string_view kOdd = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<std::uint8_t>(byte);
        const bool is_odd = code >= kFirstOdd && code < kFirstOdd + kOdd.size();
        utf8::append(is_odd ? kOdd[code - kFirstOdd] : code, text);
    }
    return text;
}

std::string decode_format_1_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    // With no mark, UTF-16 shows in the zero half of its first letter.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return from_utf16(bytes, bytes[0] == '\0');
    const bool was_utf8 = utf8::is_valid(bytes) || utf8::starts_with_bom(bytes) ||
                          bytes.find("\uFFFD") != std::string_view::npos;
    return was_utf8 ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

void migrate_to_utf8(Bundle& files) {
    for (auto& [name, bytes] : files) {
        if (tiled::is_image(bytes)) continue;
        const std::string text = decode_format_1_text(bytes);
        // The XML parser stopped at a zero byte.
        bytes = utf8::replace_invalid(std::string_view(text).substr(0, text.find('\0')));
    }
}

}  // namespace gg::store
